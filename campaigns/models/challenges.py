from django.db import models
from django.urls import reverse

from campaigns.models.leagues import Campaign
from rosters.models import Crew, Journaled


class Challenge(Journaled):
    """One crew's call for a game against another. It is over once the two have met."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="challenges")
    challenger = models.ForeignKey(Crew, models.PROTECT, related_name="+")
    challenged = models.ForeignKey(Crew, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.challenger} v {self.challenged}"

    def get_absolute_url(self) -> str:
        return reverse("challenges", args=[self.campaign_id])

    @property
    def crews(self) -> tuple[Crew, Crew]:
        return self.challenger, self.challenged

    @property
    def is_accepted(self) -> bool:
        return self.status == self.Status.ACCEPTED
