"""Exporting or importing a league as a job, and clearing up after those that have ended."""

import io
import time
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from tempfile import TemporaryFile
from typing import IO

from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone
from django_tasks import task

from campaigns.core import policy
from campaigns.files import league_file, league_import, league_reading, unfinished
from campaigns.files.format import Progress
from campaigns.models import Campaign, Transfer, TransferPart
from campaigns.people.services import require_account
from rosters.journal import Actor
from rules.refusal import Refusal
from web.requests import AnyUser

Kind, Status = Transfer.Kind, Transfer.Status

PART_SIZE = 1_000_000
# A running transfer updates `touched_at` about every second. After this long without, it is taken to be dead.
STALE_AFTER = timedelta(minutes=5)
KEEP_FOR = timedelta(days=1)
# A league with more battles than this is exported by a background job.
LONG_EXPORT = 200
INTERRUPTED = "The server stopped before this was finished. Try again."
SERVER_ERROR = "Something went wrong on the server, and its log says what."


def is_long_export(campaign: Campaign) -> bool:
    return campaign.battles.count() > LONG_EXPORT


def latest_export(user: AnyUser, campaign: Campaign) -> Transfer | None:
    return policy.transfers(user).filter(kind=Kind.EXPORT, campaign=campaign).order_by("pk").last()


def order_export(user: AnyUser, campaign: Campaign) -> Transfer:
    """Asking for an export that is being made returns that one."""
    policy.require_sees_all(policy.access_of(user, campaign), "export all of it")
    own = {"user_id": user.pk, "kind": Kind.EXPORT, "campaign": campaign}
    with transaction.atomic():
        Campaign.objects.select_for_update().get(pk=campaign.pk)
        if same := Transfer.objects.filter(**own, status__in=Transfer.UNDER_WAY).first():
            return same
        transfer = Transfer.objects.create(**own)
        carry_out.enqueue(transfer.pk)
    return transfer


def order_import(by: Actor, file: IO[bytes]) -> Transfer:
    """The same request, sent again, returns the same transfer."""
    require_account(by.user)
    league_reading.require_not_too_large(file.seek(0, io.SEEK_END))
    # It counts as running while its file is stored, so that `clear_up` finds it if that is interrupted.
    new = {"user_id": by.user.pk, "kind": Kind.IMPORT, "status": Status.RUNNING, "fingerprint": by.fingerprint}
    transfer, is_new = Transfer.objects.get_or_create(key=by.stored_key, defaults=new)
    by.require_same_request(transfer.fingerprint)
    if is_new:
        _store_file(transfer, file)
        with transaction.atomic():
            unfinished.touch(transfer, status=Status.WAITING)
            carry_out.enqueue(transfer.pk)
        transfer.refresh_from_db()
    return transfer


@task()
def carry_out(transfer_id: int) -> None:
    """Run an import or export. An interrupted one starts again from the beginning."""
    under_way = Transfer.objects.filter(pk=transfer_id, status__in=Transfer.UNDER_WAY)
    if not under_way.update(status=Status.RUNNING, percent=0, touched_at=timezone.now()):
        return
    transfer = Transfer.objects.get(pk=transfer_id)
    try:
        with TemporaryFile() as file:
            (_export if transfer.kind == Kind.EXPORT else _import)(transfer, file)
    except Exception as error:
        fail(transfer_id, error.detail if isinstance(error, Refusal) else SERVER_ERROR)
        _clear(transfer)
        if not isinstance(error, Refusal):
            raise


def _export(transfer: Transfer, file: IO[bytes]) -> None:
    assert transfer.campaign
    _drop_file(transfer)
    with _progress_of(transfer) as progress:
        league_file.write(transfer.user, transfer.campaign, file, packed=True, progress=progress)
    _store_file(transfer, file)
    unfinished.touch(transfer, status=Status.DONE, percent=100)
    for older in Transfer.objects.filter(
        kind=Kind.EXPORT, campaign=transfer.campaign, user=transfer.user, status=Status.DONE, pk__lt=transfer.pk
    ):
        _drop_file(older)
        older.delete()


def _import(transfer: Transfer, file: IO[bytes]) -> None:
    unfinished.discard(transfer)
    file.writelines(content_of(transfer))
    league_import.run(Actor(transfer.user), transfer, file)
    _drop_file(transfer)


@contextmanager
def _progress_of(transfer: Transfer) -> Iterator[Progress]:
    """An export's own connection is busy reading its snapshot, so another thread writes the progress."""
    reported_at = time.monotonic()

    def write(percent: int) -> None:
        unfinished.touch(transfer, percent=percent)
        connection.close()

    def report(done: float) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at > 1:
            reported_at = time.monotonic()
            thread.submit(write, int(99 * done))

    with ThreadPoolExecutor(1) as thread:
        yield report


def _store_file(transfer: Transfer, file: IO[bytes]) -> None:
    file.seek(0)
    while part := file.read(PART_SIZE):
        TransferPart.objects.create(transfer=transfer, content=zlib.compress(part, level=1))
        unfinished.touch(transfer)


def content_of(transfer: Transfer) -> Iterator[bytes]:
    for pk in list(transfer.parts.order_by("pk").values_list("pk", flat=True)):
        yield zlib.decompress(TransferPart.objects.get(pk=pk).content)


def _drop_file(transfer: Transfer) -> None:
    for pk in list(transfer.parts.values_list("pk", flat=True)):
        TransferPart.objects.filter(pk=pk).delete()


def fail(transfer_id: int, why: str) -> None:
    under_way = Transfer.objects.filter(pk=transfer_id, status__in=Transfer.UNDER_WAY)
    under_way.update(status=Status.FAILED, error=why, key=None, touched_at=timezone.now())


def _clear(transfer: Transfer) -> None:
    unfinished.discard(transfer)
    _drop_file(transfer)


def clear_up() -> None:
    """Fail the transfers that have died, delete what failed ones left, and delete those that ended a day ago."""
    now = timezone.now()
    for transfer in list(Transfer.objects.filter(status=Status.RUNNING, touched_at__lt=now - STALE_AFTER)):
        fail(transfer.pk, INTERRUPTED)
    # An import's guests are the first thing that it stores, and the last to be deleted.
    has_remains = Q(guests__isnull=False) | Q(parts__isnull=False)
    for transfer in list(Transfer.objects.filter(has_remains, status=Status.FAILED).distinct()):
        _clear(transfer)
    for transfer in list(
        Transfer.objects.filter(status__in=(Status.DONE, Status.FAILED), touched_at__lt=now - KEEP_FOR)
    ):
        _clear(transfer)
        transfer.delete()
