from functools import cached_property
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.leagues import Campaign
from rosters.models import Crew, Entry, Journaled, Member
from rules import steps
from rules.models import Pinned, objective_names
from rules.report import Report
from rules.state import BattleState, Memo, SideState
from rules.steps.base import PAYLOAD_VERSION


class Battle(Journaled, Pinned):
    class Status(models.TextChoices):
        PREPARING = "preparing", "Preparing"
        PLAYING = "playing", "Being played"
        REPORTED = "reported", "Result to confirm"
        STORY = "story", "Story Phase"
        DONE = "done", "Done"

    class Confirmation(models.TextChoices):
        PENDING = "pending"
        CONFIRMED = "confirmed"
        DISPUTED = "disputed"

    UNREPORTED = (Status.PREPARING, Status.PLAYING)
    APPLIED = (Status.STORY, Status.DONE)

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="battles")
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.PREPARING)
    created_at = models.DateTimeField(auto_now_add=True)
    played_on = models.DateField()
    forfeit = models.BooleanField(default=False, help_text="It counts in the standings, but marks no rival.")
    past = models.BooleanField(default=False, help_text="From before the league moved here, so it paid nothing.")
    conflicts = models.JSONField(default=list, help_text="How a game that was logged late disagrees with the ledger.")

    objective = models.CharField(max_length=80, blank=True)
    attacker = models.ForeignKey(Crew, models.PROTECT, null=True, blank=True, related_name="+")
    underdog = models.ForeignKey(Crew, models.PROTECT, null=True, blank=True, related_name="+")
    home_turf_of = models.ForeignKey(Crew, models.PROTECT, null=True, blank=True, related_name="+")
    hazard = models.CharField(max_length=80, blank=True)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    search_tokens = models.PositiveSmallIntegerField(default=0)
    objective_tokens = models.PositiveSmallIntegerField(default=0)

    report = models.JSONField(null=True, blank=True, help_text="A `rules.report.Report`.")
    reported_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    reported_at = models.DateTimeField(null=True, blank=True)
    winner = models.ForeignKey(Crew, models.PROTECT, null=True, blank=True, related_name="+")
    confirmation = models.CharField(max_length=10, choices=Confirmation.choices, default=Confirmation.PENDING)
    undo_agreed = models.JSONField(default=dict, help_text="By user id, the entry in which they asked for an undo.")

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "status"]),
            models.Index(fields=["campaign", "played_on", "id"], name="latest_games"),
        ]

    def __str__(self) -> str:
        return f"{self.objective_name or 'Battle'}, {self.played_on.day} {self.played_on:%b %Y}"

    def get_absolute_url(self) -> str:
        return reverse("battle", args=[self.pk])

    @property
    def objective_name(self) -> str:
        if self.forfeit:
            return "Forfeit"
        if not self.objective:
            return ""
        return objective_names(self.rulebook_id).get(self.objective) or self.book.objectives[self.objective].name

    @property
    def is_unreported(self) -> bool:
        return self.status in self.UNREPORTED

    @property
    def is_applied(self) -> bool:
        return self.status in self.APPLIED

    @cached_property
    def state(self) -> BattleState:
        """Without its sides, which are rows of their own."""
        return BattleState(
            id=self.pk,
            sides=(),
            objective=self.objective,
            attacker=self.attacker_id,
            underdog=self.underdog_id,
            home_turf_of=self.home_turf_of_id,
            hazard=self.hazard,
            report=None if self.report is None else Report.model_validate(self.report),
            began=self.created_at,
        )


class Side(Journaled):
    """One crew's part in a battle: its state at the start, and whether it agrees with the result."""

    class Stance(models.TextChoices):
        AGREES = "agrees"
        DISPUTES = "disputes"

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="sides")
    crew = models.ForeignKey(Crew, models.PROTECT, related_name="sides")
    opponent = models.ForeignKey(Crew, models.PROTECT, related_name="+")
    meeting = models.PositiveSmallIntegerField(default=0, help_text="Which mark against the rival this game was.")
    rival_reach = models.PositiveSmallIntegerField(default=0)
    reach = models.PositiveIntegerField(default=0)
    reputation = models.IntegerField()
    tier = models.PositiveSmallIntegerField()
    ready_to_ascend = models.BooleanField(default=False)
    lineup = models.JSONField(default=list)
    sitting_out = models.JSONField(default=list)
    memo = models.JSONField(default=dict, help_text="A `rules.state.Memo`.")
    lent = models.BooleanField(default=False, help_text="The opponent may enter this battle for the crew.")
    stance = models.CharField(max_length=10, choices=Stance.choices, blank=True)
    objection = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["battle", "crew"], name="one_side_per_crew"),
            models.CheckConstraint(condition=~models.Q(crew=models.F("opponent")), name="no_crew_fights_itself"),
        ]

    def __str__(self) -> str:
        return f"{self.crew} in {self.battle}"

    @cached_property
    def state(self) -> SideState:
        return SideState(
            crew=self.crew_id,
            reputation=self.reputation,
            tier=self.tier,
            ready_to_ascend=self.ready_to_ascend,
            lineup=tuple(self.lineup),
            sitting_out=tuple(self.sitting_out),
            meeting=self.meeting,
            memo=Memo.model_validate(self.memo),
        )


class StepQuerySet(models.QuerySet["Step"]):
    def open(self) -> Self:
        return self.filter(closed_by=None, void=False)


class Step(Journaled, Pinned):
    """Something that one crew must roll or choose: a stored `rules.steps.Step`."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="steps")
    battle = models.ForeignKey(Battle, models.PROTECT, null=True, blank=True, related_name="steps")
    crew = models.ForeignKey(Crew, models.PROTECT, related_name="steps")
    member = models.ForeignKey(Member, models.PROTECT, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=40)
    phase = models.PositiveSmallIntegerField()
    payload = models.JSONField(default=dict)
    payload_version = models.PositiveSmallIntegerField(default=PAYLOAD_VERSION)
    closed_by = models.ForeignKey(Entry, models.PROTECT, null=True, blank=True, related_name="closed_steps")
    outcome = models.JSONField(default=dict, help_text="What was asked and rolled, what it meant, and what changed.")

    objects = StepQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["crew"], condition=models.Q(closed_by=None), name="open_steps")]

    def __str__(self) -> str:
        return f"{self.kind} for {self.crew}"

    def get_absolute_url(self) -> str:
        return reverse("step", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.closed_by_id is None and not self.void

    @property
    def is_worth_telling(self) -> bool:
        return "headline" in self.outcome or "changes" in self.outcome

    @cached_property
    def state(self) -> steps.Step:
        columns = {"kind": self.kind, "crew": self.crew_id, "member": self.member_id, "phase": self.phase}
        return steps.Step.model_validate(self.payload | columns)
