"""An index of all that a rulebook names, each with a short text. The codex and its search are drawn from it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules import ploys
from rules.rulebook import Rulebook, builtin
from rules.rulebook.base import PROVISIONAL, Entry, Source
from rules.rulebook.equipment import Weapon, keywords
from rules.rulebook.factions import ExtraModel, Faction, Profiled, QuestLine
from rules.rulebook.ploys import Ploy
from rules.words import listed


@dataclass(frozen=True)
class Kind:
    one: str
    many: str


KINDS = {
    "faction": Kind("Faction", "Factions"),
    "variant": Kind("Variant", "Variants"),
    "class": Kind("Class", "Classes"),
    "weapon": Kind("Weapon", "Weapons"),
    "trait": Kind("Weapon Trait", "Weapon Traits"),
    "critical": Kind("Critical Effect", "Critical Effects"),
    "perk": Kind("Perk", "Perks"),
    "ploy": Kind("Ploy", "Ploys"),
    "chem": Kind("Chem", "Chems"),
    "facility": Kind("Facility", "Facilities"),
    "hazard": Kind("Hazard", "Hazards"),
    "companion": Kind("Companion", "Companions"),
    "legend": Kind("Legend", "Legends"),
    "extra": Kind("Other model", "Other models"),
    "fortification": Kind("Fortification", "Fortifications"),
    "quest": Kind("Quest Line", "Quest Lines"),
    "table": Kind("Table", "Tables"),
    "result": Kind("Result", "Results"),
    "objective": Kind("Objective", "Objectives"),
    "scenario": Kind("Scenario", "Scenarios"),
    "action": Kind("Story Action", "Story Actions"),
    "word": Kind("Game term", "Game terms"),
    "ruling": Kind("Ruling", "Rulings"),
}


@dataclass(frozen=True)
class Term:
    """`id` is the rulebook's. A part of a Faction or table has that one's id before it: `gunners.captain`."""

    kind: str
    id: str
    text: str
    entry: Entry
    # The Faction, variant or table that it is a part of.
    owner: "Term | None" = None

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def source(self) -> Source:
        return self.entry.source

    @property
    def page(self) -> str:
        return self.entry.page

    @property
    def provisional(self) -> bool:
        return self.source in PROVISIONAL

    @property
    def is_copy(self) -> bool:
        """A borrowed Quest Line, which only its borrower's page lists."""
        return isinstance(self.entry, QuestLine) and bool(self.entry.borrowed_from)

    @property
    def label(self) -> str:
        """What it is, with the owner that tells two of one name apart."""
        return KINDS[self.kind].one + (f" of {self.owner.name}" if self.owner else "")


Index = Mapping[str, Mapping[str, Term]]


@lru_cache(maxsize=8)
def index(book: Rulebook) -> Index:
    """The terms by kind and id, in the rulebook's order: `index(book)["perk"]["hardy"]`."""
    found: dict[str, dict[str, Term]] = {kind: {} for kind in KINDS}
    for term in _terms(book):
        found[term.kind][term.id] = term
    return found


def id_within(owner: Entry, part: str) -> str:
    return f"{owner.id}.{part}"


def ploy_id(ploy: Ploy) -> str:
    """A Ploy that is listed and not described has only its name, which may not fit in an address."""
    return re.sub(r"[^\w-]+", "-", ploy.id.lower())


def role(model: Profiled | ExtraModel) -> str:
    return "Leader" if isinstance(model, Profiled) and model.leader else (model.rank or "").title()


