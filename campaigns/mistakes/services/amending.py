"""Changing an old battle without undoing it: only the difference is applied, and later games stand.

An amendment is an ordinary journal entry. It shares no code with undo, which restores earlier values.
"""

import hashlib
from dataclasses import dataclass, replace
from datetime import date

from campaigns.battles.history import BattleHistory
from campaigns.battles.leftovers import Leftover, leftovers
from campaigns.battles.services.results import load_battle
from campaigns.core.context import WriteContext
from campaigns.core.loader import StateLoader
from campaigns.core.policy import require_amendable, settles_dispute
from campaigns.core.rivals import games
from campaigns.core.steps import queue
from campaigns.core.writing import require_reason, write
from campaigns.crews.services.companions import WOUND_TABLES, bring_back_companions
from campaigns.mistakes.services import past_games
from campaigns.models import Battle, EntryKind
from rosters import corrections
from rosters.journal import Actor, idempotent
from rosters.models import Entry
from rules import steps, turf
from rules.effects import Effect, Gain, GainChem, Happened, Release, Remember, Reprofile
from rules.game_events import game_facts
from rules.refusal import Refusal
from rules.report import Report
from rules.rulebook import Rulebook
from rules.rulebook.base import Count, Frozen, find
from rules.rulebook.tables import Rewards, Row
from rules.state import MemberState
from rules.steps.rows import is_withheld
from rules.terms import RESOURCES, MemberStatus, amount
from rules.verdict import decide, leader
from rules.words import listed


class Amendment(Frozen):
    """`winner` is None for a draw, and left out for no change. `fate` is a result of either wound table."""

    winner: int | None = None
    # They decide the winner. A crew that is left out keeps its score.
    scores: dict[int, Count] = {}
    # Swap the entered rewards along with the result. Values in `rewards` then override them.
    move_rewards: bool = False
    rewards: dict[int, Rewards] = {}
    member: int | None = None
    fate: str = ""
    played_on: date | None = None
    # Only of a past game.
    crews: tuple[int, int] | None = None
    objective: str = ""


@dataclass(frozen=True)
class AmendmentResult:
    """What an amendment changed, and what is left to correct after it."""

    changes: list[str]
    leftovers: list[Leftover]

    @property
    def digest(self) -> str:
        return hashlib.sha256(ascii([*self.changes, *(each.text for each in self.leftovers)]).encode()).hexdigest()


def fates(book: Rulebook) -> dict[str, tuple[str, Row]]:
    """The wound results that lead to no further roll, each with its table."""
    rows = ((table, row) for table in reversed(WOUND_TABLES) for row in book.tables[table].results.values())
    return {row.id: (table, row) for table, row in rows if not any(effect.do == "roll" for effect in row.effects)}


@idempotent
def amend_battle(by: Actor, battle: Battle, amendment: Amendment, reason: str) -> Battle:
    with write(by, EntryKind.AMENDMENT, battle.campaign, reason=reason) as ctx:
        battle = load_battle(ctx, battle)
        require_amendable(ctx.access, ctx.crews_in(battle.pk), battle)
        require_reason(reason, "amendment")
        _require_in_format(ctx, amendment)
        history, before = BattleHistory(battle), _quest_events(ctx, battle)
        if amendment.played_on:
            past_games.amend_date(ctx, battle, amendment.played_on)
        if amendment.objective:
            past_games.amend_objective(ctx, battle, amendment.objective)
        if amendment.crews:
            past_games.amend_crews(ctx, battle, amendment.crews)
        changed = _amend_result(ctx, history, amendment)
        if amendment.member or amendment.fate:
            _amend_fate(ctx, battle, amendment)
        _mark_goals(ctx, history, [each for each in _quest_events(ctx, battle) if each not in before])
        if not (changed or ctx.journal.entry.notes):
            raise Refusal("Nothing would change: the battle says that already.")
        ctx.journal.rely_on(*ctx.crews_in(battle.pk))
        _reset_confirmation(ctx, battle)
        return ctx.journal.conclude(battle, f"{ctx.title(battle.pk)}: amended")


