"""What every format must say."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from rules import pairing, ranking
from rules.report import Report
from rules.rulebook import Rulebook
from rules.state import BattleState, State
from rules.steps.base import Consequence
from rules.verdict import Verdict


class Format(ABC):
    # It is stored, so it never changes.
    id: ClassVar[str]
    name: ClassVar[str]
    # Crews change from game to game: rivals, XP, Reach, quests, Home Turf and the Story Phase.
    has_progression: ClassVar[bool] = False
    # It has an organiser, standings and pages of its own, and is among its players' leagues.
    is_organised: ClassVar[bool] = True
    # It is played in a set number of rounds, with lists that are handed in before the first.
    has_rounds: ClassVar[bool] = False
    # What its standings count, if the organiser has no choice.
    ranks_by: ClassVar[str | None] = None

    def forced_objective(self, battle: BattleState, book: Rulebook) -> str | None:
        """The Objective that leaves the players no choice, if one is due."""
        return None

    @abstractmethod
    def preparation(self, state: State, book: Rulebook, objective: str | None) -> list[Consequence]:
        """How a game begins. `objective` is the one that has been settled beforehand, if any."""

    @abstractmethod
    def outcomes(self, report: Report, verdict: Verdict, state: State, book: Rulebook) -> list[Consequence]:
        """What follows a result."""

    def pair(self, entrants: Sequence[pairing.Entrant], *, rivalry: bool = False) -> pairing.Draw:
        """Who plays whom next. Unless a format says otherwise, as on a league night."""
        return pairing.pair(entrants, rivalry=rivalry)

    def rank(self, records: Sequence[ranking.Record]) -> list[ranking.Placing]:
        """The standings from the top, given the oldest entry first. Unless a format says otherwise, as in a league."""
        return ranking.rank(records)
