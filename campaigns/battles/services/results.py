"""Reporting a result, and confirming or disputing it."""

from collections.abc import Sequence

from django.utils import timezone

from campaigns.battles import queries
from campaigns.core import policy
from campaigns.core.context import WriteContext
from campaigns.core.loader import StateLoader
from campaigns.core.policy import Access
from campaigns.core.steps import queue
from campaigns.core.writing import require_in_play, require_reason, write
from campaigns.models import Battle, EntryKind, Side
from campaigns.tracker import unseen
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules import doubts
from rules.effects import Remember
from rules.refusal import Refusal
from rules.report import Report
from rules.verdict import Verdict, decide, judge

AGREES, DISPUTES = Side.Stance.AGREES, Side.Stance.DISPUTES
AWAITS_CONFIRMATION = "The result applies once it is confirmed."


def load_battle(ctx: WriteContext, battle: Battle) -> Battle:
    """Reload the battle under the lock, make it the current one, and check that the user may act in it."""
    ctx.battle_id = battle.pk
    ctx.access = ctx.access_in(ctx.access, battle.pk)
    ctx.access.require_acts_for(*ctx.crews_in(battle.pk))
    if ctx.current_battle.void:
        raise Refusal("This battle was cancelled or undone. Start a new one.")
    return ctx.current_battle


@idempotent
def report_result(by: Actor, battle: Battle, report: Report) -> Battle:
    """The result applies at once, unless it ends a crew whose player has yet to agree."""
    with write(by, EntryKind.RESULT, battle.campaign) as ctx:
        battle = load_battle(ctx, battle)
        if not battle.is_unreported:
            why = "This battle has its result already. Add your side's part to it or, if it is wrong, dispute it."
            raise Refusal(why, code="already-done")
        if battle.status == Battle.Status.PREPARING:
            raise Refusal("The Objective is not settled yet. Answer the battle's steps first.")
        unseen.require_casualties(by, ctx, battle, report)
        crews = ctx.crews_in(battle.pk)
        for step in (each for each in ctx.waiting(crew.pk for crew in crews) if each.battle_id == battle.pk):
            ctx.journal.update(step, closed_by_id=ctx.journal.entry.pk)
        verdict = judge(report, ctx.state(battle.pk), battle.book)
        ctx.journal.update(
            battle,
            status=Battle.Status.REPORTED,
            report=report.model_dump(mode="json", exclude_unset=True),
            winner_id=verdict.winner,
            reported_by_id=by.user.pk,
            reported_at=timezone.now(),
        )
        ctx.journal.rely_on(*crews)
        decisive = [crew.pk for crew in crews] if ctx.campaign.confirm_every_result else list(verdict.endings)
        ruling = bool(decisive) and ctx.access.is_neutral(crews)
        agreeing = [crew.pk for crew in crews if ruling or ctx.access.speaks_for(crew) or crew.owner_id is None]
        for crew in agreeing:
            ctx.journal.update(ctx.side(battle.pk, crew), stance=AGREES)
        if len(agreeing) == len(crews):
            ctx.journal.update(battle, confirmation=Battle.Confirmation.CONFIRMED)
        if set(decisive) <= {*agreeing, *ctx.access.borrowed}:
            _apply(ctx, battle, report, verdict)
        else:
            ctx.journal.note(AWAITS_CONFIRMATION)
        outcome = f"{ctx.crew(verdict.winner).name} wins" if verdict.winner else "a draw"
        outcome += f", {report.scoreline}" if report.scores else ""
        return ctx.journal.conclude(battle, f"{ctx.title(battle.pk)}, {battle.objective_name}: {outcome}")


def _apply(ctx: WriteContext, battle: Battle, report: Report, verdict: Verdict) -> None:
    ctx.journal.update(battle, status=Battle.Status.STORY)
    crews = [crew.pk for crew in ctx.crews_in(battle.pk)]
    for step in (step for step in ctx.waiting(crews) if step.kind == "close-phase" and step.crew_id in crews):
        with ctx.within(step.battle_id):
            queue.carry_out(ctx, [Remember(step.crew_id, {"superseded": True})])
    queue.carry_out(ctx, ctx.campaign.format.outcomes(report, verdict, ctx.state(battle.pk), battle.book))


def confirmable_sides(loader: StateLoader, access: Access, battle: Battle) -> list[Side]:
    """The sides that this user's confirmation would speak for."""
    if battle.void or battle.is_unreported or battle.confirmation == Battle.Confirmation.CONFIRMED:
        return []
    crews = loader.crews_in(battle.pk)
    for_all = access.is_neutral(crews) or (any(map(access.acts_for, crews)) and policy.has_waited_enough(battle))
    sides = (side for side in loader.sides(battle.pk) if for_all or access.speaks_for(loader.crew(side.crew_id)))
    return [side for side in sides if side.stance != AGREES]


