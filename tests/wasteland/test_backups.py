"""`backup`, `restore`, and the backup that comes before a migration."""

import gzip
import hashlib
import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.db.migrations.recorder import MigrationRecorder
from rest_framework.authtoken.models import Token

from campaigns.models import Pack
from campaigns.printing import packs
from tests.campaigns.identity.pictures import picture, send_photo
from tests.club import League, ok
from tests.ferals.table import Table
from tests.wasteland.hosts import Site
from wasteland.accounts.models import User
from wasteland.backups import archive, rows, schema
from wasteland.owner import choices
from web import site_settings


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}


def records(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()[:-1]]


def rewrite(path, changed):
    """A file with a true checksum, written from the description in docs/hosts/backups.md."""
    body = "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in changed).encode()
    path.write_bytes(gzip.compress(body + b'{"sha256":"%s"}\n' % hashlib.sha256(body).hexdigest().encode()))


@pytest.fixture
def file(data_folder, tmp_path):
    return tmp_path / "site.backup"


@pytest.fixture
def league(data_folder):
    """A site with something of every kind in it."""
    league = League()
    league.dogs.set("Ratchet", name="Rätchet ☢️ \"'\\")
    league.play(downed=["Tom"]).roll("Tom", 2)
    battle = league.log(league.folk, league.vigil)
    ok(league.mia.post(f"battles/{battle.id}/tracker/", {"move": "begin", "crew": league.folk.id}))
    Table(league.ann)
    Token.objects.create(user=league.ann.user)
    league.ann.browser.get("/")
    choices.change(invitation_only=True, time_zone="Europe/London")
    packs.make.enqueue(Pack.objects.create(campaign_id=league.id, pdf=bytes(range(256))).pk)
    return league


def test_a_restore_brings_back_every_row_and_keeps_what_it_replaces(league, file, data_folder):
    assert send_photo(league.ann, league.dogs, league.dogs["Tom"].id, picture()).status_code == 200
    then = everything()
    call_command("backup", file)
    assert file.stat().st_mode & 0o777 == 0o600
    named = {record["table"] for record in records(file) if "table" in record}
    assert named == set(connection.introspection.table_names()) - {"django_migrations"}

    league.dogs.adjust(caps=99)
    league.invite("latecomer")
    choices.change(invitation_only=False, time_zone="")
    later = everything()
    call_command("restore", file)
    assert everything() == then
    assert site_settings.current() == site_settings.SiteSettings(True, "Europe/London")
    league.invite("next")
    assert league.dogs.adjust(caps=5).caps == 5

    (kept,) = (data_folder / "backups").glob("before-restore-*")
    call_command("restore", kept)
    assert everything() == later


def test_a_site_moves_between_sqlite_and_postgresql_and_back(league, file, new_postgres, tmp_path):
    then = everything()
    call_command("backup", file)
    other = Site(tmp_path / "other", new_postgres() if connection.vendor == "sqlite" else "")
    other.run("restore", file)
    other.run("createsuperuser", "--no-input", "--username", "root", "--email", "root@example.com")
    other.run("backup", file)
    call_command("restore", file)
    root = User.objects.get(username="root")
    assert root.pk == max(user["id"] for user in then["accounts.User"]) + 1
    root.delete()
    assert everything() == then
    call_command("verify")


def test_a_backup_sees_one_moment_and_holds_up_no_player(league, file, monkeypatch):
    read, then = rows.read, everything()

    def play():
        league.invite("latecomer")
        connections.close_all()

    def read_during_play(model):
        if model._meta.db_table == "campaigns_campaign":
            with ThreadPoolExecutor() as pool:
                pool.submit(play).result()
        return read(model)

    monkeypatch.setattr(rows, "read", read_during_play)
    call_command("backup", file)
    monkeypatch.undo()
    assert everything() != then
    call_command("restore", file)
    assert everything() == then


