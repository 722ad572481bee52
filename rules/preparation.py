"""Battle Preparation: rivals, the Underdog, and which game is played."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.effects import Brief
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.rulebook.base import find
from rules.rulebook.factions import Faction
from rules.rulebook.numbers import Values
from rules.rulebook.tables import Objective
from rules.state import CrewState, MemberState, SideState, State
from rules.terms import ANNIHILATION, ASCENSION
from rules.words import ordinal


def earns_rival_reach(marks: Mapping[int, int], opponent: int) -> bool:
    """`marks` are the crew's games against each active rival, before this one."""
    met = marks.get(opponent, 0)
    return met == 0 or any(others > met for others in marks.values())


def underdog_of(first: SideState, second: SideState) -> int | None:
    """None is a tie, to be rolled off."""
    if first.reputation == second.reputation:
        return None
    return min(first, second, key=lambda side: side.reputation).crew


def forced_objective(meeting: int, anyone_ready: bool, values: Values) -> str | None:
    annihilation = meeting >= values.meetings_for_annihilation
    if annihilation and (values.annihilation_before_ascension or not anyone_ready):
        return ANNIHILATION
    return ASCENSION if anyone_ready else None


def forced_attacker(objective: str, sides: tuple[SideState, ...], underdog: int | None) -> int | None:
    """None where it depends on an Underdog who is not known yet."""
    ready = [side.crew for side in sides if side.ready_to_ascend]
    if objective == ASCENSION:
        return ready[0] if len(ready) == 1 else underdog
    return None if underdog is None else next(side.crew for side in sides if side.crew != underdog)


def brief(objective: str, attacker: int, defender: CrewState, book: Rulebook) -> Brief:
    if scenario := book.scenario_of(objective):
        return Brief(
            objective=objective,
            attacker=attacker,
            home_turf_of=None,
            hazard="",
            rounds=scenario.rounds,
            search_tokens=scenario.search_tokens,
            objective_tokens=scenario.objective_tokens,
        )
    values = book.values
    on_turf = not defender.nomadic and objective != ASCENSION and book.objectives[objective].kind != "encounter"
    rounds, search_tokens, objective_tokens = {
        ANNIHILATION: (None, values.annihilation_search_tokens, 0),
        ASCENSION: (values.ascension_rounds, values.ascension_search_tokens, values.ascension_objective_tokens),
    }.get(objective, (values.rounds, 0, 0))
    return Brief(
        objective=objective,
        attacker=attacker,
        home_turf_of=defender.id if on_turf else None,
        hazard=defender.hazard if on_turf else "",
        rounds=rounds,
        search_tokens=values.search_tokens + search_tokens,
        objective_tokens=objective_tokens,
    )


def brief_away(objective: str, attacker: int, defender: CrewState, book: Rulebook) -> Brief:
    """For fixed lists, which have no Home Turf."""
    return replace(brief(objective, attacker, defender, book), home_turf_of=None, hazard="")


def open_objectives(book: Rulebook) -> list[Objective]:
    """What fixed lists can play: whatever needs no Captive and ends no crew."""
    kinds = ("scenario", "encounter", "raid")
    return [each for kind in kinds for each in book.objectives.values() if each.kind == kind]


def objective_text(objective: Objective, *, has_progression: bool) -> str:
    """A raid's text tells what becomes of the Home Turf, which a fixed list lacks."""
    return objective.text if has_progression or objective.kind != "raid" else ""


def held_by(crew: CrewState, captor: CrewState) -> list[MemberState]:
    return [member for member in crew.members if member.captor == captor.id]


@dataclass(frozen=True)
class Advantages:
    ploy_tokens: int
    budget: int


def gap_of(side: SideState, against: SideState) -> int:
    return max(against.reputation - side.reputation, 0)


def advantages(side: SideState, against: SideState, values: Values, faction: Faction | None = None) -> Advantages:
    """Ploy Tokens for the Tier; an Underdog's gap buys more, and what is left of it is a budget for Chems."""
    gap = gap_of(side, against) - side.memo.gap_spent
    extra = min(gap // values.gap_per_ploy, values.most_gap_ploys)
    own = faction.ploy_tokens.start[side.tier - 1] if faction and faction.ploy_tokens else side.tier
    budget = gap - extra * values.gap_per_ploy + side.memo.spare_caps - side.memo.budget_spent
    return Advantages(ploy_tokens=own + extra, budget=budget)


def check_played_objective(objective: str, forced: str | None, meeting: int, book: Rulebook) -> None:
    """A game that is logged afterwards must be one that the rules could have given."""
    claimed = find(book.objectives, objective, "an Objective", field="objective")
    if forced == ANNIHILATION and objective != forced:
        why = f"This is the {ordinal(meeting)} meeting of these crews, so it is an Annihilation"
    elif forced == ASCENSION and objective != forced:
        why = "A crew has completed its Tier 3 Goals, so this game is an Ascension"
    elif forced is None and objective == ANNIHILATION:
        due = ordinal(book.values.meetings_for_annihilation)
        why = f"Annihilation comes at the {due} meeting, and this is the {ordinal(meeting)}"
    elif forced is None and objective == ASCENSION:
        why = "Neither crew has completed its Tier 3 Goals"
    else:
        return
    raise Refusal(f"{why}: it cannot be logged as {claimed.name}.", field="objective")


def check_played_sides(objective: str, attacker: CrewState, defender: CrewState, book: Rulebook) -> None:
    kind = book.objectives[objective].kind
    if kind == "raid" and defender.nomadic:
        raise Refusal(
            f"{defender.name} is Nomadic and cannot be raided. Pick a Wasteland Objective.", field="objective"
        )
    if kind == "rescue" and not held_by(attacker, defender):
        raise Refusal(f"{defender.name} holds no Captive of {attacker.name}: nobody to Rescue.", field="objective")


def played_roles(objective: str, attacker: int | None, state: State, book: Rulebook) -> tuple[int, int | None]:
    """The Attacker and Underdog of a logged game. Where Reputations tie, the Attacker may tell who was which."""
    assert state.battle
    battle, kind = state.battle, book.objectives[objective].kind
    if attacker is not None and attacker not in state.crews:
        raise Refusal(f"Crew {attacker} is not in this battle, so it cannot be the Attacker.", field="attacker")
    ruled = forced_attacker(objective, battle.sides, battle.underdog) if kind == "final" else None
    if ruled is not None and attacker not in (None, ruled):
        name = book.objectives[objective].name
        raise Refusal(f"In this {name} game the rules make {state.crews[ruled].name} the Attacker.", field="attacker")
    attacker = ruled or attacker or (battle.underdog if kind == "encounter" else None)
    if attacker is None:
        raise Refusal("Say which crew attacked.", field="attacker")
    if battle.underdog is None and objective == ANNIHILATION:
        return attacker, battle.other(attacker)
    if battle.underdog is None and (kind == "encounter" or (objective == ASCENSION and ruled is None)):
        return attacker, attacker
    return attacker, battle.underdog
