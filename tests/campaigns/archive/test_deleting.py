from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.contrib.auth import get_user_model
from django.test import Client
from django.utils import timezone

from campaigns.archive import erasing
from campaigns.archive.erasing import erase_due
from campaigns.integrity import verify
from campaigns.models import Campaign, Record
from rosters.journal import Actor
from rosters.models import Crew
from tests.club import RAIDERS, ok, refused, stored
from tests.guards.season import Season


def days_later(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def erase(organiser, pk):
    assert organiser.post(f"campaigns/{pk}/delete/").status_code == 204
    with days_later(30):
        erase_due()
    assert not Campaign.objects.filter(pk=pk).exists()
    assert verify() == []


def test_nobody_can_open_a_deleted_league_until_it_is_restored(league):
    league.set(public=True)
    battle = league.play(downed=["Tom"])
    link = ok(league.ann.post(f"crews/{league.dogs.id}/share/")).share_url
    guest = ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": "Gus"})).guest_url
    pages = (f"/leagues/{league.id}/", f"/crews/{league.dogs.id}/", f"/battles/{battle.id}/", link, guest)
    before = stored()
    assert "Restore" in league.olga.browser.post(f"/leagues/{league.id}/delete/", follow=True).text
    assert {league.ann.browser.get(page).status_code for page in pages} == {404}
    assert Client().get(pages[0]).status_code != 200
    assert [ok(league.bob.get(f"{each}/")).count for each in ("campaigns", "crews", "steps", "notices")] == [0] * 4
    assert "unless an organiser restores it" in league.ann.browser.get("/leagues/").text
    refused(league.ann.post(f"campaigns/{league.id}/restore/"), "Only an organiser", 403)
    with days_later(29):
        erase_due()
        league.olga.browser.post(f"/leagues/{league.id}/restore/")
    assert {league.ann.browser.get(page).status_code for page in pages} == {200}
    assert (stored(), verify()) == (before, [])


def test_after_thirty_days_it_cannot_be_restored(league):
    league.olga.post(f"campaigns/{league.id}/delete/")
    assert [each.may_restore for each in ok(league.olga.get("campaigns/deleted/")).results] == [True]
    with days_later(30):
        assert league.olga.post(f"campaigns/{league.id}/restore/").status_code == 404


@pytest.mark.long
def test_erasing_leaves_no_row_of_a_league_that_has_everything(league):
    season = Season(league)
    erase(league.olga, league.id)
    for tournament in Campaign.objects.filter(format_id="tournament"):
        erase(league.ann, tournament.pk)
    erasing.erase(Campaign.objects.get(format_id="one-off"), Actor(league.ann.user))
    assert set(Crew.objects.values_list("pk", flat=True)) == {season.draft, season.applicant}
    assert not get_user_model().objects.filter(display_name="Gus").exists()
    left = {each.__name__ for each in apps.get_app_config("campaigns").get_models() if each.objects.exists()}
    # Sam's league, and Ann's last season, miniatures and invitation to play her draft.
    assert left - {"Tally"} == {"Campaign", "Membership", "Record", "Miniature", "Invitation"}
    assert league.bob.browser.get(f"/crews/{season.applicant}/build/").status_code == 200


def move(league):
    """Rust Dogs' entry is undone, and they enter another league, whose id is returned."""
    dogs, other = league.dogs, ok(league.ann.post("campaigns/", {"name": "Other"})).id
    entry = Record.objects.filter(entry__kind="entered").earliest("pk").pk
    ok(league.olga.post(f"entries/{entry}/undo/", {"reason": "Wrong league"}))
    ok(league.ann.post(f"crews/{dogs.id}/enter/", {"campaign": other}))
    return other


def test_a_crew_that_has_moved_on_outlives_its_first_league(league):
    other = move(league)
    erase(league.olga, league.id)
    assert (league.dogs.status, len(league.dogs.members)) == ("active", len(RAIDERS["members"]))
    assert league.ann.browser.get(f"/leagues/{other}/history/").status_code == 200
    assert league.ann.get(f"campaigns/{other}/export/league.json").status_code == 200


def test_a_league_stays_sound_when_a_crew_that_it_once_had_is_erased(league):
    league.play()
    erase(league.ann, move(league))
    assert league.ann.get(f"crews/{league.dogs.id}/").status_code == 404
    for page in ("history/", "battles/", "export/league.json"):
        assert league.olga.browser.get(f"/leagues/{league.id}/{page}").status_code == 200
