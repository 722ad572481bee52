"""What becomes of a player's one-off games when their visit lapses or their account closes."""

from django.contrib.auth.base_user import AbstractBaseUser

from campaigns.archive.erasing import erase
from campaigns.core.writing import write
from campaigns.models import EntryKind, Invitation
from campaigns.people.one_offs import hand_over, memberships
from rosters.journal import Actor


def leave_games(user: AbstractBaseUser) -> None:
    """An opponent keeps the games that they played in, and runs both sides. The rest are erased."""
    Invitation.objects.filter(crew__owner=user.pk).delete()
    for membership in memberships(user):
        campaign = membership.campaign
        with write(Actor(user), EntryKind.PEOPLE, campaign) as ctx:
            opponent = campaign.memberships.filter(void=False).exclude(pk=membership.pk).first()
            hand_over(ctx, membership, opponent.user_id if opponent else None)
            ctx.journal.conclude(membership, "A player has left the site, and their opponent keeps the game")
        if opponent is None:
            erase(campaign, Actor(user), keeping=user.pk)
