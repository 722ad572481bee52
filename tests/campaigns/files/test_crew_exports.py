"""A crew's CSV and text come back, whatever its names and whatever has happened to it."""

import pytest

from rosters.files import reading
from rules.rulebook.builtin import builtin
from tests.campaigns.files.test_files import upload
from tests.club import RAIDERS, hire, ok
from tests.rosters.lists import crew_of

NAMES = ["3 Dog", "#2", "Rex x2", "Vera (Boss) - x2 [34]", "Total", "Knight", "(Companion)", "Zoë d\u2019Arc", "☢"]


def copy_of(player, crew, extension):
    return ok(upload(player, "crews/import/", player.get(f"crews/{crew.id}/export.{extension}").content))


@pytest.mark.parametrize("extension", ["csv", "txt"])
def test_any_name_comes_back(league, extension):
    members = [hire(name, "scum", "pipe-rifle") for name in NAMES]
    crew = ok(league.ann.post("crews/", {"name": "#1 Crew", "faction": RAIDERS["faction"], "members": members}))
    copy = copy_of(league.ann, crew, extension)
    assert (copy.name, [each.name for each in copy.members]) == ("#1 Crew", NAMES)


@pytest.mark.parametrize("extension", ["csv", "txt"])
def test_a_captive_comes_back_absent_and_out_of_the_total(league, extension):
    league.dogs.set("Tom", captor=league.vigil.id)
    copy = copy_of(league.ann, league.dogs, extension)
    assert [each.name for each in copy.members if each.status == "absent"] == ["Tom"]
    text = league.ann.get(f"crews/{league.dogs.id}/export.txt").content.decode()
    assert "(Captive)" in text
    assert text.endswith(f"Total: {league.dogs.reputation}\n")


def test_a_companion_of_a_renamed_class_comes_back_with_its_champion(league):
    tom = hire("Tom", "veteran", "sawn-off-shotgun", companions=[{"class": "eyebot", "name": "Eddie"}])
    crew = league.found(league.ann, RAIDERS, members=[RAIDERS["members"][0], tom])
    crew.set("Eddie", class_name="Old Hand")
    *_, champion, eddie = crew_of(league.ann.get(f"crews/{crew.id}/export.csv").content.decode()).members
    assert (champion.name, eddie.name, eddie.profile.class_name, eddie.companion_of) == ("Tom", "Eddie", "Old Hand", 1)


def test_text_asks_about_a_renamed_class_and_does_not_take_it_for_the_name():
    lines = "Rex (Good Boy) - Claws & Jaws [7]\nGood Boy (Old Hand) - Claws & Jaws [7]"
    found = reading.read(f"Crew: Pack\nFaction: Survivors\n{lines}\nTotal: 14\n".encode(), builtin())
    assert [each.key for each in found.unmatched] == ["class:oldhand"]


def test_text_from_the_first_release_comes_back():
    crew = crew_of("Crew: #1 Crew\nFaction: Survivors\n3 Dog (Good Boy) - Claws & Jaws [7]\nTotal: 7\n")
    assert (crew.name, [each.name for each in crew.members]) == ("#1 Crew", ["3 Dog"])


@pytest.mark.parametrize("extension", ["csv", "txt"])
def test_a_crew_with_no_models_comes_back_with_its_tier(league, extension):
    filed = b'{"format": "wasteland-crew", "version": 1, "name": "None", "faction": "zetans", "tier": 2, "members": []}'
    copy = copy_of(league.ann, ok(upload(league.ann, "crews/import/", filed)), extension)
    assert (copy.name, copy.faction, copy.tier) == ("None", "zetans", 2)
