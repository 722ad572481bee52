"""Lays out the Story Phase of a crew that goes on."""

from typing import Any

from rules import turf
from rules.effects import Note, Remember, SetStatus
from rules.report import Report
from rules.rulebook import Rulebook
from rules.state import BattleState, CrewState, MemberState, State
from rules.steps.base import Consequence, Phase, Step, in_turn
from rules.terms import MemberStatus
from rules.verdict import Verdict, fielded

LATER_STEPS = {
    Phase.CHEMS: ("game-xp", "clear-chems", "sell-chem"),
    Phase.ACTIONS: ("story-action", "gun-nut"),
    Phase.QUEST: ("monument", "phase-end-goals", "quest"),
    Phase.CLOSING: ("close-phase",),
}


def fallen(crew: CrewState, report: Report) -> list[MemberState]:
    """Its own Incapacitated models: a hired Legend leaves unharmed."""
    own = {member.id: member for member in crew.roster}
    return [own[casualty.member] for casualty in report.incapacitated if casualty.member in own]


def actions_allowed(crew: int, report: Report, battle: BattleState, book: Rulebook) -> int:
    outranked_by = max(battle.side(battle.other(crew)).tier - battle.side(crew).tier, 0)
    return max(book.values.story_actions - (report.retreated == crew) + (battle.home_turf_of == crew) + outranked_by, 0)


def story_phase(crew: CrewState, report: Report, verdict: Verdict, state: State, book: Rulebook) -> list[Consequence]:
    assert state.battle
    battle = state.battle
    side, enemy = battle.side(crew.id), state.crews[battle.other(crew.id)]
    rested = (each for each in crew.roster if each.id in side.sitting_out and each.status == MemberStatus.ABSENT)
    hired = (member for member in fielded(crew, battle) if member.temporary and member.on_roster)
    detonated = {casualty.member for casualty in report.incapacitated if casualty.detonated}
    consequences: list[Consequence] = [
        Remember(crew.id, _memo(crew, enemy, report, verdict, battle, book)),
        *(SetStatus(member.id, MemberStatus.READY) for member in rested),
        *(SetStatus(member.id, MemberStatus.GONE, "hired for one game") for member in hired),
        *_mancatchers(crew, enemy, report, battle),
    ]
    for member in fallen(crew, report):
        table = "serious-injury" if member.id in detonated else "aftermath"
        consequences.append(Step(kind=table, crew=crew.id, member=member.id, phase=Phase.WOUNDED))
    for phase, kinds in LATER_STEPS.items():
        consequences += in_turn([Step(kind=kind, crew=crew.id, phase=phase) for kind in kinds])
    if side.meeting == book.values.meetings_for_annihilation - 1 and not verdict.endings and side == battle.sides[-1]:
        consequences.append(Note(f"Beware: the next game between {enemy.name} and {crew.name} is an Annihilation."))
    return consequences


def _memo(
    crew: CrewState, enemy: CrewState, report: Report, verdict: Verdict, battle: BattleState, book: Rulebook
) -> dict[str, Any]:
    fighters = fielded(crew, battle)
    down = {casualty.member for casualty in report.incapacitated}
    memo: dict[str, Any] = {
        "fought": tuple(member.id for member in fighters),
        "actions_left": actions_allowed(crew.id, report, battle, book),
        "recruiter": any(member.profile.has("recruiter") and member.id not in down for member in fighters),
    }
    if crew.id == battle.attacker == verdict.winner:
        if battle.objective == "occupy":
            memo["borrowed"] = turf.lendable(enemy)
        if report.made_nomadic and not turf.goes_underground(enemy):
            memo |= {"seized_facilities": enemy.facilities, "seized_hazard": enemy.hazard or "none"}
    return memo


def _mancatchers(crew: CrewState, enemy: CrewState, report: Report, battle: BattleState) -> list[Step]:
    """A test for each Champion that a Mancatcher downed, unless the report says that it was not in melee."""
    catchers = {member.id: member for member in fielded(crew, battle) if member.profile.has("mancatcher")}
    champions = {member.id for member in fallen(enemy, report) if member.profile.is_champion}
    return [
        Step(kind="mancatcher", crew=crew.id, member=each.by, phase=Phase.WOUNDED, data={"victim": each.member})
        for each in report.incapacitated
        if each.by in catchers and each.member in champions and not battle.is_final
        if not any(weapon.id == each.weapon and weapon.type != "melee" for weapon in catchers[each.by].profile.weapons)
    ]
