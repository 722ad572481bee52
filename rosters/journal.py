"""The one way to write: lock, read, act, and record it all as one entry."""

import functools
import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import chain
from typing import Any, ParamSpec, TypeVar, cast
from uuid import uuid4

from django.apps import apps
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import IntegrityError, models, transaction

from rosters.models import Change, Crew, Entry, Journaled, Member
from rules.refusal import Refusal

P = ParamSpec("P")
M = TypeVar("M", bound=models.Model)
J = TypeVar("J", bound=Journaled)


@dataclass(frozen=True)
class Actor:
    """Who writes, and under which idempotency key.

    `fingerprint` is a hash of the request, which tells a true repeat from another request that reuses the key.
    `phone` is the id that a browser gave itself: empty on a page without scripts, and None where no page wrote.
    `drawn_at` is when the server drew that page.
    """

    user: AbstractBaseUser
    key: str = field(default_factory=lambda: uuid4().hex)
    fingerprint: str = ""
    phone: str | None = None
    drawn_at: datetime | None = None

    def again(self) -> "Actor":
        """The same user with a new idempotency key, for a second write within one request."""
        return Actor(self.user)

    @property
    def stored_key(self) -> str:
        """The key hashed with the user's id, since two users can pick the same key."""
        return hashlib.sha256(f"{self.user.pk}:{self.key}".encode()).hexdigest()

    def require_same_request(self, fingerprint: str) -> None:
        if fingerprint != self.fingerprint:
            why = "That idempotency key came with a different request before. Use a new key."
            raise Refusal(why, code="already-done")


class Repeat(Exception):
    """Raised when the idempotency key has been used before. `entry` is the earlier write."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry


class Journal:
    """Saves rows for one entry, and records their earlier values."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.crews: set[int] = set()
        self._changes: dict[tuple[str, int], Change] = {}
        self._held_back: dict[Journaled, dict[str, Any]] | None = None

    def create(self, row: J) -> J:
        row.save(force_insert=True)
        return self._created(row)

    def create_all(self, table: type[J], rows: Iterable[J]) -> list[J]:
        return [self._created(row) for row in table._default_manager.bulk_create(rows)]

    def _created(self, row: J) -> J:
        values = {each.attname: getattr(row, each.attname) for each in row._meta.concrete_fields}
        change = self._change(row)
        change.kind, change.after = Change.Kind.CREATED, _plain(values)
        return row

    def update(self, row: Journaled, **values: Any) -> None:
        """Change a row and record it. Name a foreign key by its column, as in `captor_id`."""
        values = {name: value for name, value in values.items() if getattr(row, name) != value}
        if not values:
            return
        change = self._change(row)
        if change.kind != Change.Kind.CREATED:
            change.kind = Change.Kind.CHANGED
            change.before = _plain({name: getattr(row, name) for name in values}) | change.before
        change.after |= _plain(values)
        for name, value in values.items():
            setattr(row, name, value)
        row.forget_state()
        if self._held_back is None:
            row.save(update_fields=values)
        elif not _unique_columns(type(row)).isdisjoint(values):
            # The database checks these row by row, so two rows can trade them only in the order that was given.
            type(row)._default_manager.filter(pk=row.pk).update(**self._held_back.pop(row, {}) | values)
        else:
            self._held_back.setdefault(row, {}).update(values)
        self._concern(row)

    def void_all(self, rows: models.QuerySet[J]) -> None:
        """As `update(row, void=True)` for each, for rows that this entry has not touched yet."""
        rows, label = rows.filter(void=False), rows.model._meta.label_lower
        if issubclass(rows.model, Crew | Member):
            for row in rows:
                self._concern(row)
        changed = functools.partial(Change, entry_id=self.entry.pk, kind=Change.Kind.CHANGED, table=label)
        for pk in rows.order_by("pk").values_list("pk", flat=True):
            self._changes[label, pk] = changed(row=pk, before={"void": False}, after={"void": True})
        rows.update(void=True)

    @contextmanager
    def in_bulk(self) -> Iterator[None]:
        """Delay updates until the block ends, and save each table's together. Queries in the block do not see them."""
        assert self._held_back is None, "it does not nest"
        self._held_back = {}
        yield
        by_table: dict[type[Journaled], dict[Journaled, dict[str, Any]]] = defaultdict(dict)
        for row, values in self._held_back.items():
            by_table[type(row)][row] = values
        for table, updates in by_table.items():
            _save_all(table, updates)
        self._held_back = None

    def rely_on(self, *rows: Journaled) -> None:
        """Record that this entry depends on these rows: undoing an earlier change to one also undoes this entry."""
        for row in rows:
            self._change(row)

    def changed(self, table: type[Journaled]) -> set[str]:
        """The columns of a table that this entry has changed so far."""
        label = table._meta.label_lower
        return {name for change in self._changes.values() if change.table == label for name in change.before}

    def before(self, row: Journaled) -> dict[str, Any]:
        """The earlier values of the fields that this entry has changed in a row so far."""
        change = self._changes.get((row._meta.label_lower, row.pk))
        return dict(change.before) if change else {}

    def note(self, sentence: str) -> None:
        self.entry.notes.append(sentence)

    def conclude(self, subject: M, summary: str) -> M:
        """Set the entry's summary and return `subject`, the row that a repeat of this write returns too."""
        self.entry.summary, self.entry.subject = summary, f"{subject._meta.label_lower}:{subject.pk}"
        return subject

    def _change(self, row: Journaled) -> Change:
        self._concern(row)
        key = (row._meta.label_lower, row.pk)
        if key not in self._changes:
            self._changes[key] = Change(entry=self.entry, kind=Change.Kind.RELIED_ON, table=key[0], row=key[1])
        return self._changes[key]

    def _concern(self, row: Journaled) -> None:
        if isinstance(row, Crew):
            self.crews.add(row.pk)
        elif isinstance(row, Member):
            self.crews.update(crew for crew in (row.crew_id, row.captor_id) if crew)

    def _close(self) -> None:
        self.entry.save()
        Change.objects.bulk_create(self._changes.values())
        self.entry.crews.add(*self.crews)


