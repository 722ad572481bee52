"""Checking the settings that only a format with rounds has."""

from typing import Any

from campaigns.core.loader import StateLoader
from campaigns.models import Campaign
from rules.limits import ListLimit, founding_faults
from rules.refusal import Refusal
from rules.words import counted, listed


def checked(campaign: Campaign, options: dict[str, Any]) -> dict[str, Any]:
    """The options as they are to be stored."""
    given = [name for name in Campaign.ROUND_OPTIONS if options.get(name) is not None]
    if not campaign.format.has_rounds:
        if given:
            raise Refusal(f"Only a tournament has “{given[0]}”, and {campaign.name} is a league.", field=given[0])
        return {name: value for name, value in options.items() if name not in Campaign.ROUND_OPTIONS}
    if "rating_limit" in options and not options["rating_limit"]:
        options = options | {"rating_limit": campaign.book.values.starting_rating}
    if "schedule" in options:
        options = options | {"schedule": _schedule(campaign, options["schedule"])}
    if campaign.pk:
        _require_unplayed(campaign, options)
    return options


def objectives(campaign: Campaign) -> dict[str, str]:
    """What a round can be played for, scenarios first."""
    found = campaign.book.objectives.items()
    kinds = ("scenario", "encounter", "raid")
    return {key: each.name for kind in kinds for key, each in found if each.kind == kind}


def _schedule(campaign: Campaign, rounds: list[dict[str, Any]]) -> list[dict[str, Any]]:
    offered = objectives(campaign)
    schedule = [{name: each.get(name) or None for name in ("objective", "minutes")} for each in rounds]
    for number, each in enumerate(schedule, start=1):
        if each["objective"] and each["objective"] not in offered:
            why = f"Round {number} cannot be “{each['objective']}”. Choose from: {', '.join(offered)}."
            raise Refusal(why, field="schedule")
    while schedule and not any(schedule[-1].values()):
        schedule.pop()
    return schedule


def _require_unplayed(campaign: Campaign, options: dict[str, Any]) -> None:
    paired = campaign.nights.filter(void=False).count()
    if (options.get("rounds") or paired) < paired:
        raise Refusal(f"{counted(paired, 'round')} are paired already, so it cannot have fewer.", field="rounds")
    for name in ("rating_limit", "tier"):
        if options.get(name, getattr(campaign, name)) == getattr(campaign, name):
            continue
        if paired:
            raise Refusal("The lists are frozen, so their Rating limit and Tier cannot change.", field=name)
        limit = ListLimit(options.get("rating_limit") or campaign.rating_limit or 0, options.get("tier", campaign.tier))
        if broken := _broken_by(campaign, limit):
            raise Refusal(f"{listed(broken)} would no longer be legal. Hand back each such list first.", field=name)


def _broken_by(campaign: Campaign, limit: ListLimit) -> list[str]:
    loader, crews = StateLoader(), list(campaign.active_crews.filter(enrolment__waiver="").order_by("name"))
    loader.add_crews(crews)
    return [crew.name for crew in crews if founding_faults(loader.crew_state(crew.pk), campaign.book, limit=limit)]
