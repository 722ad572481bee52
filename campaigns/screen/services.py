"""Making and revoking the link to the club's screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.core import policy
from campaigns.models import Campaign, EntryKind, ScreenLink
from rosters.journal import Actor, Journal, idempotent, writing

WHAT = "hand out or revoke the screen's link"


@idempotent
def make_link(by: Actor, campaign: Campaign) -> Campaign:
    """A league that has a link keeps it."""
    with _linking(by, campaign) as journal:
        ScreenLink.objects.get_or_create(campaign=campaign)
        return journal.conclude(campaign, "The club's screen has a link")


@idempotent
def revoke_link(by: Actor, campaign: Campaign) -> Campaign:
    with _linking(by, campaign) as journal:
        ScreenLink.objects.filter(campaign=campaign).delete()
        return journal.conclude(campaign, "The link to the club's screen is revoked")


@contextmanager
def _linking(by: Actor, campaign: Campaign) -> Iterator[Journal]:
    """The entry holds the idempotency key. It changes nothing in the game, so it is in no league's history."""
    with writing(by, EntryKind.SHARING, lock=campaign) as journal:
        policy.access_of(by.user, campaign).require_organiser(WHAT)
        yield journal
