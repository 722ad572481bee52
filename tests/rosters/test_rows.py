"""A model's row of a sheet, as it is worked out before it is laid out."""

from dataclasses import replace

import pytest

from rosters.printing.rows import Row
from rosters.printing.sheet import ProfileCard, WeaponLine

MACHETE = WeaponLine("Machete", "Melee", "", "4S", "", "Maim", modified=False)
PROFILE = ProfileCard("Psycho", "Grunt", [], range(1), range(3), [], [MACHETE], 0)


def test_a_weapon_that_fits_its_columns_is_one_line():
    ((_, line),) = Row(PROFILE).weapons
    assert [run.split() for run in line] == [["Machete"], ["Melee", "–"], ["4S"], ["–", "Maim"]]


@pytest.mark.parametrize("change", [{"name": "W" * 20}, {"name": "刀"}, {"traits": "Fast, " * 9}, {"modified": True}])
def test_any_other_weapon_needs_a_table(change):
    assert Row(replace(PROFILE, weapons=[replace(MACHETE, **change)])).weapons[0][1] is None


def test_a_long_track_takes_another_line_and_keeps_every_box():
    labels, path, lines = Row(replace(PROFILE, health=range(9))).tracks
    assert (labels, lines) == ("Health 9\n\nHarm\nFatigue\tChem", 4)
    assert path.count("M") == 9 + 3 + 2 + 1
