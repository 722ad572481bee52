"""What a term's text leaves out, such as its price, in a few words; and how a list of terms is grouped."""

from collections.abc import Iterable, Iterator

from rules.codex import Term
from rules.rulebook.base import Source
from rules.rulebook.book import STORY_TABLES, Rulebook
from rules.rulebook.equipment import Chem, Facility, Hazard, Perk
from rules.rulebook.factions import Companion, Faction, Legend, MemberClass
from rules.rulebook.ploys import Fortification, Ploy
from rules.rulebook.tables import Objective, Table
from rules.terms import STAT_NAMES, STATS, amount
from rules.words import counted

SOURCES: dict[Source, str] = {
    "core": "The publisher's own text",
    "community": "A fan transcription",
    "starter": "The 2024 starter set, standing in for the Core Rulebook",
    "ruling": "Our own ruling, where no source says",
    "house": "A house rule",
}
PERK_GROUPS = {"innate": "Innate", "automatron": "Automatron", "companion": "Companions", "learned": "Learned"}
PLOY_GROUPS = {"standard": "Every crew", "faction": "Factions", "home-turf": "Home Turf", "perk": "From Perks"}
OBJECTIVE_GROUPS = {"raid": "Raids", "encounter": "Encounters", "rescue": "Rescues", "final": "Last games"}


def between(values: Iterable[int]) -> str:
    ordered = sorted(set(values))
    return f"{ordered[0]}–{ordered[-1]}" if len(ordered) > 1 else str(ordered[0])


def rating(model: MemberClass) -> str:
    return between(each.rating for each in model.weapon_sets.values())


def facts(term: Term) -> Iterator[str]:
    match term.entry:
        case Perk() as perk:
            yield f"Needs {STAT_NAMES[perk.stat]} {perk.least}" if perk.stat else perk.kind.title()
        case Chem() as chem:
            yield f"Rare, on a roll of {chem.face}" if chem.face else "Rare" if chem.rare else amount(chem.cost, "caps")
        case Facility() | Hazard() as feature if feature.face:
            yield f"On a roll of {feature.face}"
        case Fortification() as option:
            yield counted(option.cost, "Resource Point")
        case Legend() as legend:
            yield f"{amount(legend.fee, 'caps')} a game"
            if legend.models > 1:
                yield counted(legend.models, "model")
        case MemberClass() as model:
            yield f"Rating {rating(model)}"
            yield from _limits(model)
        case Objective() as objective:
            yield from (f"{result.title()}: {won}" for result, won in objective.rewards.items() if str(won))
        case Faction() as faction if faction.also_called:
            yield f"Also called {faction.also_called}"


def _limits(model: MemberClass) -> Iterator[str]:
    if model.max_in_crew is not None:
        yield f"At most {model.max_in_crew} in a crew"
    if model.max_same_weapon_set is not None:
        yield f"At most {model.max_same_weapon_set} with the same weapons"
    if model.max_share_of_grunts is not None:
        yield f"At most {model.max_share_of_grunts:.0%} of the Grunts"
    if isinstance(model, Companion) and model.swarm > 1:
        yield f"A Champion can bring {model.swarm}"


def grouped(terms: Iterable[Term], book: Rulebook) -> dict[str, list[Term]]:
    factions = book.factions.values()
    captive_tables = {table for each in factions for table in (each.captive_table, each.machine_captive_table)}
    groups: dict[str, list[Term]] = {}
    for term in sorted(terms, key=_order):
        groups.setdefault(_heading(term, captive_tables), []).append(term)
    return groups


def _heading(term: Term, captive_tables: set[str | None]) -> str:
    match term.entry:
        case Perk() as perk:
            return STAT_NAMES[perk.stat] if perk.stat else PERK_GROUPS[perk.kind]
        case Ploy() as ploy:
            return PLOY_GROUPS[ploy.kind]
        case Chem() as chem:
            return "Rare" if chem.rare else "Common"
        case Companion() as companion:
            return f"{companion.kind.title()}s"
        case Objective() as objective:
            return OBJECTIVE_GROUPS[objective.kind]
        case Table():
            return "Captives" if term.id in captive_tables else "Games and what follows them"
    return term.owner.name if term.owner else ""


def _order(term: Term) -> tuple[int, int, str]:
    """By name, unless the game has an order for them. Parts stay in their owner's order."""
    name = term.name.casefold()
    match term.entry:
        case Perk() as perk:
            return STATS.index(perk.stat) if perk.stat else len(STATS), perk.least, name
        case Ploy() as ploy:
            return list(PLOY_GROUPS).index(ploy.kind), 0, name
        case Chem() as chem:
            return chem.rare, chem.face or chem.cost, name
        case Facility() | Hazard() as feature:
            return feature.face is None, feature.face or 0, name
        case Table() as table:
            return table.id not in STORY_TABLES, 0, "" if table.id in STORY_TABLES else name
    return 0, 0, term.owner.name if term.owner else name
