"""Chromium at phone width. Set WASTELAND_SCREENSHOTS to a folder to keep a picture of each page that a test checks."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}
WHOLE_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# The test's own server under a name that Chromium does not trust, as a laptop's on the club's Wi-Fi.
PLAIN_HOST = "club.test"
LOCAL = ["--no-proxy-server", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
FAULTS = """() => {
    const small = [...document.querySelectorAll("button, .btn, summary, select, input.form-control, .rows a")]
        .filter((each) => each.checkVisibility() && !each.matches(".visually-hidden"))
        .filter((each) => each.getBoundingClientRect().height < 43.5)
        .map((each) => "under 44 px: " + each.outerHTML.slice(0, 80));
    return document.documentElement.scrollWidth > innerWidth ? [...small, "scrolls sideways"] : small;
}"""


class Phone:
    def __init__(self, page):
        self.page, self.taps, self.errors = page, 0, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))

    def __getattr__(self, name):
        return getattr(self.page, name)

    def tap(self, name, *, exact=False):
        """Press the first button or link of this name, and wait for whatever it loads."""
        named = self.page.locator("main").get_by_role
        links = named("link", name=name, exact=exact).and_(self.page.locator(":not([data-term])"))
        self.press(named("button", name=name, exact=exact).or_(links).first)

    def ask(self, term):
        """Tap a game term."""
        self.press(self.page.locator("[data-term]:visible", has_text=term).first)

    def go(self, place):
        """Press a place of the bottom bar."""
        self.press(self.page.locator(".places").get_by_role("link", name=place))

    def choose(self, name):
        """Open the menu that holds this link or button, and press it."""
        item = self.page.locator("a, button", has_text=name)
        menu = self.page.locator(".menu", has=item).last
        self.press(menu.locator("summary"))
        self.press(menu.locator(item).first)

    def press(self, target):
        self.taps += 1
        target.click()
        self.settle()

    def pick(self, label, option):
        self.taps += 2
        self.page.get_by_label(label).first.select_option(label=option)
        self.settle()

    def tick(self, label):
        self.press(self.page.get_by_label(label).locator("visible=true").first)

    def unfold(self, title):
        self.press(self.page.locator("summary", has_text=title).first)

    def die(self, face):
        self.tap(str(face), exact=True)

    def settle(self):
        busy = ".htmx-request, .htmx-swapping, .htmx-settling, [data-sending]:not([data-offline])"
        self.page.locator(busy).first.wait_for(state="detached")
        self.page.wait_for_load_state()

    def sees(self, *texts):
        for text in texts:
            self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def check(self, name):
        """The page fits a phone and can be tapped."""
        assert (self.page.evaluate(FAULTS), self.errors) == ([], [])
        if folder := os.environ.get("WASTELAND_SCREENSHOTS"):
            for size in (LAPTOP, PHONE):
                for theme in ("dark", "light"):
                    self.page.set_viewport_size(size)
                    self.page.emulate_media(color_scheme=theme)
                    path = Path(folder, f"{name}-{size['width']}-{theme}.png")
                    self.page.screenshot(path=path, full_page=True, animations="disabled")


@pytest.fixture
def phones(missing, live_server, monkeypatch):
    """Call for each player's phone."""
    names = (os.environ.get("WASTELAND_CHROMIUM", "chromium-headless-shell"), *WHOLE_BROWSERS)
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        missing("no Chromium on PATH; install it, or name it in WASTELAND_CHROMIUM")
    # Playwright runs an event loop in this thread, which Django would take for asynchronous code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET + LOCAL)

        def phone(player=None, **options):
            # A service worker would fetch pages behind the test's back, and past its `page.route`.
            options.setdefault("service_workers", "block")
            context = browser.new_context(viewport=PHONE, base_url=live_server.url, **options)
            context.set_default_timeout(20_000)
            if player:
                session = player.browser.cookies["sessionid"].value
                context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
            return Phone(context.new_page())

        yield phone
        browser.close()
