"""The `wasteland` command, which is also Django's management entry."""

import os
import sys

import django
from django.core.management import call_command, execute_from_command_line
from django.db import connection

# These either need no database or prepare it themselves.
NO_SET_UP = {
    "check",
    "collectstatic",
    "help",
    "makemigrations",
    "migrate",
    "odds",
    "roll",
    "serve",
    "sheet",
    "spectacular",
    "version",
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wasteland.settings")
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command not in NO_SET_UP and not command.startswith("-"):
        django.setup()
        if not connection.introspection.table_names():
            call_command("migrate", verbosity=0)
    execute_from_command_line(["wasteland", *sys.argv[1:]])
