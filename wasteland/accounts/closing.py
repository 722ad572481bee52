"""Closing an account. Its row stays, with nothing personal in it, since the journal names it as an actor."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef
from rest_framework.authtoken.models import Token

from campaigns.archive.services import delete_league
from campaigns.core import policy
from campaigns.core.writing import write
from campaigns.games.leaving import leave_games
from campaigns.identity.erasing import erase_photos_of
from campaigns.models import Campaign, CrewLink, EntryKind, Membership, Miniature, Pack, Transfer
from campaigns.people import services as people
from rosters.journal import Actor
from rosters.models import Change
from rules.refusal import Refusal
from rules.words import listed
from wasteland.accounts.lockout import forget_failures
from wasteland.accounts.models import User

SHOWN_AS = "Former player"


@dataclass(frozen=True)
class Plan:
    """What closing does to the user's leagues. The page and the closing share it."""

    left: list[Campaign]
    # Nobody else is in these.
    deleted: list[Campaign]
    # Others play in these, and the user is the only organiser.
    blocking: list[Campaign]


def plan(user: User) -> Plan:
    others = Membership.objects.filter(campaign=OuterRef("campaign"), void=False).exclude(user=user)
    own = policy.listed(user.memberships.filter(void=False, campaign__void=False))
    own = own.select_related("campaign").order_by("pk")
    found = Plan([], [], [])
    for each in own.annotate(shared=Exists(others), relieved=Exists(others.filter(organiser=True))):
        if each.relieved or not each.organiser:
            found.left.append(each.campaign)
        else:
            (found.blocking if each.shared else found.deleted).append(each.campaign)
    return found


@transaction.atomic
def close_account(user: User) -> User:
    leagues = Campaign.objects.filter(pk__in=user.memberships.values("campaign"))
    # Under these locks, no other organiser can step down between the plan and the leaving.
    list(leagues.select_for_update().order_by("pk"))
    planned = plan(user)
    if planned.blocking:
        names = listed(each.name for each in planned.blocking)
        raise Refusal(f"You are the only organiser of {names}. Make someone else one, or delete the league, first.")
    for league in planned.deleted:
        delete_league(Actor(user), league)
    erase_photos_of(user.pk)
    CrewLink.objects.filter(crew__owner=user).delete()
    leave_games(user)
    for membership in user.memberships.filter(void=False).select_related("campaign"):
        with write(Actor(user), EntryKind.PEOPLE, membership.campaign) as ctx:
            people.end_membership(ctx, membership)
            ctx.journal.conclude(membership, "A player closes their account, and leaves the league")
    # These are files that were made earlier, with the name and the photos in them.
    Pack.objects.filter(campaign__in=leagues, status=Pack.Status.DONE).delete()
    Transfer.objects.filter(campaign__in=leagues, kind=Transfer.Kind.EXPORT, status=Transfer.Status.DONE).delete()
    Miniature.objects.filter(user=user).delete()
    for each in (*_claimed_guests(user), user):
        erase_details(each)
    return user


def _claimed_guests(user: User) -> list[User]:
    """A claim is the only entry about a league, and not about a player, that ends a membership."""
    claims = Change.objects.filter(entry__actor=user, entry__subject__startswith="campaigns.campaign")
    ended = claims.filter(table="campaigns.membership", kind=Change.Kind.CHANGED, after__void=True)
    return list(User.objects.filter(memberships__in=ended.values("row")))


def erase_details(user: User) -> None:
    forget_failures(user)
    Token.objects.filter(user=user).delete()
    # Nobody can sign up with this username, since it has a space.
    user.username, user.display_name = f"closed account {user.pk}", SHOWN_AS
    user.email = user.first_name = user.last_name = ""
    user.is_active = user.is_staff = user.is_superuser = user.is_visitor = False
    user.last_login = None
    # Sessions and reset links are tied to the password's hash, so this ends them all.
    user.set_unusable_password()
    user.save()
