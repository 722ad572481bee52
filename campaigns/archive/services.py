from django.utils import timezone

from campaigns.core import policy
from campaigns.core.context import WriteContext
from campaigns.core.writing import write
from campaigns.models import CalendarLink, Campaign, EntryKind, ScreenLink
from rosters.journal import Actor, idempotent
from rules.refusal import Refusal
from rules.terms import CrewStatus


@idempotent
def set_archived(by: Actor, campaign: Campaign, *, archived: bool) -> Campaign:
    """Archiving also ends an open season, and bringing the league back then reopens it."""
    with write(by, EntryKind.ARCHIVE, campaign) as ctx:
        ctx.access.require_organiser("archive it, or bring it back")
        if archived == bool(campaign.archived_at):
            raise Refusal(f"{campaign} is {'archived already' if archived else 'not archived'}.", code="already-done")
        if archived:
            now = timezone.now()
            _release_drafts(ctx)
            ctx.journal.update(campaign, archived_at=now, ended_at=campaign.ended_at or now)
        else:
            ended_at = None if campaign.ended_at == campaign.archived_at else campaign.ended_at
            ctx.journal.update(campaign, archived_at=None, ended_at=ended_at)
        state = "archived" if archived else "back from the archive"
        return ctx.journal.conclude(campaign, f"The {campaign.format.name.lower()} is {state}")


@idempotent
def delete_league(by: Actor, campaign: Campaign) -> Campaign:
    """Hide the league from everybody. `erasing` removes it once it can no longer be restored."""
    with write(by, EntryKind.ARCHIVE, campaign) as ctx:
        ctx.access.require_organiser("delete it")
        _release_drafts(ctx)
        ScreenLink.objects.filter(campaign=campaign).delete()
        CalendarLink.objects.filter(membership__campaign=campaign).delete()
        campaign.discord_posts.all().delete()
        ctx.journal.update(campaign, void=True, deleted_at=timezone.now())
        return ctx.journal.conclude(campaign, f"The {campaign.format.name.lower()} is deleted")


@idempotent
def restore_league(by: Actor, campaign: Campaign) -> Campaign:
    with write(by, EntryKind.ARCHIVE, campaign) as ctx:
        ctx.journal.update(campaign, void=False)
        policy.access_of(by.user, campaign).require_organiser("restore it")
        if campaign.deleted_at is None:
            raise Refusal(f"{campaign} is not deleted.", code="already-done")
        ctx.journal.update(campaign, deleted_at=None)
        return ctx.journal.conclude(campaign, f"The {campaign.format.name.lower()} is restored")


def _release_drafts(ctx: WriteContext) -> None:
    """Drafts that were being built for the league stay with their players, for no league."""
    with ctx.journal.in_bulk():
        for enrolment in ctx.campaign.enrolments.filter(void=False, crew__status=CrewStatus.DRAFT):
            ctx.journal.update(enrolment, void=True, waiver_asked=False)
