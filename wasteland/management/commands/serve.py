import os
import socket
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections

from rosters.printing import pdf
from wasteland import server


class Command(BaseCommand):
    help = "Set up or upgrade the database, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="serve the local network, and print a QR code")
        parser.add_argument("--workers", type=int, default=2, help="server processes (default: 2)")

    def handle(self, *args: Any, port: int, lan: bool, workers: int, **options: Any) -> None:
        address = "0.0.0.0" if lan else "127.0.0.1"
        if why := server.why_unusable(address, port):
            raise CommandError(f"Port {port} cannot be used: {why}. Pick another with --port.")
        call_command("migrate", verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0)
        connections.close_all()
        os.environ["WASTELAND_STATIC_COLLECTED"] = "true"
        if not pdf.available():
            self.stderr.write(pdf.NEEDS_PANGO)
        self.stdout.write(f"Data: {settings.DATA_DIR}")
        if lan:
            self._open_to_lan(port)
        self.stdout.write(f"Wasteland Ledger is at http://127.0.0.1:{port}/ (Ctrl+C stops it)")
        self.stdout.flush()
        server.run(address, port, workers)

    def _open_to_lan(self, port: int) -> None:
        addresses = server.lan_addresses()
        if not addresses:
            raise CommandError("This machine is on no network. Connect it, or leave out --lan.")
        name = socket.gethostname()
        os.environ["WASTELAND_HOSTS"] = ",".join([*settings.ALLOWED_HOSTS, *addresses, name, f"{name}.local"])
        urls = [f"http://{address}:{port}/" for address in addresses]
        segno.make(urls[0]).terminal(compact=True)
        self.stdout.write(f"Phones on this network: {' or '.join(urls)}")
