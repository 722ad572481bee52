"""Taps on a bad connection: each arrives once and in order, or is shown as refused."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from playwright.sync_api import expect

from tests.club import RAIDERS, ok

pytestmark = pytest.mark.django_db(transaction=True)

HIRE = "Hire Scum with Pipe Rifle"


def on_posts(phone, handle):
    phone.context.route("**/*", lambda route: handle(route) if route.request.method == "POST" else route.continue_())


def all_sent(phone):
    phone.wait_for_function("() => !outbox.waiting().length && !document.querySelector('[data-sending]')")


def sign_in(phone, player):
    client = Client()
    client.force_login(player.user, "django.contrib.auth.backends.ModelBackend")
    phone.context.clear_cookies()
    phone.context.add_cookies(
        [{"name": "sessionid", "value": client.cookies["sessionid"].value, "url": phone.evaluate("origin")}]
    )


@pytest.fixture
def draft(league):
    return ok(league.ann.post("crews/", RAIDERS | {"members": RAIDERS["members"][1:2]}))


def names(league, draft):
    return [each.name for each in ok(league.ann.get(f"crews/{draft.id}/")).members]


def test_hires_and_names_outlive_a_closed_tab_a_proxy_a_portal_and_a_lost_answer(league, phones, draft):
    ann, path, tom = phones(league.ann), f"/crews/{draft.id}/build/", f"#id_name_{draft.members[0].id}"
    ann.goto(path)
    ann.context.set_offline(True)
    # The name goes back to the one that the page was drawn with, which is a change too.
    for name in ("Thomas", "Tommy", "Tom"):
        ann.fill(tom, name)
        ann.tap(HIRE)
    ann.unfold("No connection. 3 taps wait")
    ann.check("outbox-waiting")
    assert [tap["label"] for tap in ann.evaluate("outbox.waiting()")] == [HIRE] * 3

    mishaps = [
        lambda route: (route.fetch(), route.abort()),
        lambda route: route.fulfill(body="Join the club's Wi-Fi"),
        lambda route: route.fulfill(status=502, body="Bad Gateway"),
    ]
    on_posts(ann, lambda route: mishaps.pop()(route) if mishaps else route.continue_())
    first, ann.page = ann.page, ann.context.new_page()
    first.close()
    ann.context.set_offline(False)
    ann.goto(path)
    all_sent(ann)
    ann.sees("4 models")
    assert (mishaps, len(names(league, draft)), names(league, draft)[0]) == ([], 4, "Tom")


def test_a_slow_answer_loses_no_tap_and_no_typing(league, phones, draft):
    ann, held, tom = phones(league.ann), [], f"#id_name_{draft.members[0].id}"
    ann.goto(f"/crews/{draft.id}/build/")
    on_posts(ann, lambda route: route.continue_() if held else held.append(route))
    ann.get_by_role("button", name="Roll it").click()
    for _ in range(3):
        ann.get_by_role("button", name=HIRE).click()
    expect(ann.get_by_role("button", name=HIRE)).to_have_attribute("data-waiting", "")
    ann.fill(tom, "Tom the ")
    held[0].continue_()
    all_sent(ann)
    ann.keyboard.type("Bold")
    assert ann.input_value("#id_hazard") == ok(league.ann.get(f"crews/{draft.id}/")).hazard != ""
    ann.tap("Register the crew")
    expect(ann.locator(".tally .refusal")).to_contain_text("Not saved: Register the crew.")
    ann.check("outbox-refused-here")
    assert (len(names(league, draft)), names(league, draft)[0]) == (4, "Tom the Bold")


def test_taps_wait_for_their_own_account_and_a_late_refusal_stays_until_dismissed(league, phones):
    phone, people = phones(league.olga), f"/leagues/{league.id}/people/"
    phone.goto(people)
    Session.objects.all().delete()
    add = "(name) => outbox.add({url: location.pathname, fields: {name}, label: `Add ${name}`})"
    for name in ("Gus", "G" * 31):
        phone.evaluate(add, name)
    phone.sees("You have been signed out. 2 taps wait")
    phone.check("outbox-signed-out")

    sign_in(phone, league.bob)
    phone.goto("/")
    assert phone.evaluate("outbox.waiting()") == []
    sign_in(phone, league.olga)
    phone.goto("/rulings/")
    all_sent(phone)
    phone.reload()
    phone.sees("Not saved: Add GGG", "30 characters at most")
    phone.check("outbox-refused-elsewhere")
    phone.get_by_role("button", name="Try again").click()
    expect(phone.get_by_label("Guest's name")).to_have_value("G" * 31)
    expect(phone.locator(".refusal")).to_have_count(0)
    expect(phone.locator("main").get_by_text("Gus")).to_have_count(1)
    phone.get_by_label("Guest's name").fill("Greta")
    phone.get_by_label("Guest's name").press("Enter")
    phone.wait_for_url("**/players/*/")
    assert phone.errors == []


def test_a_reports_draft_gives_way_to_the_tracker(league, phones):
    battle, ann = league.log(), phones(league.ann)
    ann.goto(f"/battles/{battle.id}/result/")
    down = ann.get_by_role("group", name="Who was Incapacitated?").get_by_role
    down("checkbox", name="Mags").check()
    down("checkbox", name="Tom").check()
    down("checkbox", name="Tom").uncheck()
    ann.get_by_label("Notes").fill("A long story")
    tracker = f"battles/{battle.id}/tracker/"
    ok(league.ann.post(tracker, {"move": "begin", "crew": league.dogs.id}))
    ok(league.ann.post(tracker, {"move": "set", "model": league.dogs["Tom"].id, "counter": "injuries", "value": 2}))
    ann.reload()
    assert [down("checkbox", name=name).is_checked() for name in ("Mags", "Tom")] == [False, True]
    assert ann.get_by_label("Notes").input_value() == "A long story"
