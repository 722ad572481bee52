"""One example of every page, with long unbroken names: axe finds no serious fault, and nothing scrolls sideways."""

from axe_playwright_python.base import AXE_SCRIPT
from django.test import Client

from tests.guards.season import Season
from tests.guards.walking import walk

NARROWEST = {"width": 320, "height": 640}
FAULTS = """async ({within = document, ...options}) => {
    const {violations} = await axe.run(within, {resultTypes: ["violations"], preload: false, ...options});
    return violations
        .filter((rule) => ["serious", "critical"].includes(rule.impact))
        .map((rule) => `${rule.id}: ${rule.nodes[0].html.slice(0, 120)}`);
}"""
STICKING_OUT = """() => {
    const edge = document.documentElement.clientWidth;
    if (document.documentElement.scrollWidth <= edge) return [];
    const wide = [...document.querySelectorAll("body *:not(.sideways *)")]
        .filter((each) => each.checkVisibility())
        .filter((each) => each.getBoundingClientRect().left + each.scrollWidth > edge + 0.5);
    return [`scrolls sideways: ${wide.pop()?.outerHTML.slice(0, 120)}`];
}"""
# One fold of each sort is enough. The others go, since axe takes seconds over the hundreds of rows in a rulebook's.
UNFOLD = """() => {
    const sorts = new Map([...document.querySelectorAll("main details:not(.menu)")].reverse()
        .map((each) => [each.className + each.lastElementChild.tagName, each]));
    for (const fold of sorts.values()) fold.open = true;
    for (const each of document.querySelectorAll("main details:not(.menu, [open]) > :not(summary)")) each.remove();
    for (const each of document.querySelectorAll("main details li:nth-child(n + 9)")) each.remove();
}"""
STILL = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { transition: none !important; }");
    document.adoptedStyleSheets = [sheet];
}"""


def unbroken(name):
    return name.replace(" ", "").ljust(40, "m")


def examples(client, starts, seen, always=()):
    """The addresses that `starts` lead to, if their page draws a template that its route has not drawn before."""
    for page in walk(client, starts):
        if "<main>" in page.markup:
            drawn = {(page.route, each.name) for each in page.response.templates}
            if drawn - seen or page.url in always:
                seen |= drawn
                yield page.url


def faults_of(phone, url):
    phone.emulate_media(color_scheme="light")
    phone.goto(url)
    # Scripts that the test evaluates are outside the Content Security Policy, which stays as players have it.
    for script in (AXE_SCRIPT, STILL, UNFOLD):
        phone.evaluate(script)
    faults = phone.evaluate(STICKING_OUT) + phone.evaluate(FAULTS, {})
    # The themes differ only in their colours.
    phone.emulate_media(color_scheme="dark")
    faults += [f"dark {each}" for each in phone.evaluate(FAULTS, {"runOnly": ["color-contrast", "link-in-text-block"]})]
    if url == "/" or phone.locator("main .menu").count():
        phone.locator(".menu").last.evaluate("menu => menu.open = true")
        faults += phone.evaluate(STICKING_OUT) + phone.evaluate(FAULTS, {"within": ".menu[open]"})
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.set_viewport_size({"width": 390, "height": 844})
    faults += [f"with text at 200%, {each}" for each in phone.evaluate(STICKING_OUT)]
    phone.set_viewport_size(NARROWEST)
    return [f"{url} {each}" for each in faults]


def test_every_page_is_accessible_and_fits_the_narrowest_phone(phones, league, monkeypatch):
    monkeypatch.setattr("campaigns.files.transfers.LONG_EXPORT", 1)
    monkeypatch.setattr("rosters.printing.pdf.render", lambda *args: b"%PDF")
    season, faults, visited, seen = Season(league, unbroken), [], 0, set()
    for player in (league.ann, league.bob):
        player.user.display_name = unbroken(player.user.username)[:30]
        player.user.save(update_fields=["display_name"])
    strangers = season.visitors_starts
    for phone, urls in (
        (phones(season.ann), examples(season.ann.browser, season.starts, seen)),
        (phones(), examples(Client(), strangers, seen, always=strangers)),
    ):
        phone.set_viewport_size(NARROWEST)
        for url in urls:
            faults += faults_of(phone, url)
            visited += 1
        faults += phone.errors
    assert not faults, "\n".join(faults)
    assert visited > 70
