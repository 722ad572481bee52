"""Who plays whom on a league night, and what every format knows of those that it pairs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from rules.matching import cheapest


@dataclass(frozen=True, kw_only=True)
class Entrant:
    id: int
    player: int | None
    reputation: int = 0
    points: int = 0
    byes: int = 0
    # In the standings, where 1 is the top.
    place: int = 0
    # Games against each other crew, by its id.
    met: Mapping[int, int] = field(default_factory=dict)
    # The numbers of the tables at which it has played.
    tables: Collection[int] = ()
    # Drawn at random, to settle what nothing else does.
    lot: float = 0

    def may_play(self, other: "Entrant") -> bool:
        return self.player is None or self.player != other.player


class Draw(NamedTuple):
    # In the order of their tables.
    pairs: list[tuple[int, int]]
    byes: list[int]

    @classmethod
    def of(cls, pairs: list[tuple[int, int]], entrants: Sequence[Entrant]) -> "Draw":
        playing = {crew for each in pairs for crew in each}
        return cls(pairs, [entrant.id for entrant in entrants if entrant.id not in playing])


def pair(entrants: Sequence[Entrant], *, rivalry: bool = False) -> Draw:
    """As many crews play as can.

    Among such pairings, each of these outweighs all that follow: byes go to those who have had fewest; repeats are
    fewest (in rivalry mode, most); Reputations are closest; and byes go to the lowest places.
    """

    def costs(a: Entrant, b: Entrant) -> tuple[int, ...]:
        met = a.met.get(b.id, 0)
        return -a.byes - b.byes, -met if rivalry else met, abs(a.reputation - b.reputation), a.place + b.place

    pairs = cheapest({(a.id, b.id): costs(a, b) for a, b in combinations(entrants, 2) if a.may_play(b)})
    return Draw.of(sorted((min(each), max(each)) for each in pairs), entrants)
