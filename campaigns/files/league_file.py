"""A whole league as one JSON file: its rows by table, its photos, its players' names and its rulebooks."""

import gzip
import io
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import IO, Any

from django.contrib.auth import get_user_model
from django.db import models
from django.db.models import Q, QuerySet
from more_itertools import chunked

from campaigns.core import policy
from campaigns.core.tables import TABLES
from campaigns.files import photos
from campaigns.files.format import FORMAT, VERSION, Progress, without_private
from campaigns.models import Attendance, Battle, Campaign, Enrolment, EntryKind, Membership, Pairing, Record, Side, Tap
from rosters.models import Change, Crew, Entry, Member
from rules.models import StoredRulebook
from rules.terms import CrewStatus
from web.requests import AnyUser
from web.snapshot import snapshot

ROWS_AT_ONCE = 500
USER_COLUMNS = ("user_id", "owner_id", "actor_id", "reported_by_id")
RULEBOOK_COLUMNS = ("rulebook_id", "based_on_id", "extended_by_id")


def exported(user: AnyUser, campaign: Campaign) -> str:
    """The whole file as a string. Use `write` for a large league."""
    write(user, campaign, file := io.BytesIO())
    return file.getvalue().decode()


def write(
    user: AnyUser, campaign: Campaign, file: IO[bytes], *, packed: bool = False, progress: Progress | None = None
) -> None:
    """Write a consistent snapshot of the league. It takes no lock, so it blocks no write."""
    policy.require_sees_all(policy.access_of(user, campaign), "export all of it")
    with snapshot():
        pieces = map(str.encode, Export(campaign, progress).pieces())
        if packed:
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as zipped:
                zipped.writelines(pieces)
        else:
            file.writelines(pieces)


class Export:
    """Streams the file, keeping only a few rows in memory, and the ids of those already written."""

    def __init__(self, campaign: Campaign, progress: Progress | None) -> None:
        self.campaign, self.found, self.progress = campaign, _querysets(campaign), progress
        self.entered = set(campaign.crews_of_any_season.values_list("pk", flat=True))
        self.written: dict[str, set[int | None]] = defaultdict(set)
        self.users: set[Any] = set()
        self.rulebooks: set[str | None] = set()
        self.done, self.total = 0, sum(rows.count() for rows in self.found.values()) if progress else 0

    def pieces(self) -> Iterator[str]:
        """Players and rulebooks come last, since the rows say which there are."""
        yield f'{{"format": "{FORMAT}", "version": {VERSION}, "rows": {{'
        for place, table in enumerate(TABLES):
            yield f'{", " if place else ""}"{table._meta.label_lower}": '
            yield from _array(self._rows(table))
        links = Entry.crews.through.objects.filter(entry__in=self.found[Entry], crew__in=self.found[Crew])
        yield '}, "entry_crews": '
        yield from _array(links.order_by("pk").values_list("entry", "crew").iterator(ROWS_AT_ONCE))
        yield ', "photos": '
        yield from photos.written(self.campaign)
        yield ', "players": '
        players = get_user_model().objects.filter(pk__in=self.users).order_by("pk")
        yield from _array(players.values("id", "username", "display_name"))
        yield ', "rulebooks": {'
        for place, book in enumerate(StoredRulebook.objects.filter(pk__in=self.rulebooks).order_by("pk").iterator(1)):
            yield f'{", " if place else ""}"{book.digest}": {book.data}'
        yield "}}"

    def _rows(self, table: type[models.Model]) -> Iterator[dict[str, Any]]:
        for row in self.found[table].order_by("pk").values().iterator(ROWS_AT_ONCE):
            self.done += 1
            if self.progress:
                self.progress(self.done / self.total)
            if table is Change:
                if row["row"] in self.written[row["table"]]:
                    yield row | {side: self._noted(row[side]) for side in ("before", "after")}
                continue
            if table is Crew:
                row["void"] = row["id"] not in self.entered
            elif table is Membership:
                row["organiser"] |= row["organiser_on_claim"]
            self.written[table._meta.label_lower].add(row.get("id"))
            yield self._noted(row)

    def _noted(self, values: dict[str, Any]) -> dict[str, Any]:
        """Drop the private columns, and remember which players and rulebooks the values refer to."""
        self.users.update(map(values.get, USER_COLUMNS))
        self.rulebooks.update(map(values.get, RULEBOOK_COLUMNS))
        return without_private(values)


def _array(items: Iterable[Any]) -> Iterator[str]:
    yield "["
    for place, batch in enumerate(chunked(items, ROWS_AT_ONCE)):
        yield (", " if place else "") + json.dumps(batch, ensure_ascii=False, default=_iso)[1:-1]
    yield "]"


def _iso(moment: date) -> str:
    return moment.isoformat()


def _querysets(campaign: Campaign) -> dict[type[models.Model], QuerySet[Any]]:
    """Drafts are private and left out. A crew whose entry was undone is exported as void, since history names it."""
    entering = Change.objects.filter(
        entry__record__campaign=campaign, table="rosters.crew", before__status=CrewStatus.DRAFT
    )
    crews = Crew.objects.filter(Q(pk__in=campaign.crews_of_any_season) | Q(pk__in=entering.values("row")))
    drafting = Entry.objects.filter(kind__in=(EntryKind.DRAFT, EntryKind.WAIVER_REQUEST))
    entries = Entry.objects.filter(
        Q(pk__in=campaign.entries.exclude(pk__in=drafting))
        | Q(pk__in=Entry.objects.filter(Q(record=None) | Q(record__campaign=campaign), crews__in=crews))
    )
    special: dict[type[models.Model], Q] = {
        Campaign: Q(pk=campaign.pk),
        Entry: Q(pk__in=entries),
        Crew: Q(pk__in=crews),
        Member: Q(crew__in=crews),
        Enrolment: Q(campaign=campaign, crew__in=crews),
        Side: Q(battle__campaign=campaign),
        Tap: Q(battle__campaign=campaign, battle__status=Battle.Status.PLAYING),
        Attendance: Q(date__campaign=campaign),
        Pairing: Q(night__campaign=campaign),
        Record: Q(campaign=campaign, entry__in=entries),
        Change: Q(entry__in=entries),
    }
    return {table: table._default_manager.filter(special.get(table, Q(campaign=campaign))) for table in TABLES}
