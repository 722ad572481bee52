"""The files to double-click, their set-up, and `wasteland start`, which they run."""

import io
import os
import runpy
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from rosters.printing import homebrew
from tests.wasteland.hosts import PASSWORD, Browser, eventually
from wasteland import lan_links, server
from wasteland.accounts.models import User
from wasteland.locks import Lock, holding
from wasteland.management.commands import start

ROOT = Path(__file__).resolve().parents[2]
MAC = "Start on Mac.command"


@pytest.fixture
def folder(tmp_path):
    """An unpacked download, with only the files that the set-up reads."""
    folder = tmp_path / "Club de Łódź (1)"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    for name in (MAC, "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    return folder


class SetUp:
    """Runs install.py. Stand-ins for venv and pip note what is asked of them."""

    def __init__(self, monkeypatch):
        self.asked, self.online = [], True
        monkeypatch.setattr("venv.create", self.create)
        monkeypatch.setattr("subprocess.run", self.run)

    def __call__(self, folder):
        self.asked = []
        runpy.run_path(folder / "scripts/install.py")["main"]([])
        return self.asked

    def create(self, venv, **options):
        self.asked.append("venv")
        (venv / "lib/python3/site-packages").mkdir(parents=True)
        (venv / "bin").mkdir()
        (venv / "bin/python").touch()

    def run(self, args, cwd=None, **options):
        if "install" not in args:
            return subprocess.CompletedProcess(args, not args[0].exists())
        self.asked.append("reinstall" if "--force-reinstall" in args else "install")
        if self.online is None:
            raise KeyboardInterrupt
        if self.online:
            (cwd / ".venv/lib/python3/site-packages/_editable_impl_wasteland_ledger.pth").write_text(str(cwd), "utf-8")
        return subprocess.CompletedProcess(args, not self.online)


@pytest.fixture
def set_up(monkeypatch):
    return SetUp(monkeypatch)


def test_the_set_up_is_done_once_and_again_for_new_pins_or_a_lost_python(folder, set_up):
    assert (set_up(folder), set_up(folder)) == (["venv", "install"], [])
    (folder / "constraints.txt").write_text("Django==5.2.99")
    assert set_up(folder) == ["install"]
    (folder / ".venv/bin/python").unlink()
    assert set_up(folder) == ["venv", "install"]


@pytest.mark.parametrize(("online", "saying"), [(False, "could not be installed"), (None, "was stopped")])
def test_a_first_set_up_that_fails_says_so_and_begins_afresh(folder, set_up, online, saying):
    set_up.online = online
    with pytest.raises(SystemExit, match=saying):
        set_up(folder)
    set_up.online = True
    assert set_up(folder) == ["venv", "install"]


def test_a_moved_folder_serves_its_own_code_even_with_no_network(folder, set_up):
    set_up(folder)
    moved, set_up.online = folder.rename(folder.with_name("Moved")), False
    assert set_up(moved) == ["reinstall"]
    (link,) = moved.rglob("*.pth")
    assert (link.parent / link.read_text("ascii")).resolve() == moved
    set_up.online = True
    assert (set_up(moved), set_up(moved)) == (["reinstall"], [])


def test_the_mac_file_says_what_is_missing(folder, tmp_path):
    def double_click():
        # Every Python fails the check of its version, as Apple's does.
        env = os.environ | {"PATH": f"{tmp_path}:/bin", "PYTHON": ""}
        done = subprocess.run([folder / MAC], env=env, input="\n", capture_output=True, text=True)
        assert done.returncode == 1
        return done.stdout + done.stderr

    for version in ("", ".11", ".12", ".13", ".14"):
        (tmp_path / f"python3{version}").symlink_to(shutil.which("false"))
    assert "Install Python 3.13 from https://www.python.org" in double_click()
    shutil.rmtree(folder / "scripts")
    assert "only inside the Wasteland Ledger folder" in double_click()


@pytest.fixture
def started(db, folder, settings, monkeypatch):
    """Runs `start` in the folder, on a computer with no network. Returns what it says, restores and serves."""
    settings.DATA_DIR = folder.parent
    monkeypatch.chdir(folder)
    monkeypatch.setattr(server, "lan_addresses", list)

    def run(*args):
        said, restored, served = io.StringIO(), [], {}
        monkeypatch.setattr(start, "call_command", lambda name, file, stdout: restored.append(file.name))
        monkeypatch.setattr(start.serve.Command, "handle", lambda self, **options: served.update(options))
        call_command("start", *args, stdout=said)
        return said.getvalue(), restored, served

    return run


def test_with_no_network_and_its_port_taken_it_serves_this_computer_on_another(started):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        said, _, served = started("--port", taken)
    assert (served["lan"], served["port"] > taken) == (False, True)
    assert "on no network" in said
    assert f"Another program has port {taken}" in said


def test_it_starts_from_one_backup_and_only_if_there_are_no_accounts(started, folder):
    for name in ("club.backup", "._club.backup"):
        (folder / name).touch()
    assert started()[1] == ["club.backup"]
    (folder / "older.backup").touch()
    with pytest.raises(CommandError, match=r"club\.backup, older\.backup\. Leave only the one"):
        started()
    (folder / "older.backup").unlink()
    User.objects.create_user("ann", password=PASSWORD)
    said, restored, _ = started()
    assert (restored, "already has accounts" in said) == ([], True)


def test_a_second_start_only_opens_the_browser(started, settings, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    User.objects.create_superuser("olga", password=PASSWORD)
    with holding(Lock.WINDOW):
        assert (started(), opened) == (("The site is already running in another window.\n", [], {}), [])
        (settings.DATA_DIR / "locks/port").write_text("8003")
        started()
    assert opened == ["http://127.0.0.1:8003/"]


def test_a_folder_called_reset_opens_the_first_owners_reset_link_once(started, folder, settings, monkeypatch, client):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    User.objects.create_user("ann", password=PASSWORD)
    for name in ("olga", "otto"):
        User.objects.create_superuser(name, password=PASSWORD)
    (folder / "Reset").mkdir()
    with holding(Lock.WINDOW):
        (settings.DATA_DIR / "locks/port").write_text("8003")
        said = started()[0]
        started()
    link, next_time = (each.removeprefix("http://127.0.0.1:8003") for each in opened)
    assert "You sign in as <b>olga</b>" in client.get(link, follow=True).text
    assert (link in said, next_time) == (False, "/")


def test_a_start_opens_the_owners_link_and_closing_the_window_stops_it(site, tmp_path):
    opened = tmp_path / "opened"
    site.env["BROWSER"] = f"sh -c 'echo $0 >> {opened}' %s"
    on_no_network = "from wasteland import cli, server; server.lan_addresses = list; cli.main()"
    site.program = (sys.executable, "-c", on_no_network)
    site.start(command="start")
    link = eventually(lambda: opened.exists() and opened.read_text().strip())
    path = link.removeprefix(f"http://127.0.0.1:{site.port}")
    assert Browser(site).form(path, username="olga", password=PASSWORD)().status_code == 302
    assert site.column("SELECT username FROM accounts_user WHERE is_superuser") == ["olga"]
    assert (site.folder / "locks/port").read_text() == str(site.port)
    os.killpg(site.server.pid, signal.SIGHUP)
    site.server.wait(timeout=60)
    assert not site.is_up()


@pytest.mark.parametrize(
    ("host", "origin"), [("127.0.0.1:8000", "http://192.168.1.20:8000"), ("testserver", "http://testserver")]
)
def test_links_made_on_the_laptop_are_for_phones(rf, settings, host, origin):
    settings.LAN_ORIGIN = "http://192.168.1.20:8000"
    request = lan_links.Request(rf.get("/", headers={"Host": host}).environ)
    assert request.build_absolute_uri("/join/abc/?a=1") == f"{origin}/join/abc/?a=1"


@pytest.mark.parametrize(("machine", "first"), [("arm64", "/opt/homebrew/lib"), ("x86_64", "/usr/local/lib")])
def test_on_a_mac_homebrews_libraries_come_after_the_hosts_own(monkeypatch, machine, first):
    monkeypatch.setenv(homebrew.VARIABLE, "/opt/local/lib")
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: machine)
    homebrew.add_libraries()
    assert os.environ[homebrew.VARIABLE].split(":")[:2] == ["/opt/local/lib", first]


def test_the_api_links_to_the_address_that_was_asked(rf, settings):
    settings.LAN_ORIGIN = "http://192.168.1.20:8000"
    request = lan_links.Request(rf.get("/api/v1/crews/", headers={"Host": "localhost:8000"}).environ)
    assert request.build_absolute_uri("/crews/7/") == "http://localhost:8000/crews/7/"
