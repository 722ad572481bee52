"""How the site is doing: the facts for the API, and sentences for someone who is no programmer."""

import shutil
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from importlib.metadata import version

from django.conf import settings
from django.db.models import Count, Max
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.formats import date_format
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

from campaigns.files import transfers
from campaigns.printing import packs
from rules.words import counted
from wasteland import disk
from wasteland.backups import daily
from wasteland.owner import checking
from wasteland.owner.models import Site

FAILURE_DAYS = 30
LONG_WAIT = timedelta(minutes=15)
LOW_DISK = 500 * 2**20
JOBS = {
    packs.make.module_path: "Making a night's pack",
    transfers.carry_out.module_path: "Importing or exporting a league",
    checking.verify.module_path: "Checking the data",
}


@dataclass(frozen=True)
class Failure:
    job: str
    times: int
    last_at: datetime


@dataclass(frozen=True)
class Status:
    site: Site
    is_verifying: bool
    last_backup: date | None
    failed_jobs: list[Failure]
    stalled_jobs: int
    free_bytes: int
    version: str


@dataclass(frozen=True)
class Finding:
    subject: str
    text: str
    needs_attention: bool = False


def current() -> Status:
    now, jobs = timezone.now(), DBTaskResult.objects
    failed = jobs.filter(status=TaskResultStatus.FAILED, finished_at__gt=now - timedelta(days=FAILURE_DAYS))
    by_kind = failed.values_list("task_path").annotate(times=Count("pk"), last=Max("finished_at")).order_by("-last")
    return Status(
        site=Site.load(),
        is_verifying=checking.under_way().exists(),
        last_backup=max((each.day for each in daily.kept()), default=None),
        failed_jobs=[Failure(JOBS.get(path, "Other work"), times, last) for path, times, last in by_kind],
        stalled_jobs=jobs.ready().filter(enqueued_at__lt=now - LONG_WAIT).count(),
        free_bytes=shutil.disk_usage(settings.DATA_DIR).free if disk.has_room() else 0,
        version=version("wasteland-ledger"),
    )


def findings(status: Status) -> list[Finding]:
    return [
        Finding("Backups", *_backups(status)),
        Finding("The data", *_data(status)),
        Finding("Work in the background", *_jobs(status)),
        Finding("Disk", *_disk(status)),
        Finding("Version", f"This is Wasteland Ledger {status.version}. Give that number if you report a problem."),
    ]


def _backups(status: Status) -> tuple[str, bool]:
    last, failure = status.last_backup, status.site.backup_failure
    if last == timezone.localdate():
        return "Today's automatic backup is made.", False
    before = f"The last automatic one is from {date_format(last, 'j F Y')}." if last else "There is none yet."
    if failure:
        return f"Today's backup failed. {failure} It is tried again every half hour. {before}", True
    return f"{before} Today's is made once the site has been running for a minute.", False


def _data(status: Status) -> tuple[str, bool]:
    site, now = status.site, " A check is under way." if status.is_verifying else ""
    if not site.verified_at:
        return f"It has not been checked yet.{now}", False
    checked = f"The check of {_moment(site.verified_at)} found"
    if not site.fault_count:
        return f"{checked} that every roster agrees with its history.{now}", False
    advice = "Nothing was changed. Download a backup, keep the older ones, and report the lines below as a problem."
    return f"{checked} {counted(site.fault_count, 'fault')}. {advice}{now}", True


def _jobs(status: Status) -> tuple[str, bool]:
    said = [
        f"{each.job} failed {counted(each.times, 'time')}, last on {_moment(each.last_at)}."
        for each in status.failed_jobs
    ]
    if said:
        said.append("Whoever asked for it can try again. If it keeps failing, the server's window or log says why.")
    if status.stalled_jobs:
        said.append(f"Waiting for over 15 minutes: {counted(status.stalled_jobs, 'job')}. Stop and start the site.")
    return " ".join(said) or f"No pack, import or export has failed in the last {FAILURE_DAYS} days.", bool(said)


def _disk(status: Status) -> tuple[str, bool]:
    if not status.free_bytes:
        return "It is full, so nothing can be saved. Delete other files from this computer.", True
    free = f"{filesizeformat(status.free_bytes)} is free"
    if status.free_bytes < LOW_DISK:
        return f"Only {free}. Make room soon: on a full disk, nothing can be saved.", True
    return f"{free}, which is enough.", False


def _moment(when: datetime) -> str:
    return date_format(timezone.localtime(when), r"j F \a\t H:i")
