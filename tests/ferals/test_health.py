"""HP and PP, medical tests, bleeding out and the slow recovery."""

import pytest

from tests.club import refused

EVERY_FIRST_ACTION = ["move", "rifle", "pistol", "knife", "shove", "skill"]


def test_a_character_starts_with_4_hp_and_4_pp(table):
    assert [(each.hp, each.pp, each.status) for each in table.game.characters] == [(4, 4, "fit")] * 3


def test_nothing_blocks_or_absorbs_a_loss(table):
    table.lose("Ada", hp=3, pp=1)
    assert (table["Ada"].hp, table["Ada"].pp, table["Ada"].allowed) == (1, 3, EVERY_FIRST_ACTION)


def test_pp_cannot_be_overspent_and_none_left_does_no_harm(table):
    table.lose("Ada", pp=4)
    refused(table.send("losses", "Ada", pp=1), "has 0 PP")
    refused(table.send("losses", "Ada"), "Say how many")
    assert table["Ada"].status == "fit"


@pytest.mark.parametrize("harm", [4, 9])
def test_at_0_hp_a_character_bleeds_and_cannot_act(table, harm):
    table.lose("Ada", hp=harm)
    assert (table["Ada"].hp, table["Ada"].status, table["Ada"].bleeding) == (0, "bleeding", 3)
    refused(table.send_action("Ada", "move"), "at 0 HP")


def test_a_bleeding_character_dies_as_its_third_turn_ends(table):
    table.lose("Ada", hp=4)
    table.end_turn(2)
    assert (table["Ada"].status, table.said) == ("bleeding", "Turn 2 ends. Ada has 1 turn to live.")
    table.end_turn()
    assert (table["Ada"].status, table.said) == ("dead", "Turn 3 ends. Ada has bled to death.")


def test_the_dead_stay_dead(table):
    table.set("Ada", dead=True)
    table.end_turn()
    for response in (table.send_action("Ada", "move"), table.send_treatment("Ada", moons=1)):
        refused(response, "Ada is dead")
    refused(table.send("losses", "Ada", hp=1), "Ada is dead")
    assert table["Doc"].actions == []


def test_more_harm_leaves_the_clock_as_it_is(table):
    table.lose("Ada", hp=4)
    table.end_turn()
    table.lose("Ada", hp=1)
    table.treat("Ada", skulls=1)
    assert table["Ada"].bleeding == 2


def test_a_star_on_the_last_turn_saves_a_life(table):
    table.lose("Ada", hp=4)
    table.end_turn(2)
    table.treat("Ada", stars=1)
    table.end_turn(4)
    assert (table["Ada"].status, table["Ada"].allowed) == ("stable", [])


def test_harm_to_a_stable_character_starts_the_bleeding_again(table):
    table.lose("Ada", hp=4)
    table.treat("Ada", stars=1)
    table.lose("Ada", hp=1)
    assert table["Ada"].bleeding == 3


@pytest.mark.parametrize(
    ("rolled", "hp", "status"),
    [
        ({}, 0, "bleeding"),
        ({"stars": 1}, 0, "stable"),
        ({"stars": 2}, 1, "waiting"),
        ({"stars": 5}, 1, "waiting"),
        ({"moons": 1}, 1, "waiting"),
        ({"moons": 2, "stars": 2}, 1, "waiting"),
        ({"skulls": 1}, 0, "bleeding"),
        ({"stars": 1, "skulls": 1}, 0, "bleeding"),
        ({"moons": 1, "skulls": 1}, 0, "bleeding"),
    ],
    ids=str,
)
def test_a_medical_test_on_a_bleeding_patient(table, rolled, hp, status):
    table.lose("Ada", hp=4)
    table.treat("Ada", **rolled)
    assert (table["Ada"].hp, table["Ada"].status) == (hp, status)


