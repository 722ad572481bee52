"""A tournament's lists: checked as they come in, replaceable until the first round is paired, and then frozen."""

from campaigns.core.context import WriteContext
from campaigns.core.writing import require_reason, write_crew
from campaigns.models import Enrolment, EntryKind
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules import limits
from rules.refusal import Refusal
from rules.terms import CrewStatus, MemberStatus

# The columns of a crew that a fixed list has no use for.
OF_A_LEAGUE = (*Crew.counters, "goal_log", "quest_line", "hazard", "facilities", "nomadic", "underground")


def admit(ctx: WriteContext, crew: Crew, waiver: str) -> Crew:
    """Check an enrolled crew and put it into play, in place of its player's earlier list."""
    campaign, enrolment = ctx.campaign, Enrolment.objects.get(crew=crew)
    earlier = list(campaign.crews.filter(owner=crew.owner_id).exclude(pk=crew.pk))
    if earlier and campaign.has_started:
        raise Refusal(f"{campaign} has begun, so the list of {crew.owner}, {earlier[0]}, is frozen.")
    if faults := limits.founding_faults(ctx.crew_state(crew.pk), ctx.book, limit=campaign.list_limit):
        if not waiver:
            mend = "Mend that, or ask an organiser for a waiver."
            raise Refusal(f"{crew.name} cannot be handed in yet. {' '.join(faults)} {mend}")
        ctx.access.require_organiser("waive a limit")
        require_reason(waiver, "waiver")
        require_models(ctx, crew)
        for fault in faults:
            ctx.journal.note(f"Waived: {fault}")
    ctx.journal.update(enrolment, waiver=waiver if faults else "", waiver_asked=False)
    for each in earlier:
        _withdraw(ctx, ctx.crew(each.pk))
        ctx.journal.update(each.enrolment, void=True)
    ctx.journal.rely_on(*ctx.members(crew.pk))
    for member in ctx.members(crew.pk):
        if member.status == MemberStatus.ABSENT:
            ctx.journal.update(member, status=MemberStatus.READY)
    left_behind = {name: getattr(Crew(), name) for name in OF_A_LEAGUE}
    ctx.journal.update(crew, status=CrewStatus.ACTIVE, tier=campaign.tier, **left_behind)
    instead = f", in place of {earlier[0]}" if earlier else ""
    return ctx.journal.conclude(crew, f"{crew.name} is handed in{instead}")


def require_models(ctx: WriteContext, crew: Crew) -> None:
    if not ctx.members(crew.pk):
        raise Refusal(f"Even with a waiver, {crew.name} needs at least one model.")


@idempotent
def take_back(by: Actor, crew: Crew) -> Crew:
    """The list becomes its player's draft again."""
    with write_crew(by, EntryKind.LIST, crew) as (ctx, crew):
        if crew.is_draft:
            raise Refusal(f"{crew.name} is a draft already.", code="already-done")
        if not ctx.campaign.format.has_rounds:
            raise Refusal(f"Only a tournament's list can be taken back, and {crew.name} is not one.")
        if ctx.campaign.has_started:
            raise Refusal(f"{ctx.campaign} has begun, so {crew.name} is frozen. Its player can drop out instead.")
        _withdraw(ctx, crew)
        return ctx.journal.conclude(crew, f"{crew.name} is taken back")


def _withdraw(ctx: WriteContext, crew: Crew) -> None:
    if not crew.is_active:
        raise Refusal(f"{crew.name} has retired. Undo that first, under History.")
    # A draft with no player would be nobody's to see.
    ctx.journal.update(crew, status=CrewStatus.DRAFT, tier=1, void=crew.owner_id is None)
