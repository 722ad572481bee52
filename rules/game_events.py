"""What a battle report tells the quests."""

from dataclasses import replace
from typing import Any

from rules.effects import Happened
from rules.report import Casualty, Report
from rules.rulebook import Rulebook
from rules.state import BattleState, CrewState, MemberState, State
from rules.turf import goes_underground
from rules.verdict import fielded


def game_facts(crew: int, battle: BattleState) -> dict[str, Any]:
    attacking = battle.attacker == crew
    return {
        "objective": battle.objective,
        "role": "attacker" if attacking else "defender",
        "standing": battle.underdog and ("underdog" if battle.underdog == crew else "overdog"),
        "turf": battle.home_turf_of and ("own" if battle.home_turf_of == crew else "enemy"),
        # The Attacker picks every Objective that the rules do not force.
        "chosen": attacking and not battle.is_final,
    }


def leads(member: MemberState, battle: BattleState) -> bool:
    return member.profile.leader or battle.side(member.crew).memo.stand_in == member.id


def game_events(crew: CrewState, report: Report, winner: int | None, state: State, book: Rulebook) -> list[Happened]:
    assert state.battle
    battle = state.battle
    enemy = state.crews[battle.other(crew.id)]
    own, theirs = ({member.id: member for member in fielded(each, battle)} for each in (crew, enemy))
    lost = [own[each.member] for each in report.incapacitated if each.member in own]
    downed = [each for each in report.incapacitated if each.member in theirs and not each.detonated]
    standing = [member.profile.class_id for member in own.values() if member not in lost]
    game, facts = f"{book.objectives[battle.objective].name} against {enemy.name}", game_facts(crew.id, battle)

    def event(name: str, happened: object = True, times: int = 1, **about: Any) -> list[Happened]:
        return [Happened(crew.id, name, game, about, times)] if happened else []

    attacking = battle.attacker == crew.id
    events = [
        *event("play_game", **facts),
        *event("win_game", winner == crew.id, **facts),
        *event("end_game", what="survive", classes=standing),
        *event("end_game", len(lost) < len(report.incapacitated) - len(lost), what="fewer-losses"),
        *event("earn_xp", any(each.profile.is_champion and not each.temporary for each in lost), reason="harsh-lesson"),
        *event("table_event", crew.id in report.failing_forward, what="failing-forward"),
        *event("table_event", attacking and report.freed, len(set(report.freed)), what="rescue-captive"),
        *event("story_event", attacking and report.made_nomadic and not goes_underground(enemy), what="force-nomadic"),
        *(_downing(crew, each, theirs[each.member], own, battle) for each in downed if each.by not in theirs),
    ]
    return [replace(each, besides=report.goals.get(crew.id, ())) for each in events]


def _downing(
    crew: CrewState, casualty: Casualty, victim: MemberState, own: dict[int, MemberState], battle: BattleState
) -> Happened:
    by = own.get(casualty.by or 0)
    carried = (weapon for member in ([by] if by else own.values()) for weapon in member.profile.weapons)
    weapon = next((weapon for weapon in carried if weapon.id == casualty.weapon), None)
    facts = {
        "victim": [victim.profile.rank, *(["leader"] if leads(victim, battle) else [])],
        "by": "leader" if by and leads(by, battle) else None,
        "classes": [by.profile.class_id] if by else [],
        "weapon": casualty.weapon,
        "attack": weapon and ("melee" if weapon.type == "melee" else "ranged"),
        "conditions": ["victim-has-modification"] if any(each.mods for each in victim.profile.weapons) else [],
    }
    return Happened(crew.id, "incapacitate", f"{victim.name}, by {by.name}" if by else victim.name, facts)
