"""The two ends of a visitor's work: it comes along to an account, or it lapses. Either way the visitor ends."""

from datetime import timedelta

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.db.models.functions import Coalesce
from django.utils import timezone

from campaigns.core.writing import write
from campaigns.games.leaving import leave_games
from campaigns.models import EntryKind, Tap
from campaigns.people.one_offs import move_games
from rosters.journal import Actor
from rosters.models import Change, Crew, Entry, Member
from wasteland.accounts.closing import erase_details
from wasteland.accounts.models import User
from wasteland.accounts.visitors.limits import DAYS_KEPT

# The job comes round each second, and has other work to do.
DELETED_AT_ONCE = 5


@transaction.atomic
def bring_along(visitor: User, account: AbstractBaseUser) -> list[Crew]:
    """Returns the drafts that the account gains. The visitor's entries become its own, being one person's."""
    if not _lock(visitor):
        return []
    move_games(visitor, account)
    crews = list(visitor.crews.select_for_update().order_by("pk"))
    for crew in crews:
        with write(Actor(account), EntryKind.DRAFT, None, crew=crew) as ctx:
            ctx.journal.update(crew, owner_id=account.pk)
            ctx.journal.conclude(crew, f"{crew.name} comes along from a visit")
    Entry.objects.filter(actor=visitor).update(actor=account)
    Tap.objects.filter(actor=visitor).update(actor=account)
    _end(visitor)
    return [crew for crew in crews if not crew.void]


def delete_lapsed() -> None:
    visitors = User.objects.filter(is_visitor=True).alias(seen=Coalesce("last_login", "date_joined"))
    lapsed = visitors.filter(seen__lt=timezone.now() - timedelta(days=DAYS_KEPT))
    for visitor in lapsed[:DELETED_AT_ONCE]:
        _delete(visitor)


@transaction.atomic
def _delete(visitor: User) -> None:
    """Nobody else can write to a visitor's drafts, so they and their part of the journal go without a trace."""
    if not _lock(visitor):
        return
    leave_games(visitor)
    Change.objects.filter(entry__actor=visitor, entry__record=None).delete()
    Entry.objects.filter(actor=visitor, record=None).delete()
    members = Member.objects.filter(crew__owner=visitor)
    members.update(companion_of=None)
    members.delete()
    visitor.crews.all().delete()
    _end(visitor)


def _end(visitor: User) -> None:
    """The history of a game that somebody keeps names its players, so such a row stays, as a closed account's does."""
    if visitor.memberships.exists():
        erase_details(visitor)
    else:
        visitor.delete()


def _lock(visitor: User) -> bool:
    """False if another request has just ended this visitor."""
    return bool(User.objects.select_for_update().filter(pk=visitor.pk))
