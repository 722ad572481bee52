"""Neither table belongs to a league, so both are outside the journal and exports."""

from typing import Any

from django.db import models
from django.urls import reverse


class Site(models.Model):
    """The owner's choices, and how the site's upkeep last went. There is one row, once there is something to store."""

    invitation_only = models.BooleanField(default=False)
    invite_code = models.CharField(max_length=40, blank=True, help_text="Lets people sign up, without a league.")
    time_zone = models.CharField(max_length=64, blank=True, help_text="Without one, WASTELAND_TIME_ZONE holds.")
    verified_at = models.DateTimeField(null=True, blank=True)
    fault_count = models.PositiveIntegerField(default=0)
    first_faults = models.TextField(blank=True, help_text="One on each line.")
    backup_failure = models.TextField(blank=True, help_text="Why the last daily backup was not made.")

    def __str__(self) -> str:
        return "The site"

    @classmethod
    def load(cls) -> "Site":
        return cls.objects.filter(pk=1).first() or cls(pk=1)

    @classmethod
    def store(cls, **values: Any) -> None:
        cls.objects.update_or_create(pk=1, defaults=values)

    @property
    def invitation_path(self) -> str:
        """It is empty while anyone may sign up."""
        return f"{reverse('sign-up')}?invite={self.invite_code}" if self.invitation_only else ""


class Claim(models.Model):
    """A link that makes its user an owner."""

    key = models.CharField(primary_key=True, max_length=64, help_text="A hash of the link's code.")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"A link until {self.until}"
