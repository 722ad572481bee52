"""What a scenario has that an ordinary Objective lacks: its set-up and its scoring."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.rulebook.base import ById, Count, Frozen, Positive, Several

Role = Literal["attacker", "defender"]
# What the tracker can count by itself. `rules.tracker.scoring` gives each its meaning.
Fact = Literal["grunts-downed", "champions-downed", "fled", "downed", "retreat", "no-champion", "standing"]


class Scoring(Frozen):
    """One way to score: `points` for each `name`. Without a `fact`, the players keep the count, from 0 to `most`."""

    id: str = Field(exclude=True)
    name: str = Field(min_length=1, max_length=80)
    points: Annotated[int, Field(ge=-99, le=99)] = 1
    # None: either crew.
    side: Role | None = None
    fact: Fact | None = None
    most: Annotated[int, Field(ge=1, le=99)] = 99
    start: Count = 0
    # It counts only once the enemy has Retreated.
    after_retreat: bool = False
    # It goes to one crew only: the first to Incapacitate this much Rating.
    first_to_down: Positive | None = None

    @model_validator(mode="after")
    def _starts_in_range(self) -> Self:
        if self.start > self.most:
            raise ValueError(f"“{self.name}” starts at {self.start}, which is over its most, {self.most}")
        return self

    def __str__(self) -> str:
        return f"{f'{self.side.title()}: ' if self.side else ''}{self.name}, {self.worth}"

    @property
    def worth(self) -> str:
        points = f"{self.points} point{'s' * (abs(self.points) != 1)}".replace("-", "−")
        return points if self.most == 1 else f"{points} each"


class Scenario(Frozen):
    rounds: Several
    # Who has it in Round 1.
    initiative: Role | Literal["first-deployed"]
    search_tokens: Count = 0
    objective_tokens: Count = 0
    setup: str = ""
    rules: str = ""
    # A Rummage rolls this many more dice, and drops as many of the lowest.
    more_rummage_dice: Annotated[int, Field(ge=0, le=3)] = 0
    ploy: str | None = None
    # None: either crew may use it.
    ploy_side: Role | None = None
    scoring: ById[Scoring]
    # None: equal scores are a draw.
    tie_goes_to: Role | None = None

    @property
    def initiative_holder(self) -> str:
        return "The first crew to finish deploying" if self.initiative == "first-deployed" else self.initiative.title()

    @property
    def victory(self) -> str:
        tie = f"go to the {self.tie_goes_to.title()}" if self.tie_goes_to else "are a draw"
        return f"The higher score wins. Equal scores {tie}."

    def scoring_of(self, role: Role) -> list[Scoring]:
        return [each for each in self.scoring.values() if each.side in (None, role)]
