"""Bob falls, and his friends Ben and Bea may have to test."""

import pytest

from rules.refusal import Refusal
from rules.report import Casualty
from rules.tracker import confusion
from tests.rules.tabletop import BLUE, RED, Table, model


def after_bob_falls(**profiles):
    return Table(**profiles).attack(hits=4)


def offered(table):
    return [str(each) for each in confusion.offered(table.now)]


@pytest.mark.parametrize(
    ("name", "perk", "testing"),
    [
        ("ben", "savant", ["ben", "bea"]),
        ("ben", "machine", ["bea"]),
        ("ben", "natural-leader", ["bea"]),
        ("bob", "machine", []),
        ("bob", "disposable", []),
        ("bob", "outsider", []),
    ],
)
def test_who_is_offered_a_test(name, perk, testing):
    assert offered(after_bob_falls(**{name: model(perks=(perk,))})) == testing


def test_the_offer_blocks_nothing_and_goes_when_play_goes_on():
    assert offered(after_bob_falls().tap("end-turn", model="ann")) == ["ben", "bea"]
    assert offered(after_bob_falls().act("ben")) == []
    assert offered(after_bob_falls().tap("confusion")) == []


def test_a_pass_and_a_failure_count_for_goals():
    table = after_bob_falls().tap("confusion", model="ben")
    assert offered(table) == ["bea"]
    table.tap("confusion", model="bea", outcome="fatigue")
    assert (table.counters("ben"), table.counters("bea")) == ((0, 0, 0), (1, 0, 0))
    assert (table.spent[BLUE].deeds, table.spent[RED].deeds) == ({"pass-confusion": 1}, {"enemy-fails-confusion": 1})
    assert table.now.report().failing_forward == (BLUE,)


def test_a_model_that_flees_falls_to_nobody_and_shakes_nobody():
    table = after_bob_falls().tap("confusion", model="bea").tap("confusion", model="ben", outcome="fled")
    assert (table.now.report().incapacitated[1], offered(table)) == (Casualty(member=table.ben.id), [])


def test_a_hardy_model_takes_no_fatigue():
    table = after_bob_falls(ben=model(perks=("hardy",))).tap("confusion", model="ben", outcome="fatigue")
    assert table.counters("ben") == (0, 0, 0)


@pytest.mark.parametrize(
    ("sent", "saying"),
    [
        ({"model": "ben", "outcome": "fled"}, "Mythical"),
        ({"model": "bea", "outcome": "fatigue"}, "never fails"),
        ({"model": "bob"}, "is Incapacitated"),
        ({"outcome": "fled"}, "which model"),
    ],
)
def test_what_is_refused(sent, saying):
    table = after_bob_falls(ben=model(perks=("mythical",)), bea=model(perks=("machine",)))
    with pytest.raises(Refusal, match=saying):
        table.tap("confusion", **sent)
