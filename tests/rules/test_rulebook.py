"""The rulebook as data: it is whole, it round-trips, and a broken one is refused."""

import json

import pytest
from django.utils.html import escape
from pydantic import ValidationError

from campaigns.models import Campaign
from rules.models import StoredRulebook, open_rulebook
from rules.rulebook import Rulebook, builtin
from rules.rulebook.tables import VERBS
from rules.steps.rows import MEANINGS
from tests.club import ok


def edited(edit):
    data = builtin().as_data()
    edit(data)
    return Rulebook.model_validate(data)


def test_the_catalogue_is_all_there():
    book = builtin()
    factions = book.factions.values()
    assert (len(factions), sum(len(each.variants) for each in factions)) == (16, 16)
    assert sum(len(each.classes) for each in factions) == 115 + 3 * 5
    lines = (line for each in factions for line in each.quest_lines.values() if not line.borrowed_from)
    assert sum(len(line.by_id) for line in lines) == 380
    assert (len(book.weapons), len(book.perks), len(book.companions), len(book.legends)) == (144, 137, 17, 22)


def test_the_provisional_tables_are_those_from_the_starter_set():
    assert {table.id for table in builtin().tables.values() if table.provisional} == {"aftermath", "serious-injury"}


def test_every_effect_that_a_row_can_name_has_a_meaning():
    assert set(VERBS) == set(MEANINGS)


def test_a_stored_rulebook_opens_as_it_was(db):
    book = edited(lambda data: data["numbers"]["starting_rating"].update(value=300))
    stored = StoredRulebook.keep(book)
    assert stored.digest != builtin().digest
    assert (open_rulebook(stored.digest).values.starting_rating, open_rulebook(stored.digest).digest) == (
        300,
        book.digest,
    )
    assert json.loads(StoredRulebook.keep(builtin()).data) == builtin().as_data()


@pytest.mark.parametrize(
    ("edit", "saying"),
    [
        (lambda data: data["tables"]["ascension"]["results"]["legend"].update(faces=[6, 8]), "no result for a 9"),
        (lambda data: data["tables"]["aftermath"]["results"]["broken"].update(faces=[2, 2]), "two results for a 2"),
        (lambda data: data["tables"]["aftermath"]["results"]["dead"].update(effects=[{"do": "fly"}]), "not an effect"),
        (lambda data: data["tables"]["aftermath"]["results"]["dead"].update(effects=[{"do": "lower"}]), "needs stat"),
        (lambda data: data["weapons"].pop("minigun"), "refers to “minigun”"),
        (lambda data: data["perks"].pop("medic"), "refers to “medic”"),
        (lambda data: data["numbers"].pop("rounds"), "rounds"),
    ],
)
def test_a_broken_rulebook_is_refused(edit, saying):
    with pytest.raises(ValidationError, match=saying):
        edited(edit)


def test_a_league_plays_by_its_own_version_and_a_manual_effect_is_told(league):
    def house_rules(data):
        data["factions"]["wasteland-raiders"]["classes"]["boss"]["weapon_sets"]["44-pistol-and-machete"]["rating"] = 99
        data["tables"]["aftermath"]["results"]["dead"]["effects"] = [{"do": "manual", "text": "Buy a round."}]

    assert league.dogs.reputation == 123
    Campaign.objects.update(rulebook=StoredRulebook.keep(edited(house_rules)))
    league.play(downed=["Tom"]).roll("Tom", 1)
    assert (league.dogs["Tom"].status, league.dogs["Mags"].rating) == ("ready", 40)
    assert "Buy a round." in ok(league.ann.get(f"crews/{league.dogs.id}/history/")).results[0].notes[0]


def test_the_rulings_page_lists_every_ruling(client, db):
    page = client.get("/rulings/").text
    assert [ruling.id for ruling in builtin().rulings.values() if escape(ruling.text) not in page] == []
