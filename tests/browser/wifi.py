"""A bad connection between one phone and the test's server. It is a real proxy, so a service worker meets it too."""

import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

MISHAPS = ("slow request", "slow answer", "lost request", "lost answer", "502 before", "502 after", "portal")
DELAY = 0.7


class Wifi(ThreadingHTTPServer):
    """While it `is_cut`, nothing passes. Otherwise each write meets the next of the `mishaps`, if there is one."""

    daemon_threads = False
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Relay)
        self.site, self.is_cut, self.mishaps = urlsplit(site).netloc, False, []


class Relay(BaseHTTPRequestHandler):
    # Chromium opens spare connections, on which it may never ask anything.
    timeout = 1

    def handle(self):
        # The phone hangs up when it reloads.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        self.relay(None)

    def do_POST(self):
        mishaps = self.server.mishaps
        self.relay(mishaps.pop(0) if mishaps and not self.server.is_cut else None)

    def relay(self, mishap):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.server.is_cut or mishap == "lost request":
            return
        if mishap in ("502 before", "portal"):
            self.answer(200 if mishap == "portal" else 502, [], b"This is not the ledger.")
            return
        time.sleep(DELAY * (mishap == "slow request"))
        with closing(HTTPConnection(self.server.site)) as site:
            site.request(self.command, self.path, body, dict(self.headers))
            response = site.getresponse()
            content = response.read()
        time.sleep(DELAY * (mishap == "slow answer"))
        if mishap == "502 after":
            self.answer(502, [], b"Bad Gateway")
        elif not (self.server.is_cut or mishap == "lost answer"):
            self.answer(response.status, response.getheaders(), content)

    def answer(self, status, headers, content):
        self.send_response_only(status)
        for name, value in [*headers, ("Connection", "close")]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        """A failing test shows the server's own log."""


@contextmanager
def bad_wifi(site):
    with Wifi(site) as wifi:
        Thread(target=wifi.serve_forever, args=[0.05]).start()
        try:
            yield wifi
        finally:
            wifi.shutdown()
