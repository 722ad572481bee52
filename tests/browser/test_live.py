"""Two phones, and pages that move on by themselves."""

from contextlib import contextmanager

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from campaigns.models import Pack
from tests.club import ok

pytestmark = pytest.mark.django_db(transaction=True)

CHECK = "**/live/?token=*"
STALE = "This is the page as it last stood"
BAD_GATEWAY = {"status": 502, "content_type": "text/html", "body": "<h1>Bad Gateway</h1>"}


def opened(phones, player, path):
    phone = phones(player)
    phone.goto(path)
    return phone


@contextmanager
def redrawn(phone):
    """Waits for the redraw that the block causes. A reload would not do."""
    phone.evaluate("""() => {
        window.redrawn = false;
        document.addEventListener("live:redrawn", () => (window.redrawn = true));
    }""")
    yield
    phone.wait_for_function("() => window.redrawn")


def test_a_result_reaches_the_other_phone_through_lost_requests_and_a_502(league, phones):
    league.set(confirm_every_result=True)
    path = f"/battles/{league.log().id}/"
    ann, bob = opened(phones, league.ann, path), opened(phones, league.bob, path)
    checks = [lambda route: route.abort(), lambda route: route.fulfill(**BAD_GATEWAY)]
    pages = [lambda route: route.fulfill(**BAD_GATEWAY), lambda route: route.fulfill(body="Join the club's Wi-Fi")]
    bob.context.set_offline(True)
    bob.sees(STALE, "Being played")
    bob.check("live-stale")
    ann.tap("Report the result")
    ann.tick("Rust Dogs")
    ann.tap("Report the result")
    ann.sees("Result to confirm")

    bob.route(CHECK, lambda route: checks.pop()(route) if checks else route.continue_())
    bob.route(f"**{path}", lambda route: pages.pop()(route) if pages else route.continue_())
    bob.context.set_offline(False)
    bob.get_by_role("button", name="Confirm the result").wait_for()
    assert (checks, pages, bob.get_by_text(STALE).count()) == ([], [], 0)
    bob.tap("Confirm the result")
    expect(ann.get_by_text("Result to confirm")).to_have_count(0)
    assert (ann.errors, bob.errors) == ([], [])


def test_a_redraw_keeps_typing_focus_folds_and_the_menu(league, phones):
    battle = league.log()
    path, tracker = f"/battles/{battle.id}/tracker/", f"battles/{battle.id}/tracker/"
    ok(league.ann.post(tracker, {"move": "begin", "crew": league.dogs.id}))
    ann, bob = opened(phones, league.ann, path), opened(phones, league.bob, path)
    ann.tap("Mags")
    ann.tap("Machete")
    ann.tick("Wren")
    ann.tap("Enter my dice")
    ann.unfold("The last taps")
    ann.locator(".masthead .menu").evaluate("(menu) => (menu.open = true)")
    ann.locator("[name=dice]").focus()
    ann.keyboard.type("1 3")
    ann.keyboard.press("ArrowLeft")
    bob.tap("Use a Ploy")
    with redrawn(ann):
        bob.press(bob.get_by_role("group", name="Lucky Break").get_by_role("button"))
    ann.sees("uses Lucky Break")
    ann.keyboard.type("2 ")
    expect(ann.locator("[name=dice]")).to_have_value("1 2 3")
    expect(ann.locator("details[open]")).to_have_count(2)


def test_the_reader_keeps_their_place_when_the_page_changes_above_it(league, phones):
    ann = phones(league.ann)
    ann.set_viewport_size({"width": 390, "height": 400})
    ann.goto(f"/crews/{league.dogs.id}/")
    # As in Safari, which has no scroll anchoring.
    ann.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    for name in ("Mags", "Tom", "Ratchet"):
        ann.unfold(name)
    card = ann.locator(f"#model-{league.dogs['Tom'].id}")
    card.evaluate("(card) => card.scrollIntoView({behavior: 'instant'})")
    top, scrolled = card.bounding_box()["y"], ann.evaluate("scrollY")
    with redrawn(ann):
        league.dogs.set("Mags", perks=["toughness"])
    assert ann.evaluate("scrollY") != scrolled
    assert card.bounding_box()["y"] == pytest.approx(top, abs=1)
    expect(ann.locator(".roster-row[open]")).to_have_count(3)


