"""An edition's headline, its printed sheet and its Discord post."""

import io
import os
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

from campaigns.chronicle import discord
from campaigns.gazette.queries import edition
from campaigns.models import Night
from campaigns.press import columns, sheet
from rosters.printing import pdf
from tests.campaigns.chronicle.test_discord import hook  # noqa: F401
from tests.campaigns.press.test_reports import photo, send, undo_last
from tests.club import ok, refused


@pytest.fixture
def night(league):
    _ = league.dogs, league.vigil
    night = ok(league.olga.post(f"campaigns/{league.id}/nights/")).id
    battle = league.play(winner=league.vigil, downed=["Tom", "Dot"])
    battle.roll("Tom", 1)
    battle.roll("Dot", 2)
    ok(send(league.ann, battle, text="We *nearly* had them.", file=photo((600, 400))))
    return night


def test_an_organisers_headline_stands_until_it_is_emptied_or_undone(league, night):
    def headline():
        return ok(league.ann.get(f"nights/{night}/gazette/")).headline

    own = headline()
    league.olga.browser.post(f"/nights/{night}/gazette/headline/", {"headline": "Dogs put down"})
    assert headline() == "Dogs put down"
    assert ok(league.olga.post(f"nights/{night}/headline/", {"headline": ""})).headline == own
    ok(undo_last(league.olga))
    assert headline() == "Dogs put down"


def test_the_post_goes_to_discord_as_it_was_shown(league, hook, night):  # noqa: F811
    ok(league.olga.post(f"nights/{night}/headline/", {"headline": "@everyone *look*"}))
    shown = ok(league.ann.get(f"nights/{night}/gazette/post/")).text
    assert shown.startswith("**The Wasteland Gazette**\n## \\@everyone \\*look\\*\n")
    assert "Obituaries: " in shown
    assert "Grudge matches: Rust Dogs v Steel Vigil. " in shown
    ok(league.olga.post(f"nights/{night}/gazette/post/"))
    assert hook.drain()[-1] == shown


def test_without_a_webhook_the_post_can_be_copied(league, night):
    refused(league.olga.post(f"nights/{night}/gazette/post/"), "no working Discord webhook")
    assert "Results: " in league.olga.browser.get(f"/nights/{night}/gazette/post/").text


def test_a_long_post_keeps_its_link():
    text = discord.edition_text(["Boom", "💥" * 3000, "https://club.example/1/"])
    assert len(text.encode("utf-16-le")) <= 2 * 2000
    assert text.endswith("…\n\n<https://club.example/1/>")


def test_the_longest_section_is_cut_first_and_says_by_how_much():
    item = columns.Item("plain", "", "Ten words or so of news, which take two lines.")
    body = columns.fitted({"Long": [item] * 200, "Short": [item] * 2}, 60)
    items = [each for column in body.columns for _, each in column]
    assert items[-3:] == [columns.Item("more", "", f"And {200 - len(items[:-3])} more online."), item, item]


def test_the_top_of_the_standings_stays_in_one_column():
    news, place = columns.Item("plain", "", "News."), columns.Item("place", "", "1. Rust Dogs")
    for count in range(1, 12):
        body = columns.fitted({"News": [news] * count, "Standings": [place] * 4}, 100)
        assert [item for _, item in body.columns[-1][-4:]] == [place] * 4


@pytest.mark.parametrize(("times", "paper"), [(1, "a4"), (60, "letter")])
def test_the_sheet_is_one_page_at_any_size(league, night, monkeypatch, missing, times, paper):
    if not pdf.available():
        missing("Pango")
    real = edition(Night.objects.get(pk=night))
    lists = ("results", "stories", "obituaries", "posters", "standings", "climbers", "grudges")
    grown = replace(real, **{name: [*getattr(real, name)] * times for name in lists})
    monkeypatch.setattr(sheet, "edition", lambda night: grown)
    content = league.bob.get(f"nights/{night}/gazette.pdf?paper={paper}").content
    if folder := os.environ.get("WASTELAND_SCREENSHOTS"):
        Path(folder, f"gazette-{paper}.pdf").write_bytes(content)
    (page,) = PdfReader(io.BytesIO(content)).pages
    text = " ".join(page.extract_text().split())
    assert all(each in text for each in ("OBITUARIES", "Tom", "WANTED", "Dot", "We nearly had them."))
    assert (len(page.images), "more online" in text) == (1, times > 1)
