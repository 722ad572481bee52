from django.db import models
from django.utils import timezone

from campaigns.models.leagues import Campaign
from rosters.models import Journaled


class Announcement(Journaled):
    """Something that an organiser tells the whole league. One that is taken down is void."""

    LONGEST = 500

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="announcements")
    text = models.TextField(max_length=LONGEST)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text
