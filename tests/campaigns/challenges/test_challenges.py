"""By Reputation alone, Rust Dogs would meet Hill Folk, and Steel Vigil would have the bye."""

import pytest

from campaigns import integrity
from campaigns.challenges.queries import accepted as accepted_in
from campaigns.models import Campaign
from tests.campaigns.nights.evening import paired, undo_latest
from tests.club import RAIDERS, ok, refused
from tests.guards.walking import send as send_file


def send(league, challenger, challenged):
    body = {"challenger": challenger.id, "challenged": challenged.id}
    return challenger.player.post(f"campaigns/{league.id}/challenges/", body)


def statuses(league):
    return [each.status for each in league.list("challenges")]


def cards(player):
    return [card.detail for card in ok(player.get("today/")).results if card.kind == "challenge"]


@pytest.fixture
def challenge(league):
    _ = league.dogs, league.vigil, league.folk
    return ok(send(league, league.dogs, league.vigil))


@pytest.fixture
def accepted(league, challenge):
    return ok(league.bob.post(f"challenges/{challenge.id}/answer/", {"accept": True}))


def test_a_challenge_goes_from_a_crews_page_to_the_other_players_today(league):
    page = f"/leagues/{league.id}/challenges/"
    dogs, vigil = league.dogs.id, league.vigil.id
    assert f"{page}?against={vigil}" in league.ann.browser.get(f"/crews/{vigil}/").text
    assert page in league.ann.browser.get("/").text
    league.ann.browser.post(page, {"challenger": dogs, "challenged": vigil})
    assert cards(league.ann) == ["Waiting for bob to answer."]
    assert "Rust Dogs challenges Steel Vigil" in ok(league.bob.get("notices/")).results[0].text
    accept = f"/challenges/{league.list('challenges')[0].id}/accept/"
    assert accept in league.bob.browser.get("/").text
    league.bob.browser.post(accept)
    assert statuses(league) == ["accepted"]


def test_only_an_accepted_challenge_is_pinned(league, challenge):
    assert paired(league, league.dogs, league.vigil, league.folk).bye == league.vigil.id


def test_it_is_pinned_once_both_are_there_and_until_they_have_met(league, accepted):
    assert not paired(league, league.dogs, league.folk).tables[0].pinned
    night = paired(league, league.dogs, league.vigil, league.folk)
    assert (night.pairings, night.tables[0].pinned) == ([[league.dogs.id, league.vigil.id]], True)
    assert cards(league.ann) == []
    battle = league.start(league.vigil, league.dogs)
    assert statuses(league) == []
    ok(battle.act(league.bob, "cancel"))
    assert statuses(league) == ["accepted"]


def test_the_organiser_can_leave_it_out_or_pin_another(league, accepted):
    assert ok(league.olga.post(f"campaigns/{league.id}/nights/", {"challenges": []})).bye == league.vigil.id
    assert paired(league, league.vigil, pinned=[(league.dogs, league.folk)]).bye == league.vigil.id


@pytest.mark.parametrize("was_shown", [True, False])
def test_the_pairing_page_leaves_out_only_a_challenge_that_was_unticked(league, accepted, was_shown):
    sent = {"crews": [league.dogs.id, league.vigil.id, league.folk.id], "shown": accepted.id if was_shown else ""}
    league.olga.browser.post(f"/leagues/{league.id}/nights/new/", sent)
    assert league.list("nights")[0].bye == (league.vigil.id if was_shown else league.folk.id)


def test_a_crew_has_one_accepted_challenge_at_a_time(league, accepted):
    second = ok(send(league, league.folk, league.vigil))
    refused(league.bob.post(f"challenges/{second.id}/answer/", {"accept": True}), "once Rust Dogs v Steel Vigil")
    league.ann.browser.post(f"/challenges/{accepted.id}/withdraw/")
    refused(league.bob.post(f"challenges/{accepted.id}/answer/", {"accept": True}), "is over")
    ok(league.bob.post(f"challenges/{second.id}/answer/", {"accept": True}))


def test_a_challenge_is_to_another_player_and_made_once(league, challenge):
    refused(send(league, league.vigil, league.dogs), "Rust Dogs has challenged Steel Vigil already")
    refused(send(league, league.dogs, league.found(league.ann, RAIDERS, name="Twins")), "another player's crew")


def test_a_player_takes_back_their_own_answer_without_asking(league, challenge):
    league.bob.browser.post(f"/challenges/{challenge.id}/decline/")
    assert statuses(league) == []
    ok(undo_latest(league, league.bob))
    assert statuses(league) == ["open"]


def test_a_leagues_file_carries_its_challenges(league, accepted):
    file = league.olga.get(f"campaigns/{league.id}/export/league.json").content
    send_file(league.sam.browser, "/leagues/import/", {"file": file})
    (copy,) = accepted_in(Campaign.objects.latest("pk"))
    assert (str(copy), copy.pk != accepted.id, list(integrity.faults())) == ("Rust Dogs v Steel Vigil", True, [])
