"""Which crews have met, and how often."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import Count, Q, QuerySet

from campaigns.models import Battle, Side
from rosters.models import Crew
from rules.preparation import forced_objective
from rules.terms import ANNIHILATION, CrewStatus
from web.prepared import prepared


def games(*crews: int) -> QuerySet[Side]:
    """These crews' sides in the games that count as rival marks."""
    return Side.objects.filter(crew__in=crews, void=False, battle__forfeit=False)


def meetings(crews: Iterable[int]) -> dict[int, Counter[int]]:
    """For each crew, how often it has met each other one."""
    met = {crew: Counter[int]() for crew in crews}
    for crew, opponent, count in games(*met).values_list("crew", "opponent").annotate(Count("pk")).order_by():
        met[crew][opponent] = count
    return met


def meeting_numbers(sides: Sequence[Side]) -> dict[int, int]:
    """By battle, which meeting of its crews it is, given one side of each.

    The league's own games keep the order in which they marked the rival, and past games go between them by date.
    `Side.meeting` is the count on the day of entry, which a past game can outdate.
    """
    pairs = Q(pk=None)
    for side in sides:
        pairs |= Q(crew=side.crew_id, opponent=side.opponent_id)
    found = Side.objects.filter(pairs, void=False, battle__forfeit=False).order_by("battle")
    met: dict[tuple[int, int], dict[bool, list[tuple[date, int]]]] = defaultdict(lambda: {True: [], False: []})
    for crew, opponent, past, day, battle in found.values_list(
        "crew", "opponent", "battle__past", "battle__played_on", "battle"
    ):
        met[crew, opponent][past].append((day, battle))
    numbers = {side.battle_id: side.meeting for side in sides}
    for fought in met.values():
        in_order = heapq.merge(sorted(fought[True]), fought[False])
        numbers |= {battle: number for number, (_, battle) in enumerate(in_order, start=1)}
    return numbers


def rival_marks(crew: int) -> Counter[int]:
    """How often the crew has met each rival that is still in play."""
    return Counter(games(crew).filter(opponent__status=CrewStatus.ACTIVE).values_list("opponent", flat=True))


@dataclass(frozen=True)
class RivalMarks:
    id: int
    name: str
    in_play: bool
    marks: int
    # Games with a result. A rival is marked when a game starts, so this can be one less than `marks`.
    finished: int


def rivals_by_crew(crews: Iterable[int]) -> dict[int, list[RivalMarks]]:
    """For each crew, all that it has met, the most often met first."""
    found: dict[int, list[RivalMarks]] = {crew: [] for crew in crews}
    for crew, rival, name, status, marks, finished in _marks(list(found)):
        found[crew].append(RivalMarks(rival, name, status == CrewStatus.ACTIVE, marks, finished))
    return found


@prepared
def _marks(crews: Collection[int]) -> QuerySet[Side, tuple[Any, ...]]:
    met = games(*crews).values_list("crew", "opponent", "opponent__name", "opponent__status")
    counted = met.annotate(marks=Count("pk"), finished=Count("pk", filter=~Q(battle__status__in=Battle.UNREPORTED)))
    return counted.order_by("-marks", "opponent")


def annihilation_rivals(crew: Crew, met: Iterable[RivalMarks]) -> list[str]:
    """The names of the rivals against whom the crew's next game is an Annihilation."""
    ready, values = crew.state_with([]).ready_to_ascend(crew.book), crew.book.values
    in_play = (rival for rival in met if crew.is_active and rival.in_play)
    return [rival.name for rival in in_play if forced_objective(rival.finished + 1, ready, values) == ANNIHILATION]
