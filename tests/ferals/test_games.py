"""Starting and finishing, the log, undo, and counters set by hand."""

import pytest

from tests.club import ok, refused


def test_a_party_plays_one_game_at_a_time(table):
    refused(table.send_start(), "Game 1 is still being played")
    table.finish()
    refused(table.send_action("Ada", "move"), "Game 1 is over")
    assert table["Ada"].allowed == []
    table.start()
    games = ok(table.player.get(f"ferals/parties/{table.party}/games/")).results
    assert [(game.number, game.over) for game in games] == [(2, False), (1, True)]


def test_a_game_needs_a_character_and_carrying_on_needs_a_game(table):
    table.party = ok(table.player.post("ferals/parties/", {"name": "Nobody"})).id
    refused(table.send_start(), "Add a character first")
    table.add("Solo")
    refused(table.send_start(carry_over=True), "no game to carry on from")


@pytest.mark.parametrize(("carry_over", "ada", "bram"), [(False, (4, 4, True), "fit"), (True, (2, 3, False), "dead")])
def test_the_next_game_starts_whole_unless_it_carries_on(table, carry_over, ada, bram):
    table.act("Ada", "rifle")
    table.lose("Ada", hp=2, pp=1)
    table.set("Bram", dead=True)
    table.finish()
    table.start(carry_over=carry_over)
    assert (table["Ada"].hp, table["Ada"].pp, table["Ada"].rifle_loaded) == ada
    assert (table["Ada"].actions, table["Bram"].status, table.game.turn) == ([], bram, 1)


def test_a_game_in_play_follows_its_party_and_a_finished_one_does_not(table):
    table.add("Eve")
    table.act("Eve", "move")
    table.remove("Bram")
    refused(table.send_action("Bram", "move"), "not in this game")
    table.finish()
    table.add("Fay")
    table.remove("Ada")
    assert [each.name for each in table.game.characters] == ["Ada", "Doc", "Eve"]


def test_the_log_tells_the_game_newest_first(table):
    table.act("Ada", "knife")
    table.end_turn()
    table.lose("Ada", hp=4)
    table.treat("Ada", stars=2)
    assert [(line.turn, line.text) for line in table.log] == [
        (2, "Doc treats Ada and rolls 2 stars. The bleeding stops. Ada is back at 1 HP, and must wait a turn."),
        (2, "Ada loses 4 HP and is bleeding, with 3 turns to live."),
        (1, "Turn 1 ends."),
        (1, "Ada attacks with the knife, rolling 1 die."),
    ]


def test_undo_walks_back_through_every_kind_of_tap(table):
    taps = [
        lambda: table.act("Ada", "rifle"),
        lambda: table.lose("Bram", hp=4, pp=2),
        lambda: table.treat("Bram", moons=1),
        lambda: table.set("Ada", hp=0, bleeding=1),
        table.end_turn,
        lambda: ok(table.player.patch(f"ferals/games/{table.id}/", {"turn": 9})),
        table.finish,
    ]
    befores = []
    for tap in taps:
        befores.append(table.game)
        tap()
    assert (table["Ada"].status, table.game.turn, table.game.over) == ("dead", 9, True)
    for before in reversed(befores):
        table.undo()
        assert table.game == before
    refused(table.send("undo"), "nothing to undo")
    assert [line.undone for line in table.log] == [True] * 7


def test_undo_skips_what_was_taken_back_already(table):
    table.lose("Ada", hp=1)
    table.lose("Ada", hp=2)
    table.undo()
    table.lose("Ada", pp=1)
    table.undo()
    table.undo()
    assert (table["Ada"].hp, table["Ada"].pp) == (4, 4)


def test_a_game_cannot_be_reopened_once_the_next_has_started(table):
    table.finish()
    ok(table.send_start())
    refused(table.send("undo"), "started another game")


def test_every_counter_can_be_set(table):
    counters = {"hp": 1, "pp": 0, "healed": True, "recovery": "slow", "rifle_loaded": False, "actions": ["knife"]}
    table.set("Ada", **counters)
    assert {name: getattr(table["Ada"], name) for name in counters} == counters
    table.set("Bram", hp=0, bleeding=2)
    assert table.said == "Bram is set by hand. HP: 0 (was 4). Turns to live: 2 (was 0)."


def test_counters_that_are_left_out_follow(table):
    table.set("Ada", hp=0)
    assert table["Ada"].bleeding == 3
    table.set("Ada", dead=True)
    assert (table["Ada"].status, table["Ada"].bleeding) == ("dead", 0)
    table.set("Ada", hp=2)
    assert (table["Ada"].status, table["Ada"].healed) == ("fit", False)


@pytest.mark.parametrize(
    ("counters", "saying"),
    [
        ({"bleeding": 2}, "at 0 HP bleeds"),
        ({"dead": True, "hp": 1}, "dead character has 0 HP"),
        ({"dead": True, "bleeding": 1}, "Only a living"),
        ({"hp": 0, "recovery": "slow"}, "Recovery starts at 1 HP"),
        ({"actions": ["rifle", "knife"]}, "cannot hold rifle and knife"),
        ({"actions": ["move", "move"]}, "cannot hold move and move"),
        ({"hp": 5}, "less than or equal to 4"),
        ({"hp": 4}, "Change at least one"),
    ],
    ids=str,
)
def test_counters_that_cannot_be_are_refused(table, counters, saying):
    refused(table.send("counters", "Ada", **counters), saying)
    assert table.log == []


def test_a_form_encoded_body_sets_only_what_it_names(table):
    body = {"character": table.ids["Ada"], "pp": 1}
    table.act("Ada", "move")
    ok(table.player.api.post(f"/api/v1/ferals/games/{table.id}/counters/", body, format="multipart"))
    assert (table["Ada"].pp, table["Ada"].rifle_loaded, table["Ada"].actions) == (1, True, ["move"])


def test_setting_the_turn_moves_no_clock(table):
    table.lose("Ada", hp=4)
    assert ok(table.player.patch(f"ferals/games/{table.id}/", {"turn": 7})).turn == 7
    refused(table.player.patch(f"ferals/games/{table.id}/", {"turn": 7}), "turn 7 already")
    assert table["Ada"].bleeding == 3