def _require_in_format(ctx: WriteContext, amendment: Amendment) -> None:
    rewarded = any(each != Rewards() for each in amendment.rewards.values())
    if (rewarded or amendment.member or amendment.fate) and not ctx.campaign.format.has_progression:
        raise Refusal("This game changed neither crew, so it has no rewards or fates to amend.")
    if amendment.scores and ctx.campaign.format.has_progression:
        raise Refusal("A league's game has no scores to amend.", field="scores")


def amend_and_summarise(by: Actor, battle: Battle, amendment: Amendment, reason: str) -> AmendmentResult:
    """Amend, and return what changed. A preview calls this too and rolls back, so the two cannot differ."""
    amend_battle(by, battle, amendment, reason)
    loader = StateLoader()
    return AmendmentResult(Entry.objects.get(key=by.stored_key).notes, leftovers(loader, loader.battle(battle.pk)))


def _reset_confirmation(ctx: WriteContext, battle: Battle) -> None:
    """Confirm the result again, unless the organiser played in the battle: then the opponent must confirm it."""
    settled = settles_dispute(ctx.access, ctx.crews_in(battle.pk))
    for side in ctx.sides(battle.pk):
        agrees = side.stance if settled else ctx.access.owns(ctx.crew(side.crew_id))
        ctx.journal.update(side, stance=side.Stance.AGREES if agrees else "")
    confirmation = Battle.Confirmation.CONFIRMED if settled else Battle.Confirmation.PENDING
    ctx.journal.update(battle, confirmation=confirmation, undo_agreed={})


def _amend_result(ctx: WriteContext, history: BattleHistory, amendment: Amendment) -> bool:
    """Amend the winner and the rewards. Returns whether anything changed."""
    battle = history.battle
    crews = {crew.pk: crew for crew in ctx.crews_in(battle.pk)}
    winner = amendment.winner if "winner" in amendment.model_fields_set else battle.winner_id
    if strangers := {winner, *amendment.rewards, *amendment.scores} - {None, *crews}:
        raise Refusal(f"Crew {strangers.pop()} did not fight in this battle.")
    if winner != battle.winner_id and battle.state.is_final and not battle.past:
        raise Refusal(
            "The winner of this game decided which crew ended. Undo the battle to change that.", field="winner"
        )
    old = Report.model_validate(battle.report)
    winner, scored = _amend_scores(ctx, battle, old, amendment, winner)
    typed = _moved(ctx, history, old, winner) if amendment.move_rewards else old.rewards
    entered = {crew: given.over(typed.get(crew, Rewards())) for crew, given in amendment.rewards.items()}
    new = old.model_copy(update={"winner": winner, "rewards": typed | entered} | scored)
    changed = winner != battle.winner_id
    if changed:
        ctx.journal.note(f"{crews[winner].name} won it." if winner else "It was a draw.")
    has_progression = ctx.campaign.format.has_progression
    if changed and has_progression:
        new = _amend_turf_capture(ctx, history, new)
    if has_progression and not battle.past:
        changed |= _pay_difference(ctx, battle, old, new)
    ctx.journal.update(battle, winner_id=winner, report=new.model_dump(mode="json", exclude_unset=True))
    return changed


def _amend_scores(
    ctx: WriteContext, battle: Battle, old: Report, amendment: Amendment, winner: int | None
) -> tuple[int | None, dict[str, object]]:
    """The winner, and what changes in the report with the scores."""
    if not (scores := old.scores | amendment.scores):
        return winner, {}
    state = ctx.state(battle.pk)
    assert state.battle
    if scores != old.scores:
        named = {"winner": winner} if "winner" in amendment.model_fields_set else {}
        winner = decide(Report.model_validate({"scores": scores} | named), state, battle.book).winner
        ctx.journal.note(f"{listed(f'{ctx.crew(crew).name} scored {score}' for crew, score in scores.items())}.")
        return winner, {"scores": scores}
    if winner not in (battle.winner_id, leader(scores, state.battle, battle.book)):
        ctx.journal.note("The scores gave another result, so they no longer count. Amend them to put them back.")
        return winner, {"scores": {}}
    return winner, {}


