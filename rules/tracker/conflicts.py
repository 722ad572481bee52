"""Whether a move still means the same after taps that its player had not seen.

A move clashes with an unseen tap that changed a counter which the move would change too, or that ended the moment which
the move belongs to. A kind of move that `_moment` does not name clashes with every unseen tap.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rules.tracker.attacks import Apply, Declare, RollDice
from rules.tracker.confusion import Confusion
from rules.tracker.counters import Credit, SetCounter, SpendChem
from rules.tracker.game import Game
from rules.tracker.ploys import ORDERING, Fortify, SpendPloy
from rules.tracker.rummage import ChooseFind, RollLeftovers, Rummage
from rules.tracker.tabletop import Move, Tabletop
from rules.tracker.turns import ATTACKS, Act, Begin, EndGame, EndTurn, Pass, Retreat

# The keys that lead to a value in a `Game`, such as ("models", 7, "harm"). A shorter one stands for all below it.
Part = tuple[str | int, ...]

EVERYTHING: Part = ()
ROUND: Part = ("round",)
STRIKE: Part = ("strike",)
# A crew took a Turn, or some of one. No `Game` stores this; it is worked out for each tap.
TURNS: Part = ("turns",)
# Whose go it is. Each crew's moves change these in turn, so `TURNS` is compared in their place.
ORDER = ("turn", "active", "taken", "passed")
# Moves change these in passing, and mean the same whatever they hold.
BY_THE_WAY = {"confused", "deeds"}
ROUND_COUNTERS = ("fatigue", "initiative", "turn", "passed")


@dataclass(frozen=True)
class Played:
    """A tap that came after the one that the player's page showed. `known` if the player made it on the same phone."""

    before: Game
    after: Game
    said: str
    known: bool
    is_undo: bool = False


def unseen(since: Iterable[Played]) -> list[Played]:
    """The taps that are news: not one that was taken back at once, nor a counter that both phones set alike."""
    news: list[Played] = []
    for tap in since:
        if tap.known:
            news = [each for each in news if each.said != tap.said or tap.before != tap.after]
        elif tap.is_undo and news and (news[-1].before, news[-1].after) == (tap.after, tap.before):
            news.pop()
        else:
            news.append(tap)
    return news


def clashing(move: Move, table: Tabletop, after: Game | None, news: Sequence[Played]) -> list[Played]:
    """Those of the `news` that make the move stale. `after` is where it would lead, if the rules allow it."""
    changes = _changed(table.game, after) if after else set()
    changes = {part for part in changes if not BY_THE_WAY & set(part)}
    if not isinstance(move, SetCounter):
        changes = {part for part in changes if part[0] not in ORDER}
    needed = {*changes, *_moment(move, table)}
    return [tap for tap in news if any(part[: len(each)] == each for part in _effects(tap, table) for each in needed)]


def is_attack(move: Move) -> bool:
    return isinstance(move, Declare) or (isinstance(move, Act) and move.action in ATTACKS)


def _moment(move: Move, table: Tabletop) -> list[Part]:
    match move:
        case SetCounter(counter=counter):
            return [ROUND] if counter in ROUND_COUNTERS else []
        case Credit() | Fortify() | ChooseFind():
            return []
        case RollLeftovers():
            return [("retreated",)]
        case SpendPloy(ploy=ploy) if ploy in ORDERING:
            return [ROUND, TURNS]
        case Begin() | SpendPloy() | SpendChem() | Confusion():
            return [ROUND]
        case RollDice() | Apply():
            return [STRIKE]
        case Declare(free=True):
            return [ROUND, STRIKE, TURNS]
        case Act(model=model) | Declare(model=model) | Rummage(model=model) | EndTurn(model=model) if (
            model in table.fighters
        ):
            return [ROUND, (*TURNS, table.fighters[model].crew)]
        case Pass(crew=crew) | Retreat(crew=crew):
            return [ROUND, (*TURNS, crew)]
        case EndGame():
            return [ROUND, TURNS]
    return [EVERYTHING]


def _effects(tap: Played, table: Tabletop) -> set[Part]:
    parts = _changed(tap.before, tap.after)
    if not any(part[0] in ORDER for part in parts):
        return parts
    before, after = tap.before, tap.after
    acted = [each for each in table.fighters.values() if ("models", each.id, "fatigue") in parts]
    # An enemy's attack can cause Fatigue too, as it is applied.
    crews = {
        before.turn,
        *(set(before.passed) ^ set(after.passed)),
        *(each.crew for each in acted if not before.strike),
    }
    return parts | {(*TURNS, crew) for crew in crews if crew}


def _changed(before: Game, after: Game) -> set[Part]:
    """`last_blow` is left out: it is no counter, and most moves change it."""
    old, new = (
        dict(_values(game.model_dump(exclude_defaults=True, exclude={"last_blow"}))) for game in (before, after)
    )
    return {part for part in old | new if old.get(part) != new.get(part)}


def _values(value: Any, part: Part = ()) -> Iterator[tuple[Part, Any]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _values(inner, (*part, key))
    else:
        yield part, value
