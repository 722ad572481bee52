import pytest
from playwright.sync_api import expect

from tests.browser.test_tracker import set_counter
from tests.formats import played_as

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_count_set_with_no_connection_still_decides_the_game(league, phones):
    battle, ann = played_as(league, "tournament").log(objective="stockpile-raid"), phones(league.ann)
    ann.goto(f"/battles/{battle.id}/tracker/")
    ann.sees("Stockpile Raid gives it to Steel Vigil")
    ann.tap("Steel Vigil")
    ann.tap("Score · 12")
    set_counter(ann, "Steel Vigil: Tokens still face down", "2")
    ann.sees("Steel Vigil leads, 4–0")
    ann.check("tracker-score")
    ann.wait_for_function("() => localStorage.getItem(outbox.prefix + 'report-form')")

    ann.context.set_offline(True)
    set_counter(ann, "Rust Dogs: Tokens carried off", "1")
    ann.tap("Report the result")
    expect(ann.get_by_label("Score of Steel Vigil")).to_have_value("")
    ann.tap("Report the result")
    ann.context.set_offline(False)
    ann.sees("Rust Dogs wins, 5–4")
