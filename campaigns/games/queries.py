from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from campaigns.battles.queries import with_crews
from campaigns.core import policy
from campaigns.models import Battle, Invitation
from rules.formats import FORMATS, OneOff
from rules.rulebook import Rulebook
from rules.rulebook.tables import Objective
from rules.terms import NAME_LENGTH
from web.requests import AnyUser

GONE = "This invitation has been answered, withdrawn or has run out. Ask your opponent to show a new one."
TWIN = " II"


def games_of(user: AnyUser) -> QuerySet[Battle]:
    """Latest first, without those that were cancelled."""
    own = policy.battles(user).filter(campaign__format_id__in=policy.UNLISTED, void=False)
    return with_crews(own.order_by("-pk"))


def objectives(book: Rulebook) -> dict[str, Objective]:
    return {each.id: each for each in FORMATS[OneOff.id].objectives(book)}


def name_of_twin(name: str) -> str:
    return name[: NAME_LENGTH - len(TWIN)] + TWIN


def open_invitations() -> QuerySet[Invitation]:
    recent = Invitation.objects.filter(battle=None, created_at__gt=timezone.now() - Invitation.LASTS)
    in_use = recent.filter(crew__void=False, crew__owner__is_active=True).exclude(crew__enrolment__campaign__void=True)
    return in_use.select_related("crew__owner")


def invitation_with(code: str, user: AnyUser) -> Invitation:
    """One that is open, or that began a game of this user's."""
    found = open_invitations().filter(code=code).first()
    found = found or Invitation.objects.filter(code=code, battle__in=policy.battles(user)).first()
    if found is None:
        raise Http404(GONE)
    return found


def own_invitations(user: AnyUser) -> QuerySet[Invitation]:
    return Invitation.objects.filter(crew__owner=user.pk or 0).select_related("crew")
