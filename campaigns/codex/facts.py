"""What a term's text leaves out, such as its price, in a few words."""

from collections.abc import Iterable, Iterator

from rules.codex import Term
from rules.rulebook.base import Source
from rules.rulebook.equipment import Chem, Facility, Hazard, Perk
from rules.rulebook.factions import Companion, Faction, Legend, MemberClass
from rules.rulebook.ploys import Fortification
from rules.rulebook.scenarios import Scenario
from rules.rulebook.tables import Objective
from rules.terms import STAT_NAMES, amount
from rules.words import counted

SOURCES: dict[Source, str] = {
    "core": "The publisher's own rules",
    "community": "A fan transcription",
    "starter": "The 2024 starter set, standing in for the Core Rulebook",
    "ruling": "Our own ruling, where no source says",
    "house": "A house rule",
}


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
        case Objective(scenario=Scenario() as scenario):
            yield counted(scenario.rounds, "Round")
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
