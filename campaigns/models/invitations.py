from datetime import timedelta

from django.db import models
from django.urls import reverse

from campaigns.models.battles import Battle
from campaigns.models.links import new_link_code
from rosters.models import Crew


class Invitation(models.Model):
    """Offers one game against a crew to whoever first answers its code. It changes nothing, so it is not journaled."""

    LASTS = timedelta(hours=24)

    crew = models.ForeignKey(Crew, models.CASCADE, related_name="invitations")
    code = models.CharField(max_length=32, unique=True, default=new_link_code)
    created_at = models.DateTimeField(auto_now_add=True)
    objective = models.CharField(max_length=80, blank=True)
    rating_limit = models.PositiveSmallIntegerField(null=True, blank=True)
    tier = models.PositiveSmallIntegerField(null=True, blank=True)
    battle = models.ForeignKey(Battle, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"A game against {self.crew}"

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.pk])
