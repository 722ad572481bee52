"""League nights. The Reputations are Hill Folk 75, Rust Dogs 123 and Steel Vigil 197."""

from datetime import UTC, datetime

import pytest

from campaigns.models import Membership, Night
from tests.club import RAIDERS, SURVIVORS, ok, refused


def send_night(league, **body):
    _ = league.dogs, league.vigil, league.folk
    return league.olga.post(f"campaigns/{league.id}/nights/", body)


def night(league, **body):
    return ok(send_night(league, **body))


def test_the_closest_reputations_meet_and_byes_go_round(league):
    first = night(league)
    assert (first.pairings, first.bye) == ([[league.dogs.id, league.folk.id]], league.vigil.id)
    assert {first.bye, night(league).bye, night(league).bye} == {league.dogs.id, league.vigil.id, league.folk.id}


@pytest.mark.parametrize("rivalry", [False, True])
def test_repeats_are_avoided_unless_rivalry_is_wanted(league, rivalry):
    league.meet(1, league.dogs, league.vigil)
    league.meet(1 - rivalry, league.dogs, league.folk)
    paired = {league.dogs.id, league.vigil.id} if rivalry else {league.vigil.id, league.folk.id}
    assert set(night(league, rivalry=rivalry).pairings[0]) == paired


def test_only_those_present_are_paired_and_never_one_players_crews(league):
    twins = league.found(league.ann, RAIDERS, name="Twins")
    refused(send_night(league, crews=[league.dogs.id, twins.id]), "two crews of different players")
    refused(send_night(league, crews=[league.dogs.id, 999]), "Crew 999 is not in play")
    assert sorted(night(league, crews=[league.dogs.id, twins.id, league.vigil.id]).pairings[0])[1] == league.vigil.id


def test_a_challenge_is_pinned_and_two_crews_can_be_swapped(league):
    dogs, vigil, folk = league.dogs.id, league.vigil.id, league.folk.id
    refused(send_night(league, pinned=[[dogs, dogs]]), "only one challenge")
    tonight = night(league, pinned=[[vigil, folk]])
    assert (tonight.pairings, tonight.bye, tonight.tables[0].pinned) == ([[vigil, folk]], dogs, True)
    swapped = ok(league.olga.post(f"nights/{tonight.id}/swap/", {"crews": [folk, dogs]}))
    assert (swapped.pairings, swapped.bye) == ([[vigil, dogs]], folk)
    refused(league.olga.post(f"nights/{tonight.id}/swap/", {"crews": [vigil, dogs]}), "different pairings")


def test_a_swap_cannot_pit_a_player_against_themselves_or_move_a_battle(league):
    twins = league.found(league.ann, RAIDERS, name="Twins")
    tonight = night(league, pinned=[[league.dogs.id, league.vigil.id], [twins.id, league.folk.id]])
    refused(league.olga.post(f"nights/{tonight.id}/swap/", {"crews": [league.vigil.id, twins.id]}), "the same player")
    ok(league.bob.post(f"nights/{tonight.id}/start/", {"table": 1}))
    refused(league.olga.post(f"nights/{tonight.id}/swap/", {"crews": [league.vigil.id, league.folk.id]}), "has begun")


def test_forced_games_are_flagged_and_one_tap_starts_the_battle(league):
    league.meet(4)
    league.folk.complete_tier(3)
    others = league.found(league.ann, SURVIVORS, name="Others")
    tonight = night(league, pinned=[[league.dogs.id, league.vigil.id], [league.folk.id, others.id]])
    assert [(table.meeting, table.forced) for table in tonight.tables] == [(5, "annihilation"), (1, "ascension")]
    first, again = (ok(player.post(f"nights/{tonight.id}/start/", {"table": 1})) for player in (league.ann, league.bob))
    assert (first.objective, again.id) == ("annihilation", first.id)
    screen = league.mia.browser.get(f"/leagues/{league.id}/screen/").text
    assert all(shown in screen for shown in ("Rust Dogs", "Steel Vigil", "Being played", "Ascension"))


def test_a_past_game_does_not_take_tonights_table(league):
    tonight = night(league)
    past = ok(league.olga.post("battles/past/", {"crews": tonight.pairings[0], "objective": "duel", "winner": None}))
    assert ok(league.olga.post(f"nights/{tonight.id}/start/", {"table": 1})).id != past.id


def test_a_removed_players_crew_is_not_paired(league):
    _ = league.folk
    league.olga.api.delete(f"/api/v1/players/{Membership.objects.get(user=league.mia.user).pk}/")
    tonight = night(league)
    assert (tonight.pairings, tonight.bye) == ([[league.dogs.id, league.vigil.id]], None)


def test_a_crew_whose_entry_is_undone_leaves_the_night(league):
    tonight = night(league)
    entered = next(each for each in league.list("history") if each.summary == "Hill Folk enters the league")
    ok(league.olga.post(f"entries/{entered.id}/undo/", {"reason": "Wrong league"}))
    assert ok(league.olga.get(f"nights/{tonight.id}/")).pairings == []


def test_a_night_is_named_by_the_clubs_own_day_on_every_page(league, settings):
    settings.TIME_ZONE = "America/Los_Angeles"
    crews = [league.dogs.id, league.vigil.id]
    night = ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": crews}))
    Night.objects.update(created_at=datetime(2026, 3, 6, 3, tzinfo=UTC))
    assert "League night, 5 Mar 2026" in league.ann.browser.get(night.web_url).text
    assert "5 Mar" in ok(league.ann.get("notices/")).results[0].text
