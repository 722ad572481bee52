"""What the end of a season leaves: the organisers' awards, and the way to the next season."""

from django.db import models

from campaigns.models.leagues import Campaign, Membership
from rosters.models import Crew, Journaled, Member
from rules.terms import NAME_LENGTH


class Award(Journaled):
    """An organiser's own prize, for a player, for a crew, or for a model of a crew."""

    LONGEST_CITATION = 200

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="awards")
    title = models.CharField(max_length=NAME_LENGTH)
    citation = models.CharField(max_length=LONGEST_CITATION, blank=True, help_text="What it is for.")
    player = models.ForeignKey(Membership, models.PROTECT, null=True, blank=True, related_name="+")
    crew = models.ForeignKey(Crew, models.PROTECT, null=True, blank=True, related_name="+")
    member = models.ForeignKey(Member, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(player__isnull=False, crew=None, member=None)
                | models.Q(player=None, crew__isnull=False),
                name="an_award_has_one_winner",
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def winner(self) -> str:
        if self.player:
            return str(self.player.user)
        return f"{self.member} of {self.crew}" if self.member else str(self.crew)


class SeasonLink(models.Model):
    """Says that one league is the next season of another.

    Nothing else joins them, so each can be exported or deleted alone. It is outside the journal and exports.
    """

    earlier = models.ForeignKey(Campaign, models.CASCADE, related_name="later_links")
    later = models.OneToOneField(Campaign, models.CASCADE, related_name="earlier_link")

    def __str__(self) -> str:
        return f"{self.later} follows {self.earlier}"
