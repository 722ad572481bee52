"""Making an announcement, and taking one down."""

from campaigns.core.writing import write
from campaigns.models import Announcement, Campaign, EntryKind
from rosters.journal import Actor, idempotent
from rules.refusal import Refusal


@idempotent
def announce(by: Actor, campaign: Campaign, text: str) -> Announcement:
    """The entry's reason holds the text too, for the history and Discord."""
    with write(by, EntryKind.ANNOUNCEMENT, campaign, reason=text) as ctx:
        ctx.access.require_organiser("make an announcement")
        announcement = ctx.journal.create(Announcement(campaign=campaign, text=text))
        return ctx.journal.conclude(announcement, "An announcement is made")


@idempotent
def take_down(by: Actor, announcement: Announcement) -> Announcement:
    with write(by, EntryKind.TAKEN_DOWN, announcement.campaign) as ctx:
        ctx.access.require_organiser("take an announcement down")
        announcement.refresh_from_db()
        if announcement.void:
            raise Refusal("That announcement has been taken down already.", code="already-done")
        ctx.journal.update(announcement, void=True)
        return ctx.journal.conclude(announcement, "An announcement is taken down")
