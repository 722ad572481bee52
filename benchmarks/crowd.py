"""A league night: everybody has a live page open, and some track a game, while the organiser's pack prints."""

import http.client
import json
import random
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from statistics import median, quantiles

from django.core.cache import caches
from django.urls import reverse
from more_itertools import chunked, interleave

from benchmarks.leagues import League, league_of, reported
from benchmarks.printing import is_made, order_pack
from benchmarks.results import Result, ratio
from benchmarks.site import Browser, Site, serving
from campaigns.battles.services.starting import PlayedGame, start_battle
from campaigns.tracker.services import make_move
from rosters.journal import Actor
from rosters.models import Crew
from rules.tracker.turns import Begin

PLAYERS, TRACKING, SECONDS = 50, 10, 60
# Of the taps of a player who has rolls to make, the share that answer one.
ROLLING = 0.1
# The longest pause between two taps, in seconds: of a tracker, and of the others at each of two paces.
TRACKING_PAUSE, PAUSES = 5, (10, 2)
CHECK = re.compile(rb'data-check="([^"]+)"')


@dataclass
class Player:
    """Taps after each pause, and checks its open page every second, as static/js/live.js does."""

    browser: Browser
    pages: list[str]
    longest_pause: int
    times: list[float] = field(default_factory=list)
    checks: int = 0
    errors: int = 0
    page: str = ""
    check_path: str = ""
    is_in_play: bool = False

    def play(self, seed: int) -> None:
        luck, start = random.Random(seed), time.monotonic()
        tap_at, check_at = start + luck.uniform(0, self.longest_pause), start + luck.random()
        while (due := min(tap_at, check_at)) < start + SECONDS:
            time.sleep(max(0, due - time.monotonic()))
            rest = 1
            try:
                if due == tap_at:
                    self.tap(luck)
                else:
                    rest = self.check()
            except (OSError, http.client.HTTPException):
                self.errors += 1
                self.browser.connection.close()
            if due == tap_at:
                tap_at = time.monotonic() + luck.uniform(0, self.longest_pause)
            else:
                check_at = time.monotonic() + rest

    def tap(self, luck: random.Random) -> None:
        raise NotImplementedError

    def open(self, path: str) -> None:
        start = time.perf_counter()
        html = self.browser.get(path)
        self.times.append(1000 * (time.perf_counter() - start))
        found = CHECK.search(html)
        assert found
        self.page, self.check_path, self.is_in_play = path, found[1].decode(), b"data-in-play" in html

    def check(self) -> int:
        """Returns the seconds until the next."""
        self.checks += 1
        if not (answer := self.browser.check(self.check_path)):
            return 1
        assert json.loads(answer) == {"next": "redraw"}
        self.open(self.page)
        return 1 if self.is_in_play else 3


@dataclass
class Browsing(Player):
    rolls: list[str] = field(default_factory=list)

    def tap(self, luck: random.Random) -> None:
        if self.rolls and luck.random() < ROLLING:
            self.browser.post(self.rolls.pop(), die1=8)
        else:
            self.open(luck.choice(self.pages))


@dataclass
class Tracking(Player):
    """One of the pair taps for both crews, and the other's page follows."""

    moves: Iterator[str] | None = None

    def tap(self, luck: random.Random) -> None:
        if self.moves:
            self.browser.post(self.page, tap=next(self.moves))
            self.open(self.page)


def _moves(crews: list[Crew]) -> Iterator[str]:
    """The models take turns to spend both of their Actions."""
    for model in interleave(*(crew.members.values_list("pk", flat=True) for crew in crews)):
        for action in ("get-moving", "other"):
            yield f"move=act&model={model}&action={action}"


def _browsing(site: Site, league: League, crews: list[Crew], pause: int) -> Iterator[Player]:
    battle = reported(league, crews, fallen=4)
    for crew in crews:
        rolls = [step.get_absolute_url() for step in battle.steps.filter(kind="aftermath", crew=crew)]
        pages = ["/", rolls[0], *(each.get_absolute_url() for each in (crew, battle, league.campaign))]
        yield Browsing(Browser(site, crew.owner), pages, pause, rolls=rolls)


def _tracking(site: Site, league: League, crews: list[Crew]) -> Iterator[Player]:
    battle = start_battle(Actor(league.organiser), crews, PlayedGame(objective="duel", attacker=crews[0].pk))
    make_move(Actor(league.organiser), battle, Begin(crew=crews[0].pk))
    pages = [reverse("battle-tracker", args=[battle.pk])]
    yield Tracking(Browser(site, crews[0].owner), pages, TRACKING_PAUSE, moves=iter(list(_moves(crews))))
    yield Tracking(Browser(site, crews[1].owner), pages, TRACKING_PAUSE)


def crowd() -> Iterator[Result]:
    for pause in PAUSES:
        yield from _crowd(pause)


def _crowd(pause: int) -> Iterator[Result]:
    league = league_of(PLAYERS, 500)
    with serving() as site:
        players: list[Player] = []
        for pair in chunked(league.crews, 2):
            players += (
                _tracking(site, league, pair) if len(players) < TRACKING else _browsing(site, league, pair, pause)
            )
        for _ in range(2):
            for player in players:
                player.times.clear()
                for page in player.pages:
                    player.open(page)
        idle = _taken(players)
        with ThreadPoolExecutor(PLAYERS) as pool:
            pack = order_pack(league, site)
            playing = [pool.submit(player.play, seed) for seed, player in enumerate(players)]
            while not all(each.done() for each in playing):
                time.sleep(1)
                if is_made(pack):
                    # Or the next pack would be put together from the sheets of this one.
                    caches["pdfs"].clear()
                    pack = order_pack(league, site)
            for each in playing:
                each.result()
        # Or the next part's server would start by printing it.
        while not is_made(pack):
            time.sleep(0.2)
    times = _taken(players)
    what = f"The crowd of {PLAYERS}, with a tap every {pause / 2:g} s"
    counted = f"{len(times)} pages, {sum(player.checks for player in players)} checks"
    yield Result(f"{what}: errors", sum(player.errors for player in players), "", 0, counted)
    yield ratio("Their pages' p95 to the idle median", quantiles(times, n=20)[-1], median(idle), 5)


def _taken(players: list[Player]) -> list[float]:
    """The pages' times so far. Each player then starts afresh."""
    times = [each for player in players for each in player.times]
    for player in players:
        player.times.clear()
        player.browser.connection.close()
    return times
