"""Finds and scores the candidates (a class and its weapons) for each line of a list, in one Faction.

"Doubt" is a penalty score: each mismatch adds to it, and the lowest total wins. Only the relative sizes matter: a name
that is a little off costs less than a wrong price, which costs less than weapons that the class cannot have.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import or_

from django.utils.text import slugify

from rosters.files import weapons
from rosters.files.choices import RULEBOOK, Choices
from rosters.files.lines import Line
from rosters.files.listing import ListedModel, key
from rosters.files.names import Names, Vocabulary
from rules.rulebook.factions import Companion, Faction, MemberClass, WeaponSet
from rules.terms import NAME_LENGTH, STATS

LOOSE_NAME = OTHER_STATS = OTHER_PERKS = NO_PRICE = UNMARKED_COMPANION = SEVERAL_LEADERS = 1
OTHER_VARIANT = OTHER_ROLE = LEGEND = 2
OTHER_PRICE, LOW_PRICE, NO_SUCH_SET, WEAPONS_UNCLEAR, NO_CLASS, OVERRULED = 3, 5, 4, 10, 15, 100
# Play only adds to a Rating, so a price under this share of the rulebook's is likely something else.
LOWEST_SHARE = 0.8


@dataclass(frozen=True)
class Candidate:
    """One thing that a line could be. `weapon_set` is None if the class has no set with the listed weapons."""

    reading: ListedModel
    # The class, by the id that the player's choices use for it.
    class_id: str
    known: MemberClass
    equipment: weapons.Equipment
    weapon_set: WeaponSet | None
    # The rulebook's id for each listed weapon.
    weapon_ids: tuple[str, ...]
    doubt: int
    # False while the player must say which weapons are meant.
    is_whole: bool = True

    @property
    def rating(self) -> int:
        listed = self.reading.rating
        return round(listed) if listed is not None else self.weapon_set.rating if self.weapon_set else 0

    @property
    def total(self) -> int:
        return self.reading.count * (self.rating + sum(price or 0 for _, price in self.reading.upgrades))


class Candidates:
    def __init__(self, faction: Faction, words: Vocabulary, choices: Choices, *, exported: bool) -> None:
        self.faction, self.words, self.choices, self.exported = faction, words, choices, exported
        # A Faction can have a class with the id of a Companion.
        companions = words.book.companions.values()
        self.classes: dict[str, MemberClass] = dict(faction.classes)
        self.classes |= {f"{c.id}-companion" if c.id in faction.classes else c.id: c for c in companions}
        self._by_name: dict[str, dict[str, MemberClass]] = {}
        for found, each in self.classes.items():
            self._by_name.setdefault(key(each.name), {})[found] = each
        self._of_line: dict[Line, list[Candidate]] = {}

    @cached_property
    def _by_variant(self) -> dict[str, set[str]]:
        variants = ("", *self.faction.variants)
        return {each: self.faction.classes.keys() - self.faction.classes_of(each).keys() for each in variants}

    def offered(self, variant: str) -> dict[str, MemberClass]:
        """The classes to choose from: the variant's own first, then one of each other name, then the Companions."""
        own = self.faction.classes_of(variant)
        taken = {each.name for each in own.values()}
        others = {each.name: each for each in reversed(self.faction.classes.values()) if each.name not in taken}
        companions = {found: each for found, each in self.classes.items() if isinstance(each, Companion)}
        return own | {each.id: each for each in reversed(others.values())} | companions

    def names(self, variant: str) -> Names:
        return Names(self.offered(variant))

    def best(self, line: Line, variant: str) -> list[Candidate]:
        """The line's candidates with the least doubt. More than one means that the line is ambiguous."""
        if line not in self._of_line:
            self._of_line[line] = [each for reading in line.listed.readings for each in self._all(line, reading)]
        barred = self._by_variant[variant]
        doubts = [(each.doubt + OTHER_VARIANT * (each.class_id in barred), each) for each in self._of_line[line]]
        least = min((doubt for doubt, _ in doubts), default=0)
        return [replace(each, doubt=doubt) for doubt, each in doubts if doubt == least]

    def doubt(self, line: Line, variant: str) -> int:
        return min([NO_CLASS, *(each.doubt % OVERRULED for each in self.best(line, variant))])

    def _all(self, line: Line, reading: ListedModel) -> Iterator[Candidate]:
        chosen, _, chosen_set = line.changed("class").partition("/")
        named = self._named(reading)
        if known := self.classes.get(chosen):
            if chosen not in named:
                reading = replace(reading, stats={}, perks=None, role="", upgrades=[])
            named = {chosen: (known, named.get(chosen, (known, LOOSE_NAME))[1])}
        if not named and reading.describes_itself:
            yield self._as_changed(self._described(reading), line)
        for class_id, (known, doubt) in named.items():
            doubt += reading.doubt + _profile_doubt(reading, known, self.words)
            doubt += SEVERAL_LEADERS * (known.leader and reading.count > 1)
            doubt += OVERRULED * (line.count not in (None, reading.count))
            if bought := known.weapon_sets.get(chosen_set) if chosen_set else None:
                doubt += min(_price_doubt(reading, each.rating) for each in known.weapon_sets.values())
                plain = replace(reading, weapons=[], rating=None)
                found = [Candidate(plain, class_id, known, weapons.Equipment(), bought, (), doubt)]
            else:
                found = list(self._armed(reading, class_id, known, doubt))
            yield from (self._as_changed(each, line) for each in found)

    def _described(self, reading: ListedModel) -> Candidate:
        """A candidate for a class that only the list describes, not the rulebook. It has no `class_id`."""
        name = reading.class_name.removesuffix(" (Companion)") if self.exported else reading.class_name
        known = MemberClass.model_construct(
            id=slugify(name)[:80] or "custom",
            name=name[:NAME_LENGTH],
            rank="champion" if reading.is_marked("champion") else "grunt",
            stats={stat: reading.stats[stat] for stat in STATS},
            health=max(reading.stats["H"], 1),
            weapon_sets={},
            source=self.faction.source,
        )
        if name != reading.class_name:
            # An export lists its Champion's Perks, so the kind decides nothing.
            known = Companion.model_construct(**dict(known), kind="creature")
        carried = weapons.equipment(reading.weapons, self.words, self.choices)
        ids, readable = weapons.as_named(carried.weapons, self.words)
        return Candidate(reading, "", known, carried, None, ids, NO_CLASS + reading.doubt, is_whole=readable)

    def _as_changed(self, option: Candidate, line: Line) -> Candidate:
        if line.count is None and line.price is None and RULEBOOK not in self.choices.given:
            return option
        reading = replace(option.reading, count=line.count or option.reading.count)
        if RULEBOOK in self.choices.given and option.class_id:
            reading = replace(reading, rating=None, stats={}, perks=None)
            option = replace(option, is_whole=option.weapon_set is not None)
        return replace(option, reading=reading if line.price is None else replace(reading, rating=line.price))

    def _named(self, reading: ListedModel) -> dict[str, tuple[MemberClass, int]]:
        """The classes that the reading could name, each with its doubt."""
        text, every = reading.class_name, self.words.classes
        if (chosen := self.choices.about("class", text)) in self.classes:
            return {chosen: (self.classes[chosen], 0)}
        name, doubt = every.exact(text) or (key(self.classes[text].name) if text in self.classes else None), 0
        named = self._by_name.get(name or "", {})
        if not named and (legend := self.words.legends.exact(text)):
            return {legend: (self.words.legend_as_class(legend), LEGEND)}
        if not named and name and (self.exported or "outsider" in map(key, reading.perks or ())):
            factions = self.words.book.factions.values()
            foreign = ((f"{f.id}.{each.id}", each) for f in factions for each in f.classes.values())
            return {found: (each, OTHER_VARIANT) for found, each in foreign if key(each.name) == name}
        if not named and not (self.exported and reading.describes_itself):
            near, doubt = every.near(text), LOOSE_NAME
            leads = key(text) == "leader"
            named = {found: c for found, c in self.classes.items() if key(c.name) in near or (leads and c.leader)}
        marked = reading.is_marked("companion")
        has_own = any(not isinstance(each, Companion) for each in named.values())
        own, brought = (OTHER_ROLE, 0) if marked else (0, OTHER_ROLE if has_own else UNMARKED_COMPANION)
        return {found: (c, doubt + (brought if isinstance(c, Companion) else own)) for found, c in named.items()}

    def _armed(self, reading: ListedModel, class_id: str, known: MemberClass, doubt: int) -> Iterator[Candidate]:
        carried, sets = weapons.equipment(reading.weapons, self.words, self.choices), known.weapon_sets.values()
        perks = {*carried.perks, *(self.words.perks.exact(name) for name in reading.perks or ())}
        sold_perks = {perk for each in sets for perk in each.perks}
        cheapest = min(each.rating for each in sets)
        for each in sets:
            priced = each.rating == reading.rating and not self.exported
            fit = weapons.fit(carried.weapons, each, self.words, priced=priced, only_set=len(sets) == 1)
            is_part = 0 < len(carried.weapons) < len(each.weapons)
            is_part |= self.exported and not carried.weapons
            if fit and not (is_part and reading.rating is not None and not priced):
                price = _price_doubt(reading, each.rating, each.rating if carried.weapons else cheapest)
                more = fit.doubt + price + OTHER_PERKS * (set(each.perks) != perks & sold_perks)
                yield Candidate(reading, class_id, known, carried, each, fit.ids, doubt + more)
        ids, readable = weapons.as_named(carried.weapons, self.words)
        if (carried.weapons or self.exported) and readable and reading.rating is not None:
            more = NO_SUCH_SET + max(OTHER_PRICE, _price_doubt(reading, cheapest))
            yield Candidate(reading, class_id, known, carried, None, ids, doubt + more)
        else:
            more = WEAPONS_UNCLEAR + min(_price_doubt(reading, each.rating) for each in sets)
            yield Candidate(reading, class_id, known, carried, None, ids, doubt + more, is_whole=False)


