import gc
from inspect import signature

import pytest
from django.core.cache import caches
from django.core.management import call_command
from django.db import connection

pytest.register_assert_rewrite("tests.club", "tests.wasteland.hosts")

from tests.club import League  # noqa: E402
from tests.memory import Memory  # noqa: E402

pytest_plugins = ["tests.sets"]


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add the slow tests, which tests/sets.py names")
    parser.addoption("--no-skips", action="store_true", help="fail where a program that a test needs is missing")
    parser.addoption("--kills", type=int, default=3, help="how often to kill the real server in mid-play")
    parser.addoption("--program", help="an installed `wasteland` command, for test_installed.py")


def pytest_collection_finish():
    """Spare the garbage collector from searching the loaded modules and collected tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Autovacuum cannot see a test's rows. It would record each table as empty, and a query could then take minutes."""
    if connection.vendor == "postgresql":
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            for table in connection.introspection.table_names():
                cursor.execute(f'ALTER TABLE "{table}" SET (autovacuum_enabled = false)')


@pytest.fixture(scope="session")
def missing(request):
    """Call with the reason why a test cannot run on this machine."""
    return pytest.fail if request.config.getoption("--no-skips") else pytest.skip


@pytest.fixture(scope="session")
def pango(missing):
    from rosters.printing import pdf

    if not pdf.available():
        missing("Pango is not installed, so no PDF can be made")


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in caches.all():
        cache.clear()


@pytest.fixture(scope="session")
def shared_memory():
    return Memory()


@pytest.fixture
def memory(shared_memory, request):
    """A test that changes the code, the settings or the dice plays its own opening."""
    # pytest-django puts `monkeypatch` among every test's fixtures, so only the test's own arguments tell.
    patches = "monkeypatch" in signature(request.function).parameters or "own_opening" in request.keywords
    return None if patches or {"settings", "loaded_dice"} & set(request.fixturenames) else shared_memory


@pytest.fixture
def league(db, memory):
    return League(memory)


@pytest.fixture
def data_folder(transactional_db, settings, tmp_path, shared_memory):
    """For commands that replace the test database's tables. They are as the code has them afterwards."""
    from wasteland.backups import schema

    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    yield settings.DATA_DIR
    if not schema.is_current():
        call_command("migrate", verbosity=0)
    # PostgreSQL's sequences have started again, and would give out the ids of copied rows.
    if connection.vendor == "postgresql":
        shared_memory.outcomes.clear()


@pytest.fixture
def loaded_dice(monkeypatch):
    """Append what the server's next draws should be."""
    from rosters import chance

    faces = []
    monkeypatch.setattr(chance, "draw", lambda lots: faces.pop(0))
    return faces
