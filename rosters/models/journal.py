from typing import Any, ClassVar

from django.conf import settings
from django.db import models


class Journaled(models.Model):
    """A row that is written only through `rosters.journal`. It is never deleted: taking it back makes it void.

    A subclass may cache its `state`, the row as the rules see it. Saving or refreshing the row drops that.
    """

    # The fields that hold amounts, or mappings of amounts. Taking back a change to one gives back the difference.
    counters: ClassVar[tuple[str, ...]] = ()

    void = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        self.forget_state()
        super().save(**options)

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        self.forget_state()
        super().refresh_from_db(*args, **options)

    def forget_state(self) -> None:
        self.__dict__.pop("state", None)


class Entry(models.Model):
    """One write: who did what, why, and with which dice."""

    class Dice(models.TextChoices):
        TYPED = "typed", "typed in"
        SERVER = "server", "rolled by the server"
        PICKED = "picked", "picked by name"

    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    kind = models.CharField(max_length=40)
    summary = models.TextField()
    reason = models.TextField(blank=True)
    notes = models.JSONField(default=list, help_text="What changed, in sentences.")
    highlights = models.JSONField(default=list, help_text="Those of the notes that belong in a story.")
    dice = models.JSONField(default=list)
    dice_source = models.CharField(max_length=10, choices=Dice.choices, blank=True)
    crews = models.ManyToManyField("rosters.Crew", related_name="entries")
    key = models.CharField(max_length=64, unique=True, help_text="The idempotency key, hashed with the actor's id.")
    fingerprint = models.CharField(max_length=64, blank=True, help_text="A hash of the request that the key came with.")
    subject = models.CharField(max_length=60, blank=True, help_text="The row that the write returned, as label:id.")
    undone_by = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="undid")

    class Meta:
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return self.summary


class Change(models.Model):
    """What an entry did to one row. `before` and `after` hold just the fields that it changed."""

    class Kind(models.TextChoices):
        CREATED = "created"
        CHANGED = "changed"
        RELIED_ON = "relied-on"

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="changes")
    kind = models.CharField(max_length=10, choices=Kind.choices)
    table = models.CharField(max_length=40)
    row = models.PositiveBigIntegerField()
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "row", "entry"], name="one_change_per_row_and_entry")]

    def __str__(self) -> str:
        return f"{self.kind} {self.table} {self.row}"
