"""Rulebooks as stored: immutable, and named by their content."""

import json
from functools import lru_cache
from typing import Self

from django.db import models

from rules.rulebook import Rulebook, builtin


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


class Ruled(models.Model):
    """A row that is played by one version of the rulebook."""

    rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, related_name="+")

    class Meta:
        abstract = True

    @property
    def book(self) -> Rulebook:
        return open_rulebook(self.rulebook_id)