def test_a_ransom_moves_on_for_both_and_a_refused_form_outlives_a_redraw(league, phones):
    battle = league.play(downed=["Tom"])
    battle.roll("Tom", 2)
    ann = opened(phones, league.ann, f"/steps/{league.dogs.act('negotiate-release', 'Tom').step().id}/")
    ann.locator("[name='value:caps']").fill("0")
    ann.tap("Go ahead")
    with redrawn(ann):
        league.vigil.adjust(xp=7)
    ann.sees("You offer nothing for Tom")
    expect(ann.locator("[name='value:caps']")).to_have_value("0")
    expect(ann.locator("[name=sure]")).to_have_count(1)

    bob = opened(phones, league.bob, "/")
    ann.locator("[name='value:caps']").fill("30")
    ann.tap("Go ahead")
    offer = league.vigil.step("ransom-offer")
    ann.goto(f"/steps/{league.dogs.step('ransom').id}/")
    ann.sees("They have yet to answer")
    bob.press(bob.locator(f"main a[href='/steps/{offer.id}/']").first)
    bob.press(bob.locator("button[value=accept]"))
    expect(ann.get_by_text("They have yet to answer")).to_have_count(0)
    assert (ann.errors, bob.errors) == ([], [])


def test_an_ended_session_leads_to_the_sign_in_page_and_back(league, phones):
    league.ann.user.set_password("two-headed-calf")
    league.ann.user.save()
    path = f"/battles/{league.log().id}/"
    ann, bob = opened(phones, league.ann, f"{path}tracker/?counters"), opened(phones, league.bob, "/leagues/new/")
    bob.get_by_label("Name").fill("Half a na")
    Session.objects.all().delete()
    ann.get_by_label("Password").fill("two-headed-calf")
    ann.locator("[name=username]").fill("ann")
    ann.tap("Sign in")
    ann.wait_for_url(f"**{path}tracker/?counters")
    ann.sees("Who has the Initiative?")

    bob.sees("You have been signed out")
    expect(bob.get_by_label("Name")).to_have_value("Half a na")
    bob.check("live-signed-out")
    bob.get_by_role("link", name="Sign in").click()
    bob.wait_for_url("**/sign-in/?next=%2Fleagues%2Fnew%2F")


def test_a_page_moves_on_to_what_has_come_of_it(league, phones):
    battle, pack = league.log(), Pack.objects.create(campaign_id=league.id, crews=[league.dogs.id])
    bob = opened(phones, league.bob, f"/battles/{battle.id}/tracker/")
    olga = opened(phones, league.olga, pack.get_absolute_url())
    ok(battle.act(league.ann, "cancel"))
    Pack.objects.update(status="done")
    bob.sees("This battle was taken back")
    olga.sees("Open the PDF")


def test_an_idle_page_slows_down_and_a_hidden_one_stops(league, phones):
    ann = phones(league.ann)
    ann.clock.install()
    ann.goto("/")
    ann.evaluate("""() => {
        window.checks = 0;
        window.fetch = async () => (window.checks++, new Response(null, {status: 204}));
    }""")
    ann.clock.pause_at(ann.evaluate("Date.now()") / 1000 + 30)

    def checks_in_ten_seconds():
        before = ann.evaluate("checks")
        ann.clock.run_for(10_000)
        return ann.evaluate("checks") - before

    assert checks_in_ten_seconds() == 10
    ann.clock.fast_forward("03:00")
    assert checks_in_ten_seconds() == 2
    ann.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    assert checks_in_ten_seconds() == 0
    ann.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    assert checks_in_ten_seconds() == 10


def test_any_page_can_be_turned_into_any_other(league, phones):
    battle, crew = league.play(downed=["Tom"]), f"/crews/{league.dogs.id}/"
    paths = ["/", crew, f"{crew}story/", f"/battles/{battle.id}/", f"/leagues/{league.id}/", f"{crew}correct/"]
    ann = opened(phones, league.ann, "/")
    wrong = ann.evaluate(
        """(pages) => {
            const main = (html) => new DOMParser().parseFromString(html, "text/html").getElementById("main");
            const closed = (root) => (root.querySelectorAll("[open]").forEach((fold) => (fold.open = false)), root);
            return pages.flatMap((from, i) => pages.flatMap((to, j) => {
                const shown = main(from);
                morph(shown, main(to));
                return closed(shown).isEqualNode(closed(main(to))) ? [] : [[i, j]];
            }));
        }""",
        [league.ann.browser.get(path).text for path in paths],
    )
    assert wrong == []
