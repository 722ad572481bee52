"""Plays a random league, tournament or run of one-off games through the real services. A seed always plays alike."""

from collections.abc import Callable
from random import Random

from campaigns.models import Battle, Campaign
from campaigns.simulation import battles, crews, one_offs, random_events, round_trip, tournaments
from campaigns.simulation.league import SimulatedLeague, Stuck
from rosters import chance
from rules.formats.tournament import Tournament

__all__ = ["Stuck", "simulate", "simulate_one_offs", "simulate_tournament"]

# Up to this many battles overlap, to test steps whose crews and models change while they are open.
MOST_UNDER_WAY = 5
# Turns in a row without one more battle, after which the league is taken to be stuck.
MOST_IDLE_TURNS = 2000


def simulate(
    *, players: int, battles: int, seed: int, round_trips: int = 0, progress: Callable[[int], None] = lambda _: None
) -> Campaign:
    """A new private league with this many battles played to their end. `progress` is told how many have begun.

    With each round trip, play moves to a league imported from the export of the one before. The last is returned.
    """
    dice = Random(seed)
    with chance.drawn_from(dice):
        sim = SimulatedLeague.founded(players, dice, f"Simulation {seed}")
        _play(sim, battles, [dice.randint(0, max(battles - 1, 0)) for _ in range(round_trips)], progress)
    return sim.campaign


def simulate_tournament(
    *, players: int, seed: int, round_trips: int = 0, progress: Callable[[int], None] = lambda _: None
) -> Campaign:
    """A new private tournament, played through its default rounds. `progress` is told how many are over."""
    dice = Random(seed)
    with chance.drawn_from(dice):
        sim = SimulatedLeague.founded(players, dice, f"Simulation {seed}", Tournament.id)
        tournaments.play(sim, round_trips, progress)
    return sim.campaign


def simulate_one_offs(
    *, players: int, battles: int, seed: int, progress: Callable[[int], None] = lambda _: None
) -> list[Battle]:
    """This many one-off games, played to their end by the players of a new private league."""
    dice = Random(seed)
    with chance.drawn_from(dice):
        return one_offs.play(SimulatedLeague.founded(players, dice, f"Simulation {seed}"), battles, progress)


def _play(sim: SimulatedLeague, wanted: int, moments: list[int], progress: Callable[[int], None]) -> None:
    """`moments` are the battle counts at which to export and import the league."""
    most = idle = 0
    while idle < MOST_IDLE_TURNS:
        crews.enter_missing_crews(sim)
        sim.begun = begun = sim.games.count()
        progress(begun)
        most, idle = (begun, 0) if begun > most else (most, idle + 1)
        if begun < wanted:
            started = battles.begin(sim)
            random_events.trigger(sim)
            _run_due_round_trips(sim, moments)
            battles.play_on(sim, leaving=sim.dice.randint(0, MOST_UNDER_WAY if started else 1))
        elif moments:
            _run_due_round_trips(sim, moments)
        elif not battles.play_on(sim, leaving=0):
            return
    raise Stuck(f"League {sim.campaign.pk} could not be played beyond {most} battles.")


def _run_due_round_trips(sim: SimulatedLeague, moments: list[int]) -> None:
    while moments and min(moments) <= sim.begun:
        moments.remove(min(moments))
        round_trip.run(sim)
