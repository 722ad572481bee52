"""Cards for the challenges that a player has made or been sent."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaigns.challenges import queries
from campaigns.home.cards import CardKind, TodayCard, Urgency
from campaigns.home.viewer import Viewer
from campaigns.models import Challenge
from web.prepared import prepared


def cards(viewer: Viewer) -> Iterator[TodayCard]:
    """A challenge whose crews are paired has their table's card instead."""
    pending = _bearing_on(viewer.runs, viewer.memberships)
    paired = [set(table.places.values()) for night in viewer.nights for table in night.tables if not table.battle]
    for challenge in pending:
        if any(crew.pk in viewer.runs for crew in challenge.crews) and set(challenge.crews) not in paired:
            yield _card(viewer, challenge, queries.obstacle(challenge, pending))


@prepared
def _bearing_on(crews: Collection[int], leagues: Collection[int]) -> QuerySet[Challenge]:
    bearing = Q(challenger__in=crews) | Q(challenged__in=crews) | Q(status=Challenge.Status.ACCEPTED)
    return queries.pending(leagues).filter(bearing)


def _card(viewer: Viewer, challenge: Challenge, obstacle: str) -> TodayCard:
    card = TodayCard(
        kind=CardKind.CHALLENGE,
        urgency=Urgency.WAITS_FOR_OTHERS,
        title=f"{challenge.challenger} challenges {challenge.challenged}",
        about=challenge.campaign.name,
        url=challenge.get_absolute_url(),
        button="See the challenge",
    )
    if challenge.is_accepted:
        return replace(card, detail="Accepted. You share a table on the next night that you both come to.")
    if obstacle:
        return replace(card, detail=obstacle)
    if challenge.challenged_id not in viewer.runs:
        return replace(card, detail=f"Waiting for {challenge.challenged.owner or 'an organiser'} to answer.")
    return replace(
        card,
        urgency=Urgency.OWN_TIME,
        detail="Accept, and you share a table on the next night that you both come to.",
        button="Accept",
        button_url=reverse("challenge-accept", args=[challenge.pk]),
        posts=True,
    )
