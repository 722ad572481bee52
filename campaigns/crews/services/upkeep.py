"""What a player does for a crew between battles."""

from campaigns.battles import queries
from campaigns.core import policy
from campaigns.core.context import WriteContext
from campaigns.core.rivals import games
from campaigns.core.steps import queue
from campaigns.core.writing import require_in_play, require_not_ended, require_reason, write_crew
from campaigns.crews.services.companions import bring_back_companions
from campaigns.models import Battle, EntryKind
from rosters import corrections
from rosters.corrections import Correction
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules import quests
from rules.effects import EndCrew, MarkGoal
from rules.outcomes import disbanding
from rules.refusal import Refusal
from rules.steps.closing import stray_companions
from rules.terms import CrewStatus


@idempotent
def correct_crew(by: Actor, crew: Crew, correction: Correction, reason: str, *, battle: int | None = None) -> Crew:
    """Pass `battle` when the correction fixes one of that battle's leftovers."""
    with write_crew(by, EntryKind.CORRECTION, crew, reason=reason) as (ctx, crew):
        require_not_ended(crew)
        require_correctable(crew)
        require_reason(reason, "correction")
        for captor in {member.captor for member in correction.members.values() if member.captor is not None}:
            _require_can_hold(ctx, crew, captor)
        members = {member.pk: member for member in ctx.members(crew.pk)}
        lost = [member for member in members.values() if not member.state.on_roster]
        corrections.correct(ctx.journal, crew, members, correction)
        for member in lost:
            bring_back_companions(ctx, member)
        ctx.battle_id = battle
        queue.carry_out(ctx, stray_companions(ctx.crew_state(crew.pk)))
        return ctx.journal.conclude(crew, f"{crew.name} is corrected")


def require_correctable(crew: Crew) -> None:
    if not (crew.is_draft or policy.has_progression(crew)):
        why = "Only a tournament's list can be replaced, until round 1 is paired."
        raise Refusal(f"{crew.name} is a fixed list, so it is frozen and cannot be corrected. {why}")


def _require_can_hold(ctx: WriteContext, crew: Crew, captor: int) -> None:
    rivals = ctx.campaign.active_crews.exclude(pk=crew.pk) if crew.is_active else None
    if rivals is None or not rivals.filter(pk=captor).exists():
        raise Refusal(
            f"Crew {captor} is not an active rival of {crew.name}, so it can hold no Captive.", field="members"
        )
    ctx.journal.rely_on(ctx.crew(captor))


@idempotent
def mark_goal(by: Actor, crew: Crew, goal: str, marks: int = 1) -> Crew:
    with write_crew(by, EntryKind.GOAL, crew) as (ctx, crew):
        require_in_play(crew)
        state = ctx.crew_state(crew.pk)
        quests.check_markable(state, goal, ctx.book)
        if goal not in state.open_goals(ctx.book):
            raise Refusal(f"“{state.quest(ctx.book)[goal].text}” is achieved already.", field="goal")
        queue.carry_out(ctx, [MarkGoal(crew.pk, goal, marks, f"ticked by {by.user}")])
        return ctx.journal.conclude(crew, f"{crew.name} ticks a goal")


@idempotent
def retire_crew(by: Actor, crew: Crew, reason: str = "") -> Crew:
    """The crew leaves play with no table rolls and no legacies."""
    with write_crew(by, EntryKind.RETIRED, crew, reason=reason) as (ctx, crew):
        require_in_play(crew)
        if not ctx.campaign.format.is_organised:
            raise Refusal(f"{crew.name} is a copy made for a one-off game, so there is nothing to retire from.")
        if ctx.campaign.format.has_rounds and not ctx.campaign.has_started:
            raise Refusal(f"{ctx.campaign} has not begun. Take {crew.name} back instead, on its page.")
        battle = queries.blocking_battles([crew.pk]).get(crew.pk)
        if battle and not battle.is_applied:
            raise Refusal(queries.why_blocked(crew, battle))
        if games(crew.pk).filter(battle__status=Battle.Status.REPORTED).exists():
            raise Refusal(f"{crew.name} has a disputed result that may end a crew. It can retire once that is settled.")
        state = ctx.crew_state(crew.pk)
        ctx.load(crews=(captive.crew for captive in state.captives))
        with ctx.journal.in_bulk():
            queue.carry_out(ctx, [EndCrew(crew.pk, CrewStatus.RETIRED), *disbanding(state, CrewStatus.RETIRED)])
        return ctx.journal.conclude(crew, f"{crew.name} retires")
