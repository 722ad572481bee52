"""A move that was made without seeing the other phone's latest taps."""

from typing import Literal

import pytest

from rules.refusal import Refusal
from rules.tracker import Move, conflicts, move_of, play
from tests.rules.tabletop import BLUE, RED, Table

ANN, AMY, BOB, BEN, BEA = 10, 11, 20, 21, 22
SHOT = {"move": "attack", "model": ANN, "weapon": "gun", "target": BOB}
DROP = {"move": "apply", "drop": True}


def hurry(model):
    return {"move": "act", "model": model, "action": "get-moving", "hurry": True}


def step(model):
    return {"move": "act", "model": model, "action": "get-moving"}


def by(crew, move):
    return {"move": move, "crew": crew}


def counter(name, value, model=ANN):
    return {"move": "set", "counter": name, "value": value, "model": model}


def confusion(model):
    return {"move": "confusion", "model": model}


BOB_FALLS = counter("injuries", 1, BOB)
NEXT_ROUND = [by(RED, "pass"), by(BLUE, "pass")]


def played(table, moves, known=False):
    taps = []
    for sent in moves:
        before = table.now.game
        table.now = play(table.now, move_of(sent))
        taps.append(conflicts.Played(before, table.now.game, " ".join(table.now.said), known))
    return taps


def is_stale(table, move, since):
    try:
        after = play(table.now, move).game
    except Refusal:
        after = None
    return bool(conflicts.clashing(move, table.now, after, conflicts.unseen(since)))


@pytest.mark.parametrize(
    ("shown", "meanwhile", "mine", "stale"),
    [
        ([], NEXT_ROUND, hurry(ANN), True),
        ([], NEXT_ROUND, by(RED, "pass"), True),
        ([], NEXT_ROUND, by(RED, "ploy"), True),
        ([], NEXT_ROUND, counter("fatigue", 1), True),
        ([], NEXT_ROUND, counter("harm", 1), False),
        ([], [hurry(AMY), hurry(BOB)], hurry(ANN), True),
        ([], [hurry(AMY), hurry(BOB)], by(RED, "retreat"), True),
        ([], [step(ANN)], SHOT, True),
        ([], [hurry(ANN)], hurry(BOB), False),
        ([], [by(RED, "pass")], by(BLUE, "pass"), False),
        ([step(ANN)], [{"move": "end-turn", "model": ANN}], step(BOB), False),
        ([step(ANN)], [hurry(BOB), hurry(AMY)], step(BEN), True),
        ([], [by(RED, "ploy")], by(RED, "ploy"), True),
        ([], [by(BLUE, "ploy")], by(RED, "ploy"), False),
        ([], [by(BLUE, "ploy"), counter("harm", 1, BOB)], hurry(ANN), False),
        ([], [hurry(ANN)], by(BLUE, "ploy"), False),
        ([], [counter("harm", 2)], counter("harm", 1), True),
        ([], [counter("harm", 1)], counter("harm", 1), False),
        ([], [counter("harm", 2, BOB), counter("fatigue", 1)], counter("harm", 1), False),
        ([SHOT], [DROP, SHOT | {"free": True}], DROP, True),
        ([SHOT], [by(BLUE, "ploy")], DROP, False),
        ([BOB_FALLS], [confusion(BEN)], confusion(BEN), True),
        ([BOB_FALLS], [confusion(BEA)], confusion(BEN), False),
        ([BOB_FALLS], [step(ANN)], confusion(BEN), False),
        ([BOB_FALLS], [confusion(BEN)], step(ANN), False),
    ],
)
def test_a_move_is_stale_only_if_it_would_now_mean_something_else(shown, meanwhile, mine, stale):
    played(table := Table(), shown)
    assert is_stale(table, move_of(mine), played(table, meanwhile)) == stale


def test_a_phone_that_set_a_counter_alike_can_go_on_from_there():
    table, second = Table(), [{"move": "set", "counter": "round", "value": 2}]
    since = played(table, second) + played(table, second, known=True)
    assert not is_stale(table, move_of(counter("fatigue", 1)), since)


def test_a_tap_that_was_taken_back_is_no_news():
    (ploy,) = played(Table(), [by(RED, "ploy")])
    undo = conflicts.Played(ploy.after, ploy.before, "Taken back.", known=False, is_undo=True)
    assert (conflicts.unseen([ploy, undo]), conflicts.unseen([undo])) == ([], [undo])


def test_a_new_kind_of_move_clashes_with_any_tap():
    class Whistle(Move):
        move: Literal["whistle"] = "whistle"

        def make(self, table):
            table.say("A whistle.")

    table = Table()
    assert not is_stale(table, Whistle(), [])
    assert is_stale(table, Whistle(), played(table, [counter("harm", 1)]))
