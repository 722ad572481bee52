from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from campaigns.models import Battle
from campaigns.simulation import Stuck, simulate, simulate_one_offs, simulate_tournament
from campaigns.simulation.coverage import coverage_of
from campaigns.simulation.round_trip import Mismatch
from campaigns.standings.queries import of_crews
from rules.formats.one_off import OneOff
from rules.formats.reach import Reach
from rules.formats.tournament import Tournament
from rules.swiss import default_rounds
from rules.words import counted

MOST_PLAYERS = 1000
BATTLES = 100


@contextmanager
def _progress(what: str, total: int) -> Iterator[Callable[[int], None]]:
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as bar:
        task = bar.add_task(what, total=total)
        yield lambda done: bar.update(task, completed=done)


def _league(players: int, battles: int | None, seed: int, round_trips: int) -> Iterator[str]:
    battles = BATTLES if battles is None else battles
    with _progress("Battles", battles) as progress:
        campaign = simulate(players=players, battles=battles, seed=seed, round_trips=round_trips, progress=progress)
    yield (
        f"{campaign} (league {campaign.pk}): {counted(battles, 'battle')}, "
        f"{counted(campaign.crews.count(), 'crew')}, {campaign.records.count()} journal entries."
    )
    for coverage in coverage_of(campaign):
        yield f"\n{coverage.subject}: {len(coverage.reached)} of {len(coverage.reached) + len(coverage.missed)}"
        for label, names in (("Reached", coverage.reached), ("Not reached", coverage.missed)):
            if names:
                yield f"  {label}: {', '.join(names)}"


def _tournament(players: int, battles: int | None, seed: int, round_trips: int) -> Iterator[str]:
    if battles is not None:
        raise CommandError("A tournament takes no --battles: its players decide how many rounds it has.")
    with _progress("Rounds", default_rounds(players)) as progress:
        campaign = simulate_tournament(players=players, seed=seed, round_trips=round_trips, progress=progress)
    played = list(campaign.battles.filter(void=False, forfeit=False))
    size = f"{counted(campaign.round_count, 'round')}, {counted(len(played), 'game')}"
    yield f"{campaign} (tournament {campaign.pk}): {size}."
    yield _objectives(played)
    for row in of_crews(campaign):
        yield f"{row.place}. {row.crew.name}: {counted(row.points, 'point')}, SoS {row.strength_of_schedule:.2f}"


def _one_offs(players: int, battles: int | None, seed: int, round_trips: int) -> Iterator[str]:
    if round_trips:
        raise CommandError("One-off games take no --round-trips, since they have no league's file.")
    battles = BATTLES if battles is None else battles
    with _progress("Games", battles) as progress:
        played = simulate_one_offs(players=players, battles=battles, seed=seed, progress=progress)
    yield f"Simulation {seed}: {counted(len(played), 'one-off game')}."
    yield _objectives(played)


def _objectives(played: list[Battle]) -> str:
    names = Counter(battle.objective_name for battle in played)
    return f"Played: {', '.join(f'{name} ({times})' for name, times in sorted(names.items())) or 'nothing'}"


PLAYS = {Reach.id: _league, Tournament.id: _tournament, OneOff.id: _one_offs}


class Command(BaseCommand):
    help = "Play a new private league, tournament or one-off games through the real services, and report on it."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=list(PLAYS), default=Reach.id, help=f"what is played ({Reach.id})")
        parser.add_argument("--players", type=int, default=8, metavar="N", help="each runs one crew at a time (8)")
        parser.add_argument("--battles", type=int, metavar="N", help=f"how many stand at the end ({BATTLES})")
        parser.add_argument("--seed", type=int, default=1, metavar="N", help="the same seed plays the same league (1)")
        parser.add_argument(
            "--round-trips", type=int, default=0, metavar="N", help="how often to import every export and play on (0)"
        )

    def handle(
        self, *args: Any, players: int, battles: int | None, seed: int, round_trips: int, **options: Any
    ) -> None:
        if not 2 <= players <= MOST_PLAYERS:
            raise CommandError(f"--players must be from 2 to {MOST_PLAYERS}, not {players}.")
        if battles is not None and battles < 0:
            raise CommandError(f"--battles must be 0 or more, not {battles}.")
        if round_trips < 0:
            raise CommandError(f"--round-trips must be 0 or more, not {round_trips}.")
        try:
            for line in PLAYS[options["format"]](players, battles, seed, round_trips):
                self.stdout.write(line)
        except Stuck as stuck:
            raise CommandError(f"{stuck} Run `wasteland verify` to learn why.") from None
        except Mismatch as mismatch:
            raise CommandError(f"An export did not come back as it left.\n{mismatch}") from None
