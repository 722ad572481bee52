"""The `wasteland` command, which is also Django's management entry."""

import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    CommandError,
    call_command,
    execute_from_command_line,
    get_commands,
    load_command_class,
)

# Commands that run without migrating first: they need no database, migrate it themselves, or must see it unchanged.
NO_SET_UP = {
    "backup",
    "check",
    "collectstatic",
    "dbshell",
    "help",
    "makemigrations",
    "migrate",
    "odds",
    "restore",
    "roll",
    "serve",
    "sheet",
    "showmigrations",
    "spectacular",
    "sqlmigrate",
    "start",
    "version",
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wasteland.settings")
    try:
        _ = settings.SECRET_KEY
    except ImproperlyConfigured as error:
        sys.exit(f"CommandError: {error}")
    command = sys.argv[1] if len(sys.argv) > 1 else "--help"
    if command in ("-h", "--help"):
        sys.stdout.write(_overview())
        return
    if command not in NO_SET_UP and not command.startswith("-") and not {"-h", "--help"} & set(sys.argv):
        _set_up(command)
    execute_from_command_line(["wasteland", *sys.argv[1:]])


def _overview() -> str:
    """The help text, with only this project's commands. Django's lists them last, below some forty others."""
    django.setup()
    ours = (name for name, app in get_commands().items() if app == "wasteland")
    listed = "".join(f"  {name:10}{load_command_class('wasteland', name).help}\n" for name in sorted(ours))
    return f"Usage: wasteland COMMAND [--help]\n\n{listed}\n`wasteland help` lists Django's commands too.\n"


def _set_up(command: str) -> None:
    django.setup()
    from wasteland.backups import schema
    from wasteland.command_errors import as_command_error

    try:
        with as_command_error("The site cannot be opened"):
            if command in get_commands() and not schema.is_current():
                call_command("migrate", verbosity=0)
    except CommandError as error:
        sys.exit(f"CommandError: {error}")
