"""What is stored of one crew's Ploys, Chems and finds in a game."""

from pydantic import BaseModel

from rules.ids import MemberId


class PloyUse(BaseModel):
    ploy: str
    round: int
    models: list[MemberId] = []
    # It lasted for one Turn or Action, which is past.
    over: bool = False


class Find(BaseModel):
    """One Rummage. Until the player has chosen, it holds only its dice."""

    model: MemberId
    dice: tuple[int, ...]
    caps: int = 0
    parts: int = 0
    chems: list[str] = []

    @property
    def is_open(self) -> bool:
        return not (self.caps or self.chems)


class Spent(BaseModel):
    ploys: int = 0
    chems: dict[str, int] = {}
    # The Ploys that were named, and the Chems that they gave.
    uses: list[PloyUse] = []
    given: list[str] = []
    fortifications: dict[str, int] = {}
    finds: list[Find] = []
    # Two dice for each Search Token that the other crew's Retreat left.
    leftovers: list[tuple[int, int]] = []
    failed_a_test: bool = False
    # How often it did what a goal may ask for, by the goal's `what`.
    deeds: dict[str, int] = {}
    # The counts of a scenario that the players keep, by the id of the way to score.
    scored: dict[str, int] = {}

    @property
    def gained(self) -> list[str]:
        """A Chem's id for each dose that the crew came by in this game."""
        return [*(chem for find in self.finds for chem in find.chems), *self.given]

    def did(self, what: str) -> None:
        self.deeds[what] = self.deeds.get(what, 0) + 1
