"""Backups that are being downloaded. Each is a file for a while, so that it is whole before any of it is sent."""

import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from django.conf import settings

from wasteland.backups import archive, site
from wasteland.locks import Lock, holding

# The server has opened the file long before this, and goes on sending one that is deleted.
KEPT_SECONDS = 300


def make() -> Path:
    clear_up()
    _folder().mkdir(mode=0o700, exist_ok=True)
    path = _folder() / f"{uuid4().hex}{archive.SUFFIX}"
    with holding(Lock.TABLES):
        site.back_up(path)
    return path


def clear_up() -> None:
    for path in _folder().glob("*"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - KEPT_SECONDS:
                path.unlink()


def _folder() -> Path:
    return Path(settings.DATA_DIR, "downloads")
