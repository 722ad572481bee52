"""How a list of terms is put under headings, and in what order."""

from collections.abc import Iterable

from rules.codex import Term
from rules.rulebook.book import STORY_TABLES, Rulebook
from rules.rulebook.equipment import Chem, Facility, Hazard, Perk
from rules.rulebook.factions import Companion
from rules.rulebook.ploys import Ploy
from rules.rulebook.tables import Objective, Table
from rules.terms import STAT_NAMES, STATS

PERK_GROUPS = {"innate": "Innate", "automatron": "Automatron", "companion": "Companions", "learned": "Learned"}
PLOY_GROUPS = {
    "standard": "Every crew",
    "faction": "Other Factions",
    "home-turf": "Home Turf",
    "perk": "From Perks",
    "scenario": "From scenarios",
}
OBJECTIVE_GROUPS = {"raid": "Raids", "encounter": "Encounters", "rescue": "Rescues", "final": "Last games"}


def grouped(terms: Iterable[Term], book: Rulebook) -> dict[str, list[Term]]:
    groups: dict[str, list[Term]] = {}
    placed = ((*_place(term, book), term) for term in terms)
    for _, heading, _, term in sorted(placed, key=lambda each: (*each[:3], each[3].name.casefold())):
        groups.setdefault(heading, []).append(term)
    return groups


def _place(term: Term, book: Rulebook) -> tuple[int, str, int]:
    """Its group's rank and heading, and its own rank in the group. Names settle the ties."""
    factions = book.factions.values()
    match term.entry:
        case Perk() as perk if perk.stat:
            return STATS.index(perk.stat), STAT_NAMES[perk.stat], perk.least
        case Perk() as perk:
            return len(STATS), PERK_GROUPS[perk.kind], 0
        case Ploy() as ploy:
            users = (f.name for f in factions for variant in ("", *f.variants) if ploy.name in f.ploys_of(variant))
            heading = next(users, "") if ploy.kind == "faction" else ""
            return list(PLOY_GROUPS).index(ploy.kind), heading or PLOY_GROUPS[ploy.kind], 0
        case Chem() as chem:
            return 0, "Rare" if chem.rare else "Common", chem.face or chem.cost
        case Facility() | Hazard() as feature:
            return 0, "", feature.face or 0
        case Companion() as companion:
            return 0, f"{companion.kind.title()}s", 0
        case Objective(scenario=None) as objective:
            return list(OBJECTIVE_GROUPS).index(objective.kind), OBJECTIVE_GROUPS[objective.kind], 0
        case Table() if term.id in STORY_TABLES:
            return 0, "After a game", STORY_TABLES.index(term.id)
        case Table():
            for_captives = any(term.id in (each.captive_table, each.machine_captive_table) for each in factions)
            return 1, "Captives" if for_captives else "Others", 0
    return 0, term.owner.name if term.owner else "", 0
