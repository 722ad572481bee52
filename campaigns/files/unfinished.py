"""The rows of an import that is still running, or has failed.

An import commits a few rows at a time, so that it blocks no other write. Nobody can see them meanwhile: the league
is not public, has no members with accounts, and nobody has its links. Only site-wide reads must skip them.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.contrib.auth import get_user_model
from django.db import connection, models, transaction
from django.utils import timezone
from more_itertools import chunked

from campaigns.core.tables import SELF_REFERENCES, TABLES, stored_by, unfinished_imports
from campaigns.models import Transfer

M = TypeVar("M", bound=models.Model)

DELETED_AT_ONCE = 500
# In seconds. A writer that is waiting for SQLite retries every 0.1, so a pause must be longer.
PAUSE_EVERY, PAUSE = 0.6, 0.11


class TransferAbandoned(Exception):
    """The transfer made no progress for so long that it was marked as failed."""


class ShortTransactions:
    """Pauses now and then between transactions, since SQLite does not queue writers and others could starve."""

    def __init__(self) -> None:
        self._paused_at = time.monotonic()

    @contextmanager
    def atomic(self) -> Iterator[None]:
        with transaction.atomic():
            yield
        if connection.vendor == "sqlite" and time.monotonic() - self._paused_at > PAUSE_EVERY:
            time.sleep(PAUSE)
            self._paused_at = time.monotonic()


def touch(transfer: Transfer, **values: Any) -> None:
    running = Transfer.objects.filter(pk=transfer.pk, status=Transfer.Status.RUNNING)
    if not running.update(touched_at=timezone.now(), **values):
        raise TransferAbandoned


def discard(transfer: Transfer) -> None:
    """Delete what an unfinished import has stored, a little at a time. If this is cut off too, it can be run again.

    Its rulebooks and photos stay: one is named by its content, so another league may have come to share it.
    """
    own, transactions = unfinished_imports().filter(pk=transfer.pk), ShortTransactions()
    for table in reversed((get_user_model(), *TABLES)):
        rows = table._default_manager
        stored = rows.filter(stored_by(own, table)).values_list("pk", flat=True)
        if column := SELF_REFERENCES.get(table):
            for batch in chunked(list(stored.exclude(**{column: None})), DELETED_AT_ONCE):
                with transactions.atomic():
                    rows.filter(pk__in=batch).update(**{column: None})
        for batch in chunked(list(stored), DELETED_AT_ONCE):
            with transactions.atomic():
                own.update(touched_at=timezone.now())
                rows.filter(pk__in=batch).delete()