def _moved(ctx: WriteContext, history: BattleHistory, report: Report, winner: int | None) -> dict[int, Rewards]:
    """Swap the two crews' entered rewards. In a draw, both get the loser's."""
    holder = history.former_winner() or history.battle.winner_id
    if holder is None or holder == winner:
        return report.rewards
    other = ctx.side(history.battle.pk, holder).opponent_id
    won, lost = (report.rewards.get(crew, Rewards()) for crew in (holder, other))
    return {holder: lost, other: won if winner else lost}


def _pay_difference(ctx: WriteContext, battle: Battle, old: Report, new: Report) -> bool:
    """Pay each crew the difference between the two reports. Returns whether there was any."""
    objective, paid = battle.book.objectives[battle.objective], False
    ended = decide(old, ctx.state(battle.pk), battle.book).endings if battle.state.is_final else {}
    for crew in ctx.crews_in(battle.pk):
        before = old.rewards_for(crew.pk, battle.winner_id, objective)
        difference = _difference(crew.pk, before, new.rewards_for(crew.pk, new.winner, objective), battle.book)
        if difference and crew.pk in ended:
            raise Refusal(f"{crew.name} ended in this game, and so gains nothing from it.", field="rewards")
        paid |= bool(difference)
        _pay(ctx, difference)
    return paid


def _pay(ctx: WriteContext, effects: list[Effect]) -> None:
    """Resources that were spent cannot be taken back, but the game's XP tally is lowered in full."""
    for effect in effects:
        if not isinstance(effect, Gain):
            queue.carry_out(ctx, [effect])
            continue
        crew = ctx.crew(effect.crew)
        spent = -effect.amount - getattr(crew, effect.resource)
        queue.carry_out(ctx, [effect])
        if spent > 0:
            ctx.journal.note(f"{crew.name} cannot give back {amount(spent, effect.resource)}, spent since.")
        if effect.resource == "xp":
            xp = ctx.side(ctx.current_battle.pk, crew.pk).state.memo.xp
            queue.carry_out(ctx, [Remember(crew.pk, {"xp": max(xp + effect.amount, 0)})])


def _amend_turf_capture(ctx: WriteContext, history: BattleHistory, report: Report) -> Report:
    """Only an Attacker that won drives the Defender out, may settle in its place, or borrows its Facilities."""
    battle, attacker = history.battle, history.battle.attacker_id
    if attacker is None:
        return report
    defender, won = ctx.crew_state(ctx.side(battle.pk, attacker).opponent_id), report.winner == attacker
    taken = history.lost_turf(defender.id) if won else {}
    memo = {
        "borrowed": turf.lendable(defender) if won and battle.objective == "occupy" else (),
        "seized_facilities": taken.get("facilities", ()),
        "seized_hazard": (taken.get("hazard") or "none") if "nomadic" in taken else "",
    }
    queue.carry_out(ctx, [Remember(attacker, memo)])
    if report.made_nomadic == bool(taken):
        return report
    ctx.journal.note(
        f"The Raid drives out {defender.name} after all."
        if taken
        else f"The Raid no longer drives out {defender.name}. Correct that crew to give its Home Turf back."
    )
    return report.model_copy(update={"made_nomadic": bool(taken)})


def _quest_events(ctx: WriteContext, battle: Battle) -> list[Happened]:
    """The game's quest events that an amendment can change."""
    state, why, events = ctx.battle_state(battle.pk), "an amended result", []
    assert state
    for side in state.sides if state.has_progression and not battle.past else ():
        facts, own, rival = game_facts(side.crew, state), side.memo, state.side(state.other(side.crew)).memo
        if side.crew == battle.winner_id:
            events.append(Happened(side.crew, "win_game", why, facts))
        if own.wounded_treated:
            events.append(Happened(side.crew, "earn_xp", why, {"amount": own.xp}))
        if own.wounded_treated and rival.wounded_treated and own.xp > rival.xp:
            events.append(Happened(side.crew, "most_xp", why, facts))
    return events


def _mark_goals(ctx: WriteContext, history: BattleHistory, events: list[Happened]) -> None:
    """A game marks a goal once, and only one of the Tier that the crew was at."""
    for event in events:
        if ctx.crew(event.crew).tier == ctx.side(history.battle.pk, event.crew).tier:
            queue.carry_out(ctx, [replace(event, besides=tuple(history.marks(event.crew)))])


