"""Refusing a page's tap that taps from another phone, or another tab, have overtaken."""

from typing import Any

from django.db.models import Q

from ferals.games import queries
from ferals.models import Game, Tap
from rosters.journal import Actor
from rules.refusal import Stale


def unseen(by: Actor, game: Game) -> list[Tap]:
    """What was tapped or taken back since the page was drawn, oldest first, but for the taps that waited with this."""
    if by.drawn_at is None:
        return []
    made, undone = Q(entry__created_at__gt=by.drawn_at), Q(entry__undone_by__created_at__gt=by.drawn_at)
    taps = queries.log(game).filter((made & Q(entry__undone_by=None)) | (~made & undone)).reverse()
    return list(taps.exclude(phone=by.phone, drawn_at__lte=by.drawn_at) if by.phone else taps)


def require_none(news: list[Tap]) -> None:
    if news:
        raise Stale([f"Taken back: {tap}" if tap.undone else str(tap) for tap in news])


def clashing(news: list[Tap], before: dict[str, Any], after: dict[str, Any]) -> list[Tap]:
    """The taps that moved the turn, or a counter that this one changes too. Both states are a `Game`'s columns."""
    mine = _counters(before, after)
    if before["turn"] != after["turn"]:
        # Whatever actions were taken in it, it is the same turn that ends.
        mine = {(who, counter) for who, counter in mine if counter != "actions"}
    return [
        tap
        for tap in news
        for change in tap.entry.changes.all()
        if "turn" in change.before or mine & _counters(change.before, change.after)
    ]


def _counters(before: dict[str, Any], after: dict[str, Any]) -> set[tuple[str, str]]:
    """Each character's id with the name of a counter that differs."""
    old, new = before.get("survivors", {}), after.get("survivors", {})
    return {(who, name) for who in new for name, value in new[who].items() if old.get(who, {}).get(name) != value}
