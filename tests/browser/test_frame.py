"""Finding one's way by the bottom bar, the tabs and the menus."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.club import RAIDERS, hire, ok


def test_a_crew_of_twelve_fits_two_screens_and_a_model_opens_into_its_card(league, phones):
    more = [hire(f"Scavver of the {number}th Street", "scavver", "pipe-rifle") for number in range(4, 11)]
    league.found(league.olga, RAIDERS, members=[*RAIDERS["members"], *more], waiver="A big crew")
    olga = phones(league.olga)
    olga.goto("/")
    olga.go("Crew")
    rows = olga.locator(".roster-row")
    last, bar = rows.last.bounding_box(), olga.locator(".places").bounding_box()
    assert rows.count() == 12
    assert last["y"] + last["height"] <= 2 * (PHONE["height"] - bar["height"])
    olga.check("crew-of-twelve")

    assert not olga.get_by_text("Natural Leader").is_visible()
    olga.unfold("Mags")
    olga.press(olga.get_by_role("link", name="Natural Leader"))
    olga.sees("More in the codex")
    olga.check("crew-card")
    olga.tap("Story", exact=True)
    olga.sees("Quest: Ours for the Taking")
    olga.check("crew-story")

    olga.go("League")
    for tab in ("Standings", "Games", "Gazette", "Rules", "Manage", "Overview"):
        olga.tap(tab, exact=True)
        olga.check(f"league-{tab.lower()}")
    olga.choose("People")
    olga.sees("Add a guest")


def test_a_menu_closes_at_a_tap_elsewhere(league, phones):
    ann = phones(league.ann)
    ann.goto("/help/")
    ann.unfold("Menu")
    ann.sees("Sign out")
    ann.check("menu")
    ann.press(ann.locator(".colophon p"))
    assert not ann.get_by_text("Sign out").is_visible()


def test_the_bars_of_the_builder_and_the_tracker_rest_on_the_bottom_bar(league, phones):
    ann = phones(league.ann)

    def gap(bar):
        upper, lower = ann.locator(bar).bounding_box(), ann.locator(".places").bounding_box()
        return round(lower["y"] - upper["y"] - upper["height"])

    ann.goto(f"/crews/{ok(league.ann.post('crews/', RAIDERS)).id}/build/")
    assert gap(".tally") == 0
    ann.goto(f"/battles/{league.log().id}/tracker/")
    ann.tap("Rust Dogs")
    ann.tap("Mags")
    assert gap(".dock") == 0


def test_undo_is_in_sight_after_a_tick_further_down_the_page(league, phones):
    ann = phones(league.ann)
    ann.goto(f"/crews/{league.dogs.id}/story/")
    ann.tap("Tick: Rummage")
    expect(ann.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    ann.tap("Undo")
    ann.sees("Taken back: Rust Dogs ticks a goal.")
