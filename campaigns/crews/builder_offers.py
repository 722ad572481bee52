"""What the builder puts on offer: Factions, and a crew's classes with their weapon sets."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from campaigns.miniatures.queries import Collection
from rosters import flavour
from rosters.printing.sheet import ProfileCard, Term, WeaponLine, profile_card, weapon_line
from rules import limits, removal
from rules.models import open_rulebook
from rules.profile import Profile
from rules.rulebook import Rulebook
from rules.rulebook.factions import Faction, MemberClass, Variant
from rules.starters import Starter, starter
from rules.state import CrewState


@dataclass(frozen=True)
class ListCard:
    """A Faction's standard list, or one of its variants."""

    book: Rulebook
    faction: Faction
    variant: Variant | None = None
    # What its starter list spends, if not the rulebook's usual.
    rating: int | None = None

    @property
    def id(self) -> str:
        return (self.variant or self.faction).id

    @property
    def name(self) -> str:
        return (self.variant or self.faction).name

    @property
    def blurb(self) -> str:
        return flavour.of_faction(self.faction.id).blurb

    @cached_property
    def starter(self) -> Starter | None:
        return starter(self.book, self.faction.id, self.variant.id if self.variant else "", self.rating)

    @property
    def line_up(self) -> list[tuple[str, int]]:
        """The starter list's classes, each with its count."""
        return list(Counter(each.class_name for each in self.starter.models).items()) if self.starter else []

    @property
    def own_classes(self) -> list[str]:
        return [self.faction.classes[each].name for each in self.variant.adds] if self.variant else []

    @property
    def ploys(self) -> tuple[str, ...]:
        return self.faction.ploys

    @property
    def variants(self) -> list["ListCard"]:
        return [ListCard(self.book, self.faction, each, self.rating) for each in self.faction.variants.values()]


def faction_cards(book: Rulebook, rating: int | None = None) -> list[ListCard]:
    return [ListCard(book, each, None, rating) for each in sorted(book.factions.values(), key=lambda each: each.name)]


@dataclass(frozen=True)
class Armed:
    """A class with one weapon set. It is the same for every crew, so it is worked out once for each rulebook."""

    book: Rulebook
    value: str
    name: str
    profile: Profile
    set_perks: tuple[str, ...]

    @property
    def perks(self) -> list[Term]:
        """Those that come with the weapon set."""
        return profile_card(self.profile.but(perks=self.set_perks), self.book).perks

    @cached_property
    def weapons(self) -> list[tuple[WeaponLine, list[tuple[str, str, str]]]]:
        """Each weapon, with a target's name and the chances to remove it at once and within three attacks."""
        targets = removal.typical_targets(self.book)
        return [
            (
                weapon_line(weapon, self.book),
                [
                    (each.target, _percent(each.at_once), _percent(each.within_three))
                    for each in removal.chances(self.profile, weapon, targets, self.book)
                ],
            )
            for weapon in self.profile.weapons
        ]


def _percent(chance: float | None) -> str:
    """Never rounded to an impossibility or a certainty."""
    if chance is None:
        return ""
    return "<1%" if 0 < chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


@lru_cache(maxsize=16)
def _catalogue(rulebook: str, faction: str, variant: str) -> list[tuple[MemberClass, list[Armed]]]:
    book = open_rulebook(rulebook)
    return [
        (
            each,
            [
                Armed(book, f"{each.id}/{arms.id}", book.name_of(arms), Profile.bought(each, arms, book), arms.perks)
                for arms in each.weapon_sets.values()
            ],
        )
        for each in book.factions[faction].classes_of(variant).values()
    ]


@dataclass(frozen=True)
class WeaponSetOffer:
    armed: Armed
    hired: int
    owned: int
    # The limit that one more would break.
    obstacle: str


@dataclass(frozen=True)
class ClassOffer:
    member_class: MemberClass
    sets: list[WeaponSetOffer]

    @property
    def card(self) -> ProfileCard:
        armed = self.sets[0].armed
        return profile_card(armed.profile.but(perks=self.member_class.perks), armed.book)

    @cached_property
    def obstacle(self) -> str:
        """One that all its weapon sets share, so that it is said once."""
        first, *others = {each.obstacle for each in self.sets}
        return "" if others else first


def offers(
    crew: CrewState,
    rulebook: str,
    owned: Collection,
    legacy_leader: Profile | None,
    limit: limits.ListLimit | None = None,
) -> list[ClassOffer]:
    """What the crew can buy, how many of each it has, and what is in the way of one more."""
    book = open_rulebook(rulebook)
    hired = Counter(
        f"{each.profile.class_id}/{each.profile.weapon_set}" for each in crew.roster if not each.companion_of
    )
    obstacle = limits.founding_obstacles(crew, book, legacy_leader=legacy_leader, limit=limit)
    found = []
    for member_class, catalogue in _catalogue(rulebook, crew.faction, crew.variant):
        shown = (each for each in catalogue if each.value in owned.models or not owned.is_filtering)
        sets = [
            WeaponSetOffer(each, hired[each.value], owned.models.get(each.value, 0), obstacle(each.profile))
            for each in shown
        ]
        found += [ClassOffer(member_class, sets)] if sets else []
    return found
