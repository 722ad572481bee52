import pytest

from rules.report import Casualty
from rules.rulebook.tables import Rewards
from tests.rules.cast import refused
from tests.rules.tabletop import BLUE, RED, Table, model
from tests.rules.test_ploys import playing


def rummage(table, *dice, **choice):
    return table.tap("rummage", model="ann", dice=list(dice), **choice)


@pytest.mark.parametrize(
    ("perks", "dice", "caps", "parts"),
    [
        ((), (3, 7), 7, 3),
        ((), (0, 4), 10, 4),
        (("cap-collector",), (3, 7), 14, 3),
        (("scrapper",), (3, 7), 14, 6),
        (("fortune-finder",), (3, 7, 1), 8, 3),
    ],
)
def test_caps_are_the_higher_die_and_parts_the_lower(perks, dice, caps, parts):
    table = rummage(Table(ann=model(perks=perks)), *dice, take="caps")
    assert (table.now.report().found, table.counters("ann")) == ({RED: Rewards(caps=caps, parts=parts)}, (1, 0, 0))
    assert ("Radiation Token" in table.said[-1]) == (0 in dice)


def test_the_choice_can_follow_the_dice_while_play_goes_on():
    table = rummage(Table(), 4, 5).act("bob")
    with refused("Choose what ann found first"):
        rummage(table, 1, 1)
    with refused("Steady takes a total of 10, and the dice make 9."):
        table.tap("find", model="ann", take="steady")
    assert table.tap("find", model="ann", take="steady", dice=[4, 6]).now.chems_left(RED) == {"steady": 1}
    with refused("No Rummage of ann waits"):
        table.tap("find", model="ann", take="caps")


def test_a_rare_chem_takes_eighteen_and_is_reported_unless_it_is_used():
    with refused("Med-X takes a total of 18"):
        rummage(Table(), 9, 8, take="med-x")
    table = rummage(Table(chems={"med-x": 1}), 9, 9, take="med-x").tap("chem", model="ann", chem="med-x")
    report = table.now.report()
    assert (report.found, report.chems_used) == ({RED: Rewards(chems={"med-x": 1})}, {RED: {"med-x": 1}})
    report = table.tap("chem", model="amy", chem="med-x").now.report()
    assert (report.found, report.chems_used) == ({}, {RED: {"med-x": 1}})


def test_a_crew_finds_no_fourth_dose():
    with refused("cannot hold more than 3 doses of Psycho"):
        rummage(Table(chems={"psycho": 3}), 5, 5, take="psycho")


def test_sticky_fingers_finds_a_second_chem():
    with refused("Only a model with Sticky Fingers"):
        rummage(Table(), 5, 5, take="steady", second="psycho")
    table = rummage(Table(ann=model(perks=("sticky-fingers",))), 5, 5, take="steady", second="psycho")
    assert table.now.chems_left(RED) == {"steady": 1, "psycho": 1}


def test_a_strong_back_rummages_once_a_turn_without_fatigue():
    table = rummage(Table(ann=model(perks=("strong-back",))), 1, 2, take="caps")
    assert table.counters("ann") == (0, 0, 0)
    with refused("has used Rummage in this Turn"):
        rummage(table, 1, 2)


@pytest.mark.parametrize(
    ("faction", "goal", "take", "marks"),
    [
        ("zetans", {"what": "rummage"}, "jet", 1),
        ("automatrons", {"what": "rummage-caps-parts"}, "caps", 1),
        ("automatrons", {"what": "rummage-caps-parts"}, "jet", 0),
        ("brotherhood-of-steel", {"what": "rummage-caps-parts", "class": "field-scribe"}, "caps", 0),
    ],
)
def test_a_rummage_marks_the_goals_that_ask_for_it(faction, goal, take, marks):
    table = rummage(playing(faction, goal=goal), 9, 9, take=take)
    assert table.now.report().goals.get(RED, {}).get(table.goal, 0) == marks


def test_the_tokens_that_a_retreat_leaves_go_to_the_other_crew_once():
    table = rummage(Table(), 2, 1, take="caps")
    with refused("only when the other has Retreated"):
        table.tap("leftovers", tokens=1, dice=[1, 2])
    table.tap("retreat", crew=BLUE)
    with refused("takes 4 dice, and you gave 2"):
        table.tap("leftovers", tokens=2, dice=[1, 2])
    assert table.tap("leftovers", tokens=2, dice=[3, 8, 6, 6]).now.report().found == {RED: Rewards(caps=16, parts=10)}
    with refused("already"):
        table.tap("leftovers", tokens=1, dice=[1, 2])
    table.tap("set", counter="retreated", crew=BLUE, value=0)
    assert table.now.report().found == {RED: Rewards(caps=2, parts=1)}


def test_a_failed_test_is_reported_as_failing_forward():
    assert Table().tap("set", counter="failed", crew=BLUE, value=1).now.report().failing_forward == (BLUE,)


def test_a_model_that_is_set_down_is_credited_as_the_player_says():
    table = Table().act("ann", "open-fire").tap("set", counter="injuries", model="bob", value=1, by=0)
    assert table.now.report().incapacitated == (Casualty(member=table.bob.id),)
    with refused("ben is a friend of bob"):
        table.tap("credit", model="bob", by="ben")
    table.tap("credit", model="bob", by="amy", weapon="gun")
    table.tap("set", counter="injuries", model="ben", value=1, by="ada")
    assert table.now.report().incapacitated == (
        Casualty(member=table.bob.id, by=table.amy.id, weapon="gun"),
        Casualty(member=table.ben.id, by=table.ada.id),
    )
