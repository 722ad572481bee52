import os
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections

from rosters.printing import pdf
from rules.refusal import Refusal
from wasteland import assets, datadir, disk, server
from wasteland.command_errors import as_command_error
from wasteland.locks import Lock, holding
from wasteland.owner import claims
from wasteland.owner.addresses import public_origin


class Command(BaseCommand):
    help = "Set up or upgrade the database, then serve the site."
    without_pango = pdf.NEEDS_PANGO

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--lan", action="store_true", help="serve the local network, and print a QR code")
        where.add_argument(
            "--host", type=ip_address, default="127.0.0.1", metavar="ADDRESS", help="the IP address to listen on"
        )
        parser.add_argument("--workers", type=int, default=2, help="server processes (default: 2)")

    def handle(
        self, *args: Any, port: int, lan: bool, host: IPv4Address | IPv6Address, workers: int, **options: Any
    ) -> None:
        address = "0.0.0.0" if lan else str(host)
        if workers < 1:
            raise CommandError("It takes at least one worker to serve.")
        if why := server.why_unusable(address, port):
            raise CommandError(f"Port {port} of {address} cannot be used: {why}. Pick another with --port or --host.")
        with as_command_error("The site cannot be served"):
            if not disk.has_room():
                raise Refusal(disk.full_message())
            call_command("migrate", verbosity=0)
            assets.collect()
            claim = claims.new_path() if self.needs_owner() else None
        connections.close_all()
        os.environ["WASTELAND_STATIC_COLLECTED"] = "true"
        os.environ[datadir.SERVED_KEY] = settings.SECRET_KEY
        if not pdf.available():
            self.stderr.write(self.without_pango)
        self.stdout.write(f"Data: {settings.DATA_DIR}")
        here = "127.0.0.1" if host.is_unspecified else f"[{host}]" if host.version == 6 else str(host)
        names = [here, *(self._open_to_lan(port) if lan else [])]
        os.environ["WASTELAND_HOSTS"] = ",".join([*settings.ALLOWED_HOSTS, *names])
        with holding(Lock.SERVING, shared=True):
            self.stdout.write(f"Wasteland Ledger is at http://{here}:{port}/ (Ctrl+C stops it)")
            if claim:
                origin = public_origin() or f"http://{here}:{port}"
                self.stdout.write(f"To become the site's owner, open {origin}{claim}\n{claims.TERMS}")
            self.run_server(address, port, workers, claim)

    def needs_owner(self) -> bool:
        return not claims.has_accounts()

    def run_server(self, address: str, port: int, workers: int, claim: str | None) -> None:
        self.stdout.flush()
        server.run(address, port, workers)

    def _open_to_lan(self, port: int) -> list[str]:
        """Returns the names by which phones may ask for this machine."""
        addresses = server.lan_addresses()
        if not addresses:
            raise CommandError("This machine is on no network. Connect it, or leave out --lan.")
        urls = [f"http://{address}:{port}/" for address in addresses]
        os.environ["WASTELAND_LAN_ORIGIN"] = urls[0].removesuffix("/")
        # Some terminals, and files on Windows, cannot hold the blocks that the code is drawn with.
        with suppress(UnicodeEncodeError):
            segno.make(urls[0]).terminal(compact=True)
        self.stdout.write(f"Phones on this network: {' or '.join(urls)}")
        name = socket.gethostname().removesuffix(".local")
        return [*addresses, name, f"{name}.local"]
