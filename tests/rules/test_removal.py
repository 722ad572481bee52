import pytest

from rules.combat import Attack
from rules.odds import removed_within
from rules.profile import CarriedWeapon, Profile
from rules.removal import chances, typical_targets
from rules.rulebook import builtin

BOOK = builtin()
STATS = dict.fromkeys("SPECIA", 5) | {"L": 0}
MODEL = Profile(class_id="", class_name="Dummy", rank="grunt", stats=STATS, health=1, price=0)
TARGET = MODEL.but(stats=STATS | {"E": 4})


def chance(perks=(), **weapon):
    carried = CarriedWeapon(**{"id": "gun", "name": "Gun", "type": "rifle", "test": "4P"} | weapon)
    return chances(MODEL.but(weapons=(carried,), perks=perks), carried, [TARGET], BOOK)


def test_four_dice_remove_endurance_four_only_if_all_hit():
    assert chance()[0].at_once == pytest.approx(1 / 16)


def test_a_perk_that_always_applies_counts():
    # Rifleman gives one Luck die. If it hits, 3 of 4 more dice must; if it misses, 3 dice are too few.
    assert chance(perks=("rifleman",))[0].at_once == pytest.approx(1 / 2 * 5 / 16)


def test_traits_that_limit_a_weapon_count():
    assert chance(traits={"non-lethal": True})[0].within_three == 0
    assert chance(traits={"one-and-done": True})[0].within_three is None
    assert chance(type="gear", test=None) == []


def test_harm_from_one_attack_is_a_bonus_die_in_the_next():
    # One die cannot beat Endurance 2. After a first Hit there are two dice, and both must hit.
    attack = Attack(test="1", stat=5, luck=0, endurance=2)
    assert [removed_within(attack, times) for times in (1, 2)] == pytest.approx([0, 1 / 2 * 1 / 4])


def test_the_typical_targets_get_tougher():
    targets = [(each.class_name, each.health, each.harm_limit) for each in typical_targets(BOOK)]
    assert targets == [("Grunt", 1, 3), ("Champion", 2, 3), ("Power Armor", 3, 4)]
