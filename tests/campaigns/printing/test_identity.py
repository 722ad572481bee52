"""A crew's colour, emblem, photos and prose, on paper."""

import io
from urllib.parse import urlsplit

import pytest
from pypdf import PdfReader

from campaigns.models import Pack
from campaigns.printing import packs
from rosters.looks import COLOURS, look_of
from tests.campaigns.identity.pictures import picture, send_photo
from tests.club import ok


def photograph(league, colour="red"):
    ok(send_photo(league.ann, league.dogs, league.dogs["Tom"].id, picture(colour)))


@pytest.fixture
def html(league):
    looks = {"colour": "purple", "emblem": "rocket", "backstory": "Out of the *quarry* <b>& hungry</b>."}
    ok(league.ann.patch(f"crews/{league.dogs.id}/identity/", looks))
    ok(league.ann.patch(f"crews/{league.dogs.id}/members/{league.dogs['Tom'].id}/", {"notes": "Hates **rats**."}))
    photograph(league)
    return lambda query: league.ann.browser.get(f"/crews/{league.dogs.id}/sheet/?{query}").text


def test_each_layout_has_the_crews_look_and_backstory(html):
    marks = (COLOURS["purple"], look_of("", emblem="rocket").shapes.split("> ")[0], "quarry")
    for layout in ("sheet", "cards", "story"):
        page = html(f"layout={layout}")
        assert [each for each in marks if each not in page] == []
        assert "&lt;b&gt;&amp; hungry" in page
    assert ("Hates <strong>rats</strong>." in html("layout=sheet"), "Hates rats." in html("layout=cards")) == (
        True,
        True,
    )


def test_saving_ink_leaves_out_the_colour_and_the_photos(league, html):
    marks = (COLOURS["purple"], urlsplit(league.dogs["Tom"].photo_url).path)
    for layout in ("sheet", "cards"):
        assert [each in html(f"layout={layout}") for each in marks] == [True, True]
        assert [each in html(f"layout={layout}&save_ink=true") for each in marks] == [False, False]


def test_a_changed_photo_changes_the_kept_pdf(league, pango):
    for colour, strongest in (("red", 0), ("blue", 2)):
        photograph(league, colour)
        made = league.ann.get(f"crews/{league.dogs.id}/sheet.pdf?layout=cards&no_ploys=true").content
        (photo,) = PdfReader(io.BytesIO(made)).pages[0].images
        pixel = photo.image.getpixel((5, 5))
        assert pixel.index(max(pixel)) == strongest


def test_a_pack_and_a_briefing_can_save_ink(league, pango):
    def photos(made):
        return sum(len(page.images) for page in PdfReader(io.BytesIO(made)).pages)

    photograph(league)
    ok(league.olga.post(f"campaigns/{league.id}/packs/"))
    league.olga.browser.post(f"/leagues/{league.id}/print/", {"crews": "everyone", "paper": "a4", "save_ink": "on"})
    for pack in Pack.objects.all():
        packs.make.call(pack.pk)
    assert [photos(pack.pdf) > 0 for pack in Pack.objects.order_by("pk")] == [True, False]

    page = f"/battles/{league.log().id}/"
    link = f"{page}briefing.pdf?save_ink=true"
    assert (link in league.ann.browser.get(page).text, photos(league.ann.browser.get(link).content)) == (True, 0)