@functools.cache
def _unique_columns(table: type[Journaled]) -> set[str]:
    names = set[str]()
    for each in table._meta.constraints:
        if isinstance(each, models.UniqueConstraint):
            names.update(each.fields, ["void"] if each.condition else [])
    return {each.attname for each in table._meta.concrete_fields if each.name in names}


def _save_all(table: type[Journaled], updates: dict[Journaled, dict[str, Any]]) -> None:
    """As inserts that each meet their own row: `bulk_update` takes twenty times as long to build its SQL.

    It inserts copies, since an insert sets an instance's time of creation.
    """
    columns = sorted(set(chain.from_iterable(updates.values())))
    rows, key = [copy(row) for row in updates], [table._meta.pk.name]
    for row, values in zip(rows, updates.values(), strict=True):
        # Some may have been set on another instance of the row.
        for name, value in values.items():
            setattr(row, name, value)
    table._default_manager.bulk_create(rows, update_conflicts=True, unique_fields=key, update_fields=columns)


def _plain(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value.isoformat() if isinstance(value, date) else value for name, value in values.items()}


@contextmanager
def writing(by: Actor, kind: str, *, lock: models.Model | None, reason: str = "") -> Iterator[Journal]:
    """Open a transaction and lock a row, which is read afresh. Read everything else inside the block."""
    with transaction.atomic():
        if lock is not None:
            # SQLite has no row locks; there the IMMEDIATE transaction has locked the database already.
            lock.refresh_from_db(from_queryset=type(lock)._default_manager.select_for_update())
        journal = Journal(_claim_key(by, kind, reason))
        yield journal
        journal._close()


def _claim_key(by: Actor, kind: str, reason: str) -> Entry:
    try:
        with transaction.atomic():
            return Entry.objects.create(
                actor_id=by.user.pk, kind=kind, reason=reason, key=by.stored_key, fingerprint=by.fingerprint
            )
    except IntegrityError:
        earlier = Entry.objects.get(key=by.stored_key)
    by.require_same_request(earlier.fingerprint)
    raise Repeat(earlier)


def idempotent(service: Callable[P, M]) -> Callable[P, M]:
    """A repeat of a write changes nothing, and returns the row that the first one did."""

    @functools.wraps(service)
    def once(*args: P.args, **kwargs: P.kwargs) -> M:
        try:
            return service(*args, **kwargs)
        except Repeat as repeat:
            label, _, pk = repeat.entry.subject.partition(":")
            return cast(M, apps.get_model(label)._default_manager.get(pk=pk))

    return once
