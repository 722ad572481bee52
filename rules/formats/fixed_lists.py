"""What the formats share in which every game starts with the whole list, and changes nothing in it."""

from rules import preparation
from rules.effects import Brief, Remember
from rules.formats.base import Format
from rules.report import Report
from rules.rulebook import Rulebook
from rules.rulebook.tables import Objective
from rules.state import CrewState, State
from rules.steps.base import Consequence, Phase, Step
from rules.steps.objective import briefing_of_lists
from rules.verdict import Verdict


class FixedLists(Format):
    def objectives(self, book: Rulebook) -> list[Objective]:
        return preparation.open_objectives(book)

    def allowances(self, state: State, rating_limit: int) -> list[Consequence]:
        assert state.battle
        spare = {side.crew: rating_limit - side.reputation for side in state.battle.sides}
        return [Remember(crew, {"spare_caps": caps}) for crew, caps in spare.items() if caps > 0]

    def usual_attacker(self, state: State) -> int:
        assert state.battle
        return state.battle.underdog or state.battle.sides[0].crew

    def check_sides(self, objective: str, attacker: CrewState, defender: CrewState, book: Rulebook) -> None:
        """Either list can attack in any game."""

    def brief(self, objective: str, attacker: int, defender: CrewState, book: Rulebook) -> Brief:
        return preparation.brief_away(objective, attacker, defender, book)

    def preparation(self, state: State, book: Rulebook, objective: str | None) -> list[Consequence]:
        assert state.battle
        attacker = self.usual_attacker(state)
        if objective is None:
            return [Step(kind="pick-objective", crew=attacker, phase=Phase.PREPARATION, data={"kind": "any"})]
        return briefing_of_lists(objective, attacker, state.crews[state.battle.other(attacker)], book)

    def outcomes(self, report: Report, verdict: Verdict, state: State, book: Rulebook) -> list[Consequence]:
        return []
