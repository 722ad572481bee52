"""A league's dates, and who is coming to them."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Attendance, Campaign, LeagueDate

# A date is still tonight's for this long after it starts, even past midnight.
EVENING = timedelta(hours=8)


@dataclass(frozen=True)
class Turnout:
    """User ids. Whoever has checked in is also coming."""

    coming: frozenset[int] = frozenset()
    checked_in: frozenset[int] = frozenset()
    not_coming: frozenset[int] = frozenset()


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
