import pytest
import time_machine

from tests.club import ok


@pytest.fixture
def clock():
    """Monday 15 March 2027. London's clocks go forward on the 28th."""
    with time_machine.travel("2027-03-15T12:00Z") as traveller:
        yield traveller


@pytest.fixture
def thursdays(clock, league):
    league.set(time_zone="Europe/London", venue="The Hall")
    weekly = {"starts_at": "2027-03-18T19:00", "weeks": 3}
    return ok(league.olga.post(f"campaigns/{league.id}/dates/", weekly)).results
