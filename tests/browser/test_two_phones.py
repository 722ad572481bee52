"""Random taps on two phones, with random cuts, delays and reloads. WASTELAND_FUZZ plays more games, and other ones."""

import os
from random import Random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from campaigns.models import Tap
from tests.browser.conftest import PLAIN_HOST
from tests.browser.wifi import MISHAPS, bad_wifi
from tests.club import ok

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.fuzz]

GAMES = int(os.environ.get("WASTELAND_FUZZ", "1"))
STEPS = 50
# For a long queue, whose every failure is followed by a pause, on a busy machine.
PATIENCE = 120_000

# Notes each refusal that gets on the screen, since a player who taps on dismisses it.
WATCH = """document.addEventListener("outbox:changed", () => queueMicrotask(() => {
    const shown = [...document.querySelectorAll(".refusal")].filter((each) => each.checkVisibility());
    for (const { id, label, reason } of outbox.refused()) {
        const isShown = shown.some((each) => each.textContent.includes(`${label}. ${reason}`));
        if (isShown) localStorage[`shown:${id}`] = reason;
    }
}))"""
# Each kind of move is as likely as another, though most buttons set a counter. The game is never ended.
# It opens the panel and presses the button in one go, so that no redraw comes between.
TAP = """([kind, button]) => {
    const pick = (all, chance) => all[Math.floor(chance * all.length)];
    const kindOf = ({ value }) => new URLSearchParams(value).get("move");
    const offered = new Map();
    // There are no panels once Undo has taken back the start of the game.
    for (const link of [null, ...document.querySelectorAll("[data-opens]")]) {
        link?.click();
        for (const each of document.querySelectorAll("button[name=tap]:enabled")) {
            const endsTheGame = /=(end|ended|retreat|retreated)(&|$)/.test(each.value);
            if (each.checkVisibility() && !endsTheGame) offered.set(each, link);
        }
    }
    const wanted = pick([...new Set([...offered.keys()].map(kindOf))], kind);
    const [pressed, link] = pick([...offered].filter(([each]) => kindOf(each) === wanted), button);
    const before = outbox.waiting().map(({ id }) => id);
    link?.click();
    pressed.click();
    return { move: pressed.value, ids: outbox.waiting().map(({ id }) => id).filter((id) => !before.includes(id)) };
}"""
BOARD = "h1, .camp"


class Seat:
    """A player's phone, its connection, and each move that was tapped on it, by its id in the outbox."""

    def __init__(self, phone, player, wifi, host, path):
        self.phone, self.player, self.wifi, self.moves = phone, player, wifi, {}
        self.url = f"http://{host}:{wifi.server_port}{path}"
        session = player.browser.cookies["sessionid"].value
        phone.context.add_cookies([{"name": "sessionid", "value": session, "domain": host, "path": "/"}])
        phone.context.set_default_timeout(PATIENCE)
        phone.add_init_script(WATCH)
        self.reload()

    @property
    def is_open(self):
        return self.phone.locator("#tracker").count() == 1

    def tap(self, chance):
        draws = [chance.random(), chance.random()]
        if self.is_open:
            tapped = self.phone.evaluate(TAP, draws)
            assert len(tapped["ids"]) == 1, f"{tapped['move']} does not wait in the outbox"
            self.moves[tapped["ids"][0]] = dict(parse_qsl(tapped["move"]))

    def reload(self):
        """With no connection, only a service worker can bring a page back. Otherwise the taps wait, with none open."""
        is_answered = not self.wifi.is_cut or self.phone.evaluate("Boolean(navigator.serviceWorker?.controller)")
        self.phone.goto(self.url if is_answered else "about:blank")

    def connect(self):
        self.wifi.is_cut = False
        if not self.is_open:
            self.reload()
        self.phone.evaluate("dispatchEvent(new Event('online'))")

    def wait_until_sent(self):
        self.connect()
        self.phone.wait_for_function("() => !outbox.waiting().length && !document.querySelector('[data-sending]')")

    def not_refused(self):
        kept = self.phone.evaluate("({...localStorage})")
        return [move for key, move in self.moves.items() if f"shown:{key}" not in kept]


def play(seats, chance):
    for _ in range(STEPS):
        seat = chance.choice(seats)
        match chance.choices(["tap", "mishap", "cut", "connect", "reload", "wait"], [12, 3, 1, 2, 1, 2])[0]:
            case "tap":
                seat.tap(chance)
            case "mishap":
                seat.wifi.mishaps.append(chance.choice(MISHAPS))
            case "cut":
                seat.wifi.is_cut = True
            case "connect":
                seat.connect()
            case "reload":
                seat.reload()
            case "wait":
                seat.phone.wait_for_timeout(chance.randrange(600))


def is_stored_as(move, tap):
    if move["move"] == tap.move == "set" and move["counter"] in ("fatigue", "harm"):
        stored = tap.game.get("models", {}).get(move["model"], {})
        return stored.get(move["counter"], 0) == int(move["value"])
    return move["move"] == tap.move


@pytest.mark.parametrize("seed", range(GAMES, 2 * GAMES))
def test_each_tap_counts_once_or_is_shown_as_refused_and_the_phones_agree(league, phones, live_server, settings, seed):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, PLAIN_HOST]
    path = f"/battles/{league.log().id}/tracker/"
    ok(league.ann.post(path[1:], {"move": "begin", "crew": league.dogs.id}))
    with bad_wifi(live_server.url) as first, bad_wifi(live_server.url) as second:
        seats = [
            Seat(phones(service_workers="allow"), league.ann, first, "127.0.0.1", path),
            Seat(phones(service_workers="allow"), league.bob, second, PLAIN_HOST, path),
        ]
        assert [seat.phone.evaluate("isSecureContext") for seat in seats] == [True, False]
        play(seats, Random(seed))
        for seat in seats:
            seat.connect()
        for seat in seats:
            seat.wait_until_sent()

        for seat in seats:
            stored = Tap.objects.filter(actor=seat.player.user, number__gt=1).order_by("number")
            moves = seat.not_refused()
            assert [tap.move for tap in stored] == [move["move"] for move in moves]
            assert all(map(is_stored_as, moves, stored))
            board = seat.phone.evaluate(
                """([html, parts]) => [...new DOMParser().parseFromString(html, "text/html").querySelectorAll(parts)]
                    .map((each) => each.textContent)""",
                [seat.player.browser.get(path).text, BOARD],
            )
            expect(seat.phone.locator(BOARD)).to_have_text(board, timeout=PATIENCE)
            assert (bool(moves), seat.phone.errors) == (True, [])
            seat.phone.context.close()
