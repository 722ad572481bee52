"""A tournament's rounds. Olga organises, and Rust Dogs, Steel Vigil and Hill Folk play."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Night, Pairing
from campaigns.printing import documents
from tests.campaigns.nights.evening import undo_latest
from tests.club import ok, refused
from tests.formats import played_as


class Event:
    def __init__(self, league):
        self.crews = [league.dogs, league.vigil, league.folk]
        self.league, self.olga = league, league.olga
        played_as(league, "tournament", table=(), rounds=2, schedule=[{"objective": "duel", "minutes": 45}] * 2)
        first = {"pinned": [[league.dogs.id, league.vigil.id]]}
        self.olga.arrange(f"campaigns/{league.id}/nights/", first)
        self.first = Night.objects.get().pk

    def pair(self, **body):
        return self.olga.post(f"campaigns/{self.league.id}/nights/", body)

    def send(self, action, by=None, night=None, /, **body):
        return (by or self.olga).post(f"nights/{night or self.first}/{action}/", body)

    def report(self, dogs, vigil, by=None):
        return ok(self.send("result", by, table=1, scores={self.league.dogs.id: dogs, self.league.vigil.id: vigil}))

    def points(self):
        rows = {row.crew: row.points for row in self.league.list("standings")}
        return [rows[crew.id] for crew in self.crews]

    def board(self):
        return ok(self.olga.get(f"nights/{self.first}/board/")).results


@pytest.fixture
def event(league):
    return Event(league)


def card(player, kind):
    return next(each for each in ok(player.get("today/")).results if each.kind == kind)


def test_a_tournament_runs_from_its_first_round_to_its_end(event, league):
    refused(event.pair(), "Round 1 has no settled result at table 1")
    battle = event.report(5, 3, league.ann)
    assert (battle.objective, event.board()[0].stage) == ("duel", "reported")
    ok(league.bob.post(f"battles/{battle.id}/confirm/"))
    assert event.board()[0].result == "Rust Dogs won, 5–3"
    assert card(event.olga, "pair").title == "Every result of round 1 is in"

    second = ok(event.pair())
    assert (second.round, {*second.pairings[0]}, second.bye) == (2, {league.dogs.id, league.folk.id}, league.vigil.id)
    refused(event.send("swap", crews=[league.dogs.id, league.folk.id]), "Round 1 is over")
    refused(event.olga.post(f"campaigns/{league.id}/season/", {"over": True}), "Round 2 has no settled result")
    started = ok(event.send("start", league.ann, second.id, table=1))
    assert (started.objective, started.status) == ("duel", "playing")

    mended = {"scores": {league.vigil.id: 6}, "reason": "Misread"}
    assert ok(event.olga.post(f"battles/{battle.id}/amend/", mended)).winner == league.vigil.id
    out_of_time = ok(event.send("result", None, second.id, table=1, scores={league.dogs.id: 2, league.folk.id: 2}))
    assert (out_of_time.id, out_of_time.confirmation) == (started.id, "confirmed")
    assert event.points() == [0 + 1, 3 + 3, 3 + 1]

    refused(event.pair(), "Round 2 was the last")
    ok(event.olga.post(f"campaigns/{league.id}/season/", {"over": True}))
    assert league.list("history")[0].summary == "The tournament is over, and Steel Vigil has won it"


def test_only_a_tables_game_is_played_and_an_undo_frees_the_table(event, league):
    refused(league.send_start(league.dogs, league.folk), "No table is waiting")
    league.start()
    refused(event.olga.api.delete(f"/api/v1/nights/{event.first}/"), "has begun")
    ok(undo_latest(league, event.olga))
    assert (event.board()[0].missing, Pairing.objects.exclude(battle=None).count()) == (True, 0)


def test_a_winner_that_is_mended_against_the_scores_takes_them_out(event, league):
    battle = event.report(5, 3)
    both = {"winner": None, "scores": {league.dogs.id: 4}, "reason": "Misread"}
    refused(event.olga.post(f"battles/{battle.id}/amend/", both), "A score of 4–3 is a win for Rust Dogs")
    ok(event.olga.post(f"battles/{battle.id}/amend/", {"winner": None, "reason": "Misread"}))
    assert (event.board()[0].result, event.points()) == ("A draw", [1, 1, 3])


def test_a_no_show_forfeits_and_comes_back_by_checking_in(event, league):
    refused(event.send("no-show", crew=league.folk.id), "no opponent")
    ok(event.send("no-show", crew=league.vigil.id, drop=True))
    assert (event.points(), league.list("inbox")) == ([3, 0, 3], [])
    second = ok(event.pair())
    assert ({*second.pairings[0]}, second.bye) == ({league.dogs.id, league.folk.id}, None)
    ok(league.bob.post(f"campaigns/{league.id}/check-in/"))
    assert all(each.expected for each in ok(event.olga.get(f"campaigns/{league.id}/turnout/")).crews)


def test_a_player_drops_out_after_a_game_and_its_result_stands(event, league):
    event.report(5, 3)
    ok(event.send("leave", league.ann, crew=league.dogs.id))
    assert {*ok(event.pair()).pairings[0]} == {league.vigil.id, league.folk.id}
    assert event.points() == [3, 0, 3]


def test_only_the_organiser_seats_a_late_entry_and_a_drop_brings_no_rematch(event, league):
    event.report(5, 3)
    second = ok(event.pair()).id
    ok(event.send("leave", league.mia, second, crew=league.folk.id))
    assert {*ok(event.olga.get(f"nights/{second}/")).byes} == {league.dogs.id, league.vigil.id}
    refused(event.send("latecomer", league.mia, second, crew=league.folk.id), "Only an organiser", 403)
    seated = ok(event.send("latecomer", None, second, crew=league.folk.id, opponent=league.dogs.id))
    assert seated.pairings == [[league.dogs.id, league.folk.id]]


def test_undoing_a_discard_takes_back_the_round_that_replaced_it(event, league):
    event.olga.api.delete(f"/api/v1/nights/{event.first}/")
    discard = league.list("history")[0].id
    assert ok(event.pair()).round == 1
    ok(event.olga.post(f"entries/{discard}/undo/", {"reason": "A slip"}))
    assert [each.id for each in league.list("nights")] == [event.first]


def test_the_clock_pauses_takes_more_time_and_runs_out(event, league, time_machine):
    def after(waited, action=None, **more):
        time_machine.shift(timedelta(minutes=waited))
        clock = ok(event.send("clock", action=action, **more)).clock if action else card(league.ann, "table").clock
        return clock["state"], clock["seconds_left"] / 60

    time_machine.move_to(timezone.now(), tick=False)
    assert after(3) == ("not-started", 45)
    assert after(0, "start") == ("running", 45)
    assert after(10, "pause") == ("paused", 35)
    assert after(60, "add", minutes=2) == ("paused", 37)
    assert after(0, "start") == ("running", 37)
    assert b"<b>37:00</b>" in league.ann.browser.get(f"/leagues/{league.id}/screen/").content
    assert after(50) == ("over", 0)
    assert after(0, "add") == ("running", 5)
    assert after(1, "reset") == ("not-started", 45)


def test_a_tables_page_takes_scores_and_its_slip_names_the_round(event, league):
    (slip, *spare) = documents.round_slips(Night.objects.get().campaign, "a4").context["slips"]
    assert (slip.title, slip.objective, len(spare)) == ("Round 1, table 1", "Duel", 3)
    page = f"/nights/{event.first}/result/{Pairing.objects.first().pk}/"
    sent = {f"score{league.dogs.id}": 1, "attacker": league.dogs.id}
    assert b"Give the score of Steel Vigil too" in league.bob.browser.post(page, sent).content
    assert event.board()[0].stage == "waiting"
    league.bob.browser.post(page, sent | {f"score{league.vigil.id}": 4})
    assert event.points() == [0, 3, 3]


def test_a_notice_tells_of_a_new_table_and_not_of_the_clock_or_the_round_before(event, league):
    def told():
        return [each.text for each in ok(league.ann.get("notices/")).results if "pairings" in each.text]

    first = "olga set the pairings of round 1: Rust Dogs plays Steel Vigil at table 1."
    ok(event.send("clock", action="start"))
    event.report(5, 3)
    assert told() == [first]
    ok(event.pair())
    second, earlier = told()
    assert (second.split(" at table")[0], earlier) == (
        "olga set the pairings of round 2: Rust Dogs plays Hill Folk",
        first,
    )


def test_a_second_report_from_a_stale_page_leads_to_the_first(event, league):
    battle = event.report(3, 5, league.ann)
    assert "Steel Vigil won, 5–3." in card(league.bob, "confirm").detail
    assert event.board()[0].result == "Steel Vigil won, 5–3"
    scores = {f"score{league.dogs.id}": 1, f"score{league.vigil.id}": 6}
    address = f"/nights/{event.first}/result/{Pairing.objects.exclude(second=None).get().pk}/"
    page = league.bob.browser.post(address, scores, follow=True)
    assert (page.request["PATH_INFO"], "yours was not saved" in page.text) == (f"/battles/{battle.id}/", True)


def test_a_no_show_who_is_dropped_is_told_so(event, league):
    ok(event.send("no-show", crew=league.vigil.id, drop=True))
    assert card(league.bob, "check-in").title == "You have dropped out"
