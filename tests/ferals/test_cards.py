import os
from pathlib import Path

import pytest

from tests.club import refused
from tests.ferals.table import TRAITS, Table
from tests.paper import MM, pages


def printed(table, name, query=""):
    response = table.player.get(f"ferals/parties/{table.party}/cards.pdf{query}")
    if folder := os.environ.get("WASTELAND_SCREENSHOTS"):
        Path(folder).mkdir(exist_ok=True)
        Path(folder, f"ferals-{name}.pdf").write_bytes(response.content)
    return response


def test_a_card_has_the_character_its_tracks_and_the_weapons(pango, table):
    table.add("Eve", non_combat_trait="Lockpicker", agility=2, strength=3, wisdom=4)
    table.remove("Bram")
    (page,) = pages(printed(table, "cards"))
    page.check()
    assert page.has(
        "Ada", "Eve", "Agility 2 Strength 3 Wisdom 4", "Non-combat trait: Lockpicker", "Knife trait: Quick hands"
    )
    assert page.has("HP PP Bleeding", "Rifle 2 dice any range", "Pistol 1 die 5 squares", "Knife 1 die 1 square")
    assert not page.has("Bram")


@pytest.mark.parametrize(("paper", "width"), [("a4", 297), ("letter", 279)])
def test_the_longest_words_leave_eight_cards_to_a_page(pango, ann, paper, width):
    table = Table(ann, ["Ada"])
    for letter in "ABCDEFGHI":
        table.add(letter + "W" * 39, **dict.fromkeys(TRAITS, "W" * 40), agility=99, strength=99, wisdom=99)
    sheets = pages(printed(table, f"long-{paper}", f"?paper={paper}"))
    assert [(round(page.width / MM), page.text.count("agility")) for page in sheets] == [(width, 8)] * 2
    for page in sheets:
        page.check()


def test_names_stay_text_in_the_pdf_and_its_file_name(pango, ann):
    response = printed(Table(ann, ['<i>"Zoë"</i> 🧟'], party='../"Crew"\r\n<b>🧟'), "names")
    assert pages(response)[0].has('<i>"Zoë"</i>')
    assert response["Content-Disposition"] == 'inline; filename="crew-b-cards.pdf"'


def test_an_unknown_paper_is_refused(table):
    refused(table.player.get(f"ferals/parties/{table.party}/cards.pdf?paper=a0"), "not a paper size")


def test_without_pango_the_page_gives_html_and_the_api_says_why(table, monkeypatch):
    monkeypatch.setattr("rosters.printing.pdf._weasyprint", lambda: None)
    html = table.player.browser.get(f"/ferals/parties/{table.party}/cards.pdf").text
    assert ("Steady aim" in html, "A4, landscape" in html, "Pango" in html) == (True, True, False)
    refused(table.player.get(f"ferals/parties/{table.party}/cards.pdf"), "Pango", 503)
