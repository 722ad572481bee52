"""Stores this release's files: `python -m tests.releases.make`."""

import gzip
import os
import sys
import tempfile
import tomllib
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection
from django.test.utils import setup_test_environment

HERE = Path(__file__).parent


def store(folder, scratch):
    os.environ.update(DJANGO_SETTINGS_MODULE="wasteland.settings", WASTELAND_DATA=str(scratch), DATABASE_URL="")
    django.setup()
    setup_test_environment()
    call_command("migrate", verbosity=0)
    from tests.club import ok
    from tests.releases import season

    league = season.play()
    folder.mkdir()
    call_command("backup", folder / "site.backup")
    exported = league.olga.get(f"campaigns/{league.id}/export/league.json").content
    (folder / "league.json.gz").write_bytes(gzip.compress(exported))
    (folder / "crew.json").write_bytes(league.ann.get(f"crews/{league.dogs.id}/export.json").content)
    rulebook = ok(league.olga.get(f"campaigns/{league.id}/rulebook/yaml/")).yaml
    (folder / "rulebook.yaml.gz").write_bytes(gzip.compress(rulebook.encode()))
    connection.close()
    (folder / "ledger.sqlite3.gz").write_bytes(gzip.compress((scratch / "ledger.sqlite3").read_bytes()))


if __name__ == "__main__":
    release = HERE / tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    if release.exists():
        sys.exit(f"{release} exists, and a release's files never change. Set a new version in pyproject.toml.")
    with tempfile.TemporaryDirectory() as data:
        store(release, Path(data))
