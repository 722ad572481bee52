"""Ploys, and the fortifications that a Faction may have in place of its own."""

from typing import Literal

from pydantic import Field

from rules.rulebook.base import ById, Count, Entry, Frozen, Positive
from rules.rulebook.factions import ByTier


class Ploy(Entry):
    """`text` is its effect, and `when` its moment."""

    kind: Literal["standard", "faction", "home-turf", "perk", "scenario"]
    when: str = ""
    cost: Count = 1
    repeats: bool = False
    each_round: bool = False
    perks: tuple[str, ...] = ()

    @property
    def reminder(self) -> str:
        """Its moment and effect, and whatever differs from one token, once a game."""
        parts = [
            self.when and f"{self.when}:",
            self.text,
            "It can be used more than once." * self.repeats,
            "It works once a Round." * self.each_round,
            f"It costs {self.cost} Ploy Tokens." * (self.cost != 1),
        ]
        return " ".join(filter(None, parts))


class Fortification(Entry):
    cost: Positive


class Fortifications(Frozen):
    id: str = Field(exclude=True)
    points: ByTier
    options: ById[Fortification]
