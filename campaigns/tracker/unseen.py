"""The taps that a player had not seen when they made theirs."""

from itertools import pairwise

from campaigns.models import Tap
from campaigns.tracker.queries import TrackedGame
from rosters.journal import Actor
from rules.refusal import Refusal, Stale
from rules.tracker import conflicts


def taps(by: Actor, now: TrackedGame, seen: int | None, *, attacking: bool = False) -> list[conflicts.Played]:
    """The news since tap number `seen`. An actor that names no phone is refused if there is any tap at all."""
    if seen is None or seen == now.number:
        return []
    if not 0 <= seen < now.number:
        raise Refusal("Another tap came first, so yours changed nothing. Look again.", code="already-done")
    rows = [*([] if seen else [Tap()]), *now.battle.taps.filter(number__gte=seen).order_by("number")]
    if by.phone is None:
        raise Stale([str(tap) for tap in rows[1:]])
    # An attack's page is used again through Back, for a Fast weapon. The rules allow no other repeat in a Round.
    is_back = attacking and rows[0].state.round == now.table.game.round

    def is_known(tap: Tap) -> bool:
        """A phone knows the taps that waited with this one, but an old tab does not know those of a newer page."""
        is_own = (tap.actor_id, tap.phone) == (by.user.pk, by.phone)
        return is_own and (is_back or (bool(by.phone) and (tap.seen or 0) <= seen))

    return conflicts.unseen(
        conflicts.Played(before.state, tap.state, str(tap), is_known(tap), tap.move == "undo")
        for before, tap in pairwise(rows)
    )
