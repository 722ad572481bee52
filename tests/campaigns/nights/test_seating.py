import pytest

from campaigns import integrity
from campaigns.models import Night, Pairing
from tests.campaigns.nights.evening import paired, tonight, undo_latest, wins
from tests.club import RAIDERS, SURVIVORS, ok, refused


@pytest.fixture
def late(league):
    _ = league.dogs, league.vigil, league.folk
    return league.found(league.invite("lee"), SURVIVORS, name="Stragglers")


@pytest.fixture
def night(league, late):
    """Hill Folk has the bye."""
    return paired(league, league.folk, pinned=[(league.dogs, league.vigil)])


def tables(league, night):
    now = ok(league.olga.get(f"nights/{night.id}/"))
    return {table.number: (table.first, table.second) for table in now.tables}, now.byes


def offers(player):
    return [card for card in ok(player.get("today/")).results if card.kind == "latecomer"]


def leave(player, night, crew):
    return player.post(f"nights/{night.id}/leave/", {"crew": crew.id})


def test_a_latecomer_takes_on_the_bye_and_its_win_goes(league, night, late):
    assert wins(league, league.folk) == 1
    assert offers(league.ann) == offers(league.mia) == []
    (offer,) = offers(late.player)
    assert "Take on Hill Folk" in late.player.browser.get(offer.web_url).text
    late.player.browser.post(f"/nights/{night.id}/latecomer/", {"crew": late.id, "opponent": league.folk.id})
    assert tables(league, night) == ({1: (league.dogs.id, league.vigil.id), 2: (league.folk.id, late.id)}, [])
    assert wins(league, league.folk) == 0
    assert offers(late.player) == []
    assert "Hill Folk plays Stragglers at table 2" in ok(league.mia.get("notices/")).results[0].text
    ok(undo_latest(league, league.olga))
    assert wins(league, league.folk) == 1


def test_a_game_that_the_two_just_start_replaces_the_bye_until_it_is_cancelled(league, night, late):
    battle = league.start(late, league.folk)
    assert ok(league.olga.get(f"nights/{night.id}/")).tables[1].battle == battle.id
    assert wins(league, league.folk) == 0
    ok(battle.act(late.player, "cancel"))
    assert (wins(league, league.folk), list(integrity.faults())) == (1, [])


def test_a_game_in_the_week_after_leaves_the_bye_alone(league, night, late):
    Night.objects.update(created_at="2026-01-01T19:00Z")
    league.start(late, league.folk)
    assert wins(league, league.folk) == 1


def test_a_latecomer_needs_a_free_opponent_of_another_player(league, night, late):
    second = league.found(league.mia, RAIDERS, name="Second String")
    route = f"nights/{night.id}/latecomer/"
    refused(league.olga.post(route, {"crew": league.dogs.id}), "pairings already")
    refused(league.olga.post(route, {"crew": second.id}), "No crew with a bye")
    refused(league.olga.post(route, {"crew": late.id, "opponent": league.dogs.id}), "table 1, and has no bye")
    assert league.mia.post(route, {"crew": second.id, "opponent": late.id}).status_code == 403
    ok(league.olga.post(route, {"crew": second.id, "opponent": late.id}))
    assert tables(league, night) == ({1: (league.dogs.id, league.vigil.id), 2: (second.id, late.id)}, [league.folk.id])


def test_a_leavers_opponent_plays_the_bye(league, night):
    assert f"/nights/{night.id}/leave/" in league.ann.browser.get(night.web_url).text
    page = league.ann.browser.get(f"/nights/{night.id}/leave/").text
    assert "Steel Vigil plays Hill Folk at table 1" in page
    league.ann.browser.post(f"/nights/{night.id}/leave/", {"crew": league.dogs.id})
    assert tables(league, night) == ({1: (league.vigil.id, league.folk.id)}, [])
    ok(undo_latest(league, league.olga))
    assert tables(league, night) == ({1: (league.dogs.id, league.vigil.id)}, [league.folk.id])


@pytest.mark.parametrize("numbers_are_stored", [True, False])
def test_other_tables_keep_their_numbers(league, late, numbers_are_stored):
    night = paired(league, pinned=[(league.dogs, league.vigil), (league.folk, late)])
    if not numbers_are_stored:
        Pairing.objects.update(table=None)
    ok(leave(league.ann, night, league.dogs))
    assert tables(league, night) == ({2: (league.folk.id, late.id)}, [league.vigil.id])
    ok(league.ann.post(f"nights/{night.id}/latecomer/", {"crew": league.dogs.id}))
    assert tables(league, night) == ({1: (league.vigil.id, league.dogs.id), 2: (league.folk.id, late.id)}, [])


def test_a_leaver_gives_up_a_bye_but_cannot_leave_a_game(league, night):
    ok(leave(league.mia, night, league.folk))
    assert wins(league, league.folk) == 0
    ok(league.ann.post(f"nights/{night.id}/start/", {"table": 1}))
    refused(leave(league.ann, night, league.dogs), "has begun")


def test_the_organiser_is_told_of_a_latecomer_and_the_next_round_starts_from_who_is_there(league, late):
    def answers():
        return {each.crew: each.answer for each in ok(league.olga.get(f"campaigns/{league.id}/turnout/")).crews}

    def warnings():
        return ok(league.olga.get(f"nights/{night.id}/warnings/")).warnings

    tonight(league, coming=[league.ann, league.bob])
    night = paired(league, league.dogs, league.vigil)
    for player in (league.ann, late.player):
        ok(player.post(f"campaigns/{league.id}/check-in/"))
    assert warnings() == ["lee has checked in, and Stragglers has no table."]
    assert "Seat a latecomer" in league.olga.browser.get(night.web_url).text
    ok(leave(league.ann, night, league.dogs))
    ok(undo_latest(league, league.olga))
    assert answers()[league.dogs.id] == "checked-in"
    ok(leave(league.ann, night, league.dogs))
    assert league.olga.browser.get(f"/nights/{night.id}/latecomer/").context["form"]["crew"].initial == late.id
    ok(league.olga.post(f"nights/{night.id}/latecomer/", {"crew": league.folk.id, "opponent": late.id}))
    assert (warnings(), answers()[league.dogs.id], answers()[league.folk.id]) == ([], "not-coming", "checked-in")
    ok(undo_latest(league, league.olga))
    assert answers()[league.folk.id] == ""


def test_tonights_bye_comes_before_next_weeks_question(league, night):
    ok(league.olga.post(f"campaigns/{league.id}/dates/", {"starts_at": "2099-01-01T19:00"}))
    assert [card.kind for card in ok(league.mia.get("today/")).results] == ["bye", "rsvp"]


def test_a_stale_page_says_what_has_changed(league, night, late):
    ok(leave(league.ann, night, league.dogs))
    sent = {"crew": late.id, "opponent": league.folk.id}
    assert "Hill Folk is at table 1" in late.player.browser.post(f"/nights/{night.id}/latecomer/", sent).text
    again = league.ann.browser.post(f"/nights/{night.id}/leave/", {"crew": league.dogs.id})
    assert "Rust Dogs is not in this night" in again.text
