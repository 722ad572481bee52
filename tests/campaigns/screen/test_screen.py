import re
from datetime import timedelta

import pytest
import segno
from django.test import Client
from django.utils import timezone

from campaigns.models import Night
from campaigns.screen.views import in_turns
from tests.club import ok
from tests.web.test_live import OpenPage


def link(league):
    return ok(league.olga.post(f"campaigns/{league.id}/screen-link/")).url


def test_the_link_shows_the_night_and_leads_nowhere_else(league):
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": [league.dogs.id, league.vigil.id]}))
    league.play(winner=league.vigil)
    url, wall = link(league), Client()
    page = wall.get(url)
    assert re.search(r'class="crew won">\s*<b>.*Steel Vigil', page.text)
    assert "The Wasteland Gazette" in page.text
    assert not any(each in page.text for each in ("<a ", "masthead", league.invite_code, "data-sign-in"))
    assert ("no-store" in page["Cache-Control"], wall.get(f"/leagues/{league.id}/").status_code) == (True, 302)
    shown = ok(wall.get(url.replace("/screen/", "/api/v1/screen/")))
    assert (shown.tables[0].result, shown.standings[0].name) == ("Steel Vigil won", "Steel Vigil")


def test_the_screen_is_live_with_no_session_until_its_link_is_revoked(league):
    dogs, url = league.dogs, link(league)
    page = OpenPage(Client(), url)
    assert (link(league), page.next) == (url, None)
    dogs.adjust(xp=1)
    assert page.next == "redraw"

    page = OpenPage(Client(), url)
    league.olga.browser.post(f"/leagues/{league.id}/screen/link/", {"revoke": "yes"})
    assert (page.next, Client().get(url).status_code) == ("redraw", 404)
    assert ok(league.olga.get(f"campaigns/{league.id}/screen-link/")).url is None
    assert link(league) != url


def test_until_tonight_is_paired_the_screen_asks_to_check_in_and_drops_last_weeks_tables(league):
    league.set(public=True)
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": [league.dogs.id, league.vigil.id]}))
    Night.objects.update(created_at=timezone.now() - timedelta(days=7))
    url, code = link(league), segno.make(f"http://testserver/leagues/{league.id}/check-in/")
    assert ("Not started" in Client().get(url).text, "QR code" in Client().get(url).text) == (True, False)

    ok(league.olga.post(f"campaigns/{league.id}/dates/", {"starts_at": timezone.now().isoformat()}))
    ok(league.ann.post(f"campaigns/{league.id}/check-in/"))
    page = Client().get(url)
    assert "1 player is here" in page.text
    assert ("Not started" in page.text, "Scan to check in" in page.text) == (False, True)
    assert page.context["check_in"]["qr"] == code.svg_data_uri(scale=5, light="#fff")
    assert "QR code" not in Client().get(f"/leagues/{league.id}/screen/").text


@pytest.mark.parametrize(("rows", "sizes"), [(0, []), (8, [8]), (9, [5, 4]), (17, [6, 6, 5])])
def test_every_row_gets_its_turn_on_evenly_filled_slides(rows, sizes):
    assert [len(slide.rows) for slide in in_turns(range(rows), 8, 0)] == sizes
    turns = (slide for turn in range(len(sizes)) for slide in in_turns(range(rows), 8, turn) if slide.is_shown)
    assert [row for slide in turns for row in slide.rows] == list(range(rows))
