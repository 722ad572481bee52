"""The roster as a PDF, read back, against the publisher's demo sheet."""

import io

import pytest
from pypdf import PdfReader

from rosters.printing import pdf
from tests.club import Crew, Player, ok, refused

PAGES = {
    **{"Natural Leader": "RB 108", "Inspirational": "RB 106", "Survivalist": "RB 109", "Medic": "RB 107"},
    **{"CQB": "Folio 132", "Storm (+X)": "Folio 133", "Fast": "Folio 132", "Aim (+X)": "Folio 132"},
    **{"Wind Up": "Folio 133", "Maim": "Folio 130", "Pierce": "Folio 130", "Suppress (X)": "Folio 131"},
}


@pytest.fixture
def demo(db):
    player = Player("ann")
    return Crew(
        player, next(row.crew for row in ok(player.post("campaigns/demo/")).standings if row.name == "Demo Crew")
    )


def test_the_glossary_holds_just_what_the_crew_uses(demo):
    sheet = demo.player.browser.get(f"/crews/{demo.id}/sheet/").context["sheet"]
    assert {term.name: term.page for _, terms in sheet.glossary for term in terms} == PAGES
    assert [len(card.profile.health) for card in sheet.cards] == [3, 2, 1, 1, 1, 1]
    assert [card.rating for card in sheet.cards] == [40, 20, 22, 22, 21, 21]


def test_the_pdf_holds_the_demo_sheet(demo, pango):
    response = demo.player.api.get(f"/api/v1/crews/{demo.id}/sheet.pdf", headers={"Accept": "application/pdf"})
    assert response["Content-Disposition"] == 'inline; filename="demo-crew.pdf"'
    (page,) = PdfReader(io.BytesIO(response.content)).pages
    text = "".join(page.extract_text().split())
    for printed in (
        "146 Reputation",
        "Champion, Leader · Rating 40 Perks: Inspirational, Natural Leader, Survivalist SPECIAL 4 5 5 6 6 5 3",
        "Rating 22 Perks: Survivalist SPECIAL 3 4 3 3 4 1 3",
        "Pierce Health 3 Harm Fatigue Chem",
        'Sawn-off Shotgun Rifle 8" 4P CQB, Storm (+2) Maim',
        "Officer's Sword Melee – 4S Fast Pierce",
        'Pipe Revolver Pistol 12" 3A Aim (+1), CQB Pierce',
        "Baseball Bat Melee – 3S Wind Up Suppress (1)",
        *PAGES.values(),
    ):
        assert "".join(printed.split()) in text


def test_an_unknown_layout_is_refused(league):
    refused(league.ann.get(f"crews/{league.dogs.id}/sheet.pdf?layout=poster"), "“poster” is not a layout")


def test_without_pango_the_sheet_is_offered_as_html(league, monkeypatch):
    monkeypatch.setattr(pdf, "_weasyprint", lambda: None)
    page = league.ann.browser.get(f"/crews/{league.dogs.id}/sheet.pdf").text
    assert all(shown in page for shown in ("A4, portrait", "Mags", "Sticky Fingers"))
    assert "pango" not in page.lower()
    refused(league.ann.get(f"crews/{league.dogs.id}/sheet.pdf"), "libpango-1.0-0", 503)


def test_without_pango_a_pack_is_one_page_to_print(league, monkeypatch):
    monkeypatch.setattr(pdf, "_weasyprint", lambda: None)
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": [league.dogs.id, league.vigil.id]}))
    order = {"once": "a", "crews": "present", "paper": "letter"}
    ready = league.olga.browser.post(f"/leagues/{league.id}/print/", order, follow=True)
    path = f"packs/{ready.context['pack'].pk}/pack.pdf"
    assert (f'href="/{path}"' in ready.text, "on one side" in ready.text) == (True, True)
    top, front, dogs, vigil, table, *blanks = league.ann.browser.get(f"/{path}").text.split("upright printout")
    assert ("Letter, portrait" in top, "Standings" in front, "Mags" in dogs, "Orr" in vigil) == (True,) * 4
    assert ("Table 1" in table, ["First crew" in each for each in blanks]) == (True, [True, True])
    refused(league.ann.get(path), "libpango-1.0-0", 503)
    refused(league.olga.post(f"campaigns/{league.id}/packs/", {"crews": "present"}), "libpango-1.0-0", 503)


@pytest.mark.parametrize("url", ["file:///outside.png", "static://wasteland/missing.png"])
def test_the_renderer_loads_only_the_products_files(pango, url):
    with pytest.raises(ValueError, match="not one of the product's files"):
        pdf._fixtures()[0].fetch(url)


def test_weasyprint_takes_our_default_styles_in_place_of_its_own(pango):
    """They go in by a private method, and a release that renamed it would only be slower."""
    html = '<nav id="first">No printout</nav> <nav id="beside">has these.</nav><p id="below">It has this.</p>'
    (page,) = pdf._fixtures()[1](string=html).render().pages
    top = {name: place[1] for name, place in page.anchors.items()}
    assert top["first"] == top["beside"] < top["below"]
