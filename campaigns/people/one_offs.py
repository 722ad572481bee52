"""Handing a player's one-off games to another user."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import QuerySet

from campaigns.core import policy
from campaigns.core.context import WriteContext
from campaigns.core.writing import write
from campaigns.models import EntryKind, Membership
from rosters.journal import Actor


def move_games(earlier: AbstractBaseUser, account: AbstractBaseUser) -> None:
    """From the visitor or guest that the account's player has been."""
    for membership in memberships(earlier):
        with write(Actor(account), EntryKind.PEOPLE, membership.campaign) as ctx:
            if not ctx.access.member:
                ctx.journal.create(Membership(campaign=ctx.campaign, user_id=account.pk))
            hand_over(ctx, membership, account.pk)
            ctx.journal.conclude(membership, f"{account} has signed in, and keeps this game")
        ctx.campaign.memberships.filter(user=account.pk).update(read_up_to=ctx.journal.entry.pk)


def memberships(user: AbstractBaseUser) -> QuerySet[Membership]:
    own = Membership.objects.filter(user=user.pk, void=False, campaign__format_id__in=policy.UNLISTED)
    return own.select_related("campaign").order_by("campaign")


def hand_over(ctx: WriteContext, membership: Membership, heir: int | None) -> None:
    for crew in ctx.campaign.crews.filter(owner=membership.user_id):
        ctx.journal.update(crew, owner_id=heir)
    ctx.journal.update(membership, void=True)
