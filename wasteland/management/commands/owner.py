from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from wasteland import datadir
from wasteland.command_errors import as_command_error
from wasteland.owner import addresses, claims


class Command(BaseCommand):
    help = "Print a one-time link that makes its user an owner of the site."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the port that the site is served on")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        with as_command_error("No link was made"):
            path = claims.new_path()
        origin = addresses.public_origin() or f"http://127.0.0.1:{port}"
        self.stdout.write(f"To become the site's owner, open {origin}{path}")
        self.stdout.write(f"{claims.TERMS} If you reach the site at another address, put that before /owner/.")
        self.stdout.write(f"{datadir.database_label()} holds the link.")
