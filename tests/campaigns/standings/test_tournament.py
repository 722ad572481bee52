"""A tournament's standings: three play each other, and each has one bye."""

import csv
import io

from campaigns.models import Pairing
from tests import paper
from tests.club import ok
from tests.formats import played_as

# The first of each pair wins, so all have 6 points and the same strength of schedule. Dogs +4, Vigil 0, Folk -4.
SCORES = {
    ("Rust Dogs", "Steel Vigil"): (5, 0),
    ("Steel Vigil", "Hill Folk"): (6, 1),
    ("Hill Folk", "Rust Dogs"): (2, 1),
}


def play(league, rounds):
    crews = {crew.name: crew for crew in (league.dogs, league.vigil, league.folk)}
    played_as(league, "tournament", table=())
    for _ in range(rounds):
        league.olga.arrange(f"campaigns/{league.id}/nights/", {})
        table = Pairing.objects.exclude(second=None).last()
        pair = next(each for each in SCORES if set(each) == {table.first.name, table.second.name})
        scores = {crews[name].id: score for name, score in zip(pair, SCORES[pair], strict=True)}
        league.log(*(crews[name] for name in pair)).report(scores=scores)


def test_the_api_the_page_and_the_files_agree_on_each_tie_break(league, pango):
    play(league, 3)
    rows = ok(league.ann.get(f"campaigns/{league.id}/standings/")).results
    assert [
        (row.place, row.name, row.points, row.strength_of_schedule, row.margin, row.settled_by) for row in rows
    ] == [
        (1, "Rust Dogs", 6, 2, 4, "margin"),
        (2, "Steel Vigil", 6, 2, 0, "margin"),
        (3, "Hill Folk", 6, 2, -4, "margin"),
    ]
    page = league.ann.browser.get(f"/leagues/{league.id}/standings/").text
    reason = "Head-to-head counts only between two, so scenario points decide."
    for words in (reason, "6 ÷ 3 = 2.000", "6 scored less 2 conceded is <b>4</b>", "Its bye is left out."):
        assert words in page
    sheet = league.ann.get(f"campaigns/{league.id}/export/standings.csv").content.decode("utf-8-sig")
    first = next(csv.DictReader(io.StringIO(sheet)))
    wanted = {"place": "1", "crew": "Rust Dogs", "byes": "1", "strength_of_schedule": "2.0", "margin": "4"}
    assert wanted.items() <= first.items()
    (printed,) = paper.pages(league.ann.get(f"campaigns/{league.id}/print/standings.pdf"))
    printed.check()
    assert printed.has("6 2-0-1 2.000 4", "Steel Vigil (win, 5–0")


def test_before_a_result_all_share_first_place(league):
    play(league, 0)
    assert [(row.position, row.place) for row in league.list("standings")] == [(1, 1), (2, 1), (3, 1)]
    assert "worked out" not in league.ann.browser.get(f"/leagues/{league.id}/standings/").text


def test_a_player_who_drops_out_keeps_their_place_and_is_marked(league):
    play(league, 1)
    address, places = f"/leagues/{league.id}/standings/", [row.place for row in league.list("standings")]
    assert "Dropped out" not in league.ann.browser.get(address).text
    bob = next(each for each in league.list("players") if each.name == "bob")
    ok(league.bob.patch(f"players/{bob.id}/", {"dropped_out": True}))
    rows = league.list("standings")
    assert ([row.name for row in rows if row.dropped_out], [row.place for row in rows]) == (["Steel Vigil"], places)
    assert league.ann.browser.get(address).text.count("Dropped out") == 1
    sheet = league.ann.get(f"campaigns/{league.id}/export/standings.csv").content.decode("utf-8-sig")
    assert [row["crew"] for row in csv.DictReader(io.StringIO(sheet)) if row["dropped_out"] == "yes"] == ["Steel Vigil"]
