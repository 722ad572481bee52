import pytest


@pytest.fixture
def cup(league):
    """The id of a tournament at 200 Rating that Olga organises, and that Ann and Bob have joined."""
    made = league.olga.arrange("campaigns/", {"name": "Cup", "format": "tournament", "rating_limit": 200})
    for player in (league.ann, league.bob):
        player.arrange("campaigns/join/", {"invite_code": made.invite_code})
    return made.id
