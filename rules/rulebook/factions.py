"""Factions: who can be in a crew, how they train, and what they quest for."""

from functools import cache, cached_property
from typing import Any, Literal

from pydantic import Field, TypeAdapter, field_validator

from rules.rulebook.base import ById, Count, Entry, Faces, Frozen, Positive, Several, Source, Stats
from rules.terms import STAT_NAMES, TOP_TIER, Rank, Stat, Trainable

FILTER_TYPES: dict[str, Any] = {
    **dict.fromkeys(("min", "min_roll", "min_parts", "min_caps", "nth", "doses", "locations"), int),
    **dict.fromkeys(("objectives", "weapons", "weapon_types", "classes"), list[str]),
    "stats": list[Stat],
    "chosen": bool,
}
ByTier = tuple[Count, Count, Count]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


class WeaponSet(Frozen):
    id: str = Field(exclude=True)
    weapons: tuple[str, ...]
    perks: tuple[str, ...] = ()
    rating: Count
    max_in_crew: Count | None = None


class Profiled(Entry):
    rank: Rank
    leader: bool = False
    stats: Stats
    health: Several
    perks: tuple[str, ...] = ()


class MemberClass(Profiled):
    weapon_sets: ById[WeaponSet] = Field(min_length=1)
    replaces: str | None = None
    training: str = "default"
    max_in_crew: Count | None = None
    max_same_weapon_set: Count | None = None
    max_share_of_grunts: float | None = Field(default=None, ge=0, le=1)


class Companion(MemberClass):
    kind: Literal["robot", "creature"]
    swarm: Several = 1


class Legend(Profiled):
    fee: Count
    models: Several = 1
    perk_values: dict[str, str] = {}
    weapons: tuple[str, ...]


class ExtraModel(Entry):
    """A model that no crew buys. A Perk or a fortification may bring it on."""

    rank: Rank | None = None
    stats: Stats
    health: Several
    perks: tuple[str, ...] = ()
    weapons: tuple[str, ...]
    perk: str | None = None
    fortification: str | None = None


class Variant(Frozen):
    id: str = Field(exclude=True, max_length=80)
    name: str
    removes: tuple[str, ...]
    adds: tuple[str, ...]
    ploys: dict[str, str] = {}


class Limits(Frozen):
    upgrades: ByTier
    champions: ByTier
    facilities: ByTier


class PloyTokens(Frozen):
    """For a Faction that earns its Ploy Tokens during the game."""

    start: ByTier
    per_enemy_downed: Count
    other_ploys_cost: Count


class TrainingRow(Frozen):
    faces: Faces
    stats: tuple[Trainable, ...] = Field(min_length=1)


class Training(Frozen):
    source: Source
    rating: dict[Rank, dict[Trainable, Count]]
    tables: dict[str, tuple[TrainingRow, ...]]
    borrows: bool = False
    champion_rating_unless_perk: str | None = None

    @field_validator("rating")
    @classmethod
    def _prices_every_upgrade(cls, rating: dict[Rank, dict[Trainable, int]]) -> dict[Rank, dict[Trainable, int]]:
        for rank in ("champion", "grunt"):
            if missing := [stat for stat in STAT_NAMES if stat not in rating.get(rank, {})]:
                raise ValueError(f"a {rank} has no Rating for {', '.join(missing)}")
        return rating


class UpgradeCosts(Frozen):
    source: Source
    champion: tuple[Count, ...] = Field(min_length=1)
    grunt: tuple[Count, ...] = Field(min_length=1)

    def of(self, rank: Rank, held: int) -> int:
        costs = self.champion if rank == "champion" else self.grunt
        return costs[min(held, len(costs) - 1)]


class Goal(Frozen):
    tier: int = Field(ge=1, le=TOP_TIER)
    target: Positive
    text: str
    event: str
    where: dict[str, Any] = {}
    auto: bool = False

    @field_validator("where")
    @classmethod
    def _filters_have_their_types(cls, where: dict[str, Any]) -> dict[str, Any]:
        for name, value in where.items():
            _adapter(FILTER_TYPES.get(name, str)).validate_python(value, strict=True)
        return where


class QuestLine(Entry):
    goals: tuple[Goal, ...]
    ability_name: str = ""
    ability_text: str = ""
    # The id of the Faction whose Quest Line this is a copy of.
    borrowed_from: str | None = None

    @cached_property
    def by_id(self) -> dict[str, Goal]:
        """The goals under their ids: `<quest line>-<tier>-<position>`, counting from 1 within each Tier."""
        return {
            f"{self.id}-{tier}-{position}": goal
            for tier in range(1, TOP_TIER + 1)
            for position, goal in enumerate((goal for goal in self.goals if goal.tier == tier), start=1)
        }

    def of_tier(self, tier: int) -> dict[str, Goal]:
        return {goal_id: goal for goal_id, goal in self.by_id.items() if goal.tier == tier}


class Faction(Entry):
    """`text` says what its sources lack."""

    also_called: str = ""
    transcriptions: tuple[str, ...] = ()
    limits: Limits
    ploys: tuple[str, ...] = ()
    ploy_tokens: PloyTokens | None = None
    captive_table: str
    machine_captive_table: str | None = None
    classes: ById[MemberClass]
    variants: ById[Variant] = {}
    training: Training
    quest_lines: ById[QuestLine] = Field(min_length=1)

    def name_with(self, variant: str) -> str:
        return f"{self.variants[variant].name} ({self.name})" if variant else self.name

    def classes_of(self, variant: str) -> dict[str, MemberClass]:
        """The classes that a crew of this variant ("" for none) can buy, Leaders first."""
        of_variants = {added for other in self.variants.values() for added in other.adds}
        ids = set(self.classes) - of_variants
        if chosen := self.variants.get(variant):
            ids = ids - set(chosen.removes) | set(chosen.adds)
        available = (member_class for member_class in self.classes.values() if member_class.id in ids)
        return {each.id: each for each in sorted(available, key=lambda each: (not each.leader, each.rank))}

    def counts_as(self, class_id: str, wanted: str) -> bool:
        """A variant's replacement class counts for the original."""
        return class_id == wanted or (class_id in self.classes and self.classes[class_id].replaces == wanted)

    def ploys_of(self, variant: str) -> list[str]:
        swaps = self.variants[variant].ploys if variant in self.variants else {}
        return [swaps.get(ploy, ploy) for ploy in self.ploys]


# For an opponent whose list is not given. It has no models, so nothing asks for its limits or tables.
UNLISTED = Faction.model_construct(id="", name="List not given", classes={}, quest_lines={})  # type: ignore[call-arg]
