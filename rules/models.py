"""Rulebooks as stored: immutable, and named by their content."""

import json
from functools import lru_cache
from typing import Self

from django.db import models

from rules.rulebook import Rulebook, builtin, editing


class StoredRulebook(models.Model):
    digest = models.CharField(primary_key=True, max_length=32)
    # Text, because PostgreSQL's JSON type reorders keys and a table's rows have an order.
    data = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def keep(cls, book: Rulebook) -> Self:
        stored, _ = cls.objects.defer("data").get_or_create(
            digest=book.digest, defaults={"data": lambda: json.dumps(book.as_data())}
        )
        return stored


@lru_cache(maxsize=8)
def open_rulebook(digest: str) -> Rulebook:
    """A digest always names the same content, so the cache is never stale."""
    if digest == builtin().digest:
        return builtin()
    return Rulebook.model_validate_json(StoredRulebook.objects.get(digest=digest).data)


@lru_cache(maxsize=8)
def _open_extended(digest: str, later: str) -> Rulebook:
    return editing.extended(open_rulebook(digest), open_rulebook(later))


@lru_cache(maxsize=1024)
def objective_names(digest: str) -> dict[str, str]:
    """A list of battles needs just these, of more versions than can be kept open."""
    if digest == builtin().digest:
        return {key: each.name for key, each in builtin().objectives.items()}
    data = json.loads(StoredRulebook.objects.get(digest=digest).data)
    objectives = data.get("scenarios", {}) | data["objectives"]
    return {key: each["name"] for key, each in objectives.items()}


class Ruled(models.Model):
    """A row that is played by one version of the rulebook."""

    rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, related_name="+")

    class Meta:
        abstract = True

    @property
    def book(self) -> Rulebook:
        return open_rulebook(self.rulebook_id)


class Pinned(Ruled):
    """A row that keeps the version it began with, yet knows of a Perk or weapon that a model may gain meanwhile.

    The two versions are joined when they are read, so a house rule stores one rulebook however many are in use.
    """

    extended_by = models.ForeignKey(
        StoredRulebook,
        models.PROTECT,
        null=True,
        blank=True,
        db_index=False,
        related_name="+",
        help_text="The league's latest version that added an entry.",
    )

    class Meta:
        abstract = True

    @property
    def book(self) -> Rulebook:
        return _open_extended(self.rulebook_id, self.extended_by_id) if self.extended_by_id else super().book