def _difference(crew: int, before: Rewards, after: Rewards, book: Rulebook) -> list[Effect]:
    why = "the amended result"
    gains = {each: after.resources.get(each, 0) - before.resources.get(each, 0) for each in RESOURCES}
    # Common Chems were cleared after the game whichever way it went.
    rare = (chem for chem in before.chems | after.chems if find(book.chems, chem, "a Chem", field="rewards").rare)
    doses = {chem: after.chems.get(chem, 0) - before.chems.get(chem, 0) for chem in rare}
    return [
        *(Gain(crew, resource, gain, why) for resource, gain in gains.items() if gain),
        *(GainChem(crew, chem, gain) for chem, gain in doses.items() if gain),
    ]


def _amend_fate(ctx: WriteContext, battle: Battle, amendment: Amendment) -> None:
    table, row = find(fates(battle.book), amendment.fate, "a fate", field="fate")
    wounds = battle.steps.filter(kind__in=WOUND_TABLES, phase=steps.Phase.WOUNDED, void=False)
    rolls = list(wounds.filter(member=amendment.member).order_by("pk"))
    if not rolls or rolls[-1].is_open:
        raise Refusal("That model has no finished Aftermath roll in this battle.", field="member")
    last, member = rolls[-1], ctx.member(rolls[-1].member_id or 0)
    old = battle.book.tables[last.kind].results.get(last.outcome.get("result", ""))
    if old and old.id == row.id:
        return
    if member.crew_id != last.crew_id or not ctx.crew(member.crew_id).is_active:
        raise Refusal(
            f"{member.name} has changed crews since, or the crew has ended. That fate stands.", field="member"
        )
    was_on_roster = member.state.on_roster
    if old:
        _reverse(ctx, old, member.state, rolls[-1].outcome.get("changes", ()))
    if not member.state.at_home:
        raise Refusal(f"{member.name} is {member.status} through something later. Correct the model instead.")
    ctx.journal.note(f"{member.name}: {row.name}, and not {old.name if old else 'as before'}.")
    queue.carry_out(ctx, [steps.Step(kind=table, crew=member.crew_id, member=member.pk, phase=steps.Phase.WOUNDED)])
    step = ctx.steps[max(ctx.steps)]
    queue.close(ctx, step, ctx.question(step), steps.Answer(choice=row.id), "picked")
    if not was_on_roster:
        bring_back_companions(ctx, member)


def _reverse(ctx: WriteContext, row: Row, member: MemberState, changes: list[str]) -> None:
    """Reverse the effects of a wound result, except those that later play has already ended."""
    opponent = ctx.side(ctx.current_battle.pk, member.crew).opponent_id
    was_absent = any("is Absent" in change for change in changes)
    for effect in row.effects:
        if effect.do == "gain" and effect.resource and not is_withheld(effect, member):
            _pay(ctx, [Gain(member.crew, effect.resource, -(effect.amount or 0), row.name)])
        elif effect.do == "capture" and member.captor == opponent:
            queue.carry_out(ctx, [Release(member.id)])
        elif effect.do == "capture" and any("is now a Captive" in change for change in changes):
            ctx.journal.note(f"{member.name} has been freed since. Any ransom that was paid stays paid.")
        elif effect.do == "lower" and effect.stat in member.profile.lowered and not was_absent:
            healed = member.profile.but(lowered=tuple(stat for stat in member.profile.lowered if stat != effect.stat))
            queue.carry_out(ctx, [Reprofile(member.id, healed, "is not injured after all")])
        elif (effect.do in ("die", "leave") and not member.on_roster) or (was_absent and _still_absent(ctx, member)):
            back = corrections.Correction.model_validate({"members": {member.id: {"status": MemberStatus.READY}}})
            members = {each.pk: each for each in ctx.members(member.crew)}
            corrections.correct(ctx.journal, ctx.crew(member.crew), members, back)


def _still_absent(ctx: WriteContext, member: MemberState) -> bool:
    later = games(member.crew).filter(battle__gt=ctx.battle_id, battle__past=False, battle__status__in=Battle.APPLIED)
    served = any(member.id in (*side.sitting_out, *side.lineup) for side in later)
    return member.status == MemberStatus.ABSENT and not served
