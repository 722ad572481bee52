from django.test import Client

from tests.club import ok
from tests.web.test_live import OpenPage


def pair(league):
    crews = [league.dogs.id, league.vigil.id]
    return ok(league.olga.post(f"campaigns/{league.id}/nights/", {"pinned": [crews], "crews": crews})).id


def table(league, night):
    return ok(league.olga.get(f"nights/{night}/board/")).results[0]


def test_a_table_is_followed_from_pairing_to_its_last_roll(league):
    night = pair(league)
    assert table(league, night).stage == "waiting"
    battle = league.log()
    assert table(league, night).progress == "Being played"
    ok(league.ann.post(f"battles/{battle.id}/tracker/", {"move": "begin", "crew": league.dogs.id}))
    assert (table(league, night).round, table(league, night).progress[:7]) == (1, "Round 1")

    battle.report(winner=league.vigil, downed=["Tom"])
    row = table(league, night)
    assert (row.stage, row.round, row.winner, row.result) == ("story", 0, league.vigil.id, "Steel Vigil won")
    ((crew, title),) = ((debt.crew, step.title) for debt in row.owed for step in debt.steps if not step.optional)
    assert (crew, "Tom" in title) == (league.dogs.id, True)
    page = league.olga.browser.get(f"/nights/{night}/").text
    assert all(each in page for each in ("Rust Dogs owes", title, "Steel Vigil won", "1 of 1 result in"))

    battle.finish()
    assert (table(league, night).stage, table(league, night).owed) == ("done", [])


def test_a_table_is_preparing_once_it_starts(league):
    night = pair(league)
    league.start()
    assert table(league, night).progress == "Preparing"


def test_a_result_that_waits_names_no_winner(league):
    league.set(confirm_every_result=True)
    night = pair(league)
    league.play(winner=league.dogs)
    row = table(league, night)
    assert (row.stage, row.winner, row.result) == ("reported", None, "")


def test_rolls_of_an_earlier_battle_are_shown_to_members_only(league):
    league.set(public=True)
    league.play(downed=["Tom"])
    page = f"/nights/{pair(league)}/"
    assert ["Rust Dogs owes" in each.get(page).text for each in (league.bob.browser, Client())] == [True, False]


def test_the_board_is_redrawn_for_a_round_and_not_for_each_tap(league):
    night, tracker = pair(league), f"battles/{league.log().id}/tracker/"
    page = OpenPage(league.olga.browser, f"/nights/{night}/")
    ok(league.ann.post(tracker, {"move": "begin", "crew": league.dogs.id}))
    assert page.next == "redraw"
    page = OpenPage(league.olga.browser, f"/nights/{night}/")
    ok(league.ann.post(tracker, {"move": "pass", "crew": league.dogs.id}))
    assert page.next is None
