"""Steps: the things that a player must roll or choose, and the shape of their questions and answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, ClassVar, Literal, Self

from rules.effects import Effect
from rules.rulebook import Rulebook
from rules.rulebook.base import Frozen
from rules.state import BattleState, CrewState, MemberState, State

PAYLOAD_VERSION = 1


class Phase(IntEnum):
    """A crew's steps in a battle are taken phase by phase. The values are stored."""

    PREPARATION = 10
    ADVANTAGES = 20
    ENDING = 30
    WOUNDED = 40
    CHEMS = 50
    ACTIONS = 60
    QUEST = 70
    CLOSING = 80


class Step(Frozen):
    kind: str
    crew: int
    member: int | None = None
    # A second crew that the step is about, where that is not the opponent.
    other: int | None = None
    # None: the phase of the step that led to this one.
    phase: Phase | None = None
    data: dict[str, Any] = {}
    # What follows once this step, and all that it leads to, is done.
    then: tuple["Step", ...] = ()

    def followed_by(self, *later: "Step") -> Self:
        return self.model_copy(update={"then": (*self.then, *later)})


Consequence = Effect | Step


def in_turn(steps: Sequence[Step]) -> list[Step]:
    """The steps as one, so that each waits for the one before."""
    return [steps[0].followed_by(*steps[1:])] if steps else []


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    text: str = ""
    disabled_reason: str | None = None
    # The faces of the die that give this option, as a table prints them.
    faces: str = ""


@dataclass(frozen=True, kw_only=True)
class Question:
    title: str
    prompt: str
    input: Literal["dice", "choice", "number", "form"] = "choice"
    dice: int = 0
    luck_dice: int = 0
    options: Sequence[Option] = ()
    # Dice that were rolled earlier and bear on this step.
    rolled: Sequence[int] = ()
    # The label of the way out. A step that has one is optional.
    skip: str = ""
    # Why the rule in play is provisional, if it is.
    caution: str = ""
    # Chance, and not the player, picks the option.
    by_lot: bool = False

    @property
    def optional(self) -> bool:
        return bool(self.skip)

    @property
    def enabled(self) -> list[Option]:
        return [option for option in self.options if not option.disabled_reason]


@dataclass(frozen=True, kw_only=True)
class Answer:
    """Exactly one of these is given."""

    dice: tuple[int, ...] | None = None
    choice: str | None = None
    number: int | None = None
    values: Mapping[str, Any] | None = None
    skip: bool = False
    cancel: bool = False

    @property
    def die(self) -> int:
        assert self.dice, "only a step that was answered with dice has a die"
        return self.dice[0]


@dataclass(frozen=True)
class Outcome:
    headline: str = ""
    consequences: Sequence[Consequence] = ()
    meaning: str = ""
    # The id of the table result or option.
    result: str = field(default="", kw_only=True)

    @property
    def effects(self) -> list[Effect]:
        return [each for each in self.consequences if isinstance(each, Effect)]

    @property
    def steps(self) -> list[Step]:
        return [each for each in self.consequences if isinstance(each, Step)]


KINDS: dict[str, type["Kind"]] = {}


class Kind:
    """One kind of step, looking at one step of that kind and the game around it."""

    # Whether `state.league` must be filled in.
    reads_league: ClassVar[bool] = False

    def __init_subclass__(cls, *, ids: Sequence[str] = ()) -> None:
        KINDS.update(dict.fromkeys(ids, cls))

    def __init__(self, step: Step, state: State, book: Rulebook) -> None:
        self.step = step
        self.data = step.data
        self.state = state
        self.book = book
        self.values = book.values
        self.crew = state.crews[step.crew]

    def ask(self) -> Question | None:
        """None where there is nothing to ask."""
        return None

    def answer(self, answer: Answer) -> Outcome:
        """The answer has been checked against the question already."""
        raise NotImplementedError

    def unanswered(self) -> Outcome:
        """What happens when the step is skipped, or has nothing to ask."""
        return Outcome()

    @property
    def battle(self) -> BattleState:
        assert self.state.battle, f"a {self.step.kind} step belongs to a battle"
        return self.state.battle

    @property
    def opponent(self) -> CrewState:
        return self.state.crews[self.battle.other(self.crew.id)]

    @property
    def member(self) -> MemberState:
        assert self.step.member is not None, f"a {self.step.kind} step is about a model"
        return self.find_member(self.step.member)

    def find_member(self, member_id: int | str | None) -> MemberState:
        member = self.state.member(int(member_id or 0))
        assert member, "the state holds every model that a step refers to"
        return member

    def next(self, kind: str, /, **data: Any) -> Step:
        """A further step for the same crew and model."""
        return Step(kind=kind, crew=self.crew.id, member=self.step.member, other=self.step.other, data=data)


def member_option(member: MemberState, text: str = "", disabled_reason: str | None = None) -> Option:
    profile = member.profile
    return Option(
        str(member.id), member.name, text or f"{profile.class_name}, Rating {profile.rating}", disabled_reason
    )
