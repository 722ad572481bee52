from datetime import timedelta

from django.db.models import F
from django.test import Client

from campaigns.models import Announcement
from rosters.models import Entry
from tests.club import ok, refused


def announce(league, text="Bring **terrain**"):
    return ok(league.olga.post(f"campaigns/{league.id}/announcements/", {"text": text})).id


def shown_on(league):
    screen = ok(league.olga.post(f"campaigns/{league.id}/screen-link/")).url
    home = f"/leagues/{league.id}/"
    pages = {"today": "/", "overview": home, "screen": screen, "list": f"{home}announcements/"}
    return {name for name, url in pages.items() if "terrain" in league.ann.browser.get(url).text}


def test_an_announcement_is_news_until_after_the_next_weekly_night(league):
    league.olga.browser.post(f"/leagues/{league.id}/announcements/", {"text": "Bring terrain"})
    Announcement.objects.update(created_at=F("created_at") - timedelta(days=7, hours=4))
    assert shown_on(league) == {"today", "overview", "screen", "list"}
    Announcement.objects.update(created_at=F("created_at") - timedelta(days=1))
    assert shown_on(league) == {"list"}


def test_taking_one_down_can_be_undone(league):
    path = f"/api/v1/announcements/{announce(league)}/"
    assert league.olga.api.delete(path).status_code == 204
    taken_down = Entry.objects.latest("pk").pk
    refused(league.olga.api.delete(path), "taken down already", 409)
    assert shown_on(league) == set()
    ok(league.olga.post(f"entries/{taken_down}/undo/", {"reason": "Still true"}))
    assert [each.text for each in league.list("announcements")] == ["Bring **terrain**"]


def test_a_public_league_keeps_its_announcements_to_itself(league):
    league.set(public=True)
    announce(league)
    assert not any(
        "terrain" in Client().get(f"/leagues/{league.id}/{tab}").text for tab in ("", "screen/", "chronicle/")
    )


def test_markup_is_shown_as_text(league):
    announce(league, "<script>terrain</script>")
    for page in ("", "screen/", "announcements/"):
        assert "&lt;script&gt;terrain" in league.ann.browser.get(f"/leagues/{league.id}/{page}").text


def test_an_empty_or_long_one_is_refused_and_kept(league):
    page = f"/leagues/{league.id}/announcements/"
    assert "Write the announcement first" in league.olga.browser.post(page, {"text": " "}).text
    answer = league.olga.browser.post(page, {"text": "x" * 501})
    assert (answer.status_code, "x" * 501 in answer.text, league.list("announcements")) == (400, True, [])
