from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rosters.looks import Look, look_of
from rosters.models.journal import Journaled
from rosters.models.photos import Photo
from rules.models import Ruled
from rules.profile import Profile
from rules.state import Bounty, CrewState, MemberState, Offer
from rules.terms import NAME_LENGTH, RESOURCES, TOP_TIER, CrewStatus, MemberStatus


class Crew(Journaled, Ruled):
    counters = (*RESOURCES, "chems", "goals")

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="crews")
    name = models.CharField(max_length=NAME_LENGTH)
    faction = models.CharField(max_length=80)
    variant = models.CharField(max_length=80, blank=True)
    status = models.CharField(
        max_length=12, choices=[(each.value, each.title().replace("-", " ")) for each in CrewStatus], default="draft"
    )
    quest_line = models.CharField(max_length=80, blank=True)
    first_quest_line = models.CharField(max_length=80, blank=True, help_text="It decides the Ascension Ability.")
    tier = models.PositiveSmallIntegerField(default=1)
    goals = models.JSONField(default=dict, help_text="Marks by goal id.")
    goal_log = models.JSONField(default=dict, help_text="What made the marks, by goal id.")
    xp = models.PositiveIntegerField("XP", default=0)
    reach = models.PositiveIntegerField(default=0)
    caps = models.PositiveIntegerField(default=0)
    parts = models.PositiveIntegerField(default=0)
    scouting_points = models.PositiveIntegerField(default=0)
    chems = models.JSONField(default=dict, help_text="Doses by Chem id.")
    facilities = models.JSONField(default=list)
    hazard = models.CharField(max_length=80, blank=True)
    nomadic = models.BooleanField(default=False)
    underground = models.BooleanField(default=False)
    feast = models.BooleanField(default=False, help_text="Its next recruits can roll for Nourishment.")
    remarks = models.JSONField(default=list, help_text="How the crew differs from the rulebook, in sentences.")
    colour = models.CharField(max_length=20, blank=True, help_text="Of `rosters.looks`. If empty, its Faction's.")
    emblem = models.CharField(max_length=40, blank=True, help_text="Of `rosters.looks`. If empty, its Faction's.")
    backstory = models.TextField(blank=True, help_text="In Markdown.")

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(tier__range=(1, TOP_TIER)), name="tier_in_range")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("crew", args=[self.pk])

    def shares_player_with(self, other: "Crew") -> bool:
        return self.owner_id is not None and self.owner_id == other.owner_id

    @property
    def is_draft(self) -> bool:
        return self.status == CrewStatus.DRAFT

    @property
    def is_active(self) -> bool:
        return self.status == CrewStatus.ACTIVE

    @property
    def has_ended(self) -> bool:
        return not (self.is_draft or self.is_active)

    @property
    def faction_name(self) -> str:
        return self.book.faction_of(self.faction).name_with(self.variant)

    @property
    def look(self) -> Look:
        return look_of(self.faction, self.colour, self.emblem)

    def state_with(self, members: Iterable["Member"]) -> CrewState:
        """The crew as the rules see it. `members` may include other crews' models; unrelated ones are ignored."""
        members = list(members)
        related = [member.state for member in members if self.pk in (member.crew_id, member.captor_id)]
        informers = (each for each in members if each.shares_with_id == self.pk and not each.fate)
        return CrewState(
            id=self.pk,
            name=self.name,
            owner=self.owner_id,
            faction=self.faction,
            variant=self.variant,
            status=CrewStatus(self.status),
            quest_line=self.quest_line,
            first_quest_line=self.first_quest_line,
            tier=self.tier,
            goals=self.goals,
            resources={resource: getattr(self, resource) for resource in RESOURCES},
            chems=self.chems,
            facilities=tuple(self.facilities),
            hazard=self.hazard,
            nomadic=self.nomadic,
            underground=self.underground,
            members=tuple(member for member in related if member.crew == self.pk),
            captives=tuple(member for member in related if member.captor == self.pk),
            shared_facilities=tuple(each.shared_facility for each in informers),
            feast=self.feast,
        )


class Member(Journaled):
    """A miniature. The columns from `class_id` on are those of `rules.profile.Profile`."""

    crew = models.ForeignKey(Crew, models.PROTECT, related_name="members")
    name = models.CharField(max_length=NAME_LENGTH)
    status = models.CharField(
        max_length=10, choices=[(each.value, each.title()) for each in MemberStatus], default="ready"
    )
    fate = models.CharField(max_length=200, blank=True, help_text="Why it is dead or gone.")
    # A Captive has no table of its own, so that a check constraint can keep each model in one place.
    captor = models.ForeignKey(Crew, models.PROTECT, null=True, blank=True, related_name="captives")
    captured_at = models.DateTimeField(null=True, blank=True)
    companion_of = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="companions")
    temporary = models.BooleanField(default=False, help_text="A Legend hired for one game.")
    bounties = models.JSONField(default=list, help_text="Each a `rules.state.Bounty`.")
    offer = models.JSONField(null=True, blank=True, help_text="A `rules.state.Offer` for this Captive.")
    shares_with = models.ForeignKey(Crew, models.PROTECT, null=True, blank=True, related_name="+")
    shared_facility = models.CharField(max_length=80, blank=True, help_text="Its crew's, which `shares_with` can use.")
    photo = models.ForeignKey(Photo, models.PROTECT, null=True, blank=True, related_name="+")
    notes = models.TextField(blank=True, help_text="In Markdown.")

    class_id = models.CharField(max_length=80)
    class_name = models.CharField(max_length=80)
    rank = models.CharField(max_length=10, choices=[("champion", "Champion"), ("grunt", "Grunt")])
    leader = models.BooleanField(default=False)
    stats = models.JSONField(help_text="Without injuries.")
    lowered = models.JSONField(default=list)
    health = models.PositiveSmallIntegerField()
    perks = models.JSONField(default=list)
    perk_values = models.JSONField(default=dict)
    learned = models.JSONField(default=list)
    weapon_set = models.CharField(max_length=120, blank=True)
    weapons = models.JSONField(default=list)
    price = models.PositiveIntegerField()
    gains = models.JSONField(default=list)
    upgrades = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(captor=None) | models.Q(status="captive") & ~models.Q(captor=models.F("crew")),
                name="only_a_captive_has_a_captor",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def photo_url(self) -> str | None:
        return reverse("photo", args=[self.photo_id]) if self.photo_id else None

    @property
    def profile(self) -> Profile:
        return Profile.model_validate({name: getattr(self, name) for name in Profile.model_fields})

    @staticmethod
    def columns(profile: Profile) -> dict[str, Any]:
        return profile.model_dump(mode="json")

    @staticmethod
    def placed(status: MemberStatus, *, captor: int | None = None, fate: str = "") -> dict[str, Any]:
        """The column values for moving a model to `status`. Moving it cancels any offer for it."""
        captured_at = timezone.now() if captor else None
        return {"status": status, "captor_id": captor, "captured_at": captured_at, "fate": fate[:200], "offer": None}

    @cached_property
    def state(self) -> MemberState:
        return MemberState(
            id=self.pk,
            crew=self.crew_id,
            name=self.name,
            profile=self.profile,
            status=MemberStatus(self.status),
            companion_of=self.companion_of_id,
            temporary=self.temporary,
            captor=self.captor_id,
            captured_at=self.captured_at,
            bounties=tuple(Bounty(**bounty) for bounty in self.bounties),
            offer=Offer(**self.offer) if self.offer else None,
        )
