"""A league's standings, and what every format knows of those that it ranks."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

TieBreak = Literal["strength", "head-to-head", "margin", "shared"]


class Game(NamedTuple):
    opponent: int
    result: str
    # Scenario points.
    scored: int = 0
    conceded: int = 0


@dataclass(frozen=True, kw_only=True)
class Record:
    id: int
    # What the standings count.
    score: int
    wins: int = 0
    reach: int = 0
    # Byes are among those `played`, but are not `games`.
    played: int = 0
    games: Sequence[Game] = ()


@dataclass(frozen=True, kw_only=True)
class Placing:
    id: int
    place: int
    strength: Fraction = Fraction(0)
    # Scenario points scored less conceded.
    margin: int = 0
    # The only other one with its score and strength, if there is just one.
    level_with: int | None = None
    # The last tie-break that it took to place it.
    settled_by: TieBreak | None = None


def rank(records: Sequence[Record]) -> list[Placing]:
    """No place is shared: a full tie goes to the one that is given first."""
    in_order = sorted(records, key=lambda each: (-each.score, -each.wins, -each.reach, each.played))
    return [Placing(id=each.id, place=place) for place, each in enumerate(in_order, start=1)]
