"""The taps that a player had not seen when they made theirs."""

from itertools import pairwise

from campaigns.core.loader import StateLoader
from campaigns.models import Battle, Tap
from campaigns.tracker.queries import TrackedGame
from rosters.journal import Actor
from rules.refusal import Refusal, Stale
from rules.report import Report
from rules.tracker import Tabletop, conflicts


def last_seen(by: Actor, battle: Battle, named: int | None) -> int | None:
    """The tap that the form names, or else the latest when its page was drawn."""
    if named is not None or by.drawn_at is None:
        return named
    return battle.taps.filter(created_at__lte=by.drawn_at).count()


def taps(by: Actor, now: TrackedGame, seen: int | None, *, attacking: bool = False) -> list[conflicts.Played]:
    """The news since tap number `seen`. An actor that names no phone is refused if there is any tap at all."""
    if seen is None or seen == now.number:
        return []
    if not 0 <= seen < now.number:
        raise Refusal("Another tap came first, so yours changed nothing. Look again.", code="already-done")
    rows = _from(now.battle, seen)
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


def require_casualties(by: Actor, loader: StateLoader, battle: Battle, report: Report) -> None:
    """Refuse a page's report that differs on a model which another phone has since marked as down, or as up again."""
    first = battle.taps.filter(created_at__gt=by.drawn_at).order_by("number").first() if by.drawn_at else None
    if first is None:
        return
    rows, state = _from(battle, first.number - 1), loader.state(battle.pk)
    tables = [Tabletop(tap.state, state, battle.rounds, battle.book) for tap in rows]
    down = [{each.id for each in table.fighters.values() if each.incapacitated} for table in tables]
    differing = down[-1] ^ {each.member for each in report.incapacitated}
    news = [
        str(tap)
        for tap, (before, after) in zip(rows[1:], pairwise(down), strict=True)
        if (before ^ after) & differing and not (by.phone and tap.phone == by.phone)
    ]
    if news:
        raise Stale(news)


def _from(battle: Battle, number: int) -> list[Tap]:
    """That tap and all later ones. Number 0 is the game before it began."""
    return [*([] if number else [Tap()]), *battle.taps.filter(number__gte=number).order_by("number")]
