"""Checks a report against its battle, and decides who won and which crews end."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from rules import quests
from rules.preparation import held_by
from rules.refusal import Refusal
from rules.report import Casualty, Report
from rules.rulebook import Rulebook
from rules.rulebook.base import find
from rules.rulebook.tables import Rewards
from rules.state import BattleState, CrewState, MemberState, State
from rules.terms import ANNIHILATION, ASCENSION, CrewStatus, MemberStatus, Resource
from rules.words import counted


@dataclass(frozen=True)
class Verdict:
    winner: int | None
    endings: dict[int, CrewStatus] = field(default_factory=dict)
    # What the Objective itself gives the winner.
    prize: dict[Resource, int] = field(default_factory=dict)


def judge(report: Report, state: State, book: Rulebook) -> Verdict:
    """Refuse a report that cannot be right; otherwise decide it."""
    assert state.battle
    check_details(report, state, book)
    verdict = decide(report, state, book)
    _check_objective(report, verdict, state, state.battle)
    return verdict


def check_details(report: Report, state: State, book: Rulebook) -> None:
    """Refuse crews, casualties and gains that cannot be right, whoever won."""
    assert state.battle
    _check_crews(report, state.battle)
    _check_casualties(report, state, state.battle)
    if not state.battle.has_progression:
        _check_nothing_is_kept(report)
    _check_gains(report, state, book)


def decide(report: Report, state: State, book: Rulebook) -> Verdict:
    assert state.battle
    if report.scores and not state.battle.keeps_score:
        raise Refusal("A league's games have no scores. Leave them out, and say who won.", field="scores")
    if state.battle.objective == ASCENSION:
        return _ascension(report, state, state.battle, book)
    if report.tokens:
        raise Refusal("Uncontested Tokens count only in an Ascension game. Leave them out.", field="tokens")
    if state.battle.objective == ANNIHILATION:
        return _annihilation(report, state, state.battle, book)
    if report.scores:
        return _by_scores(report, state, state.battle, book)
    if not report.names_winner:
        instead = ", or give both scores" * state.battle.keeps_score
        raise Refusal(f"Say who won, or that it was a draw{instead}.", field="winner")
    if report.winner is None and (scenario := book.scenario_of(state.battle.objective)) and scenario.tie_goes_to:
        name = book.objectives[state.battle.objective].name
        raise Refusal(f"{name} has no draws: a tie goes to the {scenario.tie_goes_to.title()}.", field="winner")
    return Verdict(report.winner)


def leader(scores: Mapping[int, int], battle: BattleState, book: Rulebook) -> int | None:
    """Who wins with these scores, which are both crews'. None is a draw."""
    if len(set(scores.values())) > 1:
        return max(scores, key=scores.__getitem__)
    scenario = book.scenario_of(battle.objective)
    return next((crew for crew in scores if scenario and scenario.tie_goes_to == battle.role(crew)), None)


def _by_scores(report: Report, state: State, battle: BattleState, book: Rulebook) -> Verdict:
    for side in battle.sides:
        if side.crew not in report.scores:
            raise Refusal(f"Give the score of {state.crews[side.crew].name} too, or neither score.", field="scores")
    winner = leader(report.scores, battle, book)
    if report.names_winner and report.winner != winner:
        outcome = f"a win for {state.crews[winner].name}" if winner else "a draw"
        raise Refusal(
            f"A score of {report.scoreline} is {outcome}. Change the winner, or change or clear the scores.",
            field="winner",
        )
    return Verdict(winner)


def fielded(crew: CrewState, battle: BattleState) -> list[MemberState]:
    """The line-up at the start, and anyone who has become ready since."""
    side = battle.side(crew.id)
    ids = {*side.lineup, *(member.id for member in crew.ready if not side.memo.as_played)}
    return [member for member in crew.members if member.id in ids]


def _annihilation(report: Report, state: State, battle: BattleState, book: Rulebook) -> Verdict:
    winner = report.winner
    if not report.names_winner and report.retreated is not None:
        winner = battle.other(report.retreated)
    if winner is None:
        raise Refusal(
            "An Annihilation cannot be a draw. The crew that Retreated, or first had nobody standing, lost.",
            field="winner",
        )
    if winner == report.retreated:
        raise Refusal(f"{state.crews[winner].name} Retreated, so it cannot have won an Annihilation.", field="winner")
    prize: dict[Resource, int] = {"xp": book.values.annihilation_xp, "reach": book.values.annihilation_reach}
    return Verdict(winner, {battle.other(winner): CrewStatus.WIPED_OUT}, prize)


def _ascension(report: Report, state: State, battle: BattleState, book: Rulebook) -> Verdict:
    assert battle.attacker is not None
    values, attacker, defender = book.values, battle.attacker, battle.other(battle.attacker)
    held = _tokens_held(report, state, battle, book)
    if not battle.side(defender).ready_to_ascend:
        if held[attacker] >= values.tokens_to_ascend:
            verdict = Verdict(attacker, {attacker: CrewStatus.ASCENDED})
        else:
            prize: dict[Resource, int] = {"xp": values.defender_xp, "reach": values.defender_reach}
            verdict = Verdict(defender, {attacker: CrewStatus.WIPED_OUT}, prize)
    elif held[attacker] == held[defender]:
        verdict = Verdict(None)
    else:
        fewer, more = sorted(held, key=held.__getitem__)
        verdict = Verdict(more, {fewer: CrewStatus.WIPED_OUT, more: CrewStatus.ASCENDED})
    if report.winner not in (None, verdict.winner):
        raise Refusal("The tokens decide an Ascension, and they give another winner. Leave it out.", field="winner")
    return verdict


