import secrets

from django.db import models
from django.urls import reverse

from rosters.models import Crew


def new_link_code() -> str:
    return secrets.token_hex(12)


class CrewLink(models.Model):
    """Shows one crew to anyone who has its code. Revoking deletes it.

    It is not journaled, so that no undo brings a revoked link back, and no league's file holds its code.
    """

    crew = models.OneToOneField(Crew, models.CASCADE, related_name="link")
    code = models.CharField(max_length=32, unique=True, default=new_link_code)

    def __str__(self) -> str:
        return f"The link to {self.crew}"

    def get_absolute_url(self) -> str:
        return reverse("shared", args=[self.code])
