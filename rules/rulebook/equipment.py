"""Weapons, Perks, Chems and the features of a Home Turf."""

from collections.abc import Mapping
from typing import Annotated, Literal, cast

from pydantic import Field

from rules.rulebook.base import ById, Count, Entry, Face, Frozen
from rules.terms import Stat

TEST_PATTERN = r"^[1-9][0-9]?[SPECIAL]$"
Test = Annotated[str, Field(pattern=TEST_PATTERN)]
# A Trait or Critical Effect maps to its X, or to true where it has none.
Keywords = dict[str, bool | Count]
WeaponType = Literal["pistol", "rifle", "heavy", "grenade", "melee", "gear"]


class Keyword(Entry):
    """A Trait or a Critical Effect."""

    valued: bool = False

    def written(self, value: object) -> str:
        """As a profile prints it. Those that add dice show a plus: Aim (+1)."""
        return f"{self.name} ({'+' if self.id in ('aim', 'storm') else ''}{value})" if self.valued else self.name


class Word(Entry):
    """One of the game's common words. `forms` are other ways to write it."""

    forms: tuple[str, ...] = ()


def keywords(held: Keywords, known: Mapping[str, Keyword]) -> str:
    return ", ".join(known[keyword].written(value) for keyword, value in sorted(held.items()))


class Modification(Frozen):
    id: str = Field(exclude=True)
    parts: Count
    rating: Count
    range: Count | None = None
    test: Test | None = None
    traits: Keywords = {}
    modes: Keywords = {}
    criticals: Keywords = {}
    removes: tuple[str, ...] = ()


class Weapon(Entry):
    type: WeaponType
    range: Count | None = None
    test: Test | None = None
    traits: Keywords = {}
    criticals: Keywords = {}
    mods: ById[Modification] = {}


class Perk(Entry):
    kind: Literal["learned", "innate", "automatron", "companion"]
    requires: Annotated[str, Field(pattern=r"^[SPECIAL][0-9]$")] | None = None
    excludes: tuple[str, ...] = ()
    weapon: str | None = None
    brings: Literal["robot", "creature"] | None = None
    campaign: bool = False

    @property
    def stat(self) -> Stat | None:
        return cast(Stat, self.requires[0]) if self.requires else None

    @property
    def least(self) -> int:
        return int(self.requires[1:]) if self.requires else 0


class Chem(Entry):
    cost: Count = 0
    rare: bool = False
    face: Face | None = None
    campaign: bool = False


class Facility(Entry):
    face: Face | None = None


class Hazard(Entry):
    face: Face | None = None
    ploy: str = ""
