"""A report of a game that could have been played."""

from typing import Any

from campaigns.simulation.club import Club
from rules.preparation import held_by
from rules.report import Casualty, Report
from rules.rulebook import Rulebook
from rules.rulebook.tables import Rewards
from rules.state import CrewState, MemberState, State
from rules.terms import ANNIHILATION, ASCENSION
from rules.verdict import fielded

MOST_FALLEN = 2


def report_of(club: Club, state: State, book: Rulebook) -> Report:
    assert state.battle
    crews, battle = list(state.crews.values()), state.battle
    first, second = (fielded(crew, battle) for crew in crews)
    return Report(
        **_outcome(club, state),
        incapacitated=(*_casualties(club, first, second), *_casualties(club, second, first)),
        rewards={crew.id: rewards(club) for crew in crews},
        found={crew.id: Rewards(chems={club.dice.choice(list(book.chems)): 1}) for crew in crews if club.one_in(6)},
        chems_used={crew.id: {min(crew.chems): 1} for crew in crews if crew.chems and club.one_in(3)},
        goals={crew.id: _goals(club, crew, book) for crew in crews},
        failing_forward=tuple(crew.id for crew in crews if club.one_in(5)),
    )


def rewards(club: Club) -> Rewards:
    upto = club.dice.randrange
    return Rewards(xp=upto(3), reach=upto(3), caps=upto(60), parts=upto(6), scouting_points=upto(3))


def _outcome(club: Club, state: State) -> dict[str, Any]:
    assert state.battle
    assert state.battle.attacker
    battle, attacker = state.battle, state.battle.attacker
    winner = club.dice.choice(list(state.crews))
    outcome: dict[str, Any] = {"retreated": battle.other(winner)} if club.one_in(6) else {}
    if battle.objective == ASCENSION:
        return outcome | {"tokens": {crew: club.dice.randint(3, 5) for crew in state.crews}}
    if battle.objective != ANNIHILATION and club.one_in(8):
        return {"winner": None}
    if battle.objective == "rescue":
        held = held_by(state.crews[attacker], state.crews[battle.other(attacker)])
        outcome["freed"] = tuple(member.id for member in held if club.one_in(2))
    return outcome | {"winner": winner, "made_nomadic": battle.objective == "raid" and winner == attacker}


def _casualties(club: Club, own: list[MemberState], enemies: list[MemberState]) -> list[Casualty]:
    casualties = []
    for member in club.dice.sample(own, min(club.dice.randint(0, MOST_FALLEN if club.bothers() else 1), len(own))):
        catchers = [each for each in enemies if each.profile.has("mancatcher")]
        by = club.dice.choice(catchers or [None, *enemies])
        weapon = club.dice.choice([None, *(each.id for each in by.profile.weapons)]) if by else None
        detonated = member.profile.has("kaboom") and club.one_in(2)
        casualties.append(Casualty(member=member.id, by=by.id if by else None, weapon=weapon, detonated=detonated))
    return casualties


def _goals(club: Club, crew: CrewState, book: Rulebook) -> dict[str, int]:
    return {
        goal_id: club.dice.randint(1, goal.target) for goal_id, goal in crew.open_goals(book).items() if club.one_in(2)
    }