def consenting(access: Access, crews: Sequence[Crew]) -> list[int]:
    """The crews that this user's report can end without another player's confirmation."""
    lent_or_own = (crew for crew in crews if access.speaks_for(crew) or crew.pk in access.borrowed or not crew.owner_id)
    return [crew.pk for crew in (crews if access.is_neutral(crews) else lent_or_own)]


def endings_to_confirm(loader: StateLoader, access: Access, battle: Battle) -> list[str]:
    """A sentence for each crew that would end if this user confirmed the result."""
    if battle.is_applied or not battle.state.is_final or not confirmable_sides(loader, access, battle):
        return []
    state = loader.state(battle.pk)
    return doubts.endings(decide(Report.model_validate(battle.report), state, battle.book), state, state.crews)


def disputable_sides(loader: StateLoader, access: Access, battle: Battle) -> list[Side]:
    if battle.void or battle.is_unreported or battle.forfeit:
        return []
    return [
        side for side in loader.sides(battle.pk) if access.speaks_for(loader.crew(side.crew_id)) and not side.stance
    ]


@idempotent
def confirm_result(by: Actor, battle: Battle) -> Battle:
    with write(by, EntryKind.CONFIRMATION, battle.campaign) as ctx:
        battle = _with_result(ctx, battle)
        if battle.confirmation == Battle.Confirmation.CONFIRMED:
            raise Refusal("This result has been confirmed already.", code="already-done")
        sides = confirmable_sides(ctx, ctx.access, battle)
        if not sides:
            disputed = battle.confirmation == Battle.Confirmation.DISPUTED
            later = "" if disputed else f" After {policy.OPPONENT_WAIT_HOURS} hours you can do it."
            also = ", or an organiser who is not in the battle" if ctx.campaign.format.is_organised else ""
            raise Refusal(f"Your opponent confirms this result{also}.{later}")
        for side in sides:
            ctx.journal.update(side, stance=AGREES)
        ctx.journal.rely_on(*ctx.crews_in(battle.pk))
        if all(side.stance != DISPUTES for side in ctx.sides(battle.pk)):
            close_confirmation(ctx, battle)
        return ctx.journal.conclude(battle, f"{ctx.title(battle.pk)}: the result is confirmed")


def close_confirmation(ctx: WriteContext, battle: Battle) -> None:
    if not battle.is_applied:
        _apply_late(ctx, battle)
    ctx.journal.update(battle, confirmation=Battle.Confirmation.CONFIRMED, undo_agreed={})


def _apply_late(ctx: WriteContext, battle: Battle) -> None:
    """Apply a result once it is confirmed. The crews may have played other games during a dispute."""
    crews = ctx.crews_in(battle.pk)
    held = queries.blocking_battles(crew.pk for crew in crews)
    for crew in crews:
        require_in_play(crew)
        if held.get(crew.pk, battle) != battle:
            raise Refusal(queries.why_blocked(crew, held[crew.pk]))
    state = ctx.state(battle.pk)
    report = Report.model_validate(battle.report)
    still_here = {member.id for crew in state.crews.values() for member in crew.members if member.at_home}
    casualties = tuple(each for each in report.incapacitated if each.member in still_here)
    report = report.model_copy(update={"incapacitated": casualties})
    _apply(ctx, battle, report, decide(report, state, battle.book))


@idempotent
def dispute_result(by: Actor, battle: Battle, reason: str) -> Battle:
    """A dispute also counts as the player's consent to an undo."""
    with write(by, EntryKind.DISPUTE, battle.campaign, reason=reason) as ctx:
        battle = _with_result(ctx, battle)
        require_reason(reason, "dispute")
        sides = disputable_sides(ctx, ctx.access, battle)
        if not sides:
            raise Refusal(
                "Only a player who has yet to answer a result can dispute it. Ask to undo the battle instead."
            )
        for side in sides:
            ctx.journal.update(side, stance=DISPUTES, objection=reason)
        ctx.journal.rely_on(*ctx.crews_in(battle.pk))
        agreed = battle.undo_agreed | {str(by.user.pk): ctx.journal.entry.pk}
        ctx.journal.update(battle, confirmation=Battle.Confirmation.DISPUTED, undo_agreed=agreed)
        return ctx.journal.conclude(battle, f"{ctx.title(battle.pk)}: the result is disputed")


def _with_result(ctx: WriteContext, battle: Battle) -> Battle:
    battle = load_battle(ctx, battle)
    if battle.is_unreported:
        raise Refusal("This battle has no result yet. Report it first.")
    return battle


@idempotent
def add_note(by: Actor, battle: Battle, text: str) -> Battle:
    """A player's own words on a battle, for the chronicle."""
    with write(by, EntryKind.BATTLE_NOTE, battle.campaign, reason=text) as ctx:
        battle = _with_result(ctx, battle)
        ctx.journal.crews.update(crew.pk for crew in ctx.crews_in(battle.pk))
        return ctx.journal.conclude(battle, f"{by.user} looks back on {ctx.title(battle.pk)}")
