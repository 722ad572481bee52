"""The Core Rulebook's campaign, in which crews grow and rivals meet until one is wiped out."""

from rules import preparation
from rules.effects import Brief
from rules.formats.base import Format
from rules.outcomes import story_outcomes
from rules.report import Report
from rules.rulebook import Rulebook
from rules.rulebook.tables import Objective
from rules.state import BattleState, CrewState, State
from rules.steps.base import Consequence
from rules.steps.objective import opening
from rules.verdict import Verdict


class Reach(Format):
    id, name = "reach", "League"
    has_progression = True

    def forced_objective(self, battle: BattleState, book: Rulebook) -> str | None:
        anyone_ready = any(side.ready_to_ascend for side in battle.sides)
        return preparation.forced_objective(battle.sides[0].meeting, anyone_ready, book.values)

    def objectives(self, book: Rulebook) -> list[Objective]:
        return list(book.core_objectives.values())

    def check_sides(self, objective: str, attacker: CrewState, defender: CrewState, book: Rulebook) -> None:
        preparation.check_played_sides(objective, attacker, defender, book)

    def brief(self, objective: str, attacker: int, defender: CrewState, book: Rulebook) -> Brief:
        return preparation.brief(objective, attacker, defender, book)

    def preparation(self, state: State, book: Rulebook, objective: str | None) -> list[Consequence]:
        return opening(state, objective, book)

    def outcomes(self, report: Report, verdict: Verdict, state: State, book: Rulebook) -> list[Consequence]:
        return story_outcomes(report, verdict, state, book)