def _tokens_held(report: Report, state: State, battle: BattleState, book: Rulebook) -> dict[int, int]:
    values = book.values
    on_table = values.search_tokens + values.ascension_search_tokens + values.ascension_objective_tokens
    if (total := sum(report.tokens.values())) > on_table:
        raise Refusal(f"That makes {total} Uncontested Tokens, and the game has only {on_table}.", field="tokens")
    for side in battle.sides:
        if side.ready_to_ascend and side.crew not in report.tokens and side.crew != report.retreated:
            raise Refusal(f"Say how many Uncontested Tokens {state.crews[side.crew].name} held.", field="tokens")
    return {side.crew: 0 if side.crew == report.retreated else report.tokens.get(side.crew, 0) for side in battle.sides}


def _check_crews(report: Report, battle: BattleState) -> None:
    named = {
        "winner": [report.winner],
        "retreated": [report.retreated],
        **{
            name: list(getattr(report, name))
            for name in ("tokens", "scores", "rewards", "found", "chems_used", "goals", "failing_forward")
        },
    }
    for name, crews in named.items():
        for crew in crews:
            if crew is not None and crew not in (side.crew for side in battle.sides):
                raise Refusal(f"Crew {crew} did not fight in this battle, so it cannot be under {name}.", field=name)


def _check_casualties(report: Report, state: State, battle: BattleState) -> None:
    fighters = {member.id: member for side in battle.sides for member in fielded(state.crews[side.crew], battle)}
    for casualty in report.incapacitated:
        for member_id in (casualty.member, casualty.by):
            if member_id is not None and member_id not in fighters:
                known = state.member(member_id)
                why = f"{known.name} did not fight in this game" if known else f"Model {member_id} is in neither crew"
                raise Refusal(f"{why}. Take it off the list of the Incapacitated.", field="incapacitated")
        _check_weapon(casualty, fighters)
        if casualty.detonated and not fighters[casualty.member].profile.has("kaboom"):
            raise Refusal(
                f"{fighters[casualty.member].name} lacks Kaboom!, and cannot detonate.", field="incapacitated"
            )
    for member_id, times in Counter(casualty.member for casualty in report.incapacitated).items():
        if times > 1:
            raise Refusal(f"{fighters[member_id].name} is listed twice as Incapacitated.", field="incapacitated")


def _check_weapon(casualty: Casualty, fighters: dict[int, MemberState]) -> None:
    if not casualty.weapon:
        return
    bearers = [fighters[casualty.by]] if casualty.by else list(fighters.values())
    if not any(weapon.id == casualty.weapon for bearer in bearers for weapon in bearer.profile.weapons):
        who = f"{bearers[0].name} does not carry" if casualty.by else "Nobody in this game carries"
        raise Refusal(f"{who} the weapon “{casualty.weapon}”. Name another, or none.", field="incapacitated")


def _check_nothing_is_kept(report: Report) -> None:
    kept = {
        "rewards": any(each != Rewards() for each in report.rewards.values()),
        "found": any(each != Rewards() for each in report.found.values()),
        "goals": any(report.goals.values()),
        "failing_forward": report.failing_forward,
        "made_nomadic": report.made_nomadic,
    }
    for name in (name for name, given in kept.items() if given):
        raise Refusal(f"This game changes neither crew, so its report has no {name}. Leave that out.", field=name)


def _check_gains(report: Report, state: State, book: Rulebook) -> None:
    for rewards in (*report.rewards.values(), *report.found.values()):
        for chem in rewards.chems:
            find(book.chems, chem, "a Chem", field="rewards")
    for crew, used in report.chems_used.items():
        for chem, doses in used.items():
            name, held = find(book.chems, chem, "a Chem", field="chems_used").name, state.crews[crew].chems.get(chem, 0)
            if doses > held:
                why = (
                    f"{state.crews[crew].name} holds {counted(held, 'dose')} of {name}, so it cannot have used {doses}."
                )
                raise Refusal(why, field="chems_used")
    for crew, goals in report.goals.items():
        for goal in goals:
            quests.check_markable(state.crews[crew], goal, book)


def _check_objective(report: Report, verdict: Verdict, state: State, battle: BattleState) -> None:
    assert battle.attacker is not None
    attacker, defender = state.crews[battle.attacker], state.crews[battle.other(battle.attacker)]
    if report.made_nomadic and not (battle.objective == "raid" and verdict.winner == attacker.id):
        raise Refusal("Only a Raid that the Attacker won can leave the Defender Nomadic.", field="made_nomadic")
    if report.freed and battle.objective != "rescue":
        raise Refusal("Captives can be freed only in a Rescue.", field="freed")
    held = {member.id for member in held_by(attacker, defender) if member.status == MemberStatus.CAPTIVE}
    if strangers := set(report.freed) - held:
        raise Refusal(f"Model {min(strangers)} is no Captive of {defender.name} from {attacker.name}.", field="freed")
