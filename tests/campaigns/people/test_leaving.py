from campaigns.integrity import verify
from campaigns.models import Membership
from rosters.models import Crew
from tests.club import ok, refused


def co_organiser(league):
    """Makes Ann one, and returns the page of Olga, the founder."""
    ok(league.olga.patch(f"players/{Membership.objects.get(user=league.ann.user).pk}/", {"organiser": True}))
    return f"/players/{Membership.objects.get(user=league.olga.user).pk}/"


def notices(player):
    return [(each.text, each.read) for each in ok(player.get("notices/")).results]


def test_a_player_leaves_and_their_crew_and_results_stay(league):
    league.play(winner=league.dogs)
    assert "Rust Dogs" in league.ann.browser.get(f"/leagues/{league.id}/leave/").text
    assert "You have left Tuesday Club" in league.ann.browser.post(f"/leagues/{league.id}/leave/", follow=True).text
    assert league.ann.get(f"campaigns/{league.id}/").status_code == 404
    assert Crew.objects.get(pk=league.dogs.id).owner is None
    assert sorted(row.wins for row in league.list("standings")) == [0, 1]
    assert (notices(league.ann), verify()) == ([], [])


def test_the_last_organiser_cannot_leave(league):
    refused(league.olga.post(f"campaigns/{league.id}/leave/"), "needs an organiser")
    co_organiser(league)
    assert league.olga.post(f"campaigns/{league.id}/leave/").status_code == 204
    assert notices(league.olga) == []


def test_a_co_organiser_is_asked_before_removing_the_founder_who_is_told(league):
    page = co_organiser(league)
    for action in ("demote", "remove"):
        assert "olga started this league" in league.ann.browser.post(page, {"action": action}, follow=True).text
    assert Membership.objects.get(user=league.olga.user, void=False).organiser
    league.ann.browser.post(page, {"action": "remove", "sure": "yes"})
    told = "ann removed you from Tuesday Club, which you started."
    assert notices(league.olga) == [(told, False)]
    assert told in league.olga.browser.get("/").text
    league.olga.post("notices/read/")
    assert notices(league.olga) == [(told, True)]
    assert told not in league.olga.browser.get("/").text


def test_a_champion_who_leaves_keeps_the_title_only_of_a_season_that_is_over(league):
    def podium():
        return [(each.title, each.holder) for each in league.list("hall-of-fame") if each.working]

    league.set(rank_by="wins")
    league.play(winner=league.dogs)
    ok(league.olga.post(f"campaigns/{league.id}/season/", {"over": True}))
    league.ann.post(f"campaigns/{league.id}/leave/")
    assert podium() == [("Champion of the season", "ann"), ("2nd", "bob")]
    assert [row.player for row in league.list("player-standings")] == ["ann", "bob"]
    for over in (False, True):
        ok(league.olga.post(f"campaigns/{league.id}/season/", {"over": over}))
    assert podium() == [("Champion of the season", "bob")]
