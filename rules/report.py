"""What players report of a game."""

from typing import Literal

from rules.ids import CrewId, MemberId
from rules.rulebook.base import Count, Frozen
from rules.rulebook.tables import Objective, Rewards


class Casualty(Frozen):
    member: MemberId
    by: MemberId | None = None
    weapon: str | None = None
    # It used Kaboom!, and so rolls a Serious Injury instead of Aftermath.
    detonated: bool = False


class Report(Frozen):
    """`winner` is None for a draw. Leaving it out is different: then the rules must be able to tell."""

    winner: CrewId | None = None
    retreated: CrewId | None = None
    incapacitated: tuple[Casualty, ...] = ()
    tokens: dict[CrewId, Count] = {}
    # Scenario points, by crew.
    scores: dict[CrewId, Count] = {}
    rewards: dict[CrewId, Rewards] = {}
    found: dict[CrewId, Rewards] = {}
    # Doses by crew. Common Chems need not be listed, since they are all cleared after a game.
    chems_used: dict[CrewId, dict[str, Count]] = {}
    goals: dict[CrewId, dict[str, Count]] = {}
    failing_forward: tuple[CrewId, ...] = ()
    made_nomadic: bool = False
    freed: tuple[MemberId, ...] = ()
    notes: str = ""

    @property
    def names_winner(self) -> bool:
        return "winner" in self.model_fields_set

    @property
    def scoreline(self) -> str:
        """With the higher score first."""
        return "–".join(map(str, sorted(self.scores.values(), reverse=True)))

    def rewards_for(self, crew: int, winner: int | None, objective: Objective) -> Rewards:
        return self.rewards.get(crew, Rewards()).over(objective.rewards.get(result_for(crew, winner), Rewards()))


def result_for(crew: int, winner: int | None) -> Literal["win", "draw", "loss"]:
    if winner is None:
        return "draw"
    return "win" if winner == crew else "loss"
