"""`wasteland simulate`: a short league that verifies, repeats for its seed, and keeps to itself."""

from io import StringIO

import pytest
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command

from campaigns import simulation
from campaigns.integrity import verify
from campaigns.models import Battle, Campaign, Step
from campaigns.simulation import simulate
from campaigns.simulation.coverage import coverage_of
from rosters import chance
from tests.club import stored


@pytest.mark.fuzz
def test_a_short_league_is_played_to_its_end_and_verifies(db):
    call_command("simulate", players=4, battles=6, seed=7, stdout=(said := StringIO()))
    games = Battle.objects.filter(void=False, forfeit=False, past=False)
    assert [battle.status for battle in games] == ["done"] * 6
    assert not Step.objects.filter(closed_by=None, void=False)
    assert verify() == []
    assert ": 6 battles, " in said.getvalue()
    # Six battles cannot see all sixteen Factions.
    assert "Not reached" in said.getvalue().split("Factions: ")[1].split("\n\n")[0]


@pytest.mark.fuzz
def test_the_same_seed_plays_the_same_league(db):
    def story(seed, battles=2):
        # Each run has accounts of its own, which these entries name.
        entries = simulate(players=2, battles=battles, seed=seed).entries.exclude(kind__in=("joined", "people"))
        return list(entries.order_by("pk").values_list("summary", "dice", "dice_source", "notes"))

    first = story(3)
    assert "server" in {source for _, _, source, _ in first}
    assert story(3) == first
    assert story(4, battles=0)[1:5] != first[1:5]


def test_the_servers_dice_are_its_own_again_afterwards(db, monkeypatch):
    simulate(players=2, battles=0, seed=1)
    monkeypatch.setattr("secrets.choice", lambda lots: 7)
    assert chance.roll(3) == (7, 7, 7)


def test_it_keeps_apart_from_real_leagues_and_nobody_can_sign_in_to_it(league):
    league.play()
    before, real = stored(), list(get_user_model().objects.values_list("pk", flat=True))
    campaign = simulate(players=2, battles=1, seed=1)
    assert {table: rows[: len(before[table])] for table, rows in stored().items()} == before
    assert league.olga.get(f"campaigns/{campaign.pk}/").status_code == 404
    players = get_user_model().objects.exclude(pk__in=real)
    assert [(each.is_active, each.has_usable_password()) for each in players] == [(False, False)] * 3
    assert not campaign.memberships.exclude(guest_code="")


def test_it_reports_what_a_league_reached_and_what_it_did_not(league):
    league.ascension().roll("Mags", 1)
    reach = {each.subject: each for each in coverage_of(Campaign.objects.get())}
    assert reach["Factions"].reached == ["brotherhood-of-steel", "wasteland-raiders"]
    assert reach["Objectives"].reached == ["ascension"]
    assert reach["Table results"].reached == ["ascension/noble-end"]
    assert reach["Endings and legacies"].reached == ["ascension", "ascension-ability"]
    assert {"annihilation", "last-stand"} < set(reach["Kinds of step"].missed)
    assert "recruit" in reach["Story Actions"].missed


def test_a_league_that_cannot_go_on_is_an_error(db, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_IDLE_TURNS", 3)
    monkeypatch.setattr(simulation.battles, "begin", lambda club: False)
    with pytest.raises(CommandError, match="could not be played beyond 0 battles"):
        call_command("simulate", players=2, battles=1)


@pytest.mark.parametrize(
    ("sizes", "saying"),
    [({"players": 1}, "from 2 to"), ({"battles": -1}, "0 or more"), ({"round_trips": -1}, "0 or more")],
)
def test_impossible_sizes_are_refused(sizes, saying):
    with pytest.raises(CommandError, match=saying):
        call_command("simulate", **sizes)
