"""How terms lead to each other: a weapon to its Traits, and each Trait back to the weapons that have it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rules import codex, mentions, ploys
from rules.codex import Term
from rules.rulebook import Rulebook
from rules.rulebook.equipment import Hazard, Perk, Weapon
from rules.rulebook.factions import ExtraModel, Faction, Legend, MemberClass, QuestLine
from rules.rulebook.ploys import Ploy
from rules.rulebook.scenarios import Scenario
from rules.rulebook.tables import Objective, Table


@dataclass(frozen=True)
class Link:
    term: Term
    # As the other term writes it, such as "Aim (+1)".
    name: str


@dataclass
class Related:
    """By heading: the terms that one is made of, and those that use it."""

    onward: defaultdict[str, list[Link]] = field(default_factory=lambda: defaultdict(list))
    back: defaultdict[str, list[Link]] = field(default_factory=lambda: defaultdict(list))


@dataclass(frozen=True)
class Reference:
    """`heading` is for the page that refers, and `back` for the pages that it refers to. Either may be blank."""

    heading: str
    back: str
    kind: str
    ids: Iterable[str | None]
    names: dict[str, str] = field(default_factory=dict)


def related(term: Term, book: Rulebook) -> tuple[dict[str, list[Link]], dict[str, list[Link]]]:
    found = _graph(book)[term.kind, term.id]
    return dict(found.onward), dict(found.back)


@lru_cache(maxsize=8)
def _graph(book: Rulebook) -> dict[tuple[str, str], Related]:
    index = codex.index(book)
    terms = [term for of_kind in index.values() for term in of_kind.values()]
    graph = {(term.kind, term.id): Related() for term in terms}
    for term in terms:
        references = list(_references(term, book))
        linked = {(term.kind, term.id), *((each.kind, wanted) for each in references for wanted in each.ids)}
        for *_, other in mentions.finder(book).find(term.entry.text):
            if (other.kind, other.id) not in linked:
                references.append(Reference("", "Mentioned by", other.kind, [other.id]))
        for reference in references:
            known = index[reference.kind]
            for target in (known[each] for each in dict.fromkeys(reference.ids) if each and each in known):
                if reference.heading:
                    link = Link(target, reference.names.get(target.id, target.name))
                    graph[term.kind, term.id].onward[reference.heading].append(link)
                if reference.back:
                    graph[target.kind, target.id].back[reference.back].append(Link(term, term.name))
    return graph


def _references(term: Term, book: Rulebook) -> Iterator[Reference]:
    match term.entry:
        case Weapon() as weapon:
            yield from _of_weapon(weapon, book)
        case MemberClass() as model:
            sets = model.weapon_sets.values()
            yield Reference("Perks", "Models that have it", "perk", model.perks)
            yield Reference("", "Models that can buy it", "perk", [perk for each in sets for perk in each.perks])
            yield Reference("", "Carried by", "weapon", [weapon for each in sets for weapon in each.weapons])
        case Legend() | ExtraModel() as model:
            yield Reference("Weapons", "Carried by", "weapon", model.weapons)
            yield Reference("Perks", "Models that have it", "perk", model.perks)
            if isinstance(model, ExtraModel):
                bought = codex.index(book)["fortification"].values()
                yield Reference("Brought on by", "Brings on", "perk", [model.perk])
                ids = [each.id for each in bought if each.entry.id == model.fortification]
                yield Reference("Brought on by", "Brings on", "fortification", ids)
        case Perk() as perk:
            brought = [each.id for each in book.companions.values() if each.kind == perk.brings]
            yield Reference("Gives", "Comes with", "weapon", [perk.weapon])
            yield Reference("Brings one of", "Comes with", "companion", brought)
            yield Reference("Does not go with", "", "perk", perk.excludes)
        case Ploy() as ploy:
            yield Reference("Comes with", "Gives the Ploy", "perk", ploy.perks)
        case Hazard() as hazard if hazard.ploy:
            yield Reference("Its Ploy", "On a Home Turf with", "ploy", _ploy_ids([hazard.ploy], book))
        case Objective(scenario=Scenario() as scenario):
            yield Reference("Its Ploy", "In the scenario", "ploy", [scenario.ploy])
        case Objective() as objective:
            chems = [chem for each in objective.rewards.values() for chem in each.chems]
            yield Reference("Chems among its rewards", "A reward of", "chem", chems)
        case Table() as table:
            effects = (effect for row in table.results.values() for effect in row.effects)
            yield Reference("Leads to", "Reached from", "table", [effect.table for effect in effects])
        case QuestLine() as quest:
            yield Reference("Borrowed from", "", "quest", [f"{quest.borrowed_from}.{quest.id}"])
        case Faction() as faction:
            yield from _of_faction(faction, "", book)
        case _ if term.kind == "variant" and term.owner:
            yield from _of_faction(book.factions[term.owner.id], term.entry.id, book)


def _of_weapon(weapon: Weapon, book: Rulebook) -> Iterator[Reference]:
    new_traits = [each for mod in weapon.mods.values() for each in mod.traits | mod.modes]
    new_criticals = [each for mod in weapon.mods.values() for each in mod.criticals]
    for heading, kind, held, known, added in (
        ("Traits", "trait", weapon.traits, book.traits, new_traits),
        ("Critical Effects", "critical", weapon.criticals, book.critical_effects, new_criticals),
    ):
        names = {each: known[each].written(value) for each, value in held.items()}
        yield Reference(heading, "Weapons that have it", kind, sorted(held), names)
        yield Reference("", "Weapons that can gain it", kind, [e for e in added if e not in held])


def _of_faction(faction: Faction, variant: str, book: Rulebook) -> Iterator[Reference]:
    def own(parts: Iterable[str]) -> list[str]:
        return [codex.id_within(faction, part) for part in parts]

    yield Reference("", "Fielded by", "class", own(faction.classes_of(variant)))
    yield Reference("Ploys", "Used by", "ploy", _ploy_ids(faction.ploys_of(variant), book))
    yield Reference("Fortifications", "", "fortification", own(ploys.fortifications(faction.id, book)))
    yield Reference("Quest Lines", "", "quest", own(faction.quest_lines))
    tables = [faction.captive_table, faction.machine_captive_table]
    yield Reference("Captives", "" if variant else "Rolled on by", "table", tables)


def _ploy_ids(names: Iterable[str], book: Rulebook) -> list[str]:
    return [codex.ploy_id(ploys.named(name, book)) for name in names]
