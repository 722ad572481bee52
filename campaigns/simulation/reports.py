"""Random but valid battle reports."""

from collections.abc import Iterable
from typing import Any

from campaigns.simulation.league import SimulatedLeague
from rules.preparation import held_by
from rules.report import Casualty, Report
from rules.rulebook import Rulebook
from rules.rulebook.tables import Rewards
from rules.state import CrewState, MemberState, State
from rules.terms import ANNIHILATION, ASCENSION
from rules.verdict import fielded

MOST_FALLEN = 2
# Low, so that draws and ties are common.
MOST_SCORED = 4


def report_of(sim: SimulatedLeague, state: State, book: Rulebook) -> Report:
    assert state.battle
    crews, battle = list(state.crews.values()), state.battle
    first, second = (fielded(crew, battle) for crew in crews)
    if not sim.campaign.format.has_progression:
        outcome = (
            {"winner": sim.dice.choice(list(state.crews))} if sim.one_in(4) else {"scores": scores(sim, state.crews)}
        )
        return Report(**outcome, incapacitated=(*_casualties(sim, first, second), *_casualties(sim, second, first)))
    return Report(
        **_outcome(sim, state),
        incapacitated=(*_casualties(sim, first, second), *_casualties(sim, second, first)),
        rewards={crew.id: rewards(sim) for crew in crews},
        found={crew.id: Rewards(chems={sim.dice.choice(list(book.chems)): 1}) for crew in crews if sim.one_in(6)},
        chems_used={crew.id: {min(crew.chems): 1} for crew in crews if crew.chems and sim.one_in(3)},
        goals={crew.id: _goals(sim, crew, book) for crew in crews},
        failing_forward=tuple(crew.id for crew in crews if sim.one_in(5)),
    )


def scores(sim: SimulatedLeague, crews: Iterable[int]) -> dict[int, int]:
    return {crew: sim.dice.randint(0, MOST_SCORED) for crew in crews}


def rewards(sim: SimulatedLeague) -> Rewards:
    upto = sim.dice.randrange
    return Rewards(xp=upto(3), reach=upto(3), caps=upto(60), parts=upto(6), scouting_points=upto(3))


def _outcome(sim: SimulatedLeague, state: State) -> dict[str, Any]:
    assert state.battle
    assert state.battle.attacker
    battle, attacker = state.battle, state.battle.attacker
    winner = sim.dice.choice(list(state.crews))
    outcome: dict[str, Any] = {"retreated": battle.other(winner)} if sim.one_in(6) else {}
    if battle.objective == ASCENSION:
        return outcome | {"tokens": {crew: sim.dice.randint(3, 5) for crew in state.crews}}
    if battle.objective != ANNIHILATION and sim.one_in(8):
        return {"winner": None}
    if battle.objective == "rescue":
        held = held_by(state.crews[attacker], state.crews[battle.other(attacker)])
        outcome["freed"] = tuple(member.id for member in held if sim.one_in(2))
    return outcome | {"winner": winner, "made_nomadic": battle.objective == "raid" and winner == attacker}


def _casualties(sim: SimulatedLeague, own: list[MemberState], enemies: list[MemberState]) -> list[Casualty]:
    casualties = []
    for member in sim.dice.sample(own, min(sim.dice.randint(0, MOST_FALLEN if sim.is_thorough() else 1), len(own))):
        catchers = [each for each in enemies if each.profile.has("mancatcher")]
        by = sim.dice.choice(catchers or [None, *enemies])
        weapon = sim.dice.choice([None, *(each.id for each in by.profile.weapons)]) if by else None
        detonated = member.profile.has("kaboom") and sim.one_in(2)
        casualties.append(Casualty(member=member.id, by=by.id if by else None, weapon=weapon, detonated=detonated))
    return casualties


def _goals(sim: SimulatedLeague, crew: CrewState, book: Rulebook) -> dict[str, int]:
    return {
        goal_id: sim.dice.randint(1, goal.target) for goal_id, goal in crew.open_goals(book).items() if sim.one_in(2)
    }
