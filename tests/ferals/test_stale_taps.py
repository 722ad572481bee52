"""Taps from a page that was drawn before the game moved on."""

from uuid import uuid4

import pytest

from tests.club import ok, refused
from web.stale import stamp


class Page:
    """The game, open on one phone. It is never drawn again, as when its taps wait."""

    def __init__(self, table, phone):
        self.table, self.fields = table, {"phone": phone, "drawn": stamp()}

    def send(self, path, **values):
        return self.table.player.browser.post(path, self.fields | values | {"once": uuid4().hex})

    def end_turn(self, turn):
        return self.send(f"{self.table.page()}end-turn/", turn=turn)

    def undo(self):
        return self.send(f"{self.table.page()}undo/")

    def act(self, name, action):
        return self.send(self.table.page(name, "action"), action=action)

    def wound(self, name):
        return self.send(self.table.page(name, "loss"), hp=1)


@pytest.mark.parametrize("phone", ["one", "two", ""])
def test_a_stale_end_of_turn_kills_nobody(table, phone):
    table.set("Ada", hp=0, bleeding=2)
    first, second = Page(table, "one"), Page(table, phone)
    first.end_turn(1)
    answer = second.end_turn(1)
    said = answer.text if phone else table.player.browser.get(answer.url).text
    assert "You meant to end turn 1, but it is turn 2 now." in said
    assert (table["Ada"].bleeding, table["Ada"].dead) == (1, False)


def test_taps_that_waited_on_one_phone_all_count(table):
    page = Page(table, "one")
    answers = [page.wound("Ada"), page.wound("Ada"), page.undo(), page.wound("Ada"), page.end_turn(1)]
    assert {each.status_code for each in [*answers, page.act("Ada", "move")]} == {302}
    assert (table["Ada"].hp, table["Ada"].actions) == (2, ["move"])


def test_two_phones_clash_only_over_the_same_counter(table):
    one, two = Page(table, "one"), Page(table, "two")
    one.wound("Ada")
    assert "Meanwhile: Ada loses 1 HP, leaving 3." in two.wound("Ada").text
    assert two.undo().status_code == 409
    assert [each.status_code for each in (two.wound("Bram"), two.act("Ada", "move"), one.end_turn(1))] == [302] * 3
    assert "Meanwhile: Turn 1 ends." in two.act("Bram", "move").text
    assert (table["Ada"].hp, table["Bram"].hp, table["Bram"].actions) == (3, 3, [])


def test_an_old_tab_does_not_know_the_taps_of_a_newer_one(table):
    old = Page(table, "one")
    Page(table, "one").end_turn(1)
    assert "Meanwhile: Turn 1 ends." in old.act("Ada", "move").text


def test_a_program_can_name_the_turn_that_it_ends(table):
    path = f"{table.page().lstrip('/')}end-turn/?turn=1"
    assert ok(table.player.post(path)).turn == 2
    refused(table.player.post(path), "it is turn 2 now", 409)
