"""A crew's colour, emblem and backstory, and where they show."""

import re

import pytest
from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rosters import looks
from rosters.prose import as_html
from rules.rulebook import builtin
from tests.campaigns.identity.pictures import picture, send_photo
from tests.club import RAIDERS, ok
from tests.guards.walking import Page


def test_each_faction_has_an_emblem_of_its_own_and_every_emblem_draws():
    assert len({looks.look_of(faction).emblem for faction in builtin().factions} - {"flag"}) == len(builtin().factions)
    assert len({looks.Look("red", emblem).svg for emblem in looks.EMBLEMS}) == len(looks.EMBLEMS)


def test_the_style_sheet_has_the_same_colours():
    styles = (settings.ASSETS / "static/css/identity.css").read_text()
    assert dict(re.findall(r'\[data-colour="(\w+)"\] { --crew: (#\w+)', styles)) == looks.COLOURS


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("*Rust* <b>Dogs</b>", "<em>Rust</em> &lt;b&gt;Dogs&lt;/b&gt;"),
        ("[a](javascript:b)", "[a](javascript:b)"),
        ("![a](https://example.org/b)", '!<a rel="nofollow ugc" href="https://example.org/b">a</a>'),
        ("# One\ntwo", "# One<br>\ntwo"),
    ],
)
def test_prose_is_markdown_without_html_pictures_or_headings(written, shown):
    assert as_html(written) == f"<p>{shown}</p>\n"


def test_a_look_shows_on_the_crews_page_the_standings_and_the_tracker(league):
    crew, tom, browser = league.dogs.id, league.dogs["Tom"].id, league.bob.browser
    pages = (f"/crews/{crew}/", f"/leagues/{league.id}/standings/", f"/battles/{league.log().id}/tracker/")
    assert all(looks.Look("rust", "skull").svg in browser.get(page).text for page in pages)
    url = f"/crews/{crew}/identity/"
    form = next(each for each in Page(url, league.ann.browser.get(url)).forms if "emblem" in each.names)
    league.ann.browser.post(url, form.values | {"colour": "teal", "emblem": "cat", "backstory": "All *strays*."})
    ok(league.ann.patch(f"crews/{crew}/members/{tom}/", {"notes": "One ear"}))
    photo = (
        ok(send_photo(league.ann, league.dogs, tom, picture())).members[1].photo_url.removeprefix("http://testserver")
    )
    roster, standings, tracker = (browser.get(page).text for page in pages)
    assert all(looks.Look("teal", "cat").svg in page for page in (roster, standings, tracker))
    assert [each in roster for each in (photo, "One ear", "<em>strays</em>")] == [True] * 3
    assert photo in tracker


def test_photos_cost_the_crews_page_no_query(league):
    browser, page = league.ann.browser, f"/crews/{league.dogs.id}/"

    def queries_and_photos():
        cache.clear()
        with CaptureQueriesContext(connection) as queries:
            html = browser.get(page).text
        return len(queries), html.count('class="portrait"')

    plain, _ = queries_and_photos()
    for member in league.dogs.members:
        ok(send_photo(league.ann, league.dogs, member.id, picture()))
    assert queries_and_photos() == (plain, 5)


def test_a_page_of_twelve_models_with_photos_is_within_40_kb(league):
    leader, *others = RAIDERS["members"]
    hired = [each | {"name": f"Wanderer {place}"} for place, each in enumerate([leader, *others * 3][:12])]
    crew = league.found(league.olga, RAIDERS, members=hired, waiver="A crew of twelve")
    for member in crew.members:
        ok(send_photo(league.olga, crew, member.id, picture()))
    assert len(league.olga.browser.get(f"/crews/{crew.id}/").content) <= 40_000


def test_a_crews_file_keeps_its_look_and_prose(league):
    ok(league.ann.patch(f"crews/{league.dogs.id}/identity/", {"colour": "teal", "backstory": "Strays."}))
    ok(league.ann.patch(f"crews/{league.dogs.id}/members/{league.dogs['Tom'].id}/", {"notes": "One ear"}))
    crew = ok(league.sam.post("crews/import/", {"text": league.ann.get(f"crews/{league.dogs.id}/export.json").text}))
    assert (crew.colour, crew.emblem, crew.backstory, crew.members[1].notes) == ("teal", "skull", "Strays.", "One ear")


def test_the_league_hears_nothing_of_a_drafts_look(league):
    draft = ok(league.ann.post("crews/", RAIDERS | {"name": "Secret"})).id
    ok(league.ann.post(f"crews/{draft}/waiver-request/", {"campaign": league.id}))
    before = league.list("history")
    assert ok(league.ann.patch(f"crews/{draft}/identity/", {"colour": "teal"})).colour == "teal"
    assert league.list("history") == before


def test_an_organiser_removes_the_backstory_of_a_crew_that_has_ended(league):
    ok(league.ann.post(f"crews/{league.dogs.id}/retire/"))
    ok(league.ann.patch(f"crews/{league.dogs.id}/identity/", {"backstory": "Rude."}))
    assert ok(league.olga.patch(f"crews/{league.dogs.id}/identity/", {"backstory": ""})).backstory == ""