def with_set(options: list[Candidate], chosen: WeaponSet) -> list[Candidate]:
    """Give the candidates the weapon set that the player chose, and keep those whose listed price fits it best."""
    least = min(_price_doubt(each.reading, chosen.rating) for each in options)
    return [
        replace(each, equipment=replace(each.equipment, weapons=[]), weapon_set=chosen, weapon_ids=(), is_whole=True)
        for each in options
        if _price_doubt(each.reading, chosen.rating) == least
    ]


def _price_doubt(reading: ListedModel, price: int, lowest: int | None = None) -> int:
    if reading.rating is None:
        return NO_PRICE
    if reading.rating == price:
        return 0
    return LOW_PRICE if reading.rating < LOWEST_SHARE * (price if lowest is None else lowest) else OTHER_PRICE


def _profile_doubt(reading: ListedModel, known: MemberClass, words: Vocabulary) -> int:
    usual = {**{str(stat): value for stat, value in known.stats.items()}, "H": known.health}
    listed_perks = {words.perks.exact(name) for name in reading.perks or ()}
    innate = {perk for perk in listed_perks if perk and words.book.perks[perk].kind == "innate"}
    return OTHER_STATS * any(usual[stat] != value for stat, value in reading.stats.items()) + OTHER_PERKS * (
        reading.perks is not None and not innate - {"medic"} <= set(known.perks) <= listed_perks
    )


def agreeing_with(total: int, lines: list[list[Candidate]]) -> list[list[Candidate]]:
    """Drop each candidate with which the lines cannot add up to `total`. If nothing adds up to it, drop none."""
    # The sums that the lines above each line can reach, as the set bits of a number.
    before = [1]
    for options in lines:
        shifted = (before[-1] << each.total for each in options if each.total <= total)
        before.append(reduce(or_, shifted, 0) & ((2 << total) - 1))
    if not before[-1] >> total:
        return lines
    # The sums that the lines so far must reach for the rest to make the total, worked out from the last line up.
    needed, kept = 1 << total, []
    for options, reached in zip(reversed(lines), reversed(before[:-1]), strict=True):
        kept.append([each for each in options if (needed >> each.total) & reached])
        needed = reduce(or_, (needed >> each.total for each in kept[-1]))
    return kept[::-1]
