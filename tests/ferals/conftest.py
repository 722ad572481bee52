import pytest

from tests.club import Player
from tests.ferals.table import Table


@pytest.fixture
def ann(db):
    return Player("ann")


@pytest.fixture
def table(ann):
    return Table(ann)
