"""The installed app, in a basement."""

import pytest
from django.core.signals import request_started
from playwright.sync_api import expect

from wasteland.app import release

CACHES = "caches.keys().then((names) => names.map((name) => name.split('-')[0]).sort())"


def saves_its_pages(phone, *titles):
    phone.goto("/offline/")
    for title in titles:
        phone.locator("#kept").get_by_text(title, exact=True).wait_for()


def connect(phone, is_up):
    """Playwright's own switch does not reach a service worker's requests."""
    phone.context.set_offline(not is_up)
    if is_up:
        phone.context.unroute("**/*")
    else:
        phone.context.route("**/*", lambda route: route.abort())


@pytest.fixture
def asked():
    """The paths that the server is asked for."""
    paths = []

    def note(environ, **_):
        paths.append(environ["PATH_INFO"])

    request_started.connect(note)
    yield paths
    request_started.disconnect(note)


def test_a_phone_opens_what_it_never_visited_and_forgets_it_on_signing_out(league, phones, asked):
    league.log()
    ann = phones(league.ann, service_workers="allow")
    with ann.expect_console_message(lambda line: line.text == "kept"):
        ann.add_init_script("document.addEventListener('app:kept', () => console.log('kept'))")
        saves_its_pages(ann, "Tracker", "Tables and glossary")
    ann.check("offline-list")
    ann.go("Crew")
    ann.go("League")
    assert asked.count("/app/pages/") == 1

    connect(ann, False)
    ann.goto("/")
    ann.sees("Saved on this phone today at")
    ann.go("Crew")
    ann.sees("Rust Dogs", "Saved on this phone today at")
    ann.check("offline-crew")
    ann.go("Codex")
    ann.get_by_label("Look up a rule").fill("fast")
    ann.sees("Fast.")
    ann.tap("Roll 4")
    faces = ann.locator("#plain-dice .die").all_text_contents()
    assert [1 <= int(face) <= 10 for face in faces] == [True] * 4
    ann.check("offline-reference")
    ann.goto(f"/leagues/{league.id}/history/")
    ann.sees("This page needs the connection")
    ann.check("offline-other")
    ann.tap("Briefing")
    ann.tap("Report the result")
    ann.sees("Saved on this phone today at")

    # A tap waits, and signing out neither works nor loses it.
    said = []
    ann.on("dialog", lambda dialog: (said.append(dialog.message), dialog.accept()))
    ann.evaluate("outbox.add({url: '/notices/read/', fields: {}, label: 'Mark as read'})")
    with ann.expect_event("dialog", lambda dialog: "needs the connection" in dialog.message):
        ann.choose("Sign out")
    assert "1 tap has not reached the server, and will be lost:\nMark as read" in said[0]
    assert ann.evaluate("outbox.waiting().length") == 1

    connect(ann, True)
    ann.press(ann.get_by_role("button", name="Sign out"))
    ann.get_by_role("link", name="Sign in").first.wait_for()
    assert ann.evaluate(CACHES) == ["files"]
    connect(ann, False)
    ann.goto(f"/crews/{league.dogs.id}/")
    ann.sees("This page needs the connection", "Sign in, and your crews")
    assert "Rust Dogs" not in ann.content()


def test_a_new_release_leaves_an_open_page_alone_and_a_new_account_sees_none_of_the_last(
    league, phones, live_server, monkeypatch
):
    crew = f"/crews/{league.dogs.id}/"
    phone = phones(league.ann, service_workers="allow")
    saves_its_pages(phone, "Rust Dogs")
    phone.tap("Roll 3")
    monkeypatch.setattr(release, "name", lambda: "next")
    phone.evaluate(
        """async () => {
            const replaced = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
            await (await navigator.serviceWorker.ready).update();
            await replaced;
        }"""
    )
    expect(phone.locator(".die")).to_have_count(3)
    connect(phone, False)
    phone.goto(crew)
    phone.sees("Rust Dogs", "Saved on this phone")

    connect(phone, True)
    session = league.sam.browser.cookies["sessionid"].value
    phone.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    saves_its_pages(phone, "Today")
    connect(phone, False)
    phone.goto(crew)
    phone.sees("This page needs the connection")
    assert ("Rust Dogs" in phone.content(), phone.errors) == (False, [])
    # The Wi-Fi is back a moment before the server can be reached, so the first try fails too.
    with phone.expect_navigation():
        phone.context.set_offline(False)
    phone.sees("This page needs the connection")
    connect(phone, True)
    # The server answers for itself again: this crew is none of Sam's business.
    phone.sees("Not found")


def test_on_plain_http_an_open_page_says_not_to_close_it_and_keeps_its_links_from_doing_so(league, phones):
    ann = phones(league.ann)
    ann.add_init_script("delete Navigator.prototype.serviceWorker")
    ann.goto(f"/battles/{league.log().id}/tracker/")
    # The Wi-Fi is up, and the page has not yet noticed that nothing answers.
    ann.context.route("**/*", lambda route: route.abort())
    ann.go("Crew")
    ann.sees("That page needs the connection. Do not close or reload this page")
    assert ann.url.endswith("/tracker/")
    ann.check("offline-plain-http")
    connect(ann, True)
    expect(ann.locator(".keep-open")).to_be_hidden()
