"""Erases a deleted league for good. Its rows are found by their foreign keys, so a new table needs no code here."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from django.apps import apps
from django.contrib.auth import get_user_model
from django.db import models, transaction
from django.db.models import ProtectedError, QuerySet
from django.utils import timezone
from more_itertools import chunked

from campaigns.integrity.replay import baseline_changes
from campaigns.models import Campaign, EntryKind, Record, Transfer
from rosters.journal import Actor, writing
from rosters.models import Change, Crew, Entry, Journaled, Member
from rosters.references import references_to

Rows = dict[type[models.Model], set[Any]]
IDS_AT_ONCE = 500


def due() -> QuerySet[Campaign]:
    return Campaign.objects.filter(void=True, deleted_at__lte=timezone.now() - Campaign.KEPT_WHEN_DELETED)


def erase_due() -> None:
    for pk in list(due().values_list("pk", flat=True)):
        with transaction.atomic():
            if campaign := due().select_for_update().filter(pk=pk).first():
                erase(campaign, Actor(campaign.entries.filter(kind=EntryKind.ARCHIVE).latest("pk").actor))


def erase(campaign: Campaign, by: Actor, *, keeping: int = 0) -> None:
    """Within a transaction. The user `keeping` stays, even as a guest with nothing left."""
    people = list(campaign.memberships.exclude(user=keeping).values_list("user", flat=True))
    Transfer.objects.filter(campaign=campaign).delete()
    doomed: Rows = defaultdict(set)
    _gather(doomed, Campaign, {campaign.pk})
    _gather(doomed, Entry, set(campaign.entries.values_list("pk", flat=True)))
    crews = set(Crew.objects.filter(enrolment__campaign=campaign).exclude(status="draft").values_list("pk", flat=True))
    needed = crews & _needed_elsewhere(doomed, crews)
    _gather(doomed, Crew, crews - needed)
    outliving = _journal_of(doomed)
    for table, pks in _clear_references(doomed).items():
        outliving[table] |= pks
    for table, pks in doomed.items():
        for rows in _having(table, "pk", pks):
            # `delete` would stop at each protected key. The database checks them all as the transaction ends.
            rows._raw_delete(rows.db)
    for table, column in ((Crew, "pk"), (Member, "crew")):
        for rows in _having(table, column, needed):
            outliving[table] |= set(rows.values_list("pk", flat=True))
            rows.update(void=True)
    _restart_histories(by, outliving)
    _delete_guests(people)


def _having(table: type[models.Model], column: str, values: Collection[Any]) -> Iterator[QuerySet[Any]]:
    for some in chunked(values, IDS_AT_ONCE):
        yield table._default_manager.filter(**{f"{column}__in": some})


def _values(table: type[models.Model], column: str, values: Collection[Any], *wanted: str) -> set[Any]:
    """Of the rows that have one of the values, the ids, or tuples of the `wanted` columns."""
    batches = _having(table, column, values)
    return {each for rows in batches for each in rows.values_list(*wanted or ["pk"], flat=not wanted)}


def _gather(doomed: Rows, table: type[models.Model], pks: set[Any]) -> None:
    """Add these rows, and all that cannot exist without them."""
    if new := pks - doomed[table]:
        doomed[table] |= new
        for key in (each for each in references_to(table) if not each.null):
            _gather(doomed, key.model, _values(key.model, key.name, new))


def _needed_elsewhere(doomed: Rows, crews: set[int]) -> set[int]:
    """The crews that another league names, as it does when a crew's entry there was undone."""
    owners: dict[type[models.Model], dict[int, int]] = {
        Crew: {crew: crew for crew in crews},
        Member: dict(_values(Member, "crew", crews, "pk", "crew")),
    }
    return {
        crew_of[target]
        for table, crew_of in owners.items()
        for key in references_to(table)
        if issubclass(key.model, Journaled) and key.model is not Member
        for pk, target in _values(key.model, key.name, crew_of, "pk", key.name)
        if pk not in doomed[key.model]
    }


def _journal_of(doomed: Rows) -> Rows:
    """Add the rest of the doomed rows' history. Returns the other rows that lose a part of theirs, such as drafts."""
    told = {
        pair
        for table, pks in list(doomed.items())
        if issubclass(table, Journaled)
        for changes in _having(Change, "row", pks)
        for pair in changes.filter(table=table._meta.label_lower).values_list("pk", "entry")
    }
    doomed[Change] |= {change for change, _ in told}
    entries = {entry for _, entry in told} - doomed[Entry]
    still_tell = {entry for pk, entry in _values(Change, "entry", entries, "pk", "entry") if pk not in doomed[Change]}
    _gather(doomed, Entry, entries - still_tell - _values(Record, "entry", entries))
    outliving: Rows = defaultdict(set)
    for label, row in _values(Change, "pk", doomed[Change], "table", "row"):
        if row not in doomed[table := apps.get_model(label)]:
            outliving[table].add(row)
    return outliving


def _clear_references(doomed: Rows) -> Rows:
    """Empty the optional keys that lead from other rows to doomed ones. Returns the journaled rows that changed."""
    changed: Rows = defaultdict(set)
    for table, pks in list(doomed.items()):
        for key in (each for each in references_to(table) if each.null):
            staying = _values(key.model, key.name, pks) - doomed[key.model]
            for rows in _having(key.model, "pk", staying):
                rows.update(**{key.name: None})
            if issubclass(key.model, Journaled):
                changed[key.model] |= staying
    return changed


def _restart_histories(by: Actor, outliving: Rows) -> None:
    """Give the journal a new start for each row that it no longer explains, in that row's league if it has one."""
    for table, pks in outliving.items():
        leagues = defaultdict(list)
        for row in (row for rows in _having(table, "pk", pks) for row in rows):
            leagues[row.pk if table is Campaign else getattr(row, "campaign_id", None)].append(row.pk)
        for league, rows_of_league in leagues.items():
            with writing(by.again(), EntryKind.PEOPLE, lock=None) as journal:
                journal.entry.summary = "What came from a deleted league is kept as it stands"
                changes = Change.objects.bulk_create(baseline_changes(journal.entry, table, rows_of_league))
            if not changes:
                journal.entry.delete()
            elif league:
                Record.objects.create(entry=journal.entry, campaign_id=league)


def _delete_guests(people: list[int]) -> None:
    """A guest exists only for their league, unless they have left something behind, such as a draft."""
    for user in get_user_model().objects.filter(pk__in=people):
        if not user.has_usable_password():
            with suppress(ProtectedError):
                user.delete()
