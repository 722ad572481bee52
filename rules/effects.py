"""Everything that the rules can do to the game. They only describe it; `campaigns.effects` stores it."""

from dataclasses import dataclass

from rules.profile import Profile
from rules.rulebook.tables import LegacyKind
from rules.terms import CrewStatus, MemberStatus, Resource


class Effect:
    pass


@dataclass(frozen=True)
class Note(Effect):
    """Changes nothing, but is told to the player."""

    text: str


@dataclass(frozen=True)
class Gain(Effect):
    """A negative amount is a loss or a payment. No resource goes below 0."""

    crew: int
    resource: Resource
    amount: int
    why: str = ""


@dataclass(frozen=True)
class GainChem(Effect):
    crew: int
    chem: str
    doses: int


@dataclass(frozen=True)
class MarkGoal(Effect):
    crew: int
    goal: str
    marks: int
    why: str = ""


@dataclass(frozen=True)
class SetTurf(Effect):
    crew: int
    text: str
    facilities: tuple[str, ...]
    hazard: str
    nomadic: bool = False
    underground: bool = False


@dataclass(frozen=True)
class EndCrew(Effect):
    crew: int
    status: CrewStatus


@dataclass(frozen=True)
class UnlockAbility(Effect):
    crew: int


@dataclass(frozen=True)
class SetStatus(Effect):
    """A model dies, leaves, sits out or comes back. `why` is kept as the fate of one that is dead or gone."""

    member: int
    status: MemberStatus
    why: str = ""


@dataclass(frozen=True)
class Capture(Effect):
    """With no captor, the model waits for the crew that takes its legacy."""

    member: int
    captor: int | None


@dataclass(frozen=True)
class Release(Effect):
    member: int


@dataclass(frozen=True)
class Join(Effect):
    member: int
    crew: int


@dataclass(frozen=True)
class Reprofile(Effect):
    """`text` says what became of the model, after its name."""

    member: int
    profile: Profile
    text: str


@dataclass(frozen=True)
class MakeLegend(Effect):
    member: int


@dataclass(frozen=True)
class RecordLegacy(Effect):
    member: int
    kind: LegacyKind
    enemy_faction: str = ""


@dataclass(frozen=True)
class SetUnderdog(Effect):
    crew: int


@dataclass(frozen=True)
class Brief(Effect):
    """The game that will be played."""

    objective: str
    attacker: int
    home_turf_of: int | None
    hazard: str
    rounds: int | None
    search_tokens: int
    objective_tokens: int


@dataclass(frozen=True)
class SetHazard(Effect):
    hazard: str
