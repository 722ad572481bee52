"""Battle reports, their photos, and removing what should not have been written."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from campaigns.integrity.replay import disagreements
from campaigns.models import BattleReport
from rosters.models import Entry, Photo
from tests.campaigns.identity.pictures import saved
from tests.campaigns.identity.test_photos import exported, imported
from tests.club import ok, refused


def photo(size=(2400, 1200)):
    exif = Image.Exif()
    exif[0x010F] = "A phone"
    return SimpleUploadedFile("table.jpg", saved(Image.new("RGB", size, "tan"), exif=exif))


def send(player, battle, **sent):
    return player.api.post(f"/api/v1/battles/{battle.id}/reports/", sent, format="multipart")


def texts(league, battle):
    return [each.text for each in ok(league.olga.get(f"battles/{battle.id}/reports/")).results]


def undo_last(player):
    return player.post(f"entries/{Entry.objects.latest('pk').pk}/undo/", {"reason": "Oops"})


@pytest.fixture
def battle(league):
    return league.play(winner=league.dogs, notes="We took the lot.")


def test_a_report_shows_in_the_battle_the_chronicle_and_the_gazette(league):
    _ = league.dogs, league.vigil
    night = ok(league.olga.post(f"campaigns/{league.id}/nights/")).id
    battle = league.play()
    league.ann.browser.post(f"/battles/{battle.id}/reports/new/", {"text": "A **rout** <script>", "file": photo()})
    report = BattleReport.objects.get()
    for url in (f"/battles/{battle.id}/", f"/leagues/{league.id}/chronicle/", f"/nights/{night}/gazette/"):
        page = league.bob.browser.get(url).text
        assert "A <strong>rout</strong> &lt;script&gt;" in page
        assert report.photo_url in page
        assert f"/reports/{report.pk}/" not in page


def test_a_photo_keeps_its_shape_loses_its_metadata_and_is_as_private_as_its_league(league, battle):
    report = ok(send(league.ann, battle, file=photo()))
    stored = Image.open(io.BytesIO(league.bob.browser.get(report.photo_url).content))
    assert (stored.size, dict(stored.getexif())) == ((1200, 600), {})
    assert league.sam.browser.get(report.photo_url).status_code == 404
    league.set(public=True)
    assert Client().get(report.photo_url).status_code == 200
    assert league.olga.api.delete(f"/api/v1/reports/{report.id}/").status_code == 204
    assert league.ann.browser.get(report.photo_url).status_code == 404
    assert exported(league)["photos"] == []


def test_a_writer_edits_and_undoes_alone_but_cannot_undo_an_organisers_removal(league, battle):
    report = ok(send(league.ann, battle, text="Close", file=photo((30, 20))))
    league.ann.browser.post(f"/reports/{report.id}/", {"text": "Not close", "remove_photo": "on"})
    assert list(BattleReport.objects.values_list("text", "photo")) == [("Not close", None)]
    refused(league.ann.patch(f"reports/{report.id}/", {"text": ""}), "Or remove the report")
    ok(undo_last(league.ann))
    assert texts(league, battle) == ["Close"]
    league.olga.browser.post(f"/reports/{report.id}/remove/", {"sure": "yes"})
    assert (texts(league, battle), undo_last(league.ann).status_code) == ([], 403)
    ok(undo_last(league.olga))
    assert texts(league, battle) == ["Close"]
    ok(battle.act(league.olga, "undo"))
    assert (texts(league, battle), list(disagreements())) == ([], [])


def test_what_is_refused_says_why(league, battle):
    refused(send(league.ann, battle, text=" "), "Write a few words, or add a photo")
    broken = {"text": "Worth keeping", "file": SimpleUploadedFile("a.jpg", b"no")}
    page = league.ann.browser.post(f"/battles/{battle.id}/reports/new/", broken).text
    assert ("Worth keeping" in page, "not a JPEG" in page) == (True, True)
    for _ in range(6):
        ok(send(league.ann, battle, text="More"))
    refused(send(league.ann, battle, text="More"), "which is the most")
    refused(send(league.ann, league.log(league.dogs, league.folk), text="Early"), "result is not in yet")


def test_reports_and_headlines_travel_in_a_leagues_file(league, battle):
    night = ok(league.olga.post(f"campaigns/{league.id}/nights/")).id
    ok(league.olga.post(f"nights/{night}/headline/", {"headline": "Extra"}))
    jpeg = league.ann.browser.get(ok(send(league.ann, battle, text="Close", file=photo())).photo_url).content
    filed = exported(league)
    BattleReport.objects.update(photo=None)
    Photo.objects.all().delete()
    copy = BattleReport.objects.get(campaign=ok(imported(league, filed)).id)
    assert (copy.text, league.sam.browser.get(copy.photo_url).content) == ("Close", jpeg)
    assert copy.campaign.headlines.get().text == "Extra"


def test_an_organiser_removes_notes_from_every_page(league, battle):
    ok(league.bob.post(f"battles/{battle.id}/notes/", {"text": "Loaded dice"}))
    note = Entry.objects.latest("pk").pk
    ok(league.olga.post(f"battles/{battle.id}/note-removal/", {"entry": note}))
    refused(league.olga.post(f"battles/{battle.id}/note-removal/", {"entry": note}), "no such note")
    league.olga.browser.post(f"/battles/{battle.id}/notes/remove/", {"entry": 0})
    for url in ("/", f"/battles/{battle.id}/", f"/leagues/{league.id}/chronicle/", f"/leagues/{league.id}/history/"):
        page = league.ann.browser.get(url).text
        assert ("Loaded dice" in page, "We took the lot" in page) == (False, False)
    assert list(disagreements()) == []
    ok(battle.act(league.olga, "undo"))
    assert list(disagreements()) == []


def test_a_writer_can_remove_a_report_from_an_archived_league(league, battle):
    report = ok(send(league.ann, battle, text="Second thoughts"))
    ok(league.olga.post(f"campaigns/{league.id}/archive/"))
    assert league.ann.api.delete(f"/api/v1/reports/{report.id}/").status_code == 204
    assert "Give an award" not in league.olga.browser.get(f"/leagues/{league.id}/hall-of-fame/").text
    assert "/join/" not in league.olga.browser.get(f"/leagues/{league.id}/manage/").text
