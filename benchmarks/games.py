"""A one-off game's pages, against those of a league's game between the same lists."""

from collections.abc import Iterator
from functools import partial

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.leagues import league_of
from benchmarks.results import Result, ratio
from benchmarks.site import Browser, medians, serving
from campaigns.battles.services.starting import PlayedGame, start_battle
from campaigns.games.services import Terms, accept, invite
from campaigns.tracker.services import make_move
from rosters.journal import Actor
from rules.tracker.turns import Begin

PAGES = {"briefing": "", "tracker": "tracker/", "report form": "result/"}


def one_off() -> Iterator[Result]:
    first, second = league_of(24, 500).crews[:2]
    assert first.owner
    assert second.owner
    host = Actor(first.owner)
    games = (
        accept(Actor(second.owner), invite(host, first, Terms(objective="duel")).code, second),
        start_battle(host.again(), [first, second], PlayedGame(objective="duel", attacker=first.pk)),
    )
    for game in games:
        make_move(host.again(), game, Begin(crew=game.sides.earliest("pk").crew_id))
    client = Client(headers={"host": "localhost"})
    client.force_login(first.owner, "django.contrib.auth.backends.ModelBackend")
    with serving() as site:
        player = Browser(site, first.owner)
        for name, page in PAGES.items():
            paths = [game.get_absolute_url() + page for game in games]
            ours, theirs = medians(*(partial(player.get, path) for path in paths), times=60)
            yield ratio(f"A one-off game's {name} to a league's", ours, theirs, 1)
            counted, most = (_queries(client, path) for path in paths)
            yield Result("Its queries, with the league's as the target", counted, "", most)


def _queries(client: Client, path: str) -> int:
    client.get(path)
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    return len(queries)
