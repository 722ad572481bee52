"""`wasteland serve`, as a process of its own on an empty data folder."""

import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request

import pytest

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def command(folder, *args):
    env = {name: value for name, value in os.environ.items() if name not in ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")}
    return {
        "args": [sys.executable, "-m", "wasteland", *args],
        "env": env | {"WASTELAND_DATA": str(folder)},
        "text": True,
    }


def eventually(check):
    deadline = time.monotonic() + 120
    while not (found := check()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def fetch(url):
    try:
        return DIRECT.open(urllib.request.Request(url, headers={"Accept-Encoding": "gzip"}), timeout=60)
    except (urllib.error.URLError, ConnectionError):
        return None


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_it_sets_itself_up_serves_and_takes_its_workers_with_it(tmp_path, port):
    site = f"http://127.0.0.1:{port}"
    with subprocess.Popen(**command(tmp_path, "serve", "--port", str(port), "--workers", "1")) as server:
        try:
            assert b"Sign up" in eventually(lambda: fetch(site)).read()
            assert fetch(f"{site}/static/css/theme.css").headers["Content-Encoding"] == "gzip"
            second = subprocess.run(**command(tmp_path, "serve", "--port", str(port)), capture_output=True, timeout=60)
            assert (second.returncode, "Pick another with --port" in second.stderr) == (1, True)
        finally:
            server.kill()
    eventually(lambda: fetch(site) is None)
    assert {"ledger.sqlite3", "secret-key"} <= {path.name for path in tmp_path.iterdir()}
