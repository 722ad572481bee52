"""A page offers nothing that would be refused."""

from django.test import Client

from campaigns.models import Membership, Night
from tests.club import RAIDERS, ok


def test_the_only_organiser_is_not_offered_to_step_down(league):
    olga, ann = (Membership.objects.get(user=each.user).pk for each in (league.olga, league.ann))

    def offered():
        page = league.olga.browser.get(f"/players/{olga}/").text
        leaving = league.olga.browser.get(f"/leagues/{league.id}/leave/").text
        return ['value="demote"' in page, "Leave the league</button>" in leaving]

    assert offered() == [False, False]
    ok(league.olga.patch(f"players/{ann}/", {"organiser": True}))
    assert offered() == [True, True]


def test_a_guest_is_not_offered_a_league_of_their_own(league):
    guest, browser = ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": "Gus"})), Client()
    browser.post(f"/guest/{guest.guest_code}/")
    page = browser.get("/leagues/").text
    assert ("Start a league" in page, "Make an account" in page) == (False, True)


def test_a_draft_is_not_offered_a_season_that_is_over(league):
    builder = f"/crews/{ok(league.ann.post('crews/', RAIDERS)).id}/build/"
    assert "Register the crew" in league.ann.browser.get(builder).text
    league.olga.browser.post(f"/leagues/{league.id}/season/")
    assert "Register the crew" not in league.ann.browser.get(builder).text


def test_a_night_offers_a_swap_only_while_two_tables_have_not_begun(league):
    crews = [league.dogs.id, league.vigil.id, league.folk.id]
    night = f"/nights/{ok(league.olga.post(f'campaigns/{league.id}/nights/', {'crews': crews})).id}/"
    assert "Swap two crews" in league.olga.browser.get(night).text
    table = Night.objects.get().pairings.exclude(second=None).get()
    league.olga.browser.post(f"{night}start/{table.pk}/")
    assert "Swap two crews" not in league.olga.browser.get(night).text
