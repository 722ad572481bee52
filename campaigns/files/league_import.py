"""Imports a league file in small transactions. The league appears whole or not at all, its players as guests."""

import io
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from uuid import uuid4

from django.contrib.auth import get_user_model
from django.contrib.auth.hashers import make_password
from django.db import DataError, IntegrityError, models, transaction
from more_itertools import chunked
from pydantic import ValidationError

from campaigns.core.tables import SELF_REFERENCES, TABLES
from campaigns.files import import_checks, league_reading, photos, unfinished
from campaigns.files.import_rows import JOURNALED, RowBuilder
from campaigns.files.league_reading import Sections
from campaigns.integrity.invariants import UNREADABLE
from campaigns.integrity.replay import baseline_changes
from campaigns.models import Battle, Campaign, EntryKind, Membership, Record, Step, Transfer
from campaigns.people import names
from campaigns.people.services import require_account
from rosters.journal import Actor, Repeat, idempotent
from rosters.models import Change, Crew, Entry, Photo
from rules.models import StoredRulebook
from rules.refusal import InvalidValue, Refusal, parsed
from rules.rulebook import Rulebook
from rules.words import folded

DAMAGE_ERRORS = (*UNREADABLE, IntegrityError, DataError)
CHECKS = {Crew: import_checks.check_crews, Battle: import_checks.check_battles, Step: import_checks.check_steps}
ROWS_AT_ONCE = 200
# A cap, because all guests are renamed in the import's final transaction.
MOST_PLAYERS = 2000
# The percentages at which the file has been read, and its rows stored. Checking them takes the rest.
READ, STORED = 15, 90


@idempotent
def import_league(by: Actor, content: bytes | IO[bytes]) -> Campaign:
    """Import synchronously. `transfers.order_import` uses a background job instead."""
    require_account(by.user)
    _require_unused_key(by)
    transfer = Transfer.objects.create(user_id=by.user.pk, kind=Transfer.Kind.IMPORT, status=Transfer.Status.RUNNING)
    try:
        campaign = run(by, transfer, io.BytesIO(content) if isinstance(content, bytes) else content)
    except Exception:
        unfinished.discard(transfer)
        transfer.delete()
        raise
    transfer.delete()
    return campaign


def run(by: Actor, transfer: Transfer, file: IO[bytes]) -> Campaign:
    """If this raises, the rows that it stored are left for `unfinished.discard`."""
    importer = Import(transfer)
    with league_reading.opened(file, lambda done: importer.report(READ * done)) as sections:
        try:
            importer.store(sections)
            importer.check()
        except DAMAGE_ERRORS as fault:
            raise Refusal(
                f"That league file is damaged ({_cause(fault)[:200]}). Export it again.", field="file"
            ) from None
    return importer.publish(by)


def _cause(fault: Exception) -> str:
    if isinstance(fault, ValidationError):
        return InvalidValue(fault).detail.removesuffix(".")
    if isinstance(fault, import_checks.DamagedFile):
        return str(fault)
    return "a value in it is missing, or does not fit the rest"


def _require_unused_key(by: Actor) -> None:
    if earlier := Entry.objects.filter(key=by.stored_key).first():
        by.require_same_request(earlier.fingerprint)
        raise Repeat(earlier)


