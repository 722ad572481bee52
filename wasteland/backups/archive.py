"""The backup file: gzipped lines of JSON. docs/hosts/backups.md describes it, and every later release must read it."""

import gzip
import hashlib
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import IO, Any

from pydantic import AwareDatetime, BaseModel

from rules.refusal import Refusal

FORMAT, VERSION = "wasteland-backup", 1
OPENING = f'{{"format":"{FORMAT}"'.encode()
SUFFIX = ".backup"


class Header(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    release: str
    made_at: AwareDatetime
    migrations: list[tuple[str, str]]
    # Set only in an automatic daily backup, which is the only kind that is ever thinned.
    daily_for: date | None = None


@dataclass(frozen=True)
class TableRows:
    name: str
    columns: list[str]
    rows: Iterable[list[Any]]


def write(path: Path, header: Header, tables: Iterable[TableRows]) -> None:
    checksum = hashlib.sha256()
    with _atomic_file(path) as file, gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
        for record in _records(header, tables):
            line = _line(record)
            checksum.update(line)
            packed.write(line)
        packed.write(_line({"sha256": checksum.hexdigest()}))


def _records(header: Header, tables: Iterable[TableRows]) -> Iterator[Any]:
    yield header.model_dump(mode="json", exclude_none=True)
    for table in tables:
        yield {"table": table.name, "columns": table.columns}
        yield from table.rows


def _line(record: Any) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


@contextmanager
def _atomic_file(path: Path) -> Iterator[IO[bytes]]:
    """Write a temporary file that only its owner can read, and rename it to `path` once it is flushed to disk."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def is_backup(path: Path) -> bool:
    """Whether the file starts like a backup. `check` reads all of it."""
    try:
        with gzip.open(path) as packed:
            return packed.read(len(OPENING)) == OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def daily_for(path: Path) -> date | None:
    try:
        with gzip.open(path) as packed:
            return Header.model_validate_json(packed.readline(2**20)).daily_for
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
        return None


def check(path: Path) -> Header:
    """Read the whole file, and refuse it unless every byte is as it was written."""
    if not is_backup(path):
        raise Refusal(f"{path} is not a Wasteland Ledger backup, or its beginning is damaged.")
    lines = _checked_lines(path)
    try:
        first = json.loads(next(lines))
        if first["version"] > VERSION:
            raise too_new(path, first["release"])
        header = Header.model_validate(first)
    except (ValueError, LookupError, TypeError):
        raise damaged(path, "its first line cannot be read") from None
    for _ in lines:
        pass
    return header


def tables(path: Path) -> Iterator[TableRows]:
    """Each table's rows must be read before the next table is asked for."""
    lines = _checked_lines(path)
    next(lines)
    heading: dict[str, Any] = {}
    for is_heading, records in groupby(map(json.loads, lines), key=lambda record: isinstance(record, dict)):
        if is_heading:
            *_, heading = records
        else:
            yield TableRows(heading["table"], heading["columns"], records)


def _checked_lines(path: Path) -> Iterator[bytes]:
    """Every line but the last, which holds their checksum."""
    checksum = hashlib.sha256()
    try:
        with gzip.open(path) as packed:
            line = packed.readline()
            for following in packed:
                checksum.update(line)
                yield line
                line = following
    except EOFError:
        raise damaged(path, "it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise damaged(path, "it cannot be unpacked") from None
    if line != _line({"sha256": checksum.hexdigest()}):
        raise damaged(path, "it does not match its checksum")


def damaged(path: Path, why: str) -> Refusal:
    return Refusal(f"{path} is damaged: {why}. Use another backup.")


def too_new(path: Path, release: str) -> Refusal:
    return Refusal(f"{path} was made by a newer release ({release}). Upgrade Wasteland Ledger to restore it.")
