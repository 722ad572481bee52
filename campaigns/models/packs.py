from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format

from campaigns.models.leagues import Campaign


class Pack(models.Model):
    """A league night's printout, which a job makes. It is no part of the game, so it is not journaled."""

    WHOSE = {
        "everyone": "Every crew",
        "present": "Those in the latest pairings",
        "changed": "Those changed since their last pack",
    }

    class Status(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="packs")
    created_at = models.DateTimeField(auto_now_add=True)
    paper = models.CharField(max_length=10)
    save_ink = models.BooleanField(default=False)
    site = models.CharField(max_length=300, help_text="The address that its QR codes lead to.")
    crews = models.JSONField(default=list)
    printed = models.PositiveSmallIntegerField(default=0, help_text="How many of its crews are done.")
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.WAITING)
    pdf = models.BinaryField(default=bytes, help_text="Emptied once the league has newer packs.")

    def __str__(self) -> str:
        return f"Pack of {date_format(timezone.localdate(self.created_at), 'j M Y')}"

    def get_absolute_url(self) -> str:
        return reverse("pack", args=[self.pk])

    @property
    def total(self) -> int:
        return len(self.crews)
