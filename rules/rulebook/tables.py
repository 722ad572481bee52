"""Tables that are rolled on, and the Objectives."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.dice import FACES
from rules.rulebook.base import PROVISIONAL, ById, Count, Entry, Faces, Frozen
from rules.rulebook.scenarios import Scenario
from rules.terms import RESOURCES, Rank, Resource, Stat, amount

LegacyKind = Literal["captured", "vengeance", "noble-end", "started-their-own-crew", "vault-hunter"]

# Everything that a row can do, with the arguments that each needs. `rules.steps.rows` gives them meaning.
VERBS: dict[str, tuple[str, ...]] = {
    "die": (),
    "leave": (),
    "rest": (),
    "lower": ("stat",),
    "gain": ("resource", "amount"),
    "roll": ("table",),
    "capture": (),
    "enemy-captive": (),
    "random-captive": (),
    "last-stand": (),
    "betray": (),
    "upgrade": (),
    "raise-all": (),
    "become-legend": (),
    "legacy": ("kind",),
    "raid": ("by",),
    "offer-raid": ("by",),
    "manual": ("text",),
    "gain-roll": ("resource", "amount"),
    "lose-roll": ("resource",),
    "buy-upgrade": ("amount",),
    "go-home": (),
    "join": (),
    "redeem": ("amount",),
    "trial": (),
    "take-place": (),
    "injure-champion": ("amount",),
    "heal-crew": (),
    "upgrade-any": (),
    "bless": ("amount",),
    "feast": (),
    "share-facility": (),
    "copy": (),
    "free-bounty": (),
    "sell-on": (),
    "cash-in": (),
    "pay-ransom": (),
}


_FOR_A_MODEL = ("die", "leave", "gain", "gain-roll", "lose-roll", "manual")
_FOR_THE_WOUNDED = (*_FOR_A_MODEL, "rest", "lower", "roll", "upgrade", "buy-upgrade")
_FOR_A_CHAMPION = (
    *_FOR_A_MODEL,
    *("enemy-captive", "random-captive", "last-stand", "betray", "upgrade", "raise-all", "become-legend", "legacy"),
)
_FOR_A_CAPTIVE = (
    *_FOR_A_MODEL,
    *("go-home", "join", "redeem", "trial", "take-place", "injure-champion", "heal-crew", "upgrade-any", "bless"),
    *("feast", "share-facility", "copy", "free-bounty", "sell-on", "cash-in"),
)


def verbs_for(table: str) -> tuple[str, ...]:
    """What makes sense on a table: only the Aftermath has an opponent to be captured by, and so on."""
    return {
        "objective": ("raid", "offer-raid", "gain", "manual"),
        "aftermath": (*_FOR_THE_WOUNDED, "capture"),
        "serious-injury": _FOR_THE_WOUNDED,
        "nourishment": _FOR_THE_WOUNDED,
        "annihilation": _FOR_A_CHAMPION,
        "ascension": _FOR_A_CHAMPION,
        "ransom": (*_FOR_A_MODEL, "go-home", "pay-ransom"),
    }.get(table, _FOR_A_CAPTIVE)


def check_effect(effect: "RowEffect", table: str) -> None:
    if effect.do not in verbs_for(table):
        raise ValueError(f"“{effect.do}” cannot be used on this table; use one of {', '.join(verbs_for(table))}")
    if effect.table not in (None, "serious-injury"):
        raise ValueError(f"a row can lead to a roll on serious-injury, and not on “{effect.table}”")


class RowEffect(Frozen):
    do: str
    stat: Stat | None = None
    resource: Resource | None = None
    amount: Annotated[int, Field(ge=0, le=99)] | None = None
    table: str | None = None
    kind: LegacyKind | None = None
    by: Literal["overdog", "underdog"] | None = None
    text: str | None = None

    @model_validator(mode="after")
    def _has_its_arguments(self) -> Self:
        if self.do not in VERBS:
            raise ValueError(f"“{self.do}” is not an effect; use one of {', '.join(VERBS)}")
        if missing := [name for name in VERBS[self.do] if getattr(self, name) is None]:
            raise ValueError(f"the effect “{self.do}” needs {' and '.join(missing)}")
        return self


class Row(Frozen):
    id: str = Field(exclude=True)
    name: str
    text: str
    faces: Faces | None = None
    grunt_faces: Faces | None = None
    effects: tuple[RowEffect, ...] = ()


def check_coverage(ranges: Iterable[tuple[int, int] | None], what: str) -> None:
    """Every face of the die must give exactly one result."""
    covered = [face for faces in ranges if faces for face in range(faces[0], faces[1] + 1)]
    for face in FACES:
        if covered.count(face) != 1:
            raise ValueError(f"{what} has {'no result' if face not in covered else 'two results'} for a {face}")


def span(faces: tuple[int, int] | None) -> str:
    """A range of faces as a table prints it."""
    if faces is None:
        return ""
    return str(faces[0]) if faces[0] == faces[1] else f"{faces[0]}–{faces[1]}"


class Table(Entry):
    # It is also the kind of the table's steps.
    id: str = Field(exclude=True, max_length=40)
    by_rank: bool = False
    results: ById[Row]

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        check_coverage((row.faces for row in self.results.values()), self.name)
        for row in self.results.values():
            for effect in row.effects:
                check_effect(effect, self.id)
        if self.by_rank:
            check_coverage((row.grunt_faces for row in self.results.values()), f"{self.name}, for Grunts,")
        return self

    def faces(self, row: Row, rank: Rank) -> tuple[int, int] | None:
        return row.grunt_faces if self.by_rank and rank == "grunt" else row.faces

    def row(self, die: int, rank: Rank = "champion") -> Row:
        return next(
            row for row in self.results.values() if (faces := self.faces(row, rank)) and faces[0] <= die <= faces[1]
        )

    @property
    def caution(self) -> str:
        """Why the table is provisional, if it is."""
        return self.text if self.source in PROVISIONAL else ""


class Rewards(Frozen):
    """What a crew takes from a game. None is "not given", so that a default can stand in."""

    xp: Count | None = None
    reach: Count | None = None
    caps: Count | None = None
    parts: Count | None = None
    scouting_points: Count | None = None
    chems: dict[str, Count] = {}

    def over(self, usual: "Rewards") -> "Rewards":
        """These amounts where they are given, and the usual ones where not."""
        return Rewards.model_validate({**usual.resources, **self.resources, "chems": usual.chems | self.chems})

    def __str__(self) -> str:
        return ", ".join(amount(count, resource) for resource, count in self.resources.items())

    @property
    def resources(self) -> dict[Resource, int]:
        return {resource: value for resource in RESOURCES if (value := getattr(self, resource)) is not None}


class Objective(Entry):
    kind: Literal["raid", "encounter", "rescue", "final", "scenario"]
    rewards: dict[Literal["win", "draw", "loss"], Rewards] = {}
    scenario: Scenario | None = None

    @model_validator(mode="after")
    def _is_of_its_kind(self) -> Self:
        if (self.kind == "scenario") != (self.scenario is not None):
            raise ValueError(f"{self.name} needs both the kind “scenario” and a `scenario`, or neither")
        return self
