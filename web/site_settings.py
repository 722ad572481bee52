"""The owner's choices that any page may need.

They are stored in the database, and read from a copy in the data folder, so that they cost a page no query.
`wasteland.owner.choices` keeps the copy up to date.
"""

import functools
import json
import os
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from zoneinfo import ZoneInfo

from django.conf import settings

FILE = "settings-copy.json"


@dataclass(frozen=True)
class SiteSettings:
    invitation_only: bool = False
    time_zone: str = ""


def current() -> SiteSettings:
    path = f"{settings.DATA_DIR}/{FILE}"
    try:
        stat = os.stat(path)  # noqa: PTH116 (a page asks many times, and a Path costs more than the call)
        return _read(path, stat.st_ino, stat.st_mtime_ns)
    except (OSError, ValueError, TypeError):
        return SiteSettings()


@functools.lru_cache(maxsize=1)
def _read(path: str, *version: int) -> SiteSettings:
    return SiteSettings(**json.loads(Path(path).read_bytes()))


def zone() -> ZoneInfo:
    """The owner's choice, or else WASTELAND_TIME_ZONE."""
    return ZoneInfo(current().time_zone or settings.TIME_ZONE)


def write(values: SiteSettings) -> None:
    descriptor, draft = tempfile.mkstemp(dir=settings.DATA_DIR)
    try:
        with os.fdopen(descriptor, "w") as file:
            json.dump(asdict(values), file)
        Path(draft).replace(settings.DATA_DIR / FILE)
    finally:
        Path(draft).unlink(missing_ok=True)
