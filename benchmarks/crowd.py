"""A league night: everybody looks at once, while the organiser's pack prints."""

import http.client
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from statistics import median, quantiles

from benchmarks.leagues import League, league_of, reported
from benchmarks.pages import change
from benchmarks.printing import is_made, order_pack
from benchmarks.results import Result, ratio
from benchmarks.site import Browser, Site, milliseconds, serving
from campaigns.models import Battle
from rosters.models import Crew

PLAYERS, SECONDS, LONGEST_PAUSE = 50, 60, 2
# Of the requests of a player who has rolls to make, the share that answer one.
ROLLING = 0.1


@dataclass
class Player:
    browser: Browser
    pages: list[str]
    rolls: list[str]
    times: list[float] = field(default_factory=list)
    errors: int = 0

    def play(self, seed: int) -> None:
        luck, end = random.Random(seed), time.monotonic() + SECONDS
        while time.monotonic() < end:
            time.sleep(luck.uniform(0, LONGEST_PAUSE))
            try:
                if self.rolls and luck.random() < ROLLING:
                    self.browser.post(self.rolls.pop(), die1=8)
                else:
                    self.times.append(milliseconds(partial(self.browser.get, luck.choice(self.pages))))
            except (OSError, http.client.HTTPException):
                self.errors += 1
                self.browser.connection.close()


def _player(site: Site, league: League, crew: Crew, battle: Battle) -> Player:
    rolls = [step.get_absolute_url() for step in battle.steps.filter(kind="aftermath", crew=crew)]
    pages = ["/", rolls[0], *(each.get_absolute_url() for each in (crew, battle, league.campaign))]
    return Player(Browser(site, crew.owner), pages, rolls)


def crowd() -> Iterator[Result]:
    league = league_of(PLAYERS, 500)
    pairs = [league.crews[first : first + 2] for first in range(0, PLAYERS, 2)]
    fights = [(crew, battle) for pair in pairs for battle in [reported(league, pair, fallen=4)] for crew in pair]
    with serving() as site:
        players = [_player(site, league, crew, battle) for crew, battle in fights]
        idle = [milliseconds(partial(each.browser.get, page)) for each in players * 2 for page in each.pages]
        for player in players:
            player.browser.connection.close()
        with ThreadPoolExecutor(PLAYERS) as pool:
            pack = order_pack(league, site)
            playing = [pool.submit(player.play, seed) for seed, player in enumerate(players)]
            while not all(each.done() for each in playing):
                time.sleep(1)
                if is_made(pack):
                    for crew in league.crews:
                        change(league, crew)
                    pack = order_pack(league, site)
    times = [each for player in players for each in player.times]
    what = f"{PLAYERS} players for {SECONDS} s while a pack prints"
    yield Result(f"{what}: errors", sum(player.errors for player in players), "", 0, f"{len(times)} pages")
    yield ratio("Their pages' p95 to the idle median", quantiles(times, n=20)[-1], median(idle[len(idle) // 2 :]), 10)
