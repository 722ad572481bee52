"""What the formats share in which every game starts with the whole list, and changes nothing in it."""

from rules.formats.base import Format
from rules.report import Report
from rules.rulebook import Rulebook
from rules.state import State
from rules.steps.base import Consequence, Phase, Step
from rules.steps.objective import briefing
from rules.verdict import Verdict


class FixedLists(Format):
    def preparation(self, state: State, book: Rulebook, objective: str | None) -> list[Consequence]:
        assert state.battle
        attacker = state.battle.underdog or state.battle.sides[0].crew
        if objective is None:
            return [Step(kind="pick-objective", crew=attacker, phase=Phase.PREPARATION, data={"kind": "encounter"})]
        return briefing(objective, attacker, state.crews[state.battle.other(attacker)], book)

    def outcomes(self, report: Report, verdict: Verdict, state: State, book: Rulebook) -> list[Consequence]:
        return []
