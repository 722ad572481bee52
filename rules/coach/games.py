"""The games that a crew could play next, and what to know before them."""

from collections.abc import Iterator
from dataclasses import replace

from rules import preparation, steps
from rules.coach.advice import Advice, CrewSituation, Worth
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.state import BattleState, CrewState, SideState, State
from rules.terms import ANNIHILATION, ASCENSION, TOP_TIER
from rules.words import listed, ordinal


def meeting(crew: CrewState, rival: CrewState) -> State:
    sides = (SideState(crew=crew.id), SideState(crew=rival.id))
    return State(crews={crew.id: crew, rival.id: rival}, battle=BattleState(id=0, sides=sides))


def as_game(state: State, objective: str, attacker: int, book: Rulebook) -> State:
    """The battle once this Objective is picked."""
    assert state.battle
    brief = preparation.brief(objective, attacker, state.crews[state.battle.other(attacker)], book)
    battle = replace(state.battle, objective=objective, attacker=attacker, home_turf_of=brief.home_turf_of)
    return replace(state, battle=battle)


def possible_games(state: State, book: Rulebook, forced: str | None = None) -> Iterator[State]:
    """Every Objective that two crews could play, with each Attacker and Underdog that it could have."""
    assert state.battle
    battle, crews = state.battle, [side.crew for side in state.battle.sides]
    ordinary = [each.id for each in book.core_objectives.values() if each.kind != "final"]
    for underdog in [battle.underdog] if battle.underdog else crews:
        settled = replace(state, battle=replace(battle, underdog=underdog))
        for objective in [forced] if forced else ordinary:
            for attacker in [underdog] if book.objectives[objective].kind == "encounter" else crews:
                defender = state.crews[battle.other(attacker)]
                try:
                    preparation.check_played_sides(objective, state.crews[attacker], defender, book)
                except Refusal:
                    continue
                yield as_game(settled, objective, attacker, book)


def forced_against(situation: CrewSituation, rival: CrewState, *, yet_to_start: bool = False) -> str | None:
    """The Objective that the rules force at the next meeting. That is the one under way, unless `yet_to_start`."""
    number = situation.games.get(rival.id, 0) + 1 + (yet_to_start and situation.fighting == rival.id)
    ready = any(crew.ready_to_ascend(situation.book) for crew in (situation.crew, rival))
    return preparation.forced_objective(number, ready, situation.book.values)


def next_games(situation: CrewSituation) -> list[State]:
    """What the crew could play against any rival. Rivals who allow the same games are looked at once."""
    crew = situation.crew
    sorts = {}
    for rival in situation.rivals:
        forced = forced_against(situation, rival, yet_to_start=True)
        sorts[forced, rival.nomadic, bool(preparation.held_by(crew, rival))] = rival
    return [
        game
        for (forced, _, _), rival in sorts.items()
        for game in possible_games(meeting(crew, rival), situation.book, forced)
    ]


def final_games(situation: CrewSituation) -> Iterator[Advice]:
    crew, values = situation.crew, situation.book.values
    forced = [(forced_against(situation, rival), rival) for rival in situation.rivals]
    deadly = [rival for objective, rival in forced if objective == ANNIHILATION]
    if deadly:
        what = f"Your next game against {listed((each.name for each in deadly), 'or')} is an Annihilation."
        why = f"From the {ordinal(values.meetings_for_annihilation)} meeting on, the loser is Wiped Out."
        yield Advice(ANNIHILATION, what, why, Worth.LIFE_OR_DEATH, rival=deadly[0].id if len(deadly) == 1 else None)
    if crew.ready_to_ascend(situation.book):
        what = f"Your next game{' against anyone else' if deadly else ''} is an Ascension."
        why = f"Tier {TOP_TIER} is complete: the crew Ascends, or is Wiped Out."
        yield Advice(ASCENSION, what, why, Worth.LIFE_OR_DEATH)
    elif rising := [rival for objective, rival in forced if objective == ASCENSION]:
        what = f"A game against {listed((each.name for each in rising), 'or')} is an Ascension."
        why = f"Stop them, and you gain {values.defender_xp} XP and {values.defender_reach} Reach."
        yield Advice("defend", what, why, Worth.FAIR, rival=rising[0].id if len(rising) == 1 else None)


def rescues(situation: CrewSituation) -> Iterator[Advice]:
    crew = situation.crew
    step = steps.Step(kind="rescue", crew=crew.id)
    for rival in situation.rivals:
        if not (held := preparation.held_by(crew, rival)):
            continue
        what = f"{rival.name} holds {listed(each.name for each in held)}."
        asked = (each for each in situation.moments if each.step.kind == step.kind and rival.id in each.state.crews)
        if moment := next(asked, None):
            yield Advice("rescue", what, "Pick Rescue.", Worth.HIGH, "Now", moment, rival=rival.id)
        elif not forced_against(situation, rival, yet_to_start=True) and steps.ask(
            step, meeting(crew, rival), situation.book
        ):
            when = "In your next game against them"
            yield Advice("rescue", what, "Play them and pick Rescue.", Worth.HIGH, when, rival=rival.id)
