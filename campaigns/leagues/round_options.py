"""Checking the settings that only a format with rounds has."""

from typing import Any

from campaigns.models import Campaign
from rules.refusal import Refusal
from rules.words import counted


def checked(campaign: Campaign, options: dict[str, Any]) -> dict[str, Any]:
    """The options as they are to be stored."""
    given = [name for name in Campaign.ROUND_OPTIONS if options.get(name) is not None]
    if not campaign.format.has_rounds:
        if given:
            raise Refusal(f"Only a tournament has “{given[0]}”, and {campaign.name} is a league.", field=given[0])
        return options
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
        if paired and options.get(name, getattr(campaign, name)) != getattr(campaign, name):
            raise Refusal("The lists are frozen, so their Rating limit and Tier cannot change.", field=name)
