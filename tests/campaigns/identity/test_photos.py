"""Who sees a photo, who removes it, and where it travels."""

import json
from base64 import b64encode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from rest_framework.test import APIClient

from campaigns.integrity.replay import disagreements
from rosters.models import Crew, Entry, Member, Photo
from tests.campaigns.identity.pictures import picture, send_photo
from tests.club import ok, refused


def photograph(league, name="Tom", colour="red"):
    ok(send_photo(league.ann, league.dogs, league.dogs[name].id, picture(colour)))
    return league.dogs[name].photo_url


def remove(league, player):
    return player.api.delete(f"/api/v1/crews/{league.dogs.id}/members/{league.dogs['Tom'].id}/photo/")


def undo_latest(player):
    return player.post(f"entries/{Entry.objects.latest('pk').pk}/undo/", {"reason": "A slip"})


def test_a_photo_is_as_private_as_its_crew(league):
    url, with_token = photograph(league), APIClient()
    with_token.credentials(HTTP_AUTHORIZATION=f"Token {ok(league.mia.post('account/', {'display_name': 'M'})).token}")
    clients = (league.mia.browser, with_token, league.sam.browser, Client())
    assert [client.get(url).status_code for client in clients] == [200, 200, 404, 404]
    league.set(public=True)
    assert [client.get(url).status_code for client in clients] == [200] * 4


def test_a_browser_keeps_a_photo_until_it_is_replaced(league):
    url = photograph(league)
    headers = league.bob.browser.get(url).headers
    assert (headers["Cache-Control"], headers.get("Vary")) == ("private, max-age=31536000, immutable", None)
    assert photograph(league, colour="blue") != url
    assert league.bob.browser.get(url).status_code == 404


def test_a_player_can_undo_their_own_removal_and_not_an_organisers(league):
    url = photograph(league)
    ok(remove(league, league.ann))
    ok(undo_latest(league.ann))
    assert league.dogs["Tom"].photo_url == url
    ok(remove(league, league.olga))
    assert ok(league.ann.get("notices/")).results[0].text == "Tom of Rust Dogs loses the photo (by olga)."
    refused(undo_latest(league.ann), "Only an organiser", 403)
    assert (league.dogs["Tom"].photo_url, league.ann.browser.get(url).status_code) == (None, 404)


def test_a_photo_and_a_battle_are_undone_apart(league):
    photograph(league)
    first = Entry.objects.latest("pk").pk
    battle = league.play(downed=["Tom", "Dot"])
    battle.roll("Tom", 1)
    battle.roll("Dot", 1)
    url = photograph(league, "Dot")
    ok(league.ann.post(f"entries/{first}/undo/", {"reason": "Blurred"}))
    assert (league.dogs["Tom"].status, league.dogs["Tom"].photo_url) == ("dead", None)
    ok(battle.act(league.olga, "undo"))
    assert (league.dogs["Dot"].status, league.dogs["Dot"].photo_url) == ("ready", url)
    assert list(disagreements()) == []


def test_the_page_keeps_the_notes_when_it_refuses_a_photo(league):
    page = f"/crews/{league.dogs.id}/models/{league.dogs['Tom'].id}/identity/"
    answer = league.ann.browser.post(page, {"notes": "One ear", "file": SimpleUploadedFile("a.jpg", b"text")})
    assert (answer.status_code, "not a JPEG" in answer.text, "One ear" in answer.text) == (400, True, True)
    league.ann.browser.post(page, {"notes": "One ear", "file": SimpleUploadedFile("a.jpg", picture())})
    assert (league.dogs["Tom"].notes, bool(league.dogs["Tom"].photo_url)) == ("One ear", True)
    league.olga.browser.post(page, {"notes": "", "remove_photo": "1"})
    assert (league.dogs["Tom"].notes, league.dogs["Tom"].photo_url) == ("", None)


def exported(league):
    return json.loads(league.olga.get(f"campaigns/{league.id}/export/league.json").getvalue())


def imported(league, filed):
    file = SimpleUploadedFile("league.json", json.dumps(filed).encode())
    return league.sam.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart")


def test_a_leagues_file_carries_the_photos_in_use(league):
    photograph(league, colour="blue")
    jpeg = league.ann.browser.get(photograph(league)).content
    ok(league.ann.patch(f"crews/{league.dogs.id}/identity/", {"emblem": "cat", "backstory": "Strays."}))
    filed = exported(league)
    assert len(filed["photos"]) == 1
    Member.objects.update(photo=None)
    Photo.objects.all().delete()
    crew = Crew.objects.get(enrolment__campaign=ok(imported(league, filed)).id)
    assert (crew.emblem, crew.backstory) == ("cat", "Strays.")
    assert league.sam.browser.get(crew.members.get(name="Tom").photo_url).content == jpeg


def test_a_leagues_file_cannot_bring_another_kind_of_file_or_claim_a_photo(league):
    photograph(league)
    filed = exported(league)
    filed["photos"][0]["jpeg"] = b64encode(b"<html>").decode()
    refused(imported(league, filed), "a photo is not a small square JPEG")
    del filed["photos"]
    assert not Member.objects.filter(crew__enrolment__campaign=ok(imported(league, filed)).id).exclude(photo=None)


def test_photos_and_prose_go_with_a_duplicate_and_not_with_a_strangers_copy(league):
    url, crew = photograph(league), league.dogs.id
    ok(league.ann.patch(f"crews/{crew}/identity/", {"emblem": "cat", "backstory": "Strays."}))
    code = ok(league.ann.post(f"crews/{crew}/share/")).share_url.split("/")[-2]
    copies = ok(league.ann.post(f"crews/{crew}/copy/")), ok(league.sam.post(f"shared/{code}/copy/"))
    assert [(each.emblem, each.backstory, each.members[1].photo_url, each.caps) for each in copies] == [
        ("cat", "Strays.", url, 0),
        ("skull", "", None, 0),
    ]
