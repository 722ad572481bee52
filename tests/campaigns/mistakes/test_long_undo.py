"""An undo that takes many later battles with it."""

import re

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.integrity import verify
from campaigns.models import Battle
from tests.club import ok, stored


def queries_to_undo(league, battle):
    """Of its preview as a page and in the API, and of the undo, which is then rolled back."""
    page, counts = f"/battles/{battle.id}/undo/", []
    league.olga.browser.get(page)
    with transaction.atomic():
        for request in (
            lambda: league.olga.browser.get(page),
            lambda: ok(league.olga.get(f"battles/{battle.id}/undo/")),
            lambda: ok(battle.act(league.olga, "undo")),
        ):
            with CaptureQueriesContext(connection) as queries:
                request()
            counts.append(len(queries))
        assert not Battle.objects.filter(void=False)
        transaction.set_rollback(True)
    return counts


def test_more_battles_take_no_more_queries(league):
    dogs, vigil, folk = league.dogs, league.vigil, league.folk
    before = stored()
    oldest = league.play(winner=dogs, downed=["Tom"]).finish()
    league.meet(1, vigil, folk)
    few = queries_to_undo(league, oldest)
    league.meet(1, folk, dogs)
    league.play(vigil, folk, winner=folk, downed=["Lumen", "Doc"]).finish()
    assert queries_to_undo(league, oldest) == few
    ok(oldest.act(league.olga, "undo"))
    assert stored() == before
    assert verify() == []


def test_a_long_preview_is_in_pages(league, monkeypatch):
    monkeypatch.setattr("campaigns.mistakes.views.PAGE_SIZE", 1)
    path = f"battles/{league.play().id}/undo/"
    summaries = [entry.summary for entry in ok(league.olga.get(path)).entries]
    assert len(summaries) == 2
    for number, summary in enumerate(summaries, start=1):
        page = league.olga.browser.get(f"/{path}?page={number}").text
        assert re.findall(r"<li >\s*<b>(.*?)</b>", page) == [summary]
        assert "2 entries would be taken back" in page
        assert f"Page {number} of 2" in page
