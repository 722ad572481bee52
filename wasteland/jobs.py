"""The process that runs background jobs. Every server has one, and a lock lets only one work at a time."""

import logging
import sqlite3
import threading
import time

from django.core.management import call_command
from django.db import Error, close_old_connections, connections, transaction
from django.utils import timezone
from django_tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

from campaigns.archive.erasing import erase_due
from campaigns.chronicle import discord
from campaigns.files import transfers
from campaigns.identity.erasing import delete_unused_photos
from campaigns.models import Pack
from campaigns.printing import ahead, packs
from wasteland.accounts.visitors.work import delete_lapsed
from wasteland.command_errors import cause
from wasteland.locks import Lock, holding
from wasteland.owner import choices, upkeep
from web import site_settings

# A job is given up after this many interruptions, since it may be what kills its worker.
ATTEMPTS = 3
# Looking for unused photos reads the whole journal, so it is done seldom.
SWEEP_SECONDS = 6 * 3600


def work() -> None:
    threading.Thread(target=upkeep.work, daemon=True).start()
    next_sweep = time.monotonic() + 60
    press = ahead.Press()
    while True:
        try:
            with timezone.override(site_settings.zone()):
                run_ready()
            if time.monotonic() > next_sweep:
                next_sweep = time.monotonic() + SWEEP_SECONDS
                delete_unused_photos()
            if press.make_one():
                continue
        except (Error, sqlite3.Error, OSError) as error:
            logging.error("Jobs cannot run, and will be tried again. %s", cause(error))
            connections.close_all()
            time.sleep(5)
        time.sleep(1)


def run_ready() -> None:
    close_old_connections()
    choices.refresh_copy()
    transfers.clear_up()
    delete_lapsed()
    if DBTaskResult.objects.ready().exists() or DBTaskResult.objects.running().exists():
        with holding(Lock.JOBS):
            resume_interrupted()
            # With a lower verbosity, db_worker would not log a job that fails.
            call_command("db_worker", "--batch", "--no-reload", "--no-startup-delay", verbosity=1)
    if discord.due().exists():
        with holding(Lock.JOBS):
            discord.send_due()
    erase_due()


@transaction.atomic
def resume_interrupted() -> None:
    """Queue interrupted jobs again. The caller holds the jobs lock, so a job marked as running has no worker."""
    for job in DBTaskResult.objects.running():
        if len(job.worker_ids) < ATTEMPTS:
            job.status = TaskResultStatus.READY
            job.save(update_fields=["status"])
            continue
        logging.error("The job %s was given up, since its worker died %s times.", job.task_path, ATTEMPTS)
        job.set_failed(InterruptedError(f"Its worker died {ATTEMPTS} times."))
        if job.task_path == packs.make.module_path:
            waiting = Pack.objects.filter(pk=job.args_kwargs["args"][0], status=Pack.Status.WAITING)
            waiting.update(status=Pack.Status.FAILED)
        elif job.task_path == transfers.carry_out.module_path:
            transfers.fail(job.args_kwargs["args"][0], transfers.INTERRUPTED)
