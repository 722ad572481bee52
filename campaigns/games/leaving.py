"""What becomes of a player's one-off games when their visit or their account ends."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import QuerySet

from campaigns.archive.erasing import erase
from campaigns.core import policy
from campaigns.core.context import WriteContext
from campaigns.core.writing import write
from campaigns.models import EntryKind, Invitation, Membership
from campaigns.people.services import admit
from rosters.journal import Actor


def move_games(visitor: AbstractBaseUser, account: AbstractBaseUser) -> None:
    for membership in _memberships(visitor):
        with write(Actor(account), EntryKind.PEOPLE, membership.campaign) as ctx:
            admit(ctx, account)
            _hand_over(ctx, membership, account.pk)
            ctx.journal.conclude(membership, f"{account} has signed in, and keeps this game")
        ctx.campaign.memberships.filter(user=account.pk).update(read_up_to=ctx.journal.entry.pk)


def leave_games(user: AbstractBaseUser) -> None:
    """An opponent keeps the games that they played in, and runs both sides. The rest are erased."""
    Invitation.objects.filter(crew__owner=user.pk).delete()
    for membership in _memberships(user):
        campaign = membership.campaign
        with write(Actor(user), EntryKind.PEOPLE, campaign) as ctx:
            opponent = campaign.memberships.filter(void=False).exclude(pk=membership.pk).first()
            _hand_over(ctx, membership, opponent.user_id if opponent else None)
            ctx.journal.conclude(membership, "A player has left the site, and their opponent keeps the game")
        if opponent is None:
            erase(campaign, Actor(user), keeping=user.pk)


def _memberships(user: AbstractBaseUser) -> QuerySet[Membership]:
    own = Membership.objects.filter(user=user.pk, void=False, campaign__format_id__in=policy.UNLISTED)
    return own.select_related("campaign").order_by("campaign")


def _hand_over(ctx: WriteContext, membership: Membership, heir: int | None) -> None:
    for crew in ctx.campaign.crews.filter(owner=membership.user_id):
        ctx.journal.update(crew, owner_id=heir)
    ctx.journal.update(membership, void=True)
