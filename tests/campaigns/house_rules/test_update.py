"""A league that began before the Boston Factions takes the newer built-in rulebook."""

import pytest

from campaigns.models import Campaign
from rosters.files.reading import read
from rules.models import StoredRulebook
from rules.refusal import Refusal
from rules.rulebook import builtin, editing
from tests.club import SURVIVORS, hire, ok, refused

BOSTON = ("institute", "minutemen", "railroad")
RAILROAD = {
    "name": "Switchboard",
    "faction": "railroad",
    "quest_line": "my-home-town",
    "facility": "factory",
    "hazard": "bog",
    "members": [hire("Dez", "lead-field-agent", "railway-rifle"), hire("Dash", "runner", "machete")],
}


@pytest.fixture
def older():
    gone = {"factions": dict.fromkeys(BOSTON), "weapons": {"laser-musket": None}}
    return editing.patched(builtin(), gone | {"extra_models": None, "glossary": None})


@pytest.fixture
def on_older(league, older):
    stored = StoredRulebook.keep(older)
    Campaign.objects.update(rulebook=stored, based_on=stored)


def test_until_then_it_takes_a_new_draft_unless_that_is_of_a_newer_faction(league, on_older):
    def enter(crew):
        return league.mia.post(f"crews/{ok(league.mia.post('crews/', crew)).id}/enter/", {"campaign": league.id})

    refused(enter(RAILROAD), "Railroad is newer than this league's rulebook")
    assert ok(enter(SURVIVORS)).status == "active"


def test_the_update_brings_the_boston_factions_and_tells_each_in_a_line(league, older, on_older):
    refused(league.mia.post("crews/", RAILROAD | {"campaign": league.id}), "update")
    with pytest.raises(Refusal, match="Minutemen is newer"):
        read(b"Faction: Minutemen\nColonel - laser musket", older)
    told = [str(each) for each in editing.differences(older, builtin())]
    assert (
        "Railroad: from none to a Faction that fields Lead Field Agent, Heavy, Runner, Field Agent and Tourist." in told
    )
    assert "extra models: from none to Mysterious Stranger, Turret and Nukatron." in told
    ok(league.olga.post(f"campaigns/{league.id}/rulebook/update/"))
    assert ok(league.mia.post("crews/", RAILROAD | {"campaign": league.id})).reputation == 44 + 14


def test_a_weapon_that_the_league_had_added_itself_stays_as_it_was(older):
    own = {"name": "Laser Musket", "type": "rifle", "range": 20, "test": "3P", "source": "house"}
    edited = editing.patched(older, {"weapons": {"laser-musket": own}})
    updated = editing.rebased(edited, older, builtin())
    assert updated.weapons["laser-musket"] == edited.weapons["laser-musket"]
    assert set(BOSTON) <= set(updated.factions)
