import pytest

from tests.club import Player, ok, refused
from tests.ferals.table import TRAITS, Table


@pytest.mark.parametrize("trait", TRAITS)
def test_a_character_has_one_trait_of_each_of_three_kinds(table, trait):
    response = table.send_character("Eve", **{trait: " "})
    refused(response, "may not be blank")
    assert list(response.json()["fields"]) == [trait]


def test_an_edit_changes_only_what_it_names_and_shows_in_the_game(table):
    path = f"ferals/characters/{table.ids['Ada']}/"
    ok(table.player.patch(path, {"name": "Adah", "wisdom": 3}))
    ada = ok(table.player.get(path))
    assert (ada.name, ada.wisdom, ada.agility, ada.knife_trait) == ("Adah", 3, None, "Quick hands")
    assert table["Adah"].id == ada.id


def test_names_differ_within_a_party(table):
    refused(table.send_character("ADA"), "Pick another name")
    refused(table.player.patch(f"ferals/characters/{table.ids['Doc']}/", {"name": "Ada"}), "Pick another name")
    table.remove("Ada")
    assert table.send_character("Ada").status_code == 201


def test_a_party_has_a_largest_size(ann):
    full = Table(ann, [f"Walker {number}" for number in range(24)])
    refused(full.send_character("One more"), "at most 24")


def test_a_party_is_listed_for_its_owner_alone(table):
    ok(table.player.patch(f"ferals/parties/{table.party}/", {"name": "Day Shift"}))
    table.remove("Bram")
    (party,) = ok(table.player.get("ferals/parties/")).results
    assert (party.name, party.game, [each.name for each in party.characters]) == ("Day Shift", table.id, ["Ada", "Doc"])
    sam = Player("sam")
    assert (ok(sam.get("ferals/parties/")).count, "Day Shift" in sam.browser.get("/ferals/").text) == (0, False)


def test_a_removed_party_takes_its_characters_and_games_with_it(table):
    assert table.player.api.delete(f"/api/v1/ferals/parties/{table.party}/").status_code == 204
    for path in (f"parties/{table.party}/", f"characters/{table.ids['Ada']}/", f"games/{table.id}/"):
        refused(table.player.get(f"ferals/{path}"), "You have no Ferals", 404)


def test_a_character_of_another_party_is_not_in_the_game(table):
    table.ids["Zed"] = Table(Player("sam"), ["Zed"]).ids["Zed"]
    refused(table.send_action("Zed", "move"), "not in this game")
    refused(table.send_treatment("Zed", skulls=1), "not in this game")
    assert table.player.browser.get(table.page("Zed", "counters")).status_code == 404
