"""Backing up and restoring the whole site. The caller holds `Lock.TABLES`."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from rules.refusal import Refusal
from wasteland.backups import archive, rows, schema
from web.snapshot import snapshot


def back_up(path: Path, *, daily_for: date | None = None) -> None:
    if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or archive.is_backup(path))):
        raise Refusal(f"{path} exists and is not a backup, so it is left alone. Name another file.")
    with snapshot():
        schema.require_known()
        migrations = list(schema.applied())
        header = archive.Header(
            release=version("wasteland-ledger"), made_at=timezone.now(), migrations=migrations, daily_for=daily_for
        )
        archive.write(path, header, map(rows.read, schema.models_after(migrations).values()))


def automatic_backup(occasion: str) -> Path | None:
    """Back up into the data folder, unless the database is empty."""
    if not schema.applied():
        return None
    path = _backup_path(occasion, archive.SUFFIX)
    back_up(path)
    return path


def _backup_path(occasion: str, suffix: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"before-{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}"


def check_restorable(path: Path) -> archive.Header:
    header = archive.check(path)
    if schema.unknown(header.migrations):
        raise archive.too_new(path, header.release)
    return header


def restore(path: Path, header: archive.Header) -> Path | None:
    """Rebuild the backup's schema and load its rows, in one transaction. Returns the path of the old data's copy."""
    with _keeping_a_copy() as kept, connection.constraint_checks_disabled(), transaction.atomic():
        schema.rebuild(header.migrations)
        # On PostgreSQL, migrating made the foreign keys immediate. This call defers them again.
        connection.check_constraints()
        stored = schema.models_after(header.migrations)
        # Migrations may have put rows in, and the backup has its own copies of those.
        rows.clear(stored)
        part = "its rows"
        try:
            for table in archive.tables(path):
                part = f"its table {table.name}"
                rows.insert(stored[table.name], table)
            part = "the links between its rows"
            connection.check_constraints()
        except (DatabaseError, ValidationError, LookupError, TypeError, ValueError) as error:
            raise Refusal(f"{path} cannot be restored, for a fault in {part}: {str(error).strip()}.") from None
        rows.reset_sequences(stored.values())
    return kept


@contextmanager
def _keeping_a_copy() -> Iterator[Path | None]:
    """Keep a copy of the database that a restore will replace, and yield its path.

    One that is damaged, or newer than this release, cannot be backed up. An SQLite file is then moved aside, and put
    back if the restore fails.
    """
    try:
        kept = automatic_backup("restore")
    except (DatabaseError, Refusal) as error:
        if connection.vendor != "sqlite":
            why = "The database cannot be backed up, so it is not replaced. Restore into an empty one instead."
            raise Refusal(f"{why} The cause: {error}") from None
    else:
        yield kept
        return
    database, kept = Path(connection.settings_dict["NAME"]), _backup_path("restore", ".sqlite3")
    _move_sqlite(database, kept)
    try:
        yield kept
    except BaseException:
        _move_sqlite(kept, database)
        raise


def _move_sqlite(source: Path, target: Path) -> None:
    connection.close()
    for suffix in ("-wal", "-shm", ""):
        Path(f"{target}{suffix}").unlink(missing_ok=True)
        if Path(f"{source}{suffix}").exists():
            shutil.move(f"{source}{suffix}", f"{target}{suffix}")
