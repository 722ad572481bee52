"""What every format must say."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from rules import pairing, ranking
from rules.effects import Brief
from rules.refusal import Refusal
from rules.report import Report
from rules.rulebook import Rulebook
from rules.rulebook.base import find
from rules.rulebook.tables import Objective
from rules.state import BattleState, CrewState, State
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
    def objectives(self, book: Rulebook) -> list[Objective]:
        """All that a game can be."""

    def require_objective(self, objective: str, book: Rulebook) -> None:
        wanted = find(book.objectives, objective, "an Objective", field="objective")
        if wanted not in self.objectives(book):
            raise Refusal(f"{wanted.name} is not played in a {self.name.lower()}. Pick another.", field="objective")

    def allowances(self, state: State, rating_limit: int) -> list[Consequence]:
        """What each crew is given for one game."""
        return []

    def usual_attacker(self, state: State) -> int | None:
        """Who attacks whatever the Objective, unless the players say otherwise."""
        return None

    @abstractmethod
    def check_sides(self, objective: str, attacker: CrewState, defender: CrewState, book: Rulebook) -> None:
        """Refuse a logged game that these crews could not have played."""

    @abstractmethod
    def brief(self, objective: str, attacker: int, defender: CrewState, book: Rulebook) -> Brief:
        """The place, Rounds and tokens of a game."""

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
