"""Whatever we export, we import: in simulated leagues, at random moments, and play goes on."""

import json
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from campaigns.files import league_file
from campaigns.integrity import verify
from campaigns.models import Battle, Campaign, EntryKind, Step
from campaigns.simulation import crews, league_comparison, simulate
from campaigns.simulation.league import SimulatedLeague
from rosters.files import exporting
from rosters.models import Change, Entry, Member
from tests.campaigns.files.test_files import moved
from tests.club import ok


@pytest.mark.fuzz
def test_every_export_comes_back_and_play_goes_on(db):
    last = simulate(players=4, battles=4, seed=1, round_trips=2)
    assert list(Campaign.objects.order_by("pk"))[2:] == [last]
    games = last.battles.filter(void=False, forfeit=False, past=False)
    assert [battle.status for battle in games] == ["done"] * 4
    assert Battle.objects.exclude(campaign=last).exclude(status="done").exists(), "no trip was made in mid-battle"
    assert verify() == []


def test_crews_are_founded_in_the_ways_that_players_do(db):
    club = SimulatedLeague.founded(8, Random(1), "SimulatedLeague")
    crews.enter_missing_crews(club)
    said = " ".join(club.campaign.entries.values_list("summary", flat=True))
    assert all(each in said for each in ("is edited", "is imported", "is corrected", "asks for a waiver"))
    assert Change.objects.filter(table="rosters.crew", before__quest_line="").exists()
    assert club.campaign.active_crews.count() == 8


@pytest.mark.parametrize(("kind", "saying"), [("json", "its name is"), ("txt", "is refused")])
def test_a_crew_file_that_does_not_come_back_is_an_error(db, monkeypatch, kind, saying):
    def spoilt(crew, state):
        return json.dumps(json.loads(exporting.as_json(crew, state)) | {"name": "Other"}) if kind == "json" else "{}"

    monkeypatch.setattr(exporting, "FORMATS", {kind: spoilt})
    monkeypatch.setattr("campaigns.simulation.round_trip._move_league", lambda club: [])
    with pytest.raises(CommandError, match=f"The {kind} file of crew .*{saying}"):
        call_command("simulate", players=2, battles=0, round_trips=1, stdout=StringIO())


def test_a_league_file_that_does_not_come_back_is_an_error(db, monkeypatch):
    monkeypatch.setattr(league_file, "exported", lambda user, league: "{}")
    with pytest.raises(CommandError, match=r"The file of league \d+ is refused"):
        call_command("simulate", players=2, battles=0, round_trips=1, stdout=StringIO())


def test_the_comparison_finds_a_changed_value_and_an_id_that_was_left(league):
    league.play(downed=["Tom"])
    source, copy = Campaign.objects.get(), Campaign.objects.get(pk=moved(league)[0].id)
    assert list(league_comparison.differences(source, copy)) == []
    Member.objects.filter(crew__in=copy.crews, name="Tom").update(name="Tim", perks=["blitz"])
    Step.objects.filter(campaign=copy, kind="aftermath").update(member=league.dogs["Dot"].id)
    found = " ".join(league_comparison.differences(source, copy))
    assert all(each in found for each in ("has name 'Tim'", "has perks ['blitz']", "has member", "(aftermath) asks"))


def test_the_comparison_follows_a_crew_that_played_before_its_entry_was_undone(league):
    league.play(downed=["Tom"]).finish()
    entered = Entry.objects.get(kind=EntryKind.ENTERED, crews=league.dogs.id)
    ok(league.olga.post(f"entries/{entered.pk}/undo/", {"reason": "It was in the wrong league"}))
    source, copy = Campaign.objects.get(), Campaign.objects.get(pk=moved(league)[0].id)
    assert [crew.name for crew in copy.crews] == ["Steel Vigil"]
    assert list(league_comparison.differences(source, copy)) == []
