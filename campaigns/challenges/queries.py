"""The challenges that are still to be answered or fought."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.models import Campaign, Challenge, Side
from rules.terms import CrewStatus


def pending(leagues: Iterable[Campaign | int]) -> QuerySet[Challenge]:
    """Oldest first. A game or a forfeit between the two settles a challenge, until that is undone."""
    met_since = Side.objects.filter(
        crew=OuterRef("challenger"),
        opponent=OuterRef("challenged"),
        battle__created_at__gt=OuterRef("created_at"),
        battle__past=False,
        void=False,
    )
    return Challenge.objects.filter(
        ~Exists(met_since),
        campaign__in=leagues,
        campaign__ended_at=None,
        status__in=(Challenge.Status.OPEN, Challenge.Status.ACCEPTED),
        challenger__status=CrewStatus.ACTIVE,
        challenged__status=CrewStatus.ACTIVE,
        void=False,
    ).select_related("campaign", "challenger__owner", "challenged__owner")


def accepted(campaign: Campaign) -> QuerySet[Challenge]:
    return pending([campaign]).filter(status=Challenge.Status.ACCEPTED)


def obstacle(challenge: Challenge, others: Iterable[Challenge]) -> str:
    """Why it cannot be accepted yet: a crew has one table a night. Empty if it can."""
    for other in others:
        if other.is_accepted and other != challenge and set(other.crews) & set(challenge.crews):
            return f"It can be accepted once {other} has been fought or called off."
    return ""
