from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.crews.services.founding import edit_draft
from campaigns.integrity import verify
from campaigns.models import Campaign, Membership
from rosters.building import Edits, Hire
from rosters.journal import Actor
from rosters.models import Change, Crew, Member
from rules.rulebook import builtin
from tests.club import RAIDERS, ok
from tests.guards.walking import route_of, send, walk
from wasteland import jobs
from wasteland.accounts.models import User
from wasteland.accounts.visitors import limits
from web import rate_limits

pytestmark = pytest.mark.django_db
PASSWORD = "two-headed-brahmin"
NEW = {"name": "Drifters", "faction": "wasteland-raiders"}


def start(browser, **sent):
    response = browser.post("/crews/new/", NEW | sent)
    assert response.status_code == 302, response.text
    return Crew.objects.latest("pk")


def asks_to_sign_in(response):
    return response.status_code == 302 and response.url.startswith("/sign-in/")


def row_counts():
    """Of every table but those whose rows expire by themselves, or are shared."""
    others = ("session", "tally", "storedrulebook")
    tables = (each for each in apps.get_models(include_auto_created=True) if each._meta.model_name not in others)
    return {table._meta.label: table._default_manager.count() for table in tables}


def test_looking_makes_no_visitor(client):
    assert [client.get(page).status_code for page in ("/", "/crews/new/")] == [200, 200]
    assert (User.objects.count(), "sessionid" in client.cookies) == (0, False)


def test_a_stranger_builds_and_prints_a_list(client, monkeypatch):
    monkeypatch.setattr("rosters.printing.pdf.available", lambda: False)
    crew = start(client)
    assert client.post(f"/crews/{crew.pk}/build/", {"action": "save", "name": "Roamers"}).status_code == 302
    for page in ("", "build/", "story/", "print/", "sheet/", "export.txt"):
        assert "Roamers" in client.get(f"/crews/{crew.pk}/{page}").text
    assert "Roamers" in client.get(f"/crews/{crew.pk}/sheet.pdf").text
    for page in ("/", "/crews/"):
        assert all(words in client.get(page).text for words in ("Roamers", "30 days after your last visit"))


def test_a_list_is_private_to_its_browser(client):
    crew, other = start(client), Client()
    start(other)
    assert asks_to_sign_in(other.get(f"/crews/{crew.pk}/"))
    assert other.post(f"/crews/{crew.pk}/discard/").status_code == 404
    assert asks_to_sign_in(Client().get(f"/crews/{crew.pk}/build/"))


def test_a_double_click_makes_one_visitor_and_one_list():
    first, second = Client(), Client()
    first.cookies["csrftoken"] = second.cookies["csrftoken"] = "a" * 32
    assert start(first, once="1") == start(second, once="1")
    assert (User.objects.count(), second.cookies["csrftoken"].value) == (1, "a" * 32)


def test_a_form_that_is_sent_again_much_later_opens_nobodys_lists(client):
    crew = start(client, once="1")
    with time_machine.travel(timezone.now() + timedelta(minutes=2)):
        assert start(Client(), once="1").owner != crew.owner


def test_a_visitor_has_no_account(client, league):
    start(client)
    invite = Campaign.objects.get().invite_code
    for page in ("/account/", "/leagues/new/", "/leagues/demo/", "/crews/import/", "/ferals/", f"/join/{invite}/"):
        assert asks_to_sign_in(client.post(page, {"name": "Mine"})), page
    assert asks_to_sign_in(client.get(f"/leagues/{league.id}/"))
    assert "Sign up to join" in client.get(f"/join/{invite}/").text
    assert client.post("/api/v1/crews/", RAIDERS, "application/json").status_code == 401


def test_the_outbox_is_told_that_a_tap_needs_an_account(client):
    response = client.post("/leagues/demo/", headers={"X-Outbox": str(start(client).owner_id)})
    assert (response.status_code, "That needs an account" in response.text) == (403, True)


def test_building_for_a_league_asks_a_stranger_to_sign_in(client, league):
    assert asks_to_sign_in(client.get(f"/crews/new/?league={league.id}"))


@pytest.mark.parametrize("door", ["sign-up", "sign-in", "guest"])
def test_lists_come_along(client, league, door):
    kept, discarded = start(client), start(client, name="Mistake")
    client.post(f"/crews/{discarded.pk}/discard/")
    if door == "sign-in":
        User.objects.create_user("vic", password=PASSWORD)
    guest = ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": "Gus"}))
    page = reverse(door, args=[guest.guest_code] if door == "guest" else [])
    assert "Drifters came along" in client.post(page, {"username": "vic", "password": PASSWORD}, follow=True).text
    kept.refresh_from_db()
    assert str(kept.owner) == ("Gus" if door == "guest" else "vic")
    assert {entry.actor for entry in kept.entries.all()} == {kept.owner}
    assert (User.objects.filter(is_visitor=True).count(), verify()) == (0, [])


def test_a_wrong_password_loses_nothing(client):
    crew = start(client)
    client.post("/sign-in/", {"username": "nobody", "password": PASSWORD})
    assert client.get(f"/crews/{crew.pk}/build/").status_code == 200