class Import:
    """Each batch is prepared outside its transaction, so that other writes can run in between."""

    campaign: Campaign
    # The journal entry that records the import.
    entry: Entry

    def __init__(self, transfer: Transfer) -> None:
        self.transfer, self.rows, self._transactions = transfer, RowBuilder(), unfinished.ShortTransactions()
        self.guest_names: dict[int, str] = {}
        self.display_names: dict[int, str] = {}
        self.is_public = False
        self._reported_at = time.monotonic()

    def report(self, percent: float) -> None:
        if time.monotonic() - self._reported_at > 1:
            unfinished.touch(self.transfer, percent=int(percent))
            self._reported_at = time.monotonic()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._transactions.atomic():
            unfinished.touch(self.transfer)
            yield

    def store(self, sections: Sections) -> None:
        def batches(name: str) -> Iterator[list[Any]]:
            for batch in sections.batches(name):
                yield batch
                self.report(READ + (STORED - READ) * sections.size_read / sections.size)

        for players in batches("players"):
            self._store_guests(players)
        for books in batches("rulebooks"):
            for digest, book in books:
                self.rows.new_ids(StoredRulebook)[digest] = StoredRulebook.keep(parsed(Rulebook, book)).pk
        for batch in batches("photos") if "photos" in sections else ():
            jpegs = {filed["id"]: photos.checked(filed) for filed in batch}
            with self._writing():
                self.rows.new_ids(Photo).update({digest: Photo.keep(jpeg).pk for digest, jpeg in jpegs.items()})
        for table in TABLES:
            self._store_table(table, batches(table._meta.label_lower))
            import_checks.require(self.rows.new_ids(Campaign), "it holds no league")
        link, entries, crews = Entry.crews.through, self.rows.new_ids(Entry), self.rows.new_ids(Crew)
        for pairs in (some for batch in batches("entry_crews") for some in chunked(batch, 5 * ROWS_AT_ONCE)):
            links = [link(entry_id=entries[entry], crew_id=crews[crew]) for entry, crew in pairs]
            with self._writing():
                link.objects.bulk_create(links)

    def _store_guests(self, players: list[dict[str, Any]]) -> None:
        """Guests get placeholder usernames until the end, so that a failed import uses up no real ones."""
        import_checks.require(
            len(self.guest_names) + len(players) <= MOST_PLAYERS, f"it has over {MOST_PLAYERS:,} players"
        )
        user = get_user_model()
        stand_ins = [f"importing {uuid4().hex}" for _ in players]
        guests = [user(username=name, folded_username=name, password=make_password(None)) for name in stand_ins]
        with self._writing():
            self.transfer.guests.add(*user.objects.bulk_create(guests))
        for player, guest in zip(players, guests, strict=True):
            self.rows.new_ids(user)[player["id"]] = guest.pk
            self.guest_names[guest.pk] = player["username"].partition(" (guest")[0]
            self.display_names[guest.pk] = names.tidied(player.get("display_name") or self.guest_names[guest.pk])

    def _store_table(self, table: type[models.Model], batches: Iterator[list[dict[str, Any]]]) -> None:
        column = SELF_REFERENCES.get(table, "")
        referring: dict[int, int] = {}
        for filed in batches:
            rows = self.rows.build(table, filed)
            with self._writing():
                self._insert(table, rows)
            self.rows.remember_ids(filed, rows)
            if column:
                referring |= {row.pk: each[column] for row, each in zip(rows, filed, strict=True) if each.get(column)}
        for some in chunked(referring.items(), ROWS_AT_ONCE):
            rows = [table(pk=pk, **{column: self.rows.new_ids(table).get(other)}) for pk, other in some]
            with self._writing():
                table._default_manager.bulk_update(rows, [column])

    def _insert(self, table: type[models.Model], rows: list[Any]) -> None:
        if table is Campaign:
            import_checks.require(len(rows) == 1 and not self.rows.new_ids(Campaign), "it holds more than one league")
            self.campaign = rows[0]
            self.is_public, self.campaign.public = self.campaign.public, False
        # `auto_now_add` overwrites these on insert, so the file's values are written back afterwards.
        stamped = [each.name for each in table._meta.fields if getattr(each, "auto_now_add", False)]
        dates = [{name: getattr(row, name) for name in stamped} for row in rows]
        table._default_manager.bulk_create(rows)
        if stamped:
            for row, own in zip(rows, dates, strict=True):
                vars(row).update(own)
            table._default_manager.bulk_update(rows, stamped)
        if table is Campaign:
            unfinished.touch(self.transfer, campaign=self.campaign)
        elif table is Crew:
            self.transfer.crews.add(*rows)

    def check(self) -> None:
        """The checks that need every row stored: that the rows agree with each other, and with the file's journal."""
        import_checks.require(self.guest_names, "it has no players")
        with self._writing():
            # Its actor is a guest until `publish`, which marks it as part of an unfinished import.
            self.entry = Entry.objects.create(actor_id=min(self.guest_names), kind=EntryKind.PEOPLE, key=uuid4().hex)
        stored = {table: self.rows.new_ids(table).values() for table in JOURNALED.values() if table is not Campaign}
        done, total = 0, sum(map(len, stored.values()))
        for table, pks in stored.items():
            for some in chunked(pks, ROWS_AT_ONCE):
                if table in CHECKS:
                    CHECKS[table](some)
                if changes := baseline_changes(self.entry, table, some):
                    with self._writing():
                        Change.objects.bulk_create(changes)
                done += len(some)
                self.report(STORED + (99 - STORED) * done / total)

    def publish(self, by: Actor) -> Campaign:
        """The final transaction, which makes the league visible."""
        campaign, entry = self.campaign, self.entry
        with transaction.atomic():
            unfinished.touch(self.transfer, status=Transfer.Status.DONE, percent=100)
            entry.actor_id, entry.key, entry.fingerprint = by.user.pk, by.stored_key, by.fingerprint
            entry.summary = f"{campaign} arrives from a file, and {by.user} organises it"
            entry.subject = f"{campaign._meta.label_lower}:{campaign.pk}"
            try:
                with transaction.atomic():
                    entry.save()
            except IntegrityError:
                # The same request was sent twice, and the other finished first.
                _require_unused_key(by)
                raise
            Record.objects.create(entry=entry, campaign=campaign)
            campaign.public = self.is_public
            campaign.save(update_fields=["public"])
            organiser = Membership.objects.create(campaign=campaign, user_id=by.user.pk, organiser=True)
            for row in (campaign, organiser):
                Change.objects.bulk_create(baseline_changes(entry, type(row), [row.pk]))
            campaign.memberships.update(read_up_to=entry.pk)
            self._name_guests()
            self.transfer.guests.clear()
            self.transfer.crews.clear()
        return campaign

    def _name_guests(self) -> None:
        """Give the guests their real names. Those who have left the league do not reserve a display name."""
        user, guests, taken = get_user_model(), [], set[str]()
        present = set(self.campaign.memberships.filter(void=False).values_list("user", flat=True))
        for pk, name in zip(self.guest_names, names.guest_usernames(self.guest_names.values()), strict=True):
            shown = names.guest_display_name(self.display_names[pk], taken if pk in present else set())
            guests.append(user(pk=pk, username=name, folded_username=folded(name), display_name=shown))
        user.objects.bulk_update(guests, ["username", "folded_username", "display_name"])
