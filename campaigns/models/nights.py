import datetime

from django.db import models
from django.db.models import Func, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.db.models.lookups import IsNull
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format

from campaigns.models.battles import Battle
from campaigns.models.dates import LeagueDate
from campaigns.models.leagues import Campaign, RoundPlan
from rosters.models import Crew, Journaled
from rules.terms import CrewStatus

# For this long after it is paired, a night is tonight's.
NIGHT_LASTS = datetime.timedelta(hours=24)


class Night(Journaled):
    """The pairings of a league night, or of a tournament's round."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="nights")
    date = models.ForeignKey(LeagueDate, models.PROTECT, null=True, blank=True, related_name="nights")
    created_at = models.DateTimeField(auto_now_add=True)
    rivalry = models.BooleanField(default=False, help_text="Rematches were favoured.")
    number = models.PositiveSmallIntegerField(default=0, help_text="Which round it is. A league night has 0.")
    clock_ends_at = models.DateTimeField(null=True, blank=True, help_text="Set while the round's clock runs.")
    clock_left = models.PositiveIntegerField(null=True, blank=True, help_text="In seconds, while it is paused.")

    def __str__(self) -> str:
        return f"Round {self.number}" if self.number else f"League night, {date_format(self.day, 'j M Y')}"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.pk])

    @property
    def plan(self) -> RoundPlan:
        return self.campaign.round_plan(self.number)

    @property
    def is_last_round(self) -> bool:
        return self.number >= self.campaign.round_count

    @property
    def day(self) -> datetime.date:
        """That of its date, if it has one, since crews can be paired days ahead."""
        return timezone.localdate(self.date.starts_at if self.date else self.created_at, self.campaign.zone)

    @property
    def is_under_way(self) -> bool:
        """One that was paired days ahead is tonight's again around the start of its date. A round has no day."""
        if self.number:
            return not self.campaign.ended_at
        now = timezone.now()
        if self.date and now - self.date.starts_at > NIGHT_LASTS:
            # It was entered afterwards.
            return False
        is_due = self.date is not None and abs(now - self.date.starts_at) < NIGHT_LASTS / 2
        return is_due or now - self.created_at < NIGHT_LASTS


class Pairing(Journaled):
    """Two crews at a table or, with no second crew, a bye."""

    night = models.ForeignKey(Night, models.PROTECT, related_name="pairings")
    first = models.ForeignKey(Crew, models.PROTECT, related_name="+")
    second = models.ForeignKey(Crew, models.PROTECT, null=True, blank=True, related_name="+")
    pinned = models.BooleanField(default=False)
    table = models.PositiveIntegerField(null=True, blank=True, help_text="Its number, if that is stored.")
    battle = models.ForeignKey(
        Battle, models.PROTECT, null=True, blank=True, related_name="+", help_text="Stored only for a round's table."
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.first} v {self.second}" if self.second else f"A bye for {self.first}"

    @classmethod
    def standing(cls) -> models.QuerySet["Pairing"]:
        # A crew whose entry was undone is a draft again, and private.
        drafts = Q(first__status=CrewStatus.DRAFT) | Q(second__status=CrewStatus.DRAFT)
        return cls.objects.filter(void=False).exclude(drafts)

    @classmethod
    def table_number(cls) -> models.Expression:
        """An annotation. Tables with no stored number count from 1 in the order that they were made, and then byes."""
        older, is_table = Q(pk__lt=OuterRef("pk")), Q(second__isnull=False)
        outer_is_bye = Q(IsNull(models.ExpressionWrapper(OuterRef("second"), models.IntegerField()), True))
        before = cls.standing().filter(
            (is_table & older) | (outer_is_bye & (is_table | older)), night=OuterRef("night")
        )
        count = Func("pk", function="COUNT", output_field=models.IntegerField())
        in_order = Subquery(before.order_by().values(count=count)) + 1
        return Coalesce("table", in_order, output_field=models.IntegerField())
