"""What a term's page holds beyond its text and its links, which depends on its kind."""

from typing import Any

from campaigns.codex.factions import FactionList
from campaigns.codex.weapons import line_of
from rules import codex
from rules.codex import Term
from rules.rulebook import Rulebook
from rules.rulebook.equipment import Weapon
from rules.rulebook.factions import ExtraModel, MemberClass, Profiled, QuestLine, WeaponSet
from rules.rulebook.scenarios import Scenario
from rules.rulebook.tables import Objective, Table
from rules.steps.actions.improving import described
from rules.terms import TOP_TIER


def page_of(term: Term, book: Rulebook) -> tuple[str, dict[str, Any]]:
    """Its template in `codex/`, and what that needs."""
    if term.kind in ("faction", "variant"):
        return "faction", {"list": FactionList.named(term.id, book)}
    match term.owner.entry if term.owner and term.kind == "result" else term.entry:
        case Weapon() as weapon:
            mods = [(described(mod, book), mod) for mod in weapon.mods.values()]
            return "weapon", {"line": line_of(weapon, book), "mods": mods}
        case Profiled() | ExtraModel() as model:
            sets = model.weapon_sets.values() if isinstance(model, MemberClass) else ()
            return "model", {"role": codex.role(model), "weapon_sets": [(each, _parts(each, book)) for each in sets]}
        case QuestLine() as quest:
            return "quest", {"tiers": {tier: quest.of_tier(tier).values() for tier in range(1, TOP_TIER + 1)}}
        case Objective(scenario=Scenario() as scenario):
            return "scenario", {"scenario": scenario}
        case Table() as table:
            return "table", {"table": table}
    return "term", {}


def _parts(weapon_set: WeaponSet, book: Rulebook) -> list[Term]:
    index = codex.index(book)
    return [
        *(index["weapon"][each] for each in weapon_set.weapons),
        *(index["perk"][each] for each in weapon_set.perks),
    ]
