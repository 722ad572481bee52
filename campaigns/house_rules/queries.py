"""A league's house rules, as its players read them: each as a difference from the built-in rules."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from django.utils.text import capfirst

from campaigns.models import Campaign
from rules.models import open_rulebook
from rules.rulebook import builtin, editing

NOT_RULES = ("name", "description", "venue", "time_zone", "public", "discord_webhook")


@dataclass(frozen=True)
class HouseRule:
    heading: str
    what: str
    now: str
    was: str


def in_force(campaign: Campaign) -> dict[str, list[HouseRule]]:
    """By heading. A newer built-in rulebook that the league has not taken makes no house rule."""
    found = defaultdict(list)
    for rule in (*_of_rulebook(campaign.based_on_id, campaign.rulebook_id), *_of_settings(campaign)):
        found[rule.heading].append(rule)
    return dict(found)


@lru_cache(maxsize=32)
def _of_rulebook(based_on: str | None, edited: str) -> tuple[HouseRule, ...]:
    base = open_rulebook(based_on) if based_on else builtin()
    return tuple(map(_worded, editing.differences(base, open_rulebook(edited))))


def _worded(difference: editing.Difference) -> HouseRule:
    heading, *what = difference.where
    now, was = difference.after, difference.before
    if was == "none":
        # A whole new entry comes in brackets, with an id that players never see.
        now, was = "new: " + re.sub(r"^\((?:id [^,]*, )?(?:name [^,]*, )?(.*)\)$", r"\1", now), ""
    return HouseRule(capfirst(heading), capfirst(" › ".join(what)), now, was)


def _of_settings(campaign: Campaign) -> Iterator[HouseRule]:
    if not campaign.format.has_progression:
        return
    for field in Campaign._meta.concrete_fields:
        value, default = getattr(campaign, field.attname), field.get_default()
        if field.name in Campaign.OPTIONS and field.name not in NOT_RULES and value != default:
            words = dict(field.flatchoices) or ({True: "yes", False: "no"} if isinstance(value, bool) else {})
            now, was = (str(words.get(each, each)) for each in (value, default))
            yield HouseRule("League settings", str(capfirst(field.verbose_name)), now, was)
