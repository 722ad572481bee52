"""Which tests run when. A test gets its markers from the fixtures that it uses and from its folder.

pyproject.toml says what each marker means.
"""

import pytest

BY_FIXTURE = {
    "phones": ["browser"],
    "new_site": ["server", "database"],
    "cluster": ["server"],
    "effort": ["fuzz", "database"],
    "season": ["fuzz"],
    "data_folder": ["restore"],
    "pango": ["long"],
    "transactional_db": ["database"],
}
# What leans on locks, ordering, JSON columns, limits of types or raw SQL.
DATABASE_PATHS = (
    "tests/campaigns/core/test_caching.py",
    "tests/campaigns/core/test_crossed_paths.py",
    "tests/campaigns/core/test_steps.py",
    "tests/campaigns/files/",
    "tests/campaigns/home/test_tables.py",
    "tests/campaigns/integrity/",
    "tests/campaigns/mistakes/test_past_games.py",
    "tests/campaigns/mistakes/test_undo.py",
    "tests/campaigns/notices/test_reading.py",
    "tests/guards/test_bad_values.py",
    "tests/releases/",
    "tests/wasteland/",
    "tests/web/test_live.py",
    "tests/web/test_rate_limits.py",
)
# Each test there moves a whole league, plays several battles, or starts the command.
LONG_PATHS = (
    "tests/campaigns/core/test_crossed_paths.py",
    "tests/campaigns/core/test_next_tier.py",
    "tests/campaigns/core/test_put_off.py",
    "tests/campaigns/crews/test_successors.py",
    "tests/campaigns/files/test_files.py",
    "tests/campaigns/files/test_transfers.py",
    "tests/campaigns/home/test_battles.py",
    "tests/campaigns/notices/test_notices.py",
    "tests/wasteland/test_https.py",
)
SLOW = {"browser", "server", "fuzz", "growth", "restore", "long"}


def pytest_itemcollected(item):
    markers = {marker for fixture in item.fixturenames for marker in BY_FIXTURE.get(fixture, ())}
    if "db" in item.fixturenames and item.nodeid.startswith(DATABASE_PATHS):
        markers.add("database")
    if item.nodeid.startswith(LONG_PATHS):
        markers.add("long")
    if "browser" in markers:
        markers.discard("database")
    for marker in markers:
        item.add_marker(marker)


def is_slow(item):
    markers = {marker.name for marker in item.iter_markers()}
    return bool(markers & SLOW) and "always" not in markers


def pytest_collection_modifyitems(config, items):
    """The slow tests are left out, unless `--all`, a path, `-k` or `-m` says what to run."""
    has_paths = config.args_source == pytest.Config.ArgsSource.ARGS
    if not (config.option.all or has_paths or config.option.keyword or config.option.markexpr):
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = [item for item in items if not is_slow(item)]
    # The longest go first, so that no worker is left with one at the end.
    items.sort(key=lambda item: not item.get_closest_marker("growth"))
