"""What all entries of a rulebook share."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from rules.dice import SIDES
from rules.refusal import Refusal
from rules.terms import LARGEST_AMOUNT, STATS, Stat

Source = Literal["core", "community", "starter", "ruling", "house"]
PROVISIONAL: tuple[Source, ...] = ("starter", "ruling")


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Entry(Frozen):
    """Something with a name and a source. Its id is its key in the mapping that holds it."""

    id: str = Field(exclude=True, max_length=80)
    name: str = Field(min_length=1, max_length=80)
    source: Source
    text: str = ""
    page: str = ""

    @property
    def provisional(self) -> bool:
        return self.source in PROVISIONAL


def _keys_as_ids(entries: Any) -> Any:
    if not isinstance(entries, Mapping):
        return entries
    return {key: {**entry, "id": key} if isinstance(entry, Mapping) else entry for key, entry in entries.items()}


def _ascending(faces: tuple[int, int]) -> tuple[int, int]:
    if faces[0] > faces[1]:
        raise ValueError(f"the range {faces[0]}-{faces[1]} runs backwards")
    return faces


def _complete(stats: dict[Stat, int]) -> dict[Stat, int]:
    if missing := [stat for stat in STATS if stat not in stats]:
        raise ValueError(f"the statistics lack {', '.join(missing)}")
    return {stat: stats[stat] for stat in STATS}


T = TypeVar("T")
Count = Annotated[int, Field(ge=0, le=LARGEST_AMOUNT)]
Id = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=120)]
ById = Annotated[dict[Id, T], BeforeValidator(_keys_as_ids)]
# Of something that a page draws one by one: dice, Health boxes, the models of a swarm.
MOST_DRAWN = 30
Several = Annotated[int, Field(ge=1, le=MOST_DRAWN)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_AMOUNT)]
Face = Annotated[int, Field(ge=1, le=SIDES)]
Faces = Annotated[tuple[Face, Face], AfterValidator(_ascending)]
Stats = Annotated[dict[Stat, Count], AfterValidator(_complete)]


def find(entries: Mapping[str, T], wanted: str, what: str, *, field: str | None = None) -> T:
    """Look up an id that came from a player."""
    if wanted in entries:
        return entries[wanted]
    choices = f" Choose from: {', '.join(entries)}." if 0 < len(entries) <= 20 else ""
    raise Refusal(f"“{wanted}” is not {what}.{choices}", field=field)
