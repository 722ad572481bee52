"""Each day's backup, and the check of the data that follows it."""

import logging
import sqlite3
import time
from contextlib import suppress

from django.db import Error, connection

from rules.refusal import Refusal
from wasteland.backups import daily, outgoing
from wasteland.command_errors import cause
from wasteland.owner import checking, claims
from wasteland.owner.models import Site

LOOK_SECONDS = 60
RETRY_SECONDS = 1800


def work() -> None:
    """Has a thread of the job process to itself, so that no pack waits for a backup."""
    wait = LOOK_SECONDS
    while True:
        time.sleep(wait)
        try:
            wait = LOOK_SECONDS if run_due() else RETRY_SECONDS
        except Exception:
            logging.exception("The daily upkeep failed, and will be tried again.")
            wait = RETRY_SECONDS
        finally:
            connection.close()


def run_due() -> bool:
    """Returns False if a backup was due and failed."""
    try:
        outgoing.clear_up()
        # A database that was lost or mistaken for another must not push the good backups out.
        if not (daily.is_due() and claims.has_accounts()):
            return True
        daily.make()
    except (Refusal, OSError, Error, sqlite3.Error) as error:
        why = error.detail if isinstance(error, Refusal) else cause(error)
        logging.error("Today's backup was not made, and will be tried again. %s", why)
        with suppress(Error):
            Site.store(backup_failure=why)
        return False
    Site.store(backup_failure="")
    checking.verify.call()
    return True