@pytest.mark.parametrize(
    ("rolled", "hp"),
    [
        ({"stars": 1}, 2),
        ({"stars": 2}, 3),
        ({"moons": 1}, 3),
        ({"skulls": 1}, 1),
        ({"skulls": 2}, 0),
        ({"moons": 1, "skulls": 2}, 1),
    ],
    ids=str,
)
def test_a_medical_test_on_a_patient_at_2_hp(table, rolled, hp):
    table.lose("Ada", hp=2)
    table.treat("Ada", **rolled)
    assert (table["Ada"].hp, table["Ada"].status, table["Doc"].hp) == (hp, "fit" if hp else "bleeding", 4)


def test_skulls_count_after_the_healing(table):
    table.treat("Ada", moons=1, skulls=1)
    assert table["Ada"].hp == 3


def test_a_character_is_healed_1_hp_in_a_game_whoever_treats_it(table):
    table.lose("Ada", hp=3)
    table.treat("Ada", stars=2)
    table.end_turn()
    table.treat("Ada", by="Bram", moons=1)
    assert (table["Ada"].hp, "healed once this game" in table.said) == (2, True)


def test_the_healing_limit_does_not_keep_bleeding_from_being_stopped(table):
    table.set("Ada", hp=0, healed=True)
    table.treat("Ada", moons=1)
    assert (table["Ada"].hp, table["Ada"].status) == (0, "stable")


def test_the_healing_limit_is_each_patients_own(table):
    table.lose("Ada", hp=1)
    table.lose("Bram", hp=1)
    table.treat("Ada", moons=1)
    table.end_turn()
    table.treat("Bram", moons=1)
    assert (table["Ada"].hp, table["Bram"].hp) == (4, 4)


def test_the_next_game_allows_healing_again(table):
    table.lose("Ada", hp=3)
    table.treat("Ada", moons=1)
    table.finish()
    table.start(carry_over=True)
    table.treat("Ada", moons=1)
    assert table["Ada"].hp == 3


def test_a_test_at_full_health_does_not_use_up_the_healing(table):
    table.treat("Ada", moons=1)
    assert (table["Ada"].hp, table["Ada"].healed) == (4, False)


def test_a_medical_test_is_the_medics_non_combat_action(table):
    table.treat("Ada", stars=1)
    assert (table["Doc"].actions, table["Ada"].actions) == (["skill"], [])
    refused(table.send_treatment("Bram", stars=1), "cannot pair skill with skill")


def test_a_medic_can_treat_themselves_but_not_at_0_hp(table):
    table.lose("Doc", hp=1)
    table.treat("Doc", moons=1)
    assert (table["Doc"].hp, table["Doc"].actions) == (4, ["skill"])
    table.lose("Ada", hp=4)
    refused(table.send_treatment("Ada", by="Ada", stars=1), "at 0 HP")


def test_back_at_1_hp_is_a_turn_of_nothing_then_one_action_then_both(table):
    table.lose("Ada", hp=4)
    table.treat("Ada", moons=1)
    refused(table.send_action("Ada", "move"), "must wait")
    table.end_turn()
    assert table["Ada"].allowed == ["move", "rifle", "pistol", "knife"]
    table.act("Ada", "move")
    refused(table.send_action("Ada", "pistol"), "one action this turn")
    table.end_turn()
    table.act("Ada", "move", "pistol")
    assert table["Ada"].status == "fit"


def test_the_slow_turn_has_no_reload(table):
    table.set("Ada", hp=1, recovery="slow", rifle_loaded=False)
    assert table["Ada"].allowed == ["move", "pistol", "knife"]


def test_a_turn_that_a_character_acted_in_is_not_its_wait(table):
    table.act("Ada", "move")
    table.lose("Ada", hp=4)
    table.treat("Ada", moons=1)
    table.end_turn()
    assert table["Ada"].status == "waiting"
    table.end_turn()
    assert table["Ada"].status == "slow"


def test_falling_again_ends_a_recovery(table):
    table.set("Ada", hp=1, recovery="slow")
    table.lose("Ada", hp=1)
    assert (table["Ada"].bleeding, table["Ada"].recovery) == (3, "none")
