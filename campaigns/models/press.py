"""What people add to the Gazette. All else in an edition is derived."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from campaigns.models.battles import Battle
from campaigns.models.leagues import Campaign
from campaigns.models.nights import Night
from rosters.models import Journaled, Photo

LONGEST_REPORT, LONGEST_HEADLINE = 3000, 80


class BattleReport(Journaled):
    """A player's words on a battle, a photo of it, or both."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="battle_reports")
    battle = models.ForeignKey(Battle, models.PROTECT, related_name="battle_reports")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    text = models.TextField(blank=True, max_length=LONGEST_REPORT, help_text="Markdown.")
    photo = models.ForeignKey(Photo, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.user} on {self.battle}"

    @classmethod
    def standing(cls) -> models.QuerySet["BattleReport"]:
        """Those that are shown. One is left empty when its writer's account closes and takes the photo with it."""
        shown = cls.objects.filter(void=False, battle__void=False, battle__status__in=Battle.APPLIED)
        return shown.exclude(text="", photo=None).select_related("user")

    @property
    def photo_url(self) -> str | None:
        return reverse("photo", args=[self.photo_id]) if self.photo_id else None


class Headline(Journaled):
    """An organiser's headline for a night's edition. An empty one leaves the Gazette's own."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="headlines")
    night = models.ForeignKey(Night, models.PROTECT, related_name="headlines")
    text = models.CharField(max_length=LONGEST_HEADLINE, blank=True)

    def __str__(self) -> str:
        return self.text

    @classmethod
    def standing(cls) -> models.QuerySet["Headline"]:
        """At most one for each night."""
        return cls.objects.filter(void=False).exclude(text="")
