"""A league's dates, and who is coming to them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import Http404
from django.utils import timezone

from campaigns.core import policy
from campaigns.models import Attendance, CalendarLink, Campaign, LeagueDate, Membership, Night
from web.prepared import prepared
from web.requests import AnyUser

# A date is still tonight's for this long after it starts, even past midnight.
EVENING = timedelta(hours=8)
# Pairings this shortly before a date mean that it has begun.
PAIRED_EARLY = timedelta(hours=1)


@dataclass(frozen=True)
class Turnout:
    """User ids. Whoever has checked in is also coming."""

    coming: frozenset[int] = frozenset()
    checked_in: frozenset[int] = frozenset()
    not_coming: frozenset[int] = frozenset()


@dataclass
class AnsweredDate:
    date: LeagueDate
    coming: list[AbstractBaseUser] = field(default_factory=list)
    not_coming: list[AbstractBaseUser] = field(default_factory=list)
    checked_in: list[AbstractBaseUser] = field(default_factory=list)
    # Whether the reader is coming, if they have said.
    own_answer: bool | None = None


def dates(campaign: Campaign) -> QuerySet[LeagueDate]:
    """Earliest first, with those that were called off."""
    return campaign.dates.filter(void=False)


def tonight(campaign: Campaign) -> LeagueDate | None:
    """The date that is today in the league's time zone, or is still going on. Of several, the nearest to now."""
    now = timezone.localtime(timezone=campaign.zone)
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    today = dates(campaign).filter(
        called_off=False, starts_at__gte=min(midnight, now - EVENING), starts_at__lt=midnight + timedelta(days=1)
    )
    return min(today, key=lambda date: abs(date.starts_at - now), default=None)


def turnout(date: LeagueDate | None) -> Turnout:
    answers = list(Attendance.objects.filter(date=date, void=False)) if date else []
    return Turnout(
        coming=frozenset(each.user_id for each in answers if each.coming),
        checked_in=frozenset(each.user_id for each in answers if each.checked_in),
        not_coming=frozenset(each.user_id for each in answers if not each.coming),
    )


def visible(user: AnyUser) -> QuerySet[LeagueDate]:
    return LeagueDate.objects.filter(campaign__in=policy.campaigns(user), void=False).select_related("campaign")


def upcoming(campaign: Campaign) -> QuerySet[LeagueDate]:
    """With tonight's, and those that were called off. An ended season has none."""
    ahead = dates(campaign).filter(starts_at__gte=timezone.now() - EVENING)
    return ahead.none() if campaign.ended_at else ahead


def next_dates(leagues: Iterable[Campaign]) -> list[LeagueDate]:
    """Each league's next date, after any that were called off before it. One that is under way is left to its night."""
    now, found, complete = timezone.now(), [], set()
    for date in _ahead([league.pk for league in leagues], since=now - EVENING, unless_paired_by=now + PAIRED_EARLY):
        if date.campaign_id not in complete:
            found.append(date)
        if not date.called_off:
            complete.add(date.campaign_id)
    return found


@prepared
def _ahead(leagues: Collection[int], *, since: datetime, unless_paired_by: datetime) -> QuerySet[LeagueDate]:
    paired = Night.objects.filter(date=OuterRef("pk"), void=False)
    ahead = LeagueDate.objects.filter(campaign__in=leagues, campaign__ended_at=None, void=False, starts_at__gte=since)
    return ahead.exclude(Exists(paired), starts_at__lt=unless_paired_by).select_related("campaign")


@prepared
def _answers(dates: Collection[int]) -> QuerySet[Attendance]:
    stays = Membership.objects.filter(campaign=OuterRef("date__campaign"), user=OuterRef("user"), void=False)
    return Attendance.objects.filter(Exists(stays), date__in=dates, void=False).select_related("user").order_by("pk")


def with_answers(some: Iterable[LeagueDate], user_id: int | None) -> list[AnsweredDate]:
    """Only the answers of those who are still in the league."""
    by_date: dict[int, AnsweredDate] = {date.pk: AnsweredDate(date) for date in some}
    for row in _answers(by_date):
        each = by_date[row.date_id]
        (each.coming if row.coming else each.not_coming).append(row.user)
        if row.checked_in:
            each.checked_in.append(row.user)
        if row.user_id == user_id:
            each.own_answer = row.coming
    return list(by_date.values())


def nights(campaign: Campaign) -> QuerySet[Night]:
    """Latest first, each with its `table_count`."""
    tables = Count("pairings", filter=Q(pairings__void=False, pairings__second__isnull=False))
    found = campaign.nights.filter(void=False).select_related("date__campaign")
    return found.annotate(table_count=tables).order_by(Coalesce("date__starts_at", "created_at").desc(), "-pk")


def calendar_link(campaign: Campaign, user_id: int | None) -> CalendarLink | None:
    return CalendarLink.objects.filter(membership__campaign=campaign, membership__user=user_id).first()


def subscriber(code: str) -> Membership:
    """A link works only while its player could open the league."""
    members = Membership.objects.filter(calendar_link__code=code, void=False, user__is_active=True)
    found = members.select_related("campaign", "user").first()
    if found is None or not policy.campaigns(found.user).filter(pk=found.campaign_id).exists():
        raise Http404("This calendar's link is revoked or mistyped. Make a new one on the league's Dates page.")
    return found
