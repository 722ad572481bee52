"""Story Outcomes: what a result does at once, and the Story Phase that it opens."""

from dataclasses import replace

from rules import turf
from rules.effects import Effect, EndCrew, Gain, GainChem, MarkGoal, Release, SetStatus, UnlockAbility
from rules.game_events import game_events
from rules.report import Report
from rules.rulebook import Rulebook
from rules.rulebook.tables import Rewards
from rules.state import BattleState, CrewState, MemberState, State
from rules.steps.base import Consequence, Phase, Step
from rules.story_phase import story_phase
from rules.terms import ANNIHILATION, ASCENSION, CrewStatus, MemberStatus
from rules.verdict import Verdict


def story_outcomes(report: Report, verdict: Verdict, state: State, book: Rulebook) -> list[Consequence]:
    assert state.battle
    battle = state.battle
    ending = [state.crews[crew] for crew in verdict.endings]
    consequences: list[Consequence] = [EndCrew(crew, status) for crew, status in verdict.endings.items()]
    for crew in ending:
        consequences += disbanding(crew, verdict.endings[crew.id])
    for side in battle.sides:
        if side.crew not in verdict.endings:
            crew = state.crews[side.crew]
            consequences += _spoils(crew, report, verdict, battle, book)
            consequences += game_events(crew, report, verdict.winner, state, book)
            consequences += story_phase(crew, report, verdict, state, book)
    consequences += [Release(member) for member in dict.fromkeys(report.freed)]
    if report.made_nomadic and battle.attacker is not None:
        consequences.append(turf.driven_out(state.crews[battle.other(battle.attacker)]))
    return consequences


def disbanding(crew: CrewState, status: CrewStatus) -> list[Consequence]:
    """Its Captives go home and its Grunts disperse. Unless it retired, every Champion then rolls."""
    consequences: list[Consequence] = [Release(captive.id) for captive in crew.captives]
    if status == CrewStatus.ASCENDED:
        consequences.append(UnlockAbility(crew.id))
    table = {CrewStatus.WIPED_OUT: ANNIHILATION, CrewStatus.ASCENDED: ASCENSION}.get(status)
    for member in (member for member in crew.members if member.on_roster):
        if table and _has_own_story(member):
            consequences += [] if member.status == MemberStatus.READY else [SetStatus(member.id, MemberStatus.READY)]
            consequences.append(Step(kind=table, crew=crew.id, member=member.id, phase=Phase.ENDING))
        else:
            consequences.append(SetStatus(member.id, MemberStatus.GONE, "the end of the crew"))
    return consequences


def _has_own_story(member: MemberState) -> bool:
    return (member.profile.is_champion or member.profile.leader) and not member.temporary


def _spoils(crew: CrewState, report: Report, verdict: Verdict, battle: BattleState, book: Rulebook) -> list[Effect]:
    values, objective = book.values, book.objectives[battle.objective]
    used = report.chems_used.get(crew.id, {})
    gains: list[Effect] = [GainChem(crew.id, chem, -doses) for chem, doses in used.items() if doses]
    gains.append(Gain(crew.id, "xp", values.xp_for_playing, "playing"))
    down = {casualty.member for casualty in report.incapacitated}
    if any(each.id in down and each.profile.is_champion and not each.temporary for each in crew.members):
        gains.append(Gain(crew.id, "xp", values.xp_for_fallen_champion, "a Champion Incapacitated"))
    if crew.id in report.failing_forward:
        gains.append(Gain(crew.id, "xp", values.xp_for_failing_forward, "Failing Forward"))
    if crew.id == verdict.winner:
        gains += [Gain(crew.id, resource, count, objective.name) for resource, count in verdict.prize.items()]
    rewards = report.rewards_for(crew.id, verdict.winner, objective)
    for taken, why in ((rewards, objective.name), (report.found.get(crew.id, Rewards()), "what it found")):
        gains += [Gain(crew.id, resource, count, why) for resource, count in taken.resources.items()]
        gains += [GainChem(crew.id, chem, doses) for chem, doses in taken.chems.items()]
    gains = [replace(each, of_game=True) if isinstance(each, Gain) else each for each in gains]
    marked = report.goals.get(crew.id, {})
    return gains + [MarkGoal(crew.id, goal, marks, "counted in the battle report") for goal, marks in marked.items()]
