import argparse
import os
import pkgutil
import platform
import tempfile

import django
from django.core.management import call_command
from django.db import connection

PARTS = {
    "crew": "pages:crew_page",
    "today": "pages:today",
    "league": "pages:league_page",
    "codex": "pages:codex",
    "steps": "pages:steps",
    "builder": "pages:builder",
    "one-off": "games:one_off",
    "pairing": "tournaments:pairing",
    "undo": "undo:oldest",
    "sheet": "printing:sheet",
    "ahead": "printing:ahead",
    "crowd": "crowd:crowd",
    "pack": "printing:pack",
    "memory": "printing:memory",
    "file-routes": "files:routes",
    "file-jobs": "files:jobs",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/bench", description="Measure the real server, in a folder of its own."
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--database", default="", metavar="URL", help="an empty PostgreSQL database (default: SQLite)")
    options = parser.parse_args()
    wanted = options.parts or list(PARTS)
    if unknown := set(wanted) - set(PARTS):
        parser.error(f"there is no part “{unknown.pop()}”")
    with tempfile.TemporaryDirectory(prefix="wasteland-bench-") as folder:
        os.environ.update(
            WASTELAND_DATA=folder, DATABASE_URL=options.database, DJANGO_SETTINGS_MODULE="benchmarks.settings"
        )
        django.setup()
        if connection.introspection.table_names():
            parser.error("that database is not empty, and may be a real site's")
        call_command("migrate", verbosity=0)
        print(f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, Python {platform.python_version()}\n")
        print(pkgutil.resolve_name("benchmarks.results:HEADING"))
        for part in wanted:
            for result in pkgutil.resolve_name(f"benchmarks.{PARTS[part]}")():
                print(result, flush=True)


main()
