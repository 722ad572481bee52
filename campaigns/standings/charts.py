"""The data of the statistics page: each crew's trend lines, the grid of meetings, and quest progress."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from campaigns.core.rivals import games
from campaigns.core.writing import require_progression
from campaigns.models import Campaign
from campaigns.standings.queries import StandingsRow
from rosters.models import Crew
from rules.terms import TOP_TIER

WIDTH, HEIGHT, MARGIN = 160, 48, 4


@dataclass(frozen=True)
class Snapshot:
    """A crew's figures at the start of a game. The last snapshot is the crew as it is now."""

    day: date
    reach: int
    reputation: int


@dataclass(frozen=True)
class CrewTrend:
    crew: Crew
    moments: list[Snapshot]
    # Games against each crew, in the order of the list of trends.
    meetings: list[int]
    marks: int
    marks_needed: int
    # The points of an SVG polyline. All crews share each scale.
    reach_line: str = ""
    reputation_line: str = ""

    @property
    def quest_percent(self) -> int:
        return round(100 * (self.crew.tier - 1 + self.marks / max(self.marks_needed, 1)) / TOP_TIER)


def crew_trends(campaign: Campaign, rows: Sequence[StandingsRow]) -> list[CrewTrend]:
    require_progression(campaign, "charts of Reach")
    crews = [row.crew for row in rows]
    played = games(*(crew.pk for crew in crews)).order_by("battle__played_on", "pk")
    moments: dict[int, list[Snapshot]] = defaultdict(list)
    met: Counter[tuple[int, int]] = Counter()
    for crew, opponent, past, day, reach, reputation in played.values_list(
        "crew", "opponent", "battle__past", "battle__played_on", "reach", "reputation"
    ):
        met[crew, opponent] += 1
        moments[crew] += [] if past else [Snapshot(day, reach, reputation)]
    for row in rows:
        last = moments[row.crew.pk][-1:]
        ended = last[0] if row.crew.has_ended and last else None
        now = Snapshot(
            ended.day if ended else timezone.localdate(), row.reach, ended.reputation if ended else row.reputation
        )
        moments[row.crew.pk].append(now)
    everyone = [moment for each in moments.values() for moment in each]
    return [
        CrewTrend(
            crew,
            moments[crew.pk],
            [met[crew.pk, other.pk] for other in crews],
            *_quest(crew, campaign),
            *(_line(moments[crew.pk], name, everyone) for name in ("reach", "reputation")),
        )
        for crew in crews
    ]


def _quest(crew: Crew, campaign: Campaign) -> tuple[int, int]:
    goals = campaign.book.factions[crew.faction].quest_lines[crew.quest_line].of_tier(crew.tier)
    marks = sum(min(crew.goals.get(goal_id, 0), goal.target) for goal_id, goal in goals.items())
    return marks, sum(goal.target for goal in goals.values())


def _line(moments: list[Snapshot], name: str, everyone: list[Snapshot]) -> str:
    """One step across for each game, since several are often played on one day."""
    highest = max(max(getattr(moment, name) for moment in everyone), 1)
    values = [getattr(moment, name) for moment in moments] * (2 if len(moments) == 1 else 1)
    across, up = (WIDTH - 2 * MARGIN) / (len(values) - 1), (HEIGHT - 2 * MARGIN) / highest
    return " ".join(
        f"{MARGIN + step * across:.0f},{HEIGHT - MARGIN - value * up:.0f}" for step, value in enumerate(values)
    )