def test_a_list_that_came_along_enters_a_league_and_travels_in_its_file(client, league):
    crew = start(client)
    league.ann.user.set_password(PASSWORD)
    league.ann.user.save()
    client.post("/sign-in/", {"username": "ann", "password": PASSWORD})
    ok(league.ann.patch(f"crews/{crew.pk}/", {name: RAIDERS[name] for name in ("quest_line", "facility", "hazard")}))
    hires = [
        Hire(class_id="boss", weapon_set="44-pistol-and-machete"),
        Hire(class_id="scavver", weapon_set="pipe-rifle"),
    ]
    edit_draft(Actor(league.ann.user), crew, Edits(hire=hires))
    ok(league.ann.post(f"crews/{crew.pk}/waiver-request/", {"campaign": league.id}))
    ok(league.olga.post(f"crews/{crew.pk}/enter/", {"campaign": league.id, "waiver": "Welcome"}))
    whole = league.olga.get(f"campaigns/{league.id}/export/league.json").content
    ok(league.sam.api.post("/api/v1/campaigns/import/", {"file": SimpleUploadedFile("f", whole)}, "multipart"))
    assert (Crew.objects.filter(name="Drifters").count(), verify()) == (2, [])


def test_work_lapses_30_days_after_the_last_visit_and_leaves_nothing(client, league):
    ok(league.ann.post("crews/", RAIDERS))
    before, began = row_counts(), timezone.now()
    crew = start(client)
    pet = next(iter(builtin().companions.values()))
    brought = [Hire(class_id=pet.id, weapon_set=next(iter(pet.weapon_sets)))]
    boss = Hire(class_id="boss", weapon_set="44-pistol-and-machete", companions=brought)
    edit_draft(Actor(crew.owner), crew, Edits(hire=[boss]))
    with time_machine.travel(began + timedelta(days=20)):
        client.get("/")
    with time_machine.travel(began + timedelta(days=49)):
        client.get("/", headers={"X-Keep": "1"})
        jobs.delete_lapsed()
        assert Crew.objects.filter(pk=crew.pk).exists()
    with time_machine.travel(began + timedelta(days=51)):
        jobs.delete_lapsed()
    assert (row_counts(), verify()) == (before, [])
    assert start(client).owner_id != crew.owner_id


def test_whatever_a_visitor_can_write_lapses(client, monkeypatch):
    monkeypatch.setattr("rosters.printing.pdf.available", lambda: False)
    before, crew, sent = row_counts(), start(client), set()
    for page in walk(client, [f"/crews/{crew.pk}/"], within=lambda link: link.startswith("/crews/")):
        for url, values in (form.sendings()[0] for form in page.forms if form.method == "post"):
            if route_of(url) not in sent | {"crew-discard"} and send(client, url, values).status_code == 302:
                sent.add(route_of(url))
    assert {"crew-build", "crew-copy", "crew-share"} <= sent
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        jobs.delete_lapsed()
    assert row_counts() == before


def test_a_visitor_keeps_ten_lists_and_discarding_makes_room(client):
    crews = [start(client) for _ in range(10)]
    refused = client.post("/crews/new/", NEW)
    assert (refused.status_code, "can keep 10 lists" in refused.text) == (403, True)
    client.post(f"/crews/{crews[0].pk}/discard/")
    assert start(client) not in crews


@pytest.mark.parametrize(
    ("limit", "edit", "stranger"),
    [("MOST_CHANGES_EACH", 403, 302), ("MOST_CHANGES_IN_ALL", 403, 403), ("MOST_VISITORS", 302, 403)],
)
def test_limits_of_size(client, monkeypatch, limit, edit, stranger):
    crew = start(client)
    monkeypatch.setattr(limits, limit, 1 if limit == "MOST_VISITORS" else Change.objects.count())
    assert client.post(f"/crews/{crew.pk}/build/", {"action": "save", "name": "Roamers"}).status_code == edit
    assert Client().post("/crews/new/", NEW).status_code == stranger
    client.post("/sign-up/", {"username": "vic", "password": PASSWORD})
    assert start(client).owner.crews.count() == 2


@pytest.mark.parametrize("limit", ["visitor", "visitor-write"])
def test_limits_of_rate(client, monkeypatch, limit):
    monkeypatch.setitem(rate_limits.LIMITS, limit, rate_limits.Limit(1, 10, "of these"))
    start(client)
    start(client)
    refused = (Client() if limit == "visitor" else client).post("/crews/new/", NEW)
    assert (refused.status_code, "Retry-After" in refused, Crew.objects.count()) == (429, True, 2)


def test_a_site_can_take_no_visitors(client, settings):
    crew = start(client)
    settings.VISITORS = False
    assert "/crews/new/" not in Client().get("/").text
    assert all(asks_to_sign_in(each.post("/crews/new/", NEW)) for each in (client, Client()))
    assert asks_to_sign_in(client.get(f"/crews/{crew.pk}/build/"))
    assert Client().get("/leagues/sample/").status_code == 404
    client.post("/sign-up/", {"username": "vic", "password": PASSWORD})
    assert Crew.objects.get().owner.username == "vic"


def test_the_site_has_one_sample_league_which_nobody_can_change(client, league, settings):
    page = client.get("/leagues/sample/").url
    sample = Campaign.objects.get(name="Sample League")
    assert [words in client.get(page).text for words in ("Rust Dogs", 'class="own"')] == [True, False]
    assert client.get(sample.crews[0].get_absolute_url()).status_code == 200
    assert client.get("/api/v1/campaigns/sample/").json()["id"] == sample.pk
    assert league.ann.post(f"crews/{sample.crews[0].pk}/retire/").status_code == 404
    assert league.ann.browser.get("/leagues/sample/").url == page
    scarred = {each.name: (each.status, each.lowered) for each in Member.objects.filter(crew__in=sample.crews)}
    assert [scarred["Twitch"][0], scarred["Cleaver"][0], scarred["Big Think"][1]] == ["dead", "captive", ["P"]]
    keeper = Membership.objects.get(campaign=sample).user
    assert (keeper.is_active, keeper.has_usable_password(), verify()) == (False, False, [])
    settings.VISITORS = False
    assert asks_to_sign_in(client.get(page))
