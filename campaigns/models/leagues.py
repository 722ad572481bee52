import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse

from rosters.models import Crew, Entry, Journaled
from rules.models import StoredRulebook, open_rulebook
from rules.rulebook import Rulebook
from rules.terms import NAME_LENGTH


def new_invite_code() -> str:
    # No 0, o, 1, l or i: a code may be read out across a room.
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(12))


class Campaign(Journaled):
    """A league."""

    name = models.CharField(max_length=NAME_LENGTH)
    rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, related_name="+")
    invite_code = models.CharField(max_length=32, unique=True, default=new_invite_code)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk])

    @property
    def book(self) -> Rulebook:
        return open_rulebook(self.rulebook_id)

    @property
    def crews(self) -> models.QuerySet[Crew]:
        """The crews that have entered, whether or not they have ended since."""
        return Crew.objects.filter(enrolment__campaign=self, void=False).exclude(status="draft")

    @property
    def entries(self) -> models.QuerySet[Entry]:
        return Entry.objects.filter(record__campaign=self)


class Membership(Journaled):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="memberships")
    organiser = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"


class Enrolment(Journaled):
    """The league that a crew plays in or, while the crew is a draft, is being built for."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="enrolments")
    crew = models.OneToOneField(Crew, models.PROTECT, related_name="enrolment")
    legacies = models.JSONField(default=list, help_text="The ids of those that the draft will take as it enters.")
    waiver_asked = models.BooleanField(default=False)
    waiver = models.TextField(blank=True, help_text="Why an organiser let the crew in although it broke a limit.")

    def __str__(self) -> str:
        return f"{self.crew} in {self.campaign}"


class Record(models.Model):
    """Places a journal entry in a league and a battle, of which the journal itself knows nothing."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="record")
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="records")
    battle = models.ForeignKey("campaigns.Battle", models.PROTECT, null=True, blank=True, related_name="records")

    def __str__(self) -> str:
        return str(self.entry)
