"""A form that waited is refused if it would now mean something else, and goes through if not.

What happens meanwhile is sent with `send`, since a row that the cast copies from an earlier test keeps its old time.
"""

from uuid import uuid4

from campaigns.models import Battle, Night, Pairing, Record
from rosters.models import Crew
from tests.club import Battle as Game
from tests.club import ok, stored
from tests.tabs import Tab
from web.stale import stamp


class Waiting:
    """A form that is filled in now, and arrives later."""

    def __init__(self, player, path, **values):
        self.player, self.path = player, f"/{path}"
        self.values = {"once": uuid4().hex, "phone": "one", "drawn": stamp(), **values}

    def arrives(self):
        return self.player.browser.post(self.path, self.values)

    def is_refused(self, telling):
        before = stored()
        answer = self.arrives()
        assert answer.status_code in (400, 409)
        assert telling in answer.text.partition("Meanwhile:")[2].partition("<")[0]
        assert stored() == before


def undo_latest(league, kind):
    entry = Record.objects.filter(entry__kind=kind).latest("pk").pk
    assert league.olga.browser.post(f"/entries/{entry}/undo/", {"reason": "Wrong"}).status_code == 302


def test_nobody_confirms_or_disputes_a_result_that_they_have_not_read(league):
    battle = league.play()
    confirm = Waiting(league.bob, f"battles/{battle.id}/confirm/")
    dispute = Waiting(league.bob, f"battles/{battle.id}/dispute/", reason="I won")
    undo_latest(league, "result")
    ok(battle.send_result(by=league.ann, winner=league.dogs))
    confirm.is_refused("Rust Dogs wins")
    dispute.is_refused("Rust Dogs wins")


def test_a_confirmation_is_not_held_up_by_the_opponents_rolls(league):
    battle = league.play(downed=["Tom"])
    confirm = Waiting(league.bob, f"battles/{battle.id}/confirm/")
    ok(battle.send(of="Tom", dice=[8]))
    assert (confirm.arrives().status_code, battle.confirmation) == (302, "confirmed")


def test_a_game_that_the_opponent_has_entered_is_not_started_again(league):
    forfeit = Waiting(league.bob, f"crews/{league.vigil.id}/forfeit/", opponent=league.dogs.id)
    start = Waiting(league.bob, f"leagues/{league.id}/battles/new/", crew=league.vigil.id, opponent=league.dogs.id)
    played = ok(league.send_start(objective="duel", attacker=league.dogs.id))
    Game(league, played.id, [league.dogs, league.vigil]).report(winner=None).finish()
    forfeit.is_refused("1st meeting")
    start.is_refused("1st meeting")
    assert Battle.objects.count() == 1


def test_an_undo_takes_back_only_what_its_preview_showed(league):
    battle = league.play(downed=["Tom"])
    undo = Waiting(league.olga, f"battles/{battle.id}/undo/", reason="Wrong crews")
    request = Waiting(league.bob, f"battles/{battle.id}/undo/", reason="Wrong crews")
    ok(battle.send(of="Tom", dice=[8]))
    undo.is_refused("Tom")
    request.is_refused("Tom")
    assert Waiting(league.olga, f"battles/{battle.id}/undo/", reason="Wrong crews").arrives().status_code == 302


def test_a_game_that_went_on_is_not_cancelled(league):
    battle = league.log()
    cancel = Waiting(league.bob, f"battles/{battle.id}/cancel/")
    ok(league.ann.post(f"battles/{battle.id}/tracker/", {"move": "begin", "crew": league.dogs.id}))
    cancel.is_refused("Round 1 begins")


def test_a_roll_does_not_answer_a_step_that_was_answered_and_taken_back(league):
    battle = league.play(downed=["Tom", "Wren"])
    tom, wren = (
        Waiting(player, f"steps/{battle.waiting(of=name)[0].id}/", die0=8)
        for player, name in ((league.ann, "Tom"), (league.bob, "Wren"))
    )
    ok(battle.send(of="Tom", dice=[9]))
    undo_latest(league, "step")
    tom.is_refused("Tom")
    assert wren.arrives().status_code == 302


def test_finishing_a_crews_steps_leaves_its_next_game_alone(league):
    first = league.play()
    finish = Waiting(league.olga, f"crews/{league.dogs.id}/finish/")
    first.finish()
    ok(league.log().send_result(winner=None, downed=["Tom"]))
    finish.is_refused("a draw")


def test_a_night_is_paired_once_and_a_table_starts_with_the_crews_that_it_showed(league):
    crews = [league.dogs.id, league.vigil.id, league.folk.id]
    pairing = Waiting(league.olga, f"leagues/{league.id}/nights/new/", crews=crews)
    ok(league.olga.post(f"campaigns/{league.id}/nights/"))
    pairing.is_refused("A league night is paired")
    night, table, bye = (
        Night.objects.get(),
        Pairing.objects.exclude(second=None).get(),
        Pairing.objects.get(second=None),
    )
    start = Waiting(league.olga, f"nights/{night.pk}/start/{table.pk}/")
    Waiting(league.olga, f"nights/{night.pk}/swap/", one=table.first_id, other=bye.first_id).arrives()
    start.is_refused("Two crews swap tables")


def test_a_correction_does_not_overwrite_caps_that_have_changed(league):
    league.dogs.adjust(caps=10)
    tab = Tab(league.ann, f"/crews/{league.dogs.id}/correct/")
    league.dogs.adjust(caps=50)
    page = tab.send(caps=15, reason="Five more")
    assert ("went from 10 to 50" in page.text, Crew.objects.get(pk=league.dogs.id).caps) == (True, 50)
    assert (tab.send(caps=55).status_code, league.dogs.caps) == (302, 55)
