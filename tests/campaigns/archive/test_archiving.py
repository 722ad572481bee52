from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.integrity import verify
from tests.club import RAIDERS, ok, refused


def archive(league, **body):
    return league.olga.post(f"campaigns/{league.id}/archive/", body)


def test_an_archived_league_can_be_read_but_not_played_in(league):
    battle = league.log()
    ok(league.olga.post(f"campaigns/{league.id}/announcements/", {"text": "Bring snacks"}))
    page = league.olga.browser.post(f"/leagues/{league.id}/archive/", follow=True)
    assert "Archived league" in page.text
    assert (league.page.archived, league.page.ended) == (True, True)
    refused(battle.send_result(winner=None), "is archived")
    refused(league.ann.post(f"battles/{battle.id}/tracker/", {"move": "begin", "crew": league.dogs.id}), "is archived")
    refused(league.sam.post("campaigns/join/", {"invite_code": league.invite_code}), "is archived")
    assert ok(league.ann.get("today/")).results == []
    today = league.ann.browser.get("/")
    assert (today.status_code, "Bring snacks" in today.text) == (200, False)
    assert league.ann.browser.get("/leagues/").context["archived"][0].pk == league.id
    assert league.ann.browser.get(f"/crews/{league.dogs.id}/").status_code == 200
    assert league.ann.post(f"campaigns/{league.id}/leave/").status_code == 204
    assert verify() == []


def test_bringing_it_back_reopens_only_a_season_that_archiving_ended(league):
    ok(archive(league))
    refused(archive(league), "archived already", 409)
    assert ok(archive(league, archived=False)).ended is False
    ok(league.olga.post(f"campaigns/{league.id}/season/", {"over": True}))
    ok(archive(league))
    assert ok(archive(league, archived=False)).ended is True


def test_an_archive_travels_as_one(league):
    league.found(league.ann, RAIDERS)
    league.olga.post(f"campaigns/{league.id}/delete/")
    ok(league.olga.post(f"campaigns/{league.id}/restore/"))
    ok(archive(league))
    file = SimpleUploadedFile("league.json", league.olga.get(f"campaigns/{league.id}/export/league.json").content)
    assert ok(league.sam.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart")).archived
    assert verify() == []