def _terms(book: Rulebook) -> Iterator[Term]:
    plain: dict[str, Mapping[str, Entry]] = {
        "trait": book.traits,
        "critical": book.critical_effects,
        "perk": book.perks,
        "chem": book.chems,
        "facility": book.facilities,
        "hazard": book.hazards,
        "objective": book.core_objectives,
        "scenario": book.scenarios,
        "action": book.story_actions,
        "word": builtin().glossary | book.glossary,
        "ruling": book.rulings,
    }
    for kind, entries in plain.items():
        yield from (Term(kind, each.id, each.text, each) for each in entries.values())
    yield from (Term("companion", each.id, _model(each, book), each) for each in book.companions.values())
    yield from (Term("legend", each.id, _model(each, book), each) for each in book.legends.values())
    for extra in book.extra_models.values():
        yield Term("extra", extra.id, _sentences(_profile(extra, book), extra.text), extra)
        if perk := book.perks.get(extra.perk or ""):
            yield Term("perk", perk.id, _sentences(perk.text, _profile(extra, book)), perk)
    for faction in book.factions.values():
        yield from _of_faction(faction, book)
    yield from (Term("weapon", each.id, _weapon(each, book), each) for each in book.weapons.values())
    yield from (Term("ploy", ploy_id(each), each.reminder, each) for each in _ploys(book))
    for table in book.tables.values():
        results = listed(dict.fromkeys(row.name for row in table.results.values()), "or")
        yield (whole := Term("table", table.id, _sentences(f"Gives {results}"), table))
        yield from (_part("result", whole, row.id, row.name, row.text) for row in table.results.values())


def _of_faction(faction: Faction, book: Rulebook) -> Iterator[Term]:
    def fields(variant: str) -> str:
        return f"Fields {listed(each.name for each in faction.classes_of(variant).values())}"

    yield (whole := Term("faction", faction.id, _sentences(fields(""), faction.text), faction))
    added_by = defaultdict(list)
    for variant in faction.variants.values():
        yield (term := _part("variant", whole, variant.id, variant.name, _sentences(fields(variant.id))))
        for class_id in variant.adds:
            added_by[class_id].append(term)
    for each in faction.classes.values():
        owner = added_by[each.id][0] if len(added_by[each.id]) == 1 else whole
        yield Term("class", id_within(faction, each.id), _model(each, book), each, owner)
    for option in ploys.fortifications(faction.id, book).values():
        yield Term("fortification", id_within(faction, option.id), option.text, option, whole)
    for quest in faction.quest_lines.values():
        goals = "; ".join(goal.text for goal in quest.of_tier(1).values())
        ability = quest.ability_name and f"Ascension Ability: {quest.ability_name}"
        text = _sentences(quest.text, goals and f"Tier 1: {goals}", ability, quest.ability_text)
        yield Term("quest", id_within(faction, quest.id), text, quest, whole)


def _part(kind: str, owner: Term, part: str, name: str, text: str) -> Term:
    """A variant or a table's row, which has no source but its owner's."""
    entry = Entry.model_construct(id=part, name=name, text=text, source=owner.source, page=owner.page)
    return Term(kind, id_within(owner.entry, part), text, entry, owner)


def _ploys(book: Rulebook) -> Iterator[Ploy]:
    yield from ploys.described(book).values()
    names = [hazard.ploy for hazard in book.hazards.values() if hazard.ploy]
    for faction in book.factions.values():
        names += [name for variant in ("", *faction.variants) for name in faction.ploys_of(variant)]
    yield from (ploys.named(name, book) for name in dict.fromkeys(names))


def _model(model: Profiled, book: Rulebook) -> str:
    stats = " ".join(f"{stat}{value}" for stat, value in model.stats.items())
    perks = ", ".join(book.perks[perk].name for perk in model.perks)
    return _sentences(f"{role(model)}, {stats}, Health {model.health}", perks, model.text)


def _profile(model: ExtraModel, book: Rulebook) -> str:
    stats = " ".join(f"{stat}{value}" for stat, value in model.stats.items())
    perks = ", ".join(book.perks[perk].name for perk in model.perks)
    weapons = (f"{book.weapons[each].name}: {_weapon(book.weapons[each], book)}" for each in model.weapons)
    return _sentences(f"{stats}, Health {model.health}", perks, *weapons)


def _weapon(weapon: Weapon, book: Rulebook) -> str:
    profile = filter(None, (weapon.type.title(), weapon.range and f'{weapon.range}"', weapon.test))
    criticals = keywords(weapon.criticals, book.critical_effects)
    traits = keywords(weapon.traits, book.traits)
    return _sentences(", ".join(map(str, profile)), traits, criticals and f"Critical: {criticals}", weapon.text)


def _sentences(*parts: str) -> str:
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)
