"""The whole rulebook, and the check that its parts refer to each other rightly."""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import model_validator

from rules.rulebook.base import ById, Entry, Frozen
from rules.rulebook.equipment import Chem, Facility, Hazard, Keyword, Perk, Weapon, Word
from rules.rulebook.factions import (
    UNLISTED,
    Companion,
    ExtraModel,
    Faction,
    Legend,
    MemberClass,
    UpgradeCosts,
    WeaponSet,
)
from rules.rulebook.numbers import Number, Values
from rules.rulebook.ploys import Fortifications, Ploy
from rules.rulebook.scenarios import Scenario
from rules.rulebook.tables import Objective, Table, check_coverage
from rules.terms import ANNIHILATION, ASCENSION, Trainable

STORY_TABLES = ("aftermath", "serious-injury", ANNIHILATION, ASCENSION)

Reference = tuple[str, Iterable[str | None], Collection[str]]


class Rulebook(Frozen):
    format: Literal[1]
    name: str
    numbers: ById[Number]
    rulings: ById[Entry]
    tables: ById[Table]
    # With the scenarios. As data those are a section of their own, so that `objectives` lists what a league can play.
    objectives: ById[Objective]
    story_actions: ById[Entry]
    upgrade_costs: UpgradeCosts
    factions: ById[Faction]
    companions: ById[Companion]
    legends: ById[Legend]
    extra_models: ById[ExtraModel] = {}
    weapons: ById[Weapon]
    traits: ById[Keyword]
    critical_effects: ById[Keyword]
    perks: ById[Perk]
    chems: ById[Chem]
    facilities: ById[Facility]
    hazards: ById[Hazard]
    # Read these two through `rules.ploys`, since an older rulebook has neither.
    ploys: ById[Ploy] = {}
    fortifications: ById[Fortifications] = {}
    # An older rulebook has none, and `rules.codex` gives it the built-in one.
    glossary: ById[Word] = {}

    @cached_property
    def values(self) -> Values:
        return Values.model_validate({name: number.value for name, number in self.numbers.items()})

    def as_data(self) -> dict[str, Any]:
        data = self.model_dump(mode="json", exclude_defaults=True)
        scenarios = {key: data["objectives"].pop(key) for key in self.scenarios}
        return data | ({"scenarios": scenarios} if scenarios else {})

    @model_validator(mode="before")
    @classmethod
    def _join_scenarios(cls, data: Any) -> Any:
        """A league's own Objective keeps its id, though a later scenario has the same."""
        if not isinstance(data, dict) or not all(
            isinstance(data.get(key), dict) for key in ("objectives", "scenarios")
        ):
            return data
        joined = data["objectives"] | data["scenarios"] | data["objectives"]
        return {key: value for key, value in data.items() if key != "scenarios"} | {"objectives": joined}

    @property
    def scenarios(self) -> dict[str, Objective]:
        return {key: each for key, each in self.objectives.items() if each.scenario}

    @property
    def core_objectives(self) -> dict[str, Objective]:
        """All but the scenarios."""
        return {key: each for key, each in self.objectives.items() if not each.scenario}

    def faction_of(self, faction: str) -> Faction:
        """A side of a one-off game that is only a name has none."""
        return self.factions[faction] if faction else UNLISTED

    def scenario_of(self, objective: str) -> Scenario | None:
        return self.objectives[objective].scenario if objective in self.objectives else None

    @cached_property
    def digest(self) -> str:
        """Names this version: equal rulebooks have equal digests."""
        return hashlib.sha256(json.dumps(self.as_data()).encode()).hexdigest()[:32]

    def __hash__(self) -> int:
        """So that what is worked out from a rulebook can be cached by it."""
        return hash(self.digest)

    def name_of(self, weapon_set: WeaponSet) -> str:
        weapons = (self.weapons[each].name for each in weapon_set.weapons)
        return " + ".join([*weapons, *(self.perks[each].name for each in weapon_set.perks)])

    def companion_perk(self, companion: Companion) -> str:
        return next(perk.id for perk in self.perks.values() if perk.brings == companion.kind)

    def maximum(self, stat: Trainable) -> int:
        return self.values.max_luck if stat == "L" else self.values.max_stat

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        _ = self.values
        for where, ids, known in self._references():
            if unknown := [each for each in ids if each is not None and each not in known]:
                raise ValueError(f"{where} refers to “{unknown[0]}”, which the rulebook does not have")
        for what, rolled in (("Facility", self.facilities), ("Hazard", self.hazards), ("Rare Chem", self.chems)):
            check_coverage(((each.face, each.face) for each in rolled.values() if each.face), f"The {what} table")
        for kind in ("raid", "encounter"):
            if not any(objective.kind == kind for objective in self.objectives.values()):
                raise ValueError(f"The game needs at least one Objective of the kind “{kind}”")
        for faction in self.factions.values():
            for rows in faction.training.tables.values():
                check_coverage((row.faces for row in rows), f"A Training Table of {faction.name}")
        return self

    def _references(self) -> Iterator[Reference]:
        yield "The game", (*STORY_TABLES, "objective", "nourishment", "ransom"), self.tables
        yield "The game", (ANNIHILATION, ASCENSION), self.objectives
        for table in self.tables.values():
            yield table.name, (effect.table for row in table.results.values() for effect in row.effects), self.tables
        for weapon in self.weapons.values():
            yield weapon.name, weapon.traits, self.traits
            yield weapon.name, weapon.criticals, self.critical_effects
            for mod in weapon.mods.values():
                yield weapon.name, (*mod.traits, *mod.modes, *mod.removes), self.traits
                yield weapon.name, mod.criticals, self.critical_effects
        for perk in self.perks.values():
            yield perk.name, perk.excludes, self.perks
            yield perk.name, [perk.weapon], self.weapons
        for ploy in self.ploys.values():
            yield ploy.name, ploy.perks, self.perks
        yield "The fortifications", self.fortifications, self.factions
        for legend in self.legends.values():
            yield legend.name, legend.perks, self.perks
            yield legend.name, legend.weapons, self.weapons
        for model in self.extra_models.values():
            yield model.name, (*model.perks, model.perk), self.perks
            yield model.name, model.weapons, self.weapons
        for objective in self.objectives.values():
            yield objective.name, (chem for each in objective.rewards.values() for chem in each.chems), self.chems
        yield from self._class_references(self.companions.values())
        for faction in self.factions.values():
            yield from self._class_references(faction.classes.values())
            yield faction.name, (faction.captive_table, faction.machine_captive_table), self.tables
            yield faction.name, (line.borrowed_from for line in faction.quest_lines.values()), self.factions
            for variant in faction.variants.values():
                yield variant.name, (*variant.adds, *variant.removes), faction.classes

    def _class_references(self, classes: Iterable[MemberClass]) -> Iterator[Reference]:
        for member_class in classes:
            yield member_class.name, member_class.perks, self.perks
            for weapon_set in member_class.weapon_sets.values():
                yield member_class.name, weapon_set.weapons, self.weapons
                yield member_class.name, weapon_set.perks, self.perks
