"""Template tags that put the coach's words on other features' pages."""

from collections.abc import Sequence
from typing import Any

from django import template

from campaigns.coach import queries
from campaigns.core.loader import StateLoader
from campaigns.models import Battle, Step
from rosters.models import Crew
from rules.coach.options import Notes
from rules.steps.base import Option

register = template.Library()

ICONS = {
    **dict.fromkeys(("annihilation", "ascension", "defend"), "triangle-alert"),
    **dict.fromkeys(("rescue", "ransom", "captive"), "lock-keyhole"),
    **dict.fromkeys(("goal", "tier"), "target"),
    **dict.fromkeys(("save", "barter"), "coins"),
    **dict.fromkeys(("expand", "settle", "surface", "vault"), "house"),
    "train": "chevrons-up",
    "recruit": "user-plus",
    "recuperate": "heart-pulse",
    "modify": "wrench",
    "scout": "binoculars",
    "chems": "flask-conical",
}


@register.filter
def advice_icon(kind: str) -> str:
    return ICONS[kind]


@register.inclusion_tag("coach/goals.html")
def goals_of_game(battle: Battle, crews: Sequence[Crew]) -> dict[str, Any]:
    return {"tips": queries.goals_in(battle, crews, StateLoader()) if crews else [], "named": len(crews) > 1}


@register.simple_tag
def coached(step: Step, options: Sequence[Option]) -> list[dict[str, Any]]:
    """The options, each with its `notes`, and those that are `recommended` first."""
    found = queries.notes_on(step, StateLoader())
    noted = [(option, found.get(option.id, Notes())) for option in options]
    noted.sort(key=lambda each: (each[1].worth is None, each[1].worth or 0))
    return [vars(option) | {"notes": notes.lines, "recommended": notes.worth is not None} for option, notes in noted]
