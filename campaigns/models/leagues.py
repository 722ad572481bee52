import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import ClassVar
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from campaigns.models.entry_kinds import EntryKind
from rosters.models import Crew, Entry, Journaled
from rules.formats import FORMATS, Format
from rules.limits import ListLimit
from rules.models import Ruled, StoredRulebook
from rules.swiss import default_rounds
from rules.terms import NAME_LENGTH, TOP_TIER, CrewStatus
from web import site_settings

MAX_POINTS = MaxValueValidator(99)
VENUE_LENGTH = 200
MOST_ROUNDS, MOST_MINUTES, MOST_RATING = 20, 600, 5000


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError("That is not a time zone. Give a name such as Europe/London.")


def format_names() -> dict[str, str]:
    return {each.id: each.name for each in FORMATS.values()}


def new_invite_code() -> str:
    # No 0, o, 1, l or i: a code may be read out across a room.
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(12))


def from_one_to(most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(1), MaxValueValidator(most)]


@dataclass(frozen=True)
class RoundPlan:
    number: int
    # With none, the players of each table choose.
    objective: str | None
    objective_name: str
    minutes: int


class Campaign(Journaled, Ruled):
    """A league, a tournament, or what holds a one-off game and its rematches."""

    RANKINGS = {"reach": "Reach", "wins": "Wins", "points": "Points"}
    SCORES = {"win": "A win", "draw": "A draw", "nothing": "Nothing"}
    # What an organiser can set.
    OPTIONS = (
        *("description", "venue", "time_zone"),
        *("name", "public", "rank_by", "win_points", "draw_points", "loss_points", "ascension_bonus", "bye_counts_as"),
        *("forfeit_counts_as", "server_dice_only", "confirm_every_result", "only_organisers_undo", "discord_webhook"),
    )
    # What the organiser of a format with rounds can set as well.
    ROUND_OPTIONS = ("rounds", "rating_limit", "tier", "round_minutes", "schedule")

    # How long a deleted league can be restored.
    KEPT_WHEN_DELETED = timedelta(days=30)

    name = models.CharField(max_length=NAME_LENGTH)
    format_id = models.CharField("format", max_length=20, choices=format_names, default="reach")
    rounds = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=from_one_to(MOST_ROUNDS), help_text="If blank, enough for its players."
    )
    rating_limit = models.PositiveSmallIntegerField(
        "Rating limit", null=True, blank=True, validators=from_one_to(MOST_RATING)
    )
    tier = models.PositiveSmallIntegerField("Tier", default=1, validators=from_one_to(TOP_TIER))
    round_minutes = models.PositiveSmallIntegerField(
        "minutes in a round", default=60, validators=from_one_to(MOST_MINUTES)
    )
    schedule = models.JSONField(
        default=list, blank=True, help_text="For each round from the first, its `objective` and `minutes`, or nulls."
    )
    invite_code = models.CharField(max_length=32, unique=True, default=new_invite_code)
    created_at = models.DateTimeField(auto_now_add=True)
    based_on = models.ForeignKey(
        StoredRulebook, models.PROTECT, null=True, related_name="+", help_text="The built-in version that it edits."
    )
    aftermath_checked = models.BooleanField(default=False)
    ended_at = models.DateTimeField(null=True, blank=True)
    archived_at = models.DateTimeField(null=True, blank=True)
    deleted_at = models.DateTimeField(null=True, blank=True, help_text="It is void from then, and erased later.")

    description = models.CharField(max_length=2000, blank=True)
    venue = models.CharField(max_length=VENUE_LENGTH, blank=True)
    time_zone = models.CharField(
        max_length=64, blank=True, validators=[validate_time_zone], help_text="If blank, the site's own."
    )

    public = models.BooleanField("anyone with the address can read the league", default=False)
    rank_by = models.CharField(max_length=10, choices=RANKINGS, default="reach")
    win_points = models.PositiveSmallIntegerField("win", default=3, validators=[MAX_POINTS])
    draw_points = models.PositiveSmallIntegerField("draw", default=1, validators=[MAX_POINTS])
    loss_points = models.PositiveSmallIntegerField("loss", default=0, validators=[MAX_POINTS])
    ascension_bonus = models.PositiveSmallIntegerField(
        default=5, validators=[MAX_POINTS], help_text="Added to a player's score for each Ascension."
    )
    bye_counts_as = models.CharField("a bye counts as", max_length=10, choices=SCORES, default="win")
    forfeit_counts_as = models.CharField(
        "an opponent's forfeit counts as", max_length=10, choices=SCORES, default="win"
    )
    server_dice_only = models.BooleanField("only the server rolls dice", default=False)
    confirm_every_result = models.BooleanField("every result waits to be confirmed", default=False)
    only_organisers_undo = models.BooleanField(default=False)
    discord_webhook = models.CharField(
        "Discord webhook", max_length=250, blank=True, help_text="The chronicle is posted to it."
    )
    last_post_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk]) if self.format.is_organised else reverse("games")

    @property
    def format(self) -> Format:
        return FORMATS[self.format_id]

    @property
    def list_limit(self) -> ListLimit | None:
        """None where crews are founded to grow."""
        if self.format.has_progression:
            return None
        return ListLimit(self.rating_limit or self.book.values.starting_rating, self.tier)

    @property
    def round_count(self) -> int:
        """How many rounds it has: as set, or else enough for the lists that are in."""
        return self.rounds or default_rounds(self.crews.count())

    @property
    def has_started(self) -> bool:
        """Whether its first round is paired."""
        return self.nights.filter(void=False).exists()

    def round_plan(self, number: int) -> RoundPlan:
        planned = self.schedule[number - 1] if number <= len(self.schedule) else {}
        objective = self.book.objectives.get(planned.get("objective") or "")
        minutes = planned.get("minutes") or self.round_minutes
        if objective is None:
            return RoundPlan(number, None, "Players' choice", minutes)
        return RoundPlan(number, planned["objective"], objective.name, minutes)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone) if self.time_zone in time_zones() else site_settings.zone()

    @property
    def zone_name(self) -> str:
        return self.zone.key.replace("_", " ")

    @property
    def erased_at(self) -> datetime | None:
        return self.deleted_at + self.KEPT_WHEN_DELETED if self.deleted_at else None

    @property
    def crews(self) -> models.QuerySet[Crew]:
        """The crews that have entered, whether or not they have ended since."""
        return self.crews_of_any_season.filter(enrolment__bygone=False)

    @property
    def crews_of_any_season(self) -> models.QuerySet[Crew]:
        """With the earlier seasons' crews that its Legends and legacies name."""
        return Crew.objects.filter(enrolment__campaign=self, void=False).exclude(status="draft")

    @property
    def active_crews(self) -> models.QuerySet[Crew]:
        return Crew.objects.filter(enrolment__campaign=self, void=False, status=CrewStatus.ACTIVE)

    @property
    def expected_crews(self) -> models.QuerySet[Crew]:
        """Those in play whose players have neither dropped out nor left."""
        dropped = self.memberships.filter(dropped_out=True).values("user")
        of_removed = self.crews.filter(owner=None, entries__kind=EntryKind.PEOPLE)
        return self.active_crews.exclude(owner__in=dropped).exclude(pk__in=of_removed)

    @property
    def entries(self) -> models.QuerySet[Entry]:
        return Entry.objects.filter(record__campaign=self)


