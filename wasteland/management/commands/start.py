import sys
import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any

import httpx
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError, CommandParser
from django.db import connection

from rules.refusal import Refusal
from wasteland import server
from wasteland.accounts.models import User
from wasteland.backups import archive
from wasteland.command_errors import as_command_error
from wasteland.locks import Lock, holding
from wasteland.management.commands import serve
from wasteland.owner import claims, resets

LOOPBACK = "127.0.0.1"
PORTS_TRIED = 20
RESET_FOLDER = "reset"
FIREWALL = "If this computer asks whether Python may use the network, allow it, or phones cannot reach the site."
NO_NETWORK = "This computer is on no network, so only it can use the site. For phones, join the Wi-Fi and start again."


class Command(serve.Command):
    help = "What the launchers run: serve the local network on a free port, and open the browser."
    without_pango = "Printouts will open in the browser, to print from there. PDFs would need the Pango library."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the first port to try (default: 8000)")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        with ExitStack() as held:
            with as_command_error("The site cannot be started"):
                try:
                    held.enter_context(holding(Lock.WINDOW, or_refuse="The site is already running in another window."))
                except Refusal as refusal:
                    self.stdout.write(refusal.detail)
                    self._open_running_site()
                    return
                _port_file().unlink(missing_ok=True)
                self._restore_if_empty()
            lan = bool(server.lan_addresses())
            if not lan:
                self.stdout.write(NO_NETWORK)
            elif sys.platform in ("win32", "darwin"):
                self.stdout.write(FIREWALL)
            self.stdout.write("Starting ...")
            super().handle(port=self._free_port(port, lan), lan=lan, host=IPv4Address(LOOPBACK), workers=2)

    def needs_owner(self) -> bool:
        """Also once players have signed up: whoever double-clicks is at the site's own computer, with no terminal."""
        return not claims.has_owner()

    def run_server(self, address: str, port: int, workers: int, claim: str | None) -> None:
        _port_file().write_text(str(port), "ascii")
        self.stdout.write("Leave this window open while you play. Closing it stops the site, and loses nothing.")
        threading.Thread(target=_open_when_up, args=(port, self._first_page(claim)), daemon=True).start()
        self.stdout.flush()
        connection.close()
        server.run(address, port, workers, stop_on_hangup=True)

    def _open_running_site(self) -> None:
        """With no port written yet, the other window is still starting, and will open the browser itself."""
        with suppress(FileNotFoundError, ValueError):
            port = int(_port_file().read_text("ascii"))
            path = self._first_page(claims.new_path() if self.needs_owner() else None)
            webbrowser.open(f"http://{LOOPBACK}:{port}{path}")

    def _first_page(self, claim: str | None) -> str:
        """An owner with no terminal asks for a reset link by making a folder beside the launchers.

        The link is not printed, since players look at the window for its QR code.
        """
        asking = [each for each in Path.cwd().glob("*") if each.name.casefold() == RESET_FOLDER and each.is_dir()]
        if not asking or not (owner := claims.owners().order_by("pk").first()):
            return claim or "/"
        try:
            asking[0].rmdir()
        except OSError:
            self.stdout.write(f"Delete the folder {asking[0]} once you have a new password.")
        self.stdout.write(f"The browser opens at a page where {owner.username} can choose a new password.")
        return resets.path_for(owner)

    def _restore_if_empty(self) -> None:
        """Start from a backup in the current folder, which is the launchers' own."""
        # macOS puts a hidden companion beside each file on a memory stick.
        files = sorted(each for each in Path.cwd().glob(f"[!.]*{archive.SUFFIX}") if each.is_file())
        names = ", ".join(each.name for each in files)
        if not files:
            return
        if User._meta.db_table in connection.introspection.table_names() and claims.has_accounts():
            self.stdout.write(f"This site already has accounts, so it is not replaced by {names}.")
        elif len(files) > 1:
            raise Refusal(f"{Path.cwd()} holds several backups: {names}. Leave only the one to start from.")
        else:
            self.stdout.write(f"Starting from the backup {names} ...")
            call_command("restore", files[0], stdout=self.stdout)

    def _free_port(self, first: int, lan: bool) -> int:
        # Windows and macOS let a server listen on all addresses although another has the same port on loopback.
        addresses = [LOOPBACK, "0.0.0.0"] if lan else [LOOPBACK]
        for port in range(first, first + PORTS_TRIED):
            if not any(server.why_unusable(address, port) for address in addresses):
                if port != first:
                    self.stdout.write(f"Another program has port {first}, so the site's address ends in :{port}.")
                return port
        raise CommandError(f"No port from {first} to {port} can be used. Restart this computer, and try again.")


def _port_file() -> Path:
    return Path(settings.DATA_DIR, "locks", "port")


def _open_when_up(port: int, path: str) -> None:
    with httpx.Client(base_url=f"http://{LOOPBACK}:{port}", trust_env=False) as site:
        while True:
            with suppress(httpx.TransportError):
                site.get("/health/")
                break
            time.sleep(0.2)
    webbrowser.open(f"http://{LOOPBACK}:{port}{path}")