def test_a_damaged_file_changes_nothing(league, file, data_folder):
    call_command("backup", file)
    whole, then = file.read_bytes(), everything()
    text = gzip.decompress(whole)
    places = [*range(10, len(whole), len(whole) // 40), len(whole) - 1]
    damaged = [
        *(whole[:place] for place in (0, *places)),
        *(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :] for place in places),
        whole + b"and more",
        gzip.compress(text.replace(b"Rust Dogs", b"Rust Hogs")),
        gzip.compress(b"".join(text.splitlines(keepends=True)[:-1])),
        gzip.compress(b'{"format":"wasteland-backup"}\n{}\n'),
        b'{"format": "wasteland-league"}',
    ]
    for content in damaged:
        file.write_bytes(content)
        with pytest.raises(CommandError, match=r"Nothing was restored.* damaged"):
            call_command("restore", file)
    with pytest.raises(CommandError, match="No such file"):
        call_command("restore", file.with_name("nothing"))
    assert everything() == then
    assert not (data_folder / "backups").exists()


def test_rows_that_the_database_refuses_change_nothing(league, file):
    call_command("backup", file)
    rewrite(file, [record for record in records(file) if not (isinstance(record, list) and "olga" in record)])
    then = everything()
    with pytest.raises(CommandError, match="a fault in the links between its rows"):
        call_command("restore", file)
    assert everything() == then


@pytest.mark.parametrize("newer", [{"version": 2}, {"migrations": [["rosters", "9999_hovercraft"]]}])
def test_a_backup_from_a_newer_release_is_refused(file, newer):
    call_command("backup", file)
    header, *rest = records(file)
    rewrite(file, [header | newer | {"release": "9.0"}, *rest])
    with pytest.raises(CommandError, match=r"made by a newer release \(9.0\)"):
        call_command("restore", file)


def test_a_database_from_a_newer_release_is_left_alone(file):
    MigrationRecorder(connection).record_applied("rosters", "9999_hovercraft")
    try:
        for command in (["migrate"], ["backup", file]):
            with pytest.raises(CommandError, match="upgraded by a newer release"):
                call_command(*command)
    finally:
        MigrationRecorder(connection).record_unapplied("rosters", "9999_hovercraft")


def test_a_backup_that_fails_leaves_the_last_one(file, monkeypatch):
    def full_disk(model):
        raise OSError(28, "No space left on device")

    User.objects.create(username="ann")
    call_command("backup", file)
    last = file.read_bytes()
    monkeypatch.setattr(rows, "read", full_disk)
    with pytest.raises(CommandError, match=r"No backup was made\. No space left"):
        call_command("backup", file)
    assert (file.read_bytes(), list(file.parent.glob(".*"))) == (last, [])


def test_an_empty_site_does_not_replace_a_backup(file):
    User.objects.create(username="ann")
    call_command("backup", file)
    last = file.read_bytes()
    User.objects.all().delete()
    with pytest.raises(CommandError, match=r"has no accounts.*Check WASTELAND_DATA"):
        call_command("backup", file)
    assert file.read_bytes() == last


def test_a_backup_overwrites_no_other_kind_of_file(file):
    file.write_text("My novel")
    for target, saying in ((file, "is not a backup"), (file.parent, "is not a backup"), (file / "x", "no folder")):
        with pytest.raises(CommandError, match=saying):
            call_command("backup", target)
    assert file.read_text() == "My novel"


def test_a_backup_holds_only_a_few_rows_in_memory(league, file):
    for _ in range(40):
        Pack.objects.create(campaign_id=league.id, pdf=bytes(1_000_000))
    tracemalloc.start()
    try:
        call_command("backup", file)
        Pack.objects.all().delete()
        rows.insert(Pack, next(table for table in archive.tables(file) if table.name == "campaigns_pack"))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert Pack.objects.count() == 41
    assert peak < 20_000_000


def test_an_upgrade_is_backed_up_first_and_that_backup_opens(league, data_folder):
    call_command("migrate", verbosity=0)
    assert not (data_folder / "backups").exists()
    # As an earlier release had it: the code now has a table, and columns, that the database lacks.
    call_command("migrate", "campaigns", "0003", verbosity=0)
    call_command("migrate", "django_tasks_database", "0015", verbosity=0)
    older = schema.applied()
    call_command("migrate", verbosity=0)
    kept = max((data_folder / "backups").glob("before-migration-*"))
    assert archive.check(kept).migrations == older

    league.dogs.adjust(caps=99)
    call_command("restore", kept)
    assert schema.is_current()
    assert (league.dogs.caps != 99, league.dogs["Tom"].status) == (True, "captive")


def test_no_migration_runs_without_its_backup(data_folder):
    (data_folder / "backups").write_text("in the way")
    with pytest.raises(CommandError, match="The database was not upgraded"):
        call_command("migrate", "sessions", "zero", verbosity=0)
    assert schema.is_current()


@pytest.mark.server
def test_any_command_backs_up_and_upgrades_and_a_ruined_database_can_be_replaced(league, file, tmp_path):
    call_command("backup", file)
    site = Site(tmp_path / "laptop")
    site.folder.mkdir()
    (site.folder / "ledger.sqlite3").write_bytes(b"ruined" * 1000)
    assert "file is not a database" in site.run("verify", status=1)
    site.run("restore", file)
    (kept,) = (site.folder / "backups").iterdir()
    assert kept.read_bytes() == b"ruined" * 1000

    site.run("migrate", "sessions", "zero")
    assert "The database is backed up in" in site.run("verify")
    assert site.column("SELECT count(*) FROM django_session") == [0]
    assert site.column("SELECT name FROM campaigns_campaign") == ["Tuesday Club"]
