"""How each table of a night stands now: how far its game has got, who won, and what its crews still owe."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.db.models import TextChoices

from campaigns.core import watches
from campaigns.core.loader import StateLoader, open_steps
from campaigns.core.steps.queries import AnswerableStep, answerable_steps
from campaigns.models import Battle, Night
from campaigns.nights.queries import NightTable, tables
from rosters.models import Crew


class Stage(TextChoices):
    """The API publishes these values."""

    BYE = "bye", "A bye"
    WAITING = "waiting", "Not started"
    PREPARING = "preparing", "Preparing"
    PLAYING = "playing", "Being played"
    REPORTED = "reported", "To confirm"
    DISPUTED = "disputed", "Disputed"
    STORY = "story", "Story Phase"
    DONE = "done", "Done"


@dataclass(frozen=True)
class Debt:
    """The steps that one crew can answer now."""

    crew: Crew
    steps: list[AnswerableStep]

    @property
    def required(self) -> list[str]:
        """The titles of those that it cannot skip."""
        return list(dict.fromkeys(each.question.title for each in self.steps if not each.question.optional))


@dataclass(frozen=True)
class LiveTable:
    table: NightTable
    # 0 unless the game is being followed on the tracker.
    round: int = 0
    debts: list[Debt] = field(default_factory=list)

    @property
    def stage(self) -> Stage:
        if (battle := self.table.battle) is None:
            return Stage.WAITING if self.table.pairing.second else Stage.BYE
        if self.table.pairing.battle_id and battle.is_applied and battle.confirmation == Battle.Confirmation.PENDING:
            return Stage.REPORTED
        return Stage.DISPUTED if battle.confirmation == Battle.Confirmation.DISPUTED else Stage(battle.status)

    @property
    def progress(self) -> str:
        if not (self.round and self.table.battle):
            return self.stage.label
        limit = self.table.battle.rounds or 0
        return f"Round {self.round} of {limit}" if self.round <= limit else f"Round {self.round}"

    @property
    def has_result(self) -> bool:
        """A result that waits to be confirmed is not announced."""
        return self.table.battle is not None and self.table.battle.is_applied

    @property
    def winner(self) -> Crew | None:
        won = self.table.battle.winner_id if self.table.battle and self.has_result else None
        return next((crew for crew in self.table.places.values() if crew.pk == won), None)

    @property
    def result(self) -> str:
        if not self.has_result:
            return ""
        outcome = f"{self.winner.name} won" if self.winner else "A draw"
        if self.table.pairing.battle_id and self.table.battle and self.table.battle.forfeit:
            return f"{outcome} by forfeit"
        report = self.table.battle and self.table.battle.state.report
        return f"{outcome}, {report.scoreline}" if report and report.scores else outcome

    @property
    def score(self) -> str:
        """The two scores, in the order of the table's crews. Empty if no scores are in."""
        report = self.table.battle.state.report if self.table.battle and self.has_result else None
        if not (report and report.scores):
            return ""
        return "–".join(str(report.scores.get(crew.pk, 0)) for crew in self.table.places.values())

    @property
    def takes_result(self) -> bool:
        return self.stage in (Stage.WAITING, Stage.PLAYING)


def live_tables(night: Night) -> list[LiveTable]:
    rounds = dict(watches.tracked_rounds([night.campaign_id]).values_list("pk", "round"))
    return [LiveTable(each, int((each.battle and rounds.get(each.battle.pk)) or 0)) for each in tables(night)]


def with_debts(board: Sequence[LiveTable]) -> list[LiveTable]:
    """Add each table's open steps, which only members may see."""
    crews = {crew.pk for each in board for crew in each.table.places.values()}
    by_crew = defaultdict(list)
    for step in answerable_steps(StateLoader(), open_steps(crews), crews):
        by_crew[step.crew.pk].append(step)

    def debts(table: NightTable) -> list[Debt]:
        found = (Debt(crew, [s for s in by_crew[crew.pk] if _concerns(s, table)]) for crew in table.places.values())
        return [debt for debt in found if debt.steps]

    return [replace(each, debts=debts(each.table)) for each in board]


def _concerns(answerable: AnswerableStep, table: NightTable) -> bool:
    """Until a table starts, it shows the rolls of an earlier battle that hold it up."""
    if table.battle:
        return answerable.step.battle_id == table.battle.pk
    return table.pairing.second is not None and not answerable.question.optional


def tally(board: Sequence[LiveTable]) -> str:
    """Such as "1 of 4 results in"."""
    played = Counter(each.has_result for each in board if each.stage != Stage.BYE)
    total = played.total()
    return f"{played[True]} of {total} result{'' if total == 1 else 's'} in"
