"""Invitation only, and the time zone."""

from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from rest_framework.test import APIClient

from campaigns.models import Campaign, Invitation
from rosters.models import Crew
from tests.club import RAIDERS, ok, refused
from tests.guards.walking import Page
from tests.wasteland.owner.conftest import PASSWORD
from wasteland import jobs
from wasteland.accounts.models import User
from wasteland.owner.models import Site
from web import site_settings


def sign_up(name, query="", client=None):
    return (client or Client()).post(f"/sign-up/{query}", {"username": name, "password": PASSWORD}).status_code


def api_sign_up(name, **more):
    return APIClient().post("/api/v1/accounts/", {"username": name, "password": PASSWORD, **more})


def send_form(client, url):
    form = next(each for each in Page(url, client.get(url)).forms if "once" in each.names)
    return client.post(*form.sendings()[0])


def test_an_open_site_ignores_any_code(db):
    assert (sign_up("ann", "?invite=wrong"), api_sign_up("bob", invite_code=[1]).status_code) == (302, 201)


def test_a_stranger_can_neither_sign_up_nor_build_until_the_site_is_open_again(choose, client):
    choose(invitation_only=True)
    assert [sign_up("ann", query) for query in ("", "?invite=", "?next=/join/wrong/", "?next=//[")] == [403] * 4
    refused(api_sign_up("ann"), "by invitation only", 403)
    assert client.post("/crews/new/", RAIDERS | {"members": ""}).url.startswith("/sign-in/")
    assert ("Build a crew</a>" in client.get("/").text, User.objects.count()) == (False, 1)
    choose(invitation_only=False)
    assert (client.get("/crews/new/").status_code, sign_up("ann")) == (200, 302)


def test_every_kind_of_invitation_lets_people_sign_up(owner, choose):
    own = choose(invitation_only=True).invite_code
    league = ok(owner.post("campaigns/", {"name": "Tuesdays"}))
    guest = ok(owner.post(f"campaigns/{league.id}/guests/", {"name": "Gus"})).guest_code
    game = ok(owner.post("invitations/", {"crew": ok(owner.post("crews/", RAIDERS)).id})).code
    queries = (f"?invite={own}", f"?next=/join/{league.invite_code}/", f"?next=/guest/{guest}/", f"?next=/play/{game}/")
    assert [sign_up(f"page{number}", query) for number, query in enumerate(queries)] == [302] * 4
    codes = (own, league.invite_code, guest, game)
    assert [api_sign_up(f"api{number}", invite_code=code).status_code for number, code in enumerate(codes)] == [201] * 4
    assert (gus := Client()).post(f"/guest/{guest}/").url == f"/leagues/{league.id}/"
    assert gus.post("/account/", {"username": "gus", "password": PASSWORD}).status_code == 302
    ok(owner.post("owner/invite/"))
    assert sign_up("late", queries[0]) == 403


def test_a_game_is_played_by_invitation_with_no_account(owner, choose, client):
    choose(invitation_only=True)
    code = ok(owner.post("invitations/", {"crew": ok(owner.post("crews/", RAIDERS)).id})).code
    client.get(f"/play/{code}/")
    assert client.get("/crews/new/").status_code == 200
    game = send_form(client, f"/play/{code}/").url
    assert game.startswith("/battles/")
    assert (client.get(game).status_code, sign_up("vera", client=client)) == (200, 302)


def test_an_earlier_visitor_cannot_invite_themselves(choose, client):
    draft = send_form(client, "/crews/new/").url
    code = Invitation.objects.create(crew=Crew.objects.get()).code
    choose(invitation_only=True)
    assert client.get(draft).url.startswith("/sign-in/")
    assert sign_up("vera", f"?next=/play/{code}/", client) == 403


def test_a_leagues_zone_outranks_the_owners_which_outranks_the_variable(owner, choose, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    assert Campaign().zone.key == "Asia/Tokyo"
    choose(time_zone="America/Los_Angeles")
    assert [Campaign(time_zone=own).zone.key for own in ("", "UTC")] == ["America/Los_Angeles", "UTC"]
    Site.store(verified_at=datetime(2027, 1, 2, 3, 4, tzinfo=UTC))
    assert "1 January at 19:04" in owner.browser.get("/owner/").text
    refused(owner.patch("owner/", {"time_zone": "Mojave"}), "not a time zone")
    choose(time_zone="")
    assert Campaign().zone.key == "Asia/Tokyo"


def test_the_owner_is_told_whose_dates_would_shift(owner):
    for name, zone in (("Tuesdays", ""), ("Fridays", "Europe/London")):
        league = ok(owner.post("campaigns/", {"name": name})).id
        ok(owner.patch(f"campaigns/{league}/", {"time_zone": zone}))
        ok(owner.post(f"campaigns/{league}/dates/", {"starts_at": "2090-01-05T19:00"}))
    assert "The coming dates of Tuesdays follow" in owner.browser.get("/owner/time-zone/").text


def test_changing_one_setting_in_a_form_leaves_the_other(owner, choose):
    choose(invitation_only=True)
    assert ok(owner.api.patch("/api/v1/owner/", {"time_zone": "UTC"}, format="multipart")).invitation_only


def test_an_ordinary_page_reads_no_setting_from_the_database(owner, choose, client):
    choose(invitation_only=True, time_zone="Europe/London")
    with CaptureQueriesContext(connection) as queries:
        assert "Your site" in owner.browser.get("/").text
        assert "by invitation" in client.get("/").text
    assert not any("owner_" in each["sql"].replace("owner_id", "") for each in queries)


@pytest.mark.parametrize("copy", [b"", b"[1]", b'{"time_zone": "Asia/Tokyo"}'])
def test_the_job_process_mends_a_damaged_or_stale_copy(db, folder, copy, monkeypatch):
    monkeypatch.setattr(jobs, "close_old_connections", lambda: None)
    Site.store(invitation_only=True)
    (folder / site_settings.FILE).write_bytes(copy)
    assert not site_settings.current().invitation_only
    jobs.run_ready()
    assert site_settings.current() == site_settings.SiteSettings(invitation_only=True)
