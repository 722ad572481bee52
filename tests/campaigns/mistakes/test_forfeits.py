from datetime import timedelta

import time_machine
from django.utils import timezone

from tests.club import ok, refused


def forfeit(league):
    ok(league.ann.post(f"crews/{league.dogs.id}/forfeit/", {"opponent": league.vigil.id}))
    (item,) = league.list("inbox")
    return item


def test_a_forfeit_is_in_the_inbox_until_it_is_let_stand(league):
    item = forfeit(league)
    assert (item.kind, item.detail) == ("forfeit", "Rust Dogs forfeited to Steel Vigil")
    assert item.detail in league.olga.browser.get(f"/leagues/{league.id}/inbox/").text
    league.olga.browser.post(f"/battles/{item.id}/accept-forfeit/")
    assert league.list("inbox") == []
    refused(league.olga.post(f"battles/{item.id}/accept-forfeit/"), "already", 409)


def test_a_forfeit_leaves_the_inbox_after_two_weeks_or_when_it_is_undone(league):
    item = forfeit(league)
    with time_machine.travel(timezone.now() + timedelta(days=14)):
        assert league.list("inbox") == []
    ok(league.olga.post(f"battles/{item.id}/undo/", {"reason": "They played after all"}))
    assert league.list("inbox") == []
