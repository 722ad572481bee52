"""Taking entries back."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django.apps import apps
from django.db.models import QuerySet

from rosters.journal import Journal
from rosters.models import Change, Entry, Journaled
from rules.terms import CrewStatus

UNDO = "undo"


def standing(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """The entries that are still in effect: neither undone, nor undos themselves."""
    return entries.filter(undone_by=None).exclude(kind=UNDO)


def with_dependents(entries: QuerySet[Entry], among: QuerySet[Entry]) -> QuerySet[Entry]:
    """`entries`, and each later entry of `among` that touched a row which one of these changed. Oldest first.

    Two more dependencies count. A crew's ending depends on every earlier move of a model to or from it, or an undo
    could return a model to a crew that has ended. And every change to a crew's models depends on its entering the
    league, since undoing that makes it a draft, which cannot have played.
    """
    taken = set(standing(entries).values_list("pk", flat=True))
    changes = Change.objects.filter(entry__in=standing(among), entry__gte=min(taken, default=0)).order_by("entry")
    of_models = changes.filter(table="rosters.member").exclude(kind=Change.Kind.RELIED_ON)
    affected = _crews_concerned(of_models)
    unsettled = _crews_concerned(of_models.filter(before__has_any_keys=["status", "crew_id", "captor_id"]))
    entered, ended = (_crews_leaving(status, changes) for status in (CrewStatus.DRAFT, CrewStatus.ACTIVE))
    tainted: set[tuple[str, int]] = set()
    must_stay: set[int] = set()
    drafts: set[int] = set()
    for entry, group in groupby(changes.values_list("entry", "table", "row", "kind"), key=lambda change: change[0]):
        kinds = {(table, row): kind for _, table, row, kind in group}
        if entry in taken or not tainted.isdisjoint(kinds) or ended[entry] & must_stay or affected[entry] & drafts:
            taken.add(entry)
            must_stay |= unsettled[entry]
            drafts |= entered[entry]
            tainted.update(row for row, kind in kinds.items() if kind != Change.Kind.RELIED_ON)
    return Entry.objects.filter(pk__in=taken).order_by("pk")


def _crews_concerned(changes: QuerySet[Change]) -> dict[int, set[int]]:
    return _crews_by_entry(Entry.objects.filter(pk__in=changes.values("entry")).values_list("pk", "crews"))


def _crews_leaving(status: CrewStatus, changes: QuerySet[Change]) -> dict[int, set[int]]:
    return _crews_by_entry(changes.filter(table="rosters.crew", before__status=status).values_list("entry", "row"))


def _crews_by_entry(pairs: Iterable[tuple[int, int]]) -> dict[int, set[int]]:
    crews = defaultdict(set)
    for entry, crew in pairs:
        crews[entry].add(crew)
    return crews


def take_back(journal: Journal, entries: QuerySet[Entry]) -> None:
    """Restore the values from before these entries, latest first. A row that they created is marked `void`."""
    entries.update(undone_by=journal.entry)
    changes = Change.objects.filter(entry__undone_by=journal.entry).exclude(kind=Change.Kind.RELIED_ON)
    with journal.in_bulk():
        for table in sorted(changes.values_list("table", flat=True).distinct()):
            _take_back_rows(journal, apps.get_model(table)._default_manager.all(), changes.filter(table=table))


def _take_back_rows(journal: Journal, rows: QuerySet[Journaled], changes: QuerySet[Change]) -> None:
    created = changes.filter(kind=Change.Kind.CREATED).values("row")
    journal.void_all(rows.filter(pk__in=created))
    changes = changes.exclude(row__in=created)
    older = rows.filter(pk__in=changes.values("row")).in_bulk()
    for change in changes.order_by("-entry", "pk"):
        row = older[change.row]
        journal.update(row, **{name: restored(row, name, change) for name in change.before})


def restored(row: Journaled, name: str, change: Change) -> Any:
    """The value to restore: the earlier one, but keeping any change that a later entry has made to the field since."""
    field = next(field for field in row._meta.concrete_fields if field.attname == name)
    before, after, now = field.to_python(change.before[name]), field.to_python(change.after[name]), getattr(row, name)
    if now == after:
        return before
    if name not in row.counters:
        return now
    if not isinstance(now, dict):
        return max(now - after + before, 0)
    amounts = {key: now.get(key, 0) - after.get(key, 0) + before.get(key, 0) for key in now | before}
    return {key: amount for key, amount in amounts.items() if amount > 0}
