"""The real server on loopback, and a browser's way of talking to it."""

import http.client
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from statistics import median
from urllib.parse import urlencode
from uuid import uuid4

import psutil
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connections
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from wasteland.accounts.models import User

HOST = "127.0.0.1"
CSRF_TOKEN = "b" * 32
FORM = "application/x-www-form-urlencoded"


@dataclass(frozen=True)
class Site:
    port: int
    process: psutil.Process

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    @property
    def largest(self) -> float:
        """The resident size of its largest process, in MB."""
        sizes: list[int] = []
        for each in self.processes:
            # Looking for Pango starts short-lived ones.
            with suppress(psutil.NoSuchProcess):
                sizes.append(each.memory_info().rss)
        return max(sizes) / 1e6


@contextmanager
def serving(workers: int = 2) -> Iterator[Site]:
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    connections.close_all()
    command = [sys.executable, "-m", "wasteland", "serve", f"--port={port}", f"--workers={workers}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            site = Site(port, psutil.Process(server.pid))
            _await(site)
            yield site
        finally:
            server.terminate()


def _await(site: Site) -> None:
    for _ in range(600):
        with suppress(OSError):
            Browser(site).get("/health/")
            return
        time.sleep(0.1)
    raise RuntimeError("The server did not start within a minute.")


class Browser:
    """One connection that is kept open, signed in as `user`."""

    def __init__(self, site: Site, user: User | None = None, patience: int = 120) -> None:
        self.connection = http.client.HTTPConnection(HOST, site.port, timeout=patience)
        self.cookies = f"csrftoken={CSRF_TOKEN}"
        if user:
            client = Client()
            client.force_login(user, "django.contrib.auth.backends.ModelBackend")
            self.cookies += f"; sessionid={client.cookies['sessionid'].value}"

    def get(self, path: str) -> bytes:
        return self._send("GET", path, None, 200)

    def check(self, path: str) -> bytes:
        """A live page's check. The answer is empty if nothing has changed."""
        return self._send("GET", path, None, 200, 204)

    def post(self, path: str, **fields: object) -> bytes:
        return self._send("POST", path, urlencode({"once": uuid4().hex, **fields}, doseq=True), 302)

    def upload(self, path: str, content: bytes, expected: int) -> bytes:
        body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("league", content)})
        return self._send("POST", path, body, expected, kind=MULTIPART_CONTENT)

    def _send(self, method: str, path: str, body: str | bytes | None, *expected: int, kind: str = FORM) -> bytes:
        headers = {"Cookie": self.cookies, "Content-Type": kind, "X-CSRFToken": CSRF_TOKEN}
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        if response.status not in expected:
            raise http.client.HTTPException(f"{method} {path} answered {response.status}: {content[:300]!r}")
        return content


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def medians(*actions: Callable[[], object], times: int, before: Callable[[], object] = lambda: None) -> list[float]:
    """The actions take turns, so that a slow spell of the machine falls on all of them alike. A warm-up is left out."""
    rounds = []
    for _ in range(times + 2):
        before()
        rounds.append([milliseconds(action) for action in actions])
    return [median(each) for each in zip(*rounds[2:], strict=True)]
