"""Real servers on loopback, and the club playing on them over HTTP. Django's test database is not involved."""

import http.client
import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests import club
from tests.guards.walking import Page

PASSWORD = "two-headed-calf"
CUT_OFF = (ConnectionError, http.client.HTTPException)


def eventually(check, seconds=300):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


def at_once(*actions):
    start = threading.Barrier(len(actions))

    def act(action):
        start.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(act, actions))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@dataclass
class Reply:
    status_code: int
    headers: http.client.HTTPMessage
    content: bytes

    @property
    def text(self):
        return self.content.decode()

    def json(self):
        return json.loads(self.content)


class Address:
    """A port on loopback."""

    def __init__(self):
        self.port, self.accounts = free_port(), {}

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def request(self, method, path, body=None, headers=None):
        with closing(self.connect()) as connection:
            connection.request(method, path, body, headers or {})
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())

    def is_up(self):
        with suppress(*CUT_OFF):
            return self.request("GET", "/health/").status_code == 200
        return False

    def player(self, name):
        if name not in self.accounts:
            account = club.ok(Player(self).post("accounts/", {"username": name, "password": PASSWORD}))
            self.accounts[name] = Player(self, account.token)
        return self.accounts[name]


class Site(Address):
    """A data folder, with the `wasteland` command and the server that work on it."""

    def __init__(self, folder, database_url="", program=(sys.executable, "-m", "wasteland"), **variables):
        super().__init__()
        self.folder, self.database_url, self.program, self.server = folder, database_url, program, None
        # Without cached bytecode, each of a server's four processes would compile the project again.
        ours = ("WASTELAND_", "DJANGO_", "EMAIL_URL", "PYTHONDONTWRITEBYTECODE")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env |= {"WASTELAND_DATA": str(folder), "DATABASE_URL": database_url, **variables}
        self.log = folder.with_suffix(".log")

    def _command(self, *args):
        return {"args": [*self.program, *map(str, args)], "env": self.env, "cwd": self.folder.parent}

    def run(self, *args, status=0):
        done = subprocess.run(**self._command(*args), capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def start(self, *args, command="serve"):
        with self.log.open("ab") as log:
            serving = self._command(command, "--port", self.port, *args)
            self.server = subprocess.Popen(**serving, stdout=log, stderr=log, start_new_session=True)
        return self

    def wait(self):
        eventually(lambda: self.server.poll() is not None or self.is_up())
        assert self.server.poll() is None, self.log.read_text()
        return self

    def serve(self, *args):
        return self.start(*args).wait()

    def kill(self):
        """`kill -9` of the server's whole process group."""
        if self.server:
            with suppress(ProcessLookupError):
                os.killpg(self.server.pid, signal.SIGKILL)
            self.server.wait()
            self.server = None
            eventually(self._port_is_closed)

    def _port_is_closed(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) != 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def column(self, query):
        """What is stored, read past the server."""
        if self.database_url:
            import psycopg

            database = psycopg.connect(self.database_url)
        else:
            database = sqlite3.connect(self.folder / "ledger.sqlite3", timeout=60)
        with closing(database):
            return [value for (value,) in database.execute(query)]


class Player:
    """Has the methods of `club.Player`."""

    def __init__(self, address, token=None):
        self.address, self.headers = address, {"Authorization": f"Token {token}"} if token else {}

    def get(self, path):
        return self.address.request("GET", f"/api/v1/{path}", None, self.headers)

    def post(self, path, body=None, **headers):
        headers = {"Content-Type": "application/json", **self.headers, **headers}
        return self.address.request("POST", f"/api/v1/{path}", json.dumps(body or {}), headers)

    def read(self, path):
        return club.ok(self.get(path))

    def arrange(self, path, body):
        return club.ok(self.post(path, body))

    def at(self, address):
        elsewhere = Player(address)
        elsewhere.headers = self.headers
        return elsewhere


class League(club.League):
    def __init__(self, address):
        self.address = address
        super().__init__()

    def player(self, name):
        return self.address.player(name)

    def order_pack(self):
        return club.ok(self.olga.post(f"campaigns/{self.id}/packs/")).id

    def pack(self, pack):
        return club.ok(self.olga.get(f"packs/{pack}/"))

    def printed(self, pack):
        eventually(lambda: self.pack(pack).status != "waiting")
        return self.olga.get(f"packs/{pack}/pack.pdf")


class Browser:
    """Keeps cookies and fills in forms, with no JavaScript."""

    def __init__(self, address, **headers):
        self.address, self.headers, self.cookies = address, headers, SimpleCookie()

    def get(self, path):
        return self._request("GET", path)

    def form(self, path, **values):
        """Load a page. Calling what is returned presses the button of its form, as often as you like."""
        page = self.get(path)
        assert page.status_code == 200, page.content
        filled = {name: value for form in Page(path, page).forms for name, value in form.values.items()}
        body = urlencode({name: filled[name] for name in ("csrfmiddlewaretoken", "once") if name in filled} | values)
        headers = {"Content-Type": "application/x-www-form-urlencoded", **self._sent()}
        return lambda: self._request("POST", path, body, headers)

    def sign_in(self, name):
        assert self.form("/sign-in/", username=name, password=PASSWORD)().status_code == 302
        return self

    def _sent(self):
        return {"Cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items()), **self.headers}

    def _request(self, method, path, body=None, headers=None):
        reply = self.address.request(method, path, body, headers or self._sent())
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return reply
