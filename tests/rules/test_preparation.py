import pytest

from rules.preparation import advantages, forced_objective
from rules.rulebook import builtin
from rules.state import SideState


@pytest.mark.parametrize(
    ("meeting", "ready", "annihilation_first", "objective"),
    [
        (4, False, True, None),
        (5, False, True, "annihilation"),
        (6, False, False, "annihilation"),
        (4, True, True, "ascension"),
        (5, True, True, "annihilation"),
        (5, True, False, "ascension"),
    ],
)
def test_which_game_is_forced(meeting, ready, annihilation_first, objective):
    values = builtin().values.model_copy(update={"annihilation_before_ascension": annihilation_first})
    assert forced_objective(meeting, ready, values) == objective


@pytest.mark.parametrize(("gap", "ploys", "budget"), [(-60, 2, 0), (49, 2, 49), (50, 3, 0), (149, 4, 49), (210, 5, 60)])
def test_an_underdogs_gap_buys_three_ploys_at_most(gap, ploys, budget):
    side, against = SideState(crew=1, tier=2, reputation=200), SideState(crew=2, reputation=200 + gap)
    got = advantages(side, against, builtin().values)
    assert (got.ploy_tokens, got.budget) == (ploys, budget)
