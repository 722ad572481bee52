"""`wasteland serve`, as a process of its own on an empty data folder."""

import os
import re
import signal
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from tests.wasteland.hosts import Site, at_once, eventually
from wasteland import datadir, server


@pytest.mark.server
def test_it_sets_itself_up_serves_and_takes_its_workers_with_it(tmp_path):
    with Site(tmp_path / "data") as site:
        site.serve("--workers", "1")
        home = site.request("GET", "/").text
        assert "Sign up" in home
        hashed = re.search(r"/static/css/theme\.\w{12}\.css", home)[0]
        styles = site.request("GET", hashed, headers={"Accept-Encoding": "gzip"})
        assert (styles.headers["Content-Encoding"], "immutable" in styles.headers["Cache-Control"]) == ("gzip", True)
        assert "Pick another with --port" in site.run("serve", "--port", site.port, status=1)
        site.server.kill()
        eventually(lambda: not site.is_up())
    assert {"ledger.sqlite3", "secret-key"} <= {path.name for path in site.folder.iterdir()}


def test_while_it_serves_it_can_be_backed_up_but_not_restored_or_migrated(site, tmp_path):
    site.serve("--workers", "1").player("ann")
    site.run("backup", tmp_path / "site.backup")
    assert "Stop every server first" in site.run("restore", tmp_path / "site.backup", status=1)
    assert "Stop every server first" in site.run("migrate", "sessions", "zero", status=1)
    os.killpg(site.server.pid, signal.SIGINT)
    assert site.server.wait(timeout=120) == 0
    assert "Traceback" not in site.log.read_text()
    site.run("restore", tmp_path / "site.backup")
    assert site.column("SELECT username FROM accounts_user") == ["ann"]


@pytest.mark.parametrize(
    ("args", "saying"),
    [
        (["--port", "70000"], "from 1 to 65535"),
        (["--port", "0"], "from 1 to 65535"),
        (["--workers", "0"], "at least one worker"),
        (["--host", "clubhouse"], "invalid ip_address"),
        (["--host", "127.0.0.1", "--lan"], "not allowed with"),
    ],
)
def test_it_refuses_what_cannot_be_served(args, saying):
    with pytest.raises(CommandError, match=saying):
        call_command("serve", *args)


def test_the_address_that_a_clubs_router_gives_comes_first(monkeypatch):
    found = ["10.8.0.2", "127.0.0.1", "169.254.3.3", "192.168.1.20", "192.168.56.1"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True) for ip in found])
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: [adapter])
    assert server.lan_addresses() == ["192.168.1.20", "10.8.0.2", "192.168.56.1"]


def test_processes_that_start_together_agree_on_one_private_key(tmp_path):
    assert len(set(at_once(*[lambda: datadir.secret_key(tmp_path)] * 8))) == 1
    assert [(path.name, path.stat().st_mode & 0o777) for path in tmp_path.iterdir()] == [("secret-key", 0o600)]


@pytest.mark.server
def test_help_lists_the_products_own_commands(tmp_path):
    said = Site(tmp_path / "data").run("--help")
    assert all(
        f"  {name} " in said for name in ("serve", "roll", "odds", "sheet", "backup", "restore", "verify", "simulate")
    )
    assert "runserver" not in said
