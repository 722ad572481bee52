import argparse
import os
import pkgutil
import platform
import tempfile

import django
from django.core.management import call_command

PARTS = {
    "crew": "pages:crew_page",
    "league": "pages:league_page",
    "steps": "pages:steps",
    "sheet": "printing:sheet",
    "crowd": "crowd:crowd",
    "pack": "printing:pack",
    "memory": "printing:memory",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/bench", description="Measure the real server, in a folder of its own."
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    wanted = parser.parse_args().parts or list(PARTS)
    if unknown := set(wanted) - set(PARTS):
        parser.error(f"there is no part “{unknown.pop()}”")
    with tempfile.TemporaryDirectory(prefix="wasteland-bench-") as folder:
        # Never a real site's data.
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(WASTELAND_DATA=folder, DJANGO_SETTINGS_MODULE="benchmarks.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        print(f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, Python {platform.python_version()}\n")
        print(pkgutil.resolve_name("benchmarks.results:HEADING"))
        for part in wanted:
            for result in pkgutil.resolve_name(f"benchmarks.{PARTS[part]}")():
                print(result, flush=True)


main()