class Membership(Journaled):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="memberships")
    organiser = models.BooleanField(default=False)
    organiser_on_claim = models.BooleanField(
        default=False, help_text="A guest from a league's file, who organised there and will again with an account."
    )
    dropped_out = models.BooleanField(default=False)
    checked_in = models.BooleanField(default=False, help_text="Has arrived at a tournament.")
    guest_code = models.CharField(max_length=32, blank=True, db_index=True, help_text="The secret in a guest's link.")
    read_up_to = models.PositiveBigIntegerField(default=0, help_text="The last entry whose notice the user has read.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"


class Enrolment(Journaled):
    """The league that a crew plays in or, while the crew is a draft, is being built for."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="enrolments")
    crew = models.OneToOneField(Crew, models.PROTECT, related_name="enrolment")
    legacies = models.JSONField(default=list, help_text="The ids of those that the draft will take as it enters.")
    lends_next = models.BooleanField(default=False, help_text="Its next opponent may enter that battle for it.")
    waiver_asked = models.BooleanField(default=False)
    waiver = models.TextField(blank=True, help_text="Why an organiser let the crew in although it broke a limit.")
    bygone = models.BooleanField(
        default=False, help_text="It played in an earlier season only, and is here for what it left, such as a Legend."
    )

    def __str__(self) -> str:
        return f"{self.crew} in {self.campaign}"


class Record(models.Model):
    """Links a journal entry to its league and battle, since the journal's own tables know of neither."""

    # Kinds of entry that are never undone, even as dependants, each with what to do instead.
    INSTEAD_OF_UNDO: ClassVar[dict[str, str]] = {
        EntryKind.LEAGUE: "A league cannot be unstarted. End its season instead.",
        EntryKind.JOINED: "Remove the player instead, on the People page.",
        EntryKind.PEOPLE: "Change that on the People page instead.",
        EntryKind.OPTIONS: "Change the setting back instead, under Settings.",
        EntryKind.ARCHIVE: "Archive the league, or bring it back, under Manage.",
        EntryKind.HOUSE_RULE: "Change the rule back instead, under House rules.",
        EntryKind.UNDO: "An undo cannot be undone. Enter again what it took back.",
    }
    # Kinds that change nothing in the game. No other undo takes one back, and undoing one takes back nothing else.
    COSMETIC: ClassVar = (EntryKind.IDENTITY, EntryKind.REMOVAL, EntryKind.BATTLE_REPORT, EntryKind.HEADLINE)
    NOT_UNDONE_ALONE: ClassVar = INSTEAD_OF_UNDO | {
        EntryKind.NOTE_REMOVAL: "A note that was removed is gone for good.",
        EntryKind.LIST: "Take the list back, or hand in another, until the first round is paired.",
        EntryKind.DRAFT: "Edit the draft instead.",
        EntryKind.ATTENDANCE: "Answer again instead, on the league's Dates page.",
        EntryKind.CLOCK: "Pause the clock, add time or reset it instead, on the round's page.",
        EntryKind.UNDO_REQUEST: "Asking for an undo changed nothing in the game, so there is nothing to take back.",
    }

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="record")
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="records")
    battle = models.ForeignKey("campaigns.Battle", models.PROTECT, null=True, blank=True, related_name="records")
    undo_agreed = models.JSONField(
        default=dict, help_text="By user id, the entry in which they asked to undo this one."
    )

    class Meta:
        indexes = [
            models.Index(fields=["campaign"], condition=~models.Q(undo_agreed={}), name="undo_requests"),
            models.Index(fields=["campaign", "entry"], name="latest_records"),
            models.Index(fields=["campaign", "entry"], condition=models.Q(battle=None), name="records_outside_battles"),
        ]

    def __str__(self) -> str:
        return str(self.entry)

    @property
    def offers_undo(self) -> bool:
        return not self.entry.undone_by_id and self.entry.kind not in self.NOT_UNDONE_ALONE
