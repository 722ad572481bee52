"""Locks between a site's processes, on every server. One is let go when its holder dies, however it dies."""

import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from enum import StrEnum

from django.conf import settings
from django.db import Error, connection

from rules.refusal import Refusal

Attempt = Callable[[], bool]


class Lock(StrEnum):
    TABLES = "tables"  # Held to migrate, back up or restore.
    SERVING = "serving"  # Shared by the servers, so holding it alone proves that none is running.
    JOBS = "jobs"  # Held while jobs run.
    STATIC = "static"  # Held to collect static files.
    WINDOW = "window"  # Held by the server that a launcher started.


# Each data folder has its own of these, so they are always files.
LOCAL = (Lock.STATIC, Lock.WINDOW)


@contextmanager
def holding(lock: Lock, *, shared: bool = False, or_refuse: str = "") -> Iterator[None]:
    """Wait for the lock or, given a sentence to refuse with, do not wait."""
    with _attempts(lock, shared) as attempt:
        while not attempt():
            if or_refuse:
                raise Refusal(or_refuse)
            time.sleep(0.2)
        yield


def _attempts(lock: Lock, shared: bool) -> AbstractContextManager[Attempt]:
    is_local = lock in LOCAL or connection.vendor == "sqlite"
    return _in_a_file(lock, shared) if is_local else _in_postgresql(lock, shared)


@contextmanager
def _in_a_file(lock: Lock, shared: bool) -> Iterator[Attempt]:
    """A transaction on an empty SQLite file is a file lock that works alike on every system."""
    # Not filelock, whose shared lock makes folders and hard links where a group may write, and so fails on a full disk.
    # Not portalocker, whose locks do not see these, so an upgrade would miss an older server that is still running.
    folder = settings.DATA_DIR / "locks"
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / lock, timeout=0, isolation_level=None)) as file:

        def attempt() -> bool:
            try:
                # With no journal to write, the lock can be had on a full disk.
                file.execute("PRAGMA journal_mode=MEMORY")
                file.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
                file.execute("SELECT * FROM sqlite_master").fetchall()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                file.rollback()
            return file.in_transaction

        yield attempt


@contextmanager
def _in_postgresql(lock: Lock, shared: bool) -> Iterator[Attempt]:
    """On a connection of its own, since Django closes and reopens the usual one as it likes."""
    kind, key = "_shared" if shared else "", zlib.crc32(f"wasteland {lock}".encode())
    with closing(connection.copy()) as own, own.cursor() as cursor:

        def attempt() -> bool:
            cursor.execute(f"SELECT pg_try_advisory_lock{kind}(%s)", [key])
            return bool(cursor.fetchone()[0])

        yield attempt
        # Closing lets go too, but a moment later.
        with suppress(Error):
            cursor.execute("SELECT pg_advisory_unlock_all()")
