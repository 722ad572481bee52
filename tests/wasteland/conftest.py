import os
import subprocess
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.db import connection

from tests.wasteland.hosts import Site

WITH_POSTGRES = Path(__file__).parents[2] / "scripts" / "with-postgres"
NOT_INSTALLED = 69


@pytest.fixture(scope="session")
def cluster(missing):
    """The URL of the PostgreSQL that the suite runs on, or else of a throwaway one."""
    if connection.vendor == "postgresql":
        yield os.environ["DATABASE_URL"]
        return
    if not find_spec("psycopg"):
        missing("psycopg is not installed: run scripts/setup test postgres")
    command = [WITH_POSTGRES, "sh", "-c", 'echo "$DATABASE_URL"; cat']
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        if not (url := holder.stdout.readline().strip()):
            assert holder.wait() == NOT_INSTALLED
            missing("PostgreSQL is not installed")
        yield url


@pytest.fixture(scope="session")
def new_postgres(cluster):
    """Call for the URL of an empty database."""
    import psycopg

    names, parts = [], urlsplit(cluster)

    def create():
        names.append(f"test_wasteland_{uuid4().hex}")
        admin.execute(f"CREATE DATABASE {names[-1]}")
        return f"{parts.scheme}://{parts.netloc}/{names[-1]}?{parts.query}".removesuffix("?")

    with psycopg.connect(cluster, dbname="postgres", autocommit=True) as admin:
        yield create
        for name in names:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def new_site(request, tmp_path_factory):
    """Call for an empty site, on the kind of database that the suite runs on."""

    def create():
        url = request.getfixturevalue("new_postgres")() if connection.vendor == "postgresql" else ""
        return Site(tmp_path_factory.mktemp("site") / "data", url)

    return create


@pytest.fixture
def site(new_site):
    with new_site() as site:
        yield site
