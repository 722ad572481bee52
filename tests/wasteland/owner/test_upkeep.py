"""Daily backups, and what the owner is told about the site."""

import errno
from datetime import UTC, date, datetime, timedelta
from io import StringIO
from types import SimpleNamespace

import pytest
import time_machine
from django.core.management import CommandError, call_command

from campaigns.printing import packs
from rosters.models import Crew
from tests.club import RAIDERS, ok
from wasteland.backups import archive, daily, site
from wasteland.owner import checking, status, upkeep

MONDAY = date(2027, 1, 4)


def on(day):
    return time_machine.travel(datetime(day.year, day.month, day.day, 19, tzinfo=UTC))


def left_after(days):
    kept = set()
    for day in days:
        kept = {*kept, day} - daily.surplus({*kept, day})
    return sorted((day - MONDAY).days for day in kept)


def warnings():
    return {each.subject: each.text for each in status.findings(status.current()) if each.needs_attention}


@pytest.fixture
def no_tables(monkeypatch):
    """Backups with only a header, which are quick to make."""
    monkeypatch.setattr("wasteland.backups.schema.models_after", lambda migrations: {})
    monkeypatch.setattr("wasteland.backups.schema.require_known", lambda: None)


def test_a_site_that_is_always_on_keeps_a_week_and_seven_mondays():
    assert left_after(MONDAY + timedelta(days=n) for n in range(140)) == [*range(84, 127, 7), *range(133, 140)]


def test_a_laptop_that_is_on_once_a_month_keeps_its_last_fourteen_nights():
    assert left_after(MONDAY + timedelta(days=30 * n) for n in range(20)) == [30 * n for n in range(6, 20)]


def test_thinning_spares_what_was_made_by_hand_and_clears_what_was_cut_off(db, no_tables, monkeypatch):
    monkeypatch.setattr(daily, "DAYS", 1)
    monkeypatch.setattr(daily, "WEEKS", 0)
    with on(MONDAY):
        daily.make()
    (first,) = daily.kept()
    by_hand = {"daily-2020-01-01.backup", "before-restore-1.backup"}
    for name in by_hand:
        site.back_up(daily.folder() / name)
    for name in ("daily-2027-01-04 - Copy.backup", ".daily-2027-01-05.backup.x.part"):
        (daily.folder() / name).write_bytes(first.path.read_bytes())
    with on(MONDAY + timedelta(days=1)):
        daily.make()
    left = {path.name for path in daily.folder().iterdir()}
    assert left == {*by_hand, "daily-2027-01-04 - Copy.backup", "daily-2027-01-05.backup"}


def test_a_day_has_one_backup_with_a_check_beside_it(owner):
    assert upkeep.run_due()
    ((made,), told) = daily.kept(), ok(owner.get("owner/"))
    assert any(table.name == "accounts_user" and "otto" in str(list(table.rows)) for table in archive.tables(made.path))
    assert (told.last_backup, told.fault_count, bool(told.verified_at)) == (str(made.day), 0, True)
    assert not daily.is_due()


def test_a_site_with_no_account_is_not_backed_up(db):
    assert (upkeep.run_due(), daily.kept()) == (True, [])


def test_a_full_disk_loses_no_backup_and_is_told_until_there_is_room(owner, no_tables, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with on(MONDAY):
        upkeep.run_due()
    with on(MONDAY + timedelta(days=1)):
        for name, failing in (("os.fsync", full), ("shutil.disk_usage", lambda path: SimpleNamespace(free=2**20))):
            with monkeypatch.context() as patch:
                patch.setattr(name, failing)
                assert not upkeep.run_due()
                assert [path.name for path in daily.folder().iterdir()] == ["daily-2027-01-04.backup"]
                assert "Make room on it. It is tried again" in warnings()["Backups"]
        assert upkeep.run_due()
        assert "Backups" not in warnings()


def test_the_command_leaves_its_result_for_the_owner(owner):
    ok(owner.post("crews/", RAIDERS))
    Crew.objects.update(name="Edited behind the journal")
    with pytest.raises(CommandError):
        call_command("verify", stdout=StringIO())
    assert "found 1 fault." in warnings()["The data"]
    assert "Edited behind the journal" in owner.browser.get("/owner/").text


def test_the_button_queues_one_check(owner):
    for once in "ab":
        owner.browser.post("/owner/verify/", {"once": once})
    assert (checking.under_way().count(), "A check is under way" in owner.browser.get("/owner/").text) == (1, True)


def test_failed_and_stalled_jobs_and_a_low_disk_are_told_in_words(db, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=100 * 2**20))
    with on(MONDAY):
        packs.make.enqueue(1).db_result.set_failed(ValueError("Secret"))
        packs.make.enqueue(2)
    with on(MONDAY + timedelta(days=1)):
        jobs, disk = warnings().values()
    assert jobs.startswith("Making a night's pack failed 1 time, last on 4 January at 19:00.")
    assert "Waiting for over 15 minutes: 1 job." in jobs
    assert disk.startswith("Only 100.0\xa0MB is free.")
