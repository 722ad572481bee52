"""Reading announcements. They are for a league's members and its club's screen, even if the league is public."""

from datetime import datetime, timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone

from campaigns.core import policy
from campaigns.models import Announcement, Campaign
from web.prepared import prepared
from web.requests import AnyUser

# Long enough to be seen at the next weekly night.
NEWS_FOR = timedelta(days=8)
MOST_NEWS = 3


def visible_to(user: AnyUser) -> QuerySet[Announcement]:
    return Announcement.objects.filter(campaign__in=policy.campaigns(user)).select_related("campaign")


def of_league(campaign: Campaign) -> QuerySet[Announcement]:
    """Latest first."""
    return campaign.announcements.filter(void=False).order_by("-pk")


def news(campaign: Campaign) -> list[Announcement]:
    return _news(campaign.pk, timezone.now() - NEWS_FOR)


@prepared
def _news(campaign: int, since: datetime) -> QuerySet[Announcement]:
    recent = Announcement.objects.filter(campaign=campaign, void=False, created_at__gt=since)
    return recent.select_related("campaign").order_by("-pk")[:MOST_NEWS]


def latest_news(user: AnyUser) -> list[Announcement]:
    """One from each of the user's leagues that has any, and is not archived."""
    return _latest_news(user, timezone.now() - NEWS_FOR)


@prepared
def _latest_news(user: AnyUser, since: datetime) -> QuerySet[Announcement]:
    recent = visible_to(user).filter(void=False, created_at__gt=since, campaign__archived_at=None)
    latest = recent.values("campaign").annotate(last=Max("pk")).values("last")
    return Announcement.objects.filter(pk__in=latest).select_related("campaign").order_by("-pk")[:MOST_NEWS]
