"""Plays a whole league through the real services, by chance, and the same league for the same seed."""

from collections.abc import Callable
from random import Random

from campaigns.models import Campaign
from campaigns.simulation import battles, crews, mishaps
from campaigns.simulation.club import Club
from rosters import chance

__all__ = ["simulate"]

# Battles overlap, up to this many, so that one crew's steps meet what others have done meanwhile.
MOST_UNDER_WAY = 5
# Turns in a row without one more battle, after which the league is taken to be stuck.
PATIENCE = 2000


class Stuck(Exception):
    """The league cannot be played on, which is a fault of the product."""


def simulate(*, players: int, battles: int, seed: int, progress: Callable[[int], None] = lambda _: None) -> Campaign:
    """A new private league with this many battles played to their end. `progress` is told how many have begun."""
    dice = Random(seed)
    with chance.drawn_from(dice):
        club = Club.founded(players, dice, f"Simulation {seed}")
        _play(club, battles, progress)
    return club.campaign


def _play(club: Club, wanted: int, progress: Callable[[int], None]) -> None:
    most = idle = 0
    while idle < PATIENCE:
        crews.fill_seats(club)
        club.begun = begun = club.games.count()
        progress(begun)
        most, idle = (begun, 0) if begun > most else (most, idle + 1)
        if begun < wanted:
            started = battles.begin(club)
            mishaps.befall(club)
            battles.play_on(club, leaving=club.dice.randint(0, MOST_UNDER_WAY if started else 1))
        elif not battles.play_on(club, leaving=0):
            return
    raise Stuck(f"League {club.campaign.pk} could not be played beyond {most} battles.")
