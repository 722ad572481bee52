"""Parties, characters and games are written through the journal. Removing one sets `void`; no row is deleted."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from ferals.limits import LONGEST_TEXT
from rosters.models import Entry, Journaled

ATTRIBUTES = ("agility", "strength", "wisdom")
TRAITS = ("non_combat_trait", "firearm_trait", "knife_trait")


class Party(Journaled):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    name = models.CharField(max_length=LONGEST_TEXT)

    class Meta:
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("ferals-party", args=[self.pk])


class Character(Journaled):
    party = models.ForeignKey(Party, models.PROTECT, related_name="characters")
    name = models.CharField(max_length=LONGEST_TEXT)
    non_combat_trait = models.CharField("non-combat trait", max_length=LONGEST_TEXT)
    firearm_trait = models.CharField(max_length=LONGEST_TEXT)
    knife_trait = models.CharField(max_length=LONGEST_TEXT)
    agility = models.PositiveSmallIntegerField(null=True, blank=True)
    strength = models.PositiveSmallIntegerField(null=True, blank=True)
    wisdom = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Game(Journaled):
    """One game that a party plays, from its first turn until it is finished."""

    party = models.ForeignKey(Party, models.PROTECT, related_name="games")
    number = models.PositiveIntegerField(help_text="Counted within the party.")
    started_at = models.DateTimeField(auto_now_add=True)
    turn = models.PositiveIntegerField(default=1)
    over = models.BooleanField(default=False)
    survivors = models.JSONField(default=dict, help_text="Each character's counters, by its id.")

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(fields=["party", "number"], name="one_game_per_party_and_number"),
            models.UniqueConstraint(fields=["party"], condition=models.Q(over=False), name="one_open_game_per_party"),
        ]

    def __str__(self) -> str:
        return f"Game {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("ferals-game", args=[self.pk])


class Tap(models.Model):
    """One move in a game's log. Its journal entry holds the text, and the values that an undo restores."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="taps")
    entry = models.OneToOneField(Entry, models.PROTECT, related_name="+")
    turn = models.PositiveIntegerField()
    phone = models.CharField(max_length=64, blank=True, default="", help_text="The browser that made it, or undid it.")
    drawn_at = models.DateTimeField(null=True, blank=True, help_text="When the page that did so was drawn.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.entry.summary

    @property
    def undone(self) -> bool:
        return self.entry.undone_by_id is not None
