"""The live tracker's history of moves."""

from functools import cached_property

from django.conf import settings
from django.db import models

from campaigns.models.battles import Battle
from rules.tracker import Game


class Tap(models.Model):
    """One move on a battle's tracker, with the whole game state after it. Rows are only added, even for an undo.

    They change nothing in the league until the result is reported, so they are not journaled.
    """

    battle = models.ForeignKey(Battle, models.PROTECT, related_name="taps")
    number = models.PositiveIntegerField()
    undo_to = models.PositiveIntegerField(help_text="The number of the tap whose game an undo restores; 0 is none.")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    move = models.CharField(max_length=20)
    said = models.JSONField(default=list, help_text="What happened, in sentences.")
    game = models.JSONField(default=dict, help_text="A `rules.tracker.Game`.")
    key = models.CharField(max_length=64, unique=True, help_text="The idempotency key, hashed with the actor's id.")
    fingerprint = models.CharField(max_length=64, blank=True)
    phone = models.CharField(max_length=64, blank=True, default="", help_text="The id of the browser that sent it.")
    seen = models.PositiveIntegerField(null=True, blank=True, help_text="The latest tap that its page showed.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "number"], name="one_tap_per_number")]

    def __str__(self) -> str:
        return " ".join(self.said)

    @cached_property
    def state(self) -> Game:
        return Game.model_validate(self.game)
