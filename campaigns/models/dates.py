import secrets
from datetime import datetime

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as formatted

from campaigns.models.leagues import VENUE_LENGTH, Campaign, Membership
from rosters.models import Journaled


class LeagueDate(Journaled):
    """A day and time on which the league meets. Its `Night` exists only once crews are paired."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="dates")
    starts_at = models.DateTimeField()
    venue = models.CharField(max_length=VENUE_LENGTH, blank=True, help_text="Only if it is not the league's own.")
    called_off = models.BooleanField(default=False)

    class Meta:
        ordering = ["starts_at", "pk"]

    def __str__(self) -> str:
        return formatted(self.local_start, r"l j F \a\t H:i")

    def get_absolute_url(self) -> str:
        return f"{reverse('dates', args=[self.campaign_id])}#date-{self.pk}"

    @property
    def local_start(self) -> datetime:
        return self.starts_at.astimezone(self.campaign.zone)

    @property
    def is_today(self) -> bool:
        return self.local_start.date() == timezone.localdate(timezone=self.campaign.zone)

    @property
    def place(self) -> str:
        return self.venue or self.campaign.venue


class Attendance(Journaled):
    """One player's answer for a date. A player who has not answered has no row."""

    date = models.ForeignKey(LeagueDate, models.PROTECT, related_name="attendances")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    coming = models.BooleanField()
    checked_in = models.BooleanField(default=False, help_text="The player is at the venue.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["date", "user"], condition=models.Q(void=False), name="one_answer")
        ]

    def __str__(self) -> str:
        return f"{self.user} on {self.date}"


def new_calendar_code() -> str:
    return secrets.token_hex(16)


class CalendarLink(models.Model):
    """Lets a member's calendar app read the league's dates. Like a `CrewLink`, it is outside the journal."""

    membership = models.OneToOneField(Membership, models.CASCADE, related_name="calendar_link")
    code = models.CharField(max_length=32, unique=True, default=new_calendar_code)

    def __str__(self) -> str:
        return f"The calendar of {self.membership}"

    def get_absolute_url(self) -> str:
        return reverse("calendar-feed", args=[self.code])
