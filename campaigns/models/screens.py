from django.db import models
from django.urls import reverse

from campaigns.models.leagues import Campaign
from campaigns.models.links import new_link_code


class ScreenLink(models.Model):
    """Shows the club's screen, and no more of its league, to anyone who has the code. Revoking deletes it.

    Like a `CrewLink`, it is neither journaled nor exported.
    """

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="screen_link")
    code = models.CharField(max_length=32, unique=True, default=new_link_code)

    def __str__(self) -> str:
        return f"The link to the screen of {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("screen", args=[self.code])
