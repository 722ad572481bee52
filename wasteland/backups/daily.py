"""One backup for each day on which the site runs, thinned by their number and not by their age."""

import shutil
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from rules.refusal import Refusal
from wasteland.backups import archive, site
from wasteland.locks import Lock, holding
from web import site_settings

# The latest are all kept, and before those one for each of some weeks.
DAYS, WEEKS = 7, 7
# A backup must leave this much of the disk for the games.
SPARE_BYTES = 50 * 2**20


@dataclass(frozen=True)
class Daily:
    day: date
    path: Path
    size: int


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def kept() -> list[Daily]:
    """The latest first. A file that somebody made or renamed by hand is not one of them, whatever it is called."""
    found = []
    for path in sorted(folder().glob("daily-*"), reverse=True):
        with suppress(OSError):
            day = archive.daily_for(path)
            if day and path == _path(day):
                found.append(Daily(day, path, path.stat().st_size))
    return found


def is_due() -> bool:
    return not _path(_today()).exists()


def make() -> None:
    """Older backups go only once today's is whole."""
    today = _today()
    with holding(Lock.TABLES):
        folder().mkdir(mode=0o700, exist_ok=True)
        for cut_off in folder().glob(".daily-*.part"):
            cut_off.unlink()
        if shutil.disk_usage(folder()).free < SPARE_BYTES + max((each.size for each in kept()), default=0):
            raise Refusal(f"The disk that holds {folder()} is too full for it. Make room on it.")
        site.back_up(_path(today), daily_for=today)
        # Today's stays even if the clock has been put back, or it would be made again and again.
        for day in surplus([each.day for each in kept()]) - {today}:
            _path(day).unlink()


def surplus(days: Collection[date]) -> set[date]:
    """Of each earlier week the first is kept, since that choice holds while the rest of the week grows old."""
    earlier = sorted(days, reverse=True)[DAYS:]
    first_of_week = {day.isocalendar()[:2]: day for day in earlier}
    return set(earlier) - set(list(first_of_week.values())[:WEEKS])


def _today() -> date:
    return timezone.localdate(timezone=site_settings.zone())


def _path(day: date) -> Path:
    return folder() / f"daily-{day}{archive.SUFFIX}"
