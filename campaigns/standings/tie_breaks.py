"""How a ranking goes, in words, and how each place in a tournament was worked out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.models import Campaign
from campaigns.standings.queries import TIE_BREAKS, StandingsRow
from rules.ranking import Game
from rules.swiss import points_per_round
from rules.words import counted

SWISS = (
    "By points: {win} for a win, {draw} for a draw and {loss} for a loss. Ties go to strength of schedule (SoS), "
    "then to the winner of their game if just two are level, then to scenario points scored less conceded (+/−). "
    "Those who are still level share the place."
)


def in_words(campaign: Campaign) -> str:
    if not campaign.format.has_rounds:
        return TIE_BREAKS[campaign.rank_by]
    return SWISS.format(win=campaign.win_points, draw=campaign.draw_points, loss=campaign.loss_points)


@dataclass(frozen=True)
class Faced:
    game: Game
    opponent: StandingsRow

    @property
    def rate(self) -> float:
        return float(points_per_round(self.opponent.points, self.opponent.played))


@dataclass(frozen=True)
class Working:
    row: StandingsRow
    faced: list[Faced]
    # What settled its place.
    reason: str

    @property
    def scored(self) -> int:
        return sum(game.scored for game in self.row.games)

    @property
    def conceded(self) -> int:
        return sum(game.conceded for game in self.row.games)


def workings(rows: Sequence[StandingsRow]) -> list[Working]:
    """For all of a tournament's standings. There are none before the first result."""
    if not any(row.played for row in rows):
        return []
    by_crew, on_points = {row.crew.pk: row for row in rows}, Counter(row.points for row in rows)
    return [
        Working(
            row,
            [Faced(game, by_crew[game.opponent]) for game in row.games if game.opponent in by_crew],
            _reason(row, by_crew, on_points[row.points] - 1),
        )
        for row in rows
    ]


def _reason(row: StandingsRow, by_crew: Mapping[int, StandingsRow], others: int) -> str:
    points, rival = counted(row.points, "point"), by_crew.get(row.placing.level_with or 0)
    if row.placing.settled_by is None:
        return f"Alone on {points}."
    if row.placing.settled_by == "strength":
        return f"Level with {counted(others, 'other')} on {points}, so strength of schedule decides."
    level = f"Level with {rival.crew.name if rival else 'several others'} on {points} and on strength of schedule"
    if rival and row.placing.settled_by == "head-to-head":
        return f"{level}, and {'won' if row.place < rival.place else 'lost'} their game."
    apart = "Neither beat the other" if rival else "Head-to-head counts only between two"
    if row.placing.settled_by == "margin":
        return f"{level}. {apart}, so scenario points decide."
    return f"{level}. {apart}, and scenario points are level too, so the place is shared."
