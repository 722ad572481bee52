"""Requests that only the real server gets wrong or right."""

import json
import os
import re
import signal
import socket
import subprocess

import pytest

from tests.club import ok, refused
from tests.wasteland.hosts import PASSWORD, Browser, at_once, eventually
from wasteland.backups import archive


@pytest.fixture(scope="module")
def served(new_site):
    with new_site() as site:
        site.serve("--workers", "1").player("ann")
        yield site


@pytest.fixture(scope="module")
def browser(served):
    return Browser(served).sign_in("ann")


def post_in_chunks(site, chunks):
    headers = {"Content-Type": "application/json", **site.player("ann").headers}
    return site.request("POST", "/api/v1/campaigns/", iter(chunks), headers)


@pytest.mark.parametrize("odd", ["town=Köln".encode(), b"town=K\xf6ln"])
def test_another_programs_cookie_signs_nobody_out(served, browser, odd):
    cookies = odd + f"; sessionid={browser.cookies['sessionid'].value}".encode()
    assert "Sign out ann" in served.request("GET", "/", headers={"Cookie": cookies}).text


def test_a_body_may_come_in_chunks(served):
    assert ok(post_in_chunks(served, [b'{"name": "Tues', b'day Club"}'])).name == "Tuesday Club"
    refused(post_in_chunks(served, [json.dumps({"name": "x" * 4_000_000}).encode()]), "Content-Length", 411)


@pytest.mark.parametrize("framing", ["Transfer-Encoding: chunked\r\n\r\n9", "Content-Length: 20\r\n"])
def test_half_a_body_is_not_acted_on(served, framing):
    token = served.player("ann").headers["Authorization"]
    head = f"POST /api/v1/campaigns/ HTTP/1.1\r\nHost: localhost\r\nAuthorization: {token}\r\n"
    with socket.create_connection(("127.0.0.1", served.port)) as line:
        line.sendall(f"{head}Content-Type: application/x-www-form-urlencoded\r\n{framing}\r\nname=Half\r\n".encode())
        line.shutdown(socket.SHUT_WR)
        line.recv(1000)
    ok(post_in_chunks(served, [b'{"name": "Whole"}']))
    assert not any("Half" in name for name in served.column("SELECT name FROM campaigns_campaign"))


def test_a_query_need_not_be_escaped(served):
    with socket.create_connection(("127.0.0.1", served.port)) as line:
        line.sendall("GET /health/?town=Köln HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        assert line.recv(1000).startswith(b"HTTP/1.1 200")


def test_one_of_two_becomes_the_owner_and_is_sent_a_whole_backup(served, tmp_path):
    body = {"code": re.search("/owner/claim/(.+)/", served.log.read_text())[1]}
    rivals = [served.player(name) for name in ("bob", "mia")]
    replies = at_once(*(lambda rival=rival: rival.post("owner/claim/", body) for rival in rivals))
    (owner,) = (rival for rival, reply in zip(rivals, replies, strict=True) if reply.status_code == 200)
    (tmp_path / "sent").write_bytes(owner.post("owner/backup/", {"password": PASSWORD}).content)
    assert archive.check(tmp_path / "sent").version == 1


def test_a_respawned_worker_keeps_the_key_although_its_file_is_deleted(served, browser):
    (served.folder / "secret-key").unlink()
    listed = subprocess.check_output(["pgrep", "-P", str(served.server.pid), "-f", "spawn_main"])
    for child in listed.split():
        os.kill(int(child), signal.SIGKILL)
    eventually(lambda: "secret-key is gone" in served.log.read_text())
    assert "Sign out ann" in served.wait().request("GET", "/", headers=browser._sent()).text
    assert not (served.folder / "secret-key").exists()
