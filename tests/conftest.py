import pytest
from django.core.cache import caches
from django.core.management import call_command
from hypothesis.internal.conjecture import providers

pytest.register_assert_rewrite("tests.club", "tests.wasteland.hosts")

from tests.club import League  # noqa: E402


def pytest_addoption(parser):
    parser.addoption(
        "--no-skips", action="store_true", help="fail where Chromium, Pango, PostgreSQL or nginx is missing"
    )
    parser.addoption("--kills", type=int, default=3, help="how often to kill the real server in mid-play")
    parser.addoption("--program", help="an installed `wasteland` command, for test_installed.py")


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


@pytest.fixture(autouse=True)
def _same_examples(monkeypatch):
    """Hypothesis also draws the literals of whichever modules are loaded, so a seed alone does not fix its examples."""
    monkeypatch.setattr(providers, "_get_local_constants", lambda: providers._local_constants)


@pytest.fixture
def league(db):
    return League()


@pytest.fixture
def data_folder(transactional_db, settings, tmp_path):
    """For commands that replace the test database's tables. They are as the code has them afterwards."""
    from wasteland.backups import schema

    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    yield settings.DATA_DIR
    if not schema.is_current():
        call_command("migrate", verbosity=0)


@pytest.fixture
def loaded_dice(monkeypatch):
    """Append what the server's next draws should be."""
    from rosters import chance

    faces = []
    monkeypatch.setattr(chance, "draw", lambda lots: faces.pop(0))
    return faces


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """CPython 3.11 maps and unmaps memory at each call across the end of a 16 kB block of frames, which takes a third
    of this suite's time. One oversized frame makes it allocate a block that the whole test fits in."""
    test = pyfuncitem.obj

    def roomy(**fixtures):
        return test(**fixtures)

    roomy.__code__ = roomy.__code__.replace(co_stacksize=70_000)
    pyfuncitem.obj = roomy
    try:
        return (yield)
    finally:
        pyfuncitem.obj = test
