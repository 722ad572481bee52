"""Pairing a large tournament."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

from django.db import transaction
from django.urls import reverse

from benchmarks.leagues import LISTS
from benchmarks.results import Result, ratio
from benchmarks.site import Browser, medians, milliseconds, serving
from campaigns.battles.services.results import report_result
from campaigns.battles.services.starting import PlayedGame, start_battle
from campaigns.crews.services.founding import found_crew
from campaigns.leagues.services import join_league, start_league
from campaigns.models import Campaign, Pairing
from rosters.journal import Actor
from rules.report import Report
from wasteland.accounts.models import User

PLAYERS = 128


def pairing() -> Iterator[Result]:
    organiser, dice = User.objects.create(username="marshal"), Random(1)
    tournament = _tournament(organiser)
    path, present = reverse("night-new", args=[tournament.pk]), list(tournament.crews.values_list("pk", flat=True))
    with serving(workers=1) as site:
        rounds, empties = [], []
        for _ in range(tournament.round_count):
            # The server closes a connection that idles for as long as a round's results take.
            browser = Browser(site, organiser)
            empties += medians(partial(browser.get, "/empty/"), times=40)
            rounds.append(milliseconds(partial(browser.post, path, crews=present)))
            _play_round(tournament, organiser, dice)
        yield ratio(
            f"Pairing {PLAYERS} players, the slowest of {len(rounds)} rounds, to the empty page",
            max(rounds),
            median(empties),
            100,
        )
        browser = Browser(site, organiser)
        standings = reverse("league-standings", args=[tournament.pk])
        page, empty = medians(lambda: browser.get(standings), lambda: browser.get("/empty/"), times=20)
        yield ratio("Their final standings to the empty page", page, empty)


@transaction.atomic
def _tournament(organiser: User) -> Campaign:
    tournament = start_league(Actor(organiser), f"Tournament of {PLAYERS}", "tournament")
    for number in range(PLAYERS):
        player = User.objects.create(username=f"entrant-{number}", password="none")
        join_league(Actor(player), tournament.invite_code)
        found_crew(Actor(player), LISTS[number % len(LISTS)], tournament)
    return tournament


@transaction.atomic
def _play_round(tournament: Campaign, organiser: User, dice: Random) -> None:
    for table in Pairing.objects.filter(night__campaign=tournament, battle=None):
        crews = list(filter(None, (table.first, table.second)))
        battle = start_battle(Actor(organiser), crews, PlayedGame(objective="duel", attacker=table.first_id))
        report_result(Actor(organiser), battle, Report(scores={crew.pk: dice.randrange(8) for crew in crews}))
