"""The steps of Battle Preparation that settle the Underdog and the Objective."""

from dataclasses import replace

from rules import preparation
from rules.effects import Note, SetHazard, SetUnderdog
from rules.rulebook import Rulebook
from rules.rulebook.equipment import Hazard
from rules.rulebook.tables import RowEffect
from rules.state import CrewState, State
from rules.steps.base import Answer, Consequence, Kind, Option, Outcome, Phase, Question, Step
from rules.steps.perks import spend_scouting_points
from rules.steps.rows import verb
from rules.steps.tables import chosen_row, row_outcome, table_question
from rules.terms import amount
from rules.words import listed


def opening(state: State, forced: str | None, book: Rulebook) -> list[Consequence]:
    """What follows the rival marks. `forced` is Annihilation or Ascension, where one is due."""
    assert state.battle
    battle = state.battle
    if battle.underdog is None:
        return [Step(kind="roll-off", crew=battle.sides[0].crew, phase=Phase.PREPARATION, data={"forced": forced})]
    if forced:
        attacker = preparation.forced_attacker(forced, battle.sides, battle.underdog)
        assert attacker is not None
        return briefing(forced, attacker, state.crews[battle.other(attacker)], book)
    return [Step(kind="rescue", crew=battle.underdog, phase=Phase.PREPARATION)]


def briefing(objective: str, attacker: int, defender: CrewState, book: Rulebook) -> list[Consequence]:
    brief = preparation.brief(objective, attacker, defender, book)
    hazard = [] if brief.home_turf_of else [Step(kind="hazard", crew=attacker, phase=Phase.ADVANTAGES)]
    return [
        brief,
        *hazard,
        *(Step(kind="advantages", crew=crew, phase=Phase.ADVANTAGES) for crew in (attacker, defender.id)),
    ]


def briefing_of_lists(objective: str, attacker: int, defender: CrewState, book: Rulebook) -> list[Consequence]:
    """A scenario lays out its own table, so it has no Hazard."""
    kinds = ["hazard"] * (book.objectives[objective].kind != "scenario") + ["advantages"]
    steps = [(kind, attacker) for kind in kinds] + [("advantages", defender.id)]
    return [
        preparation.brief_away(objective, attacker, defender, book),
        *(Step(kind=kind, crew=crew, phase=Phase.ADVANTAGES) for kind, crew in steps),
    ]


def _dog(at: Kind, which: str | None) -> CrewState:
    assert at.battle.underdog is not None
    return at.state.crews[at.battle.underdog if which == "underdog" else at.battle.other(at.battle.underdog)]


def _encounter(at: Kind) -> Step:
    return Step(kind="pick-objective", crew=_dog(at, "underdog").id, data={"kind": "encounter"})


@verb("raid")
def raid(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    raider = _dog(at, effect.by)
    target = at.state.crews[at.battle.other(raider.id)]
    if target.nomadic:
        return [
            Note(f"{target.name} is Nomadic and cannot be raided: the crews meet in the Wasteland."),
            _encounter(at),
        ]
    return [Step(kind="pick-objective", crew=raider.id, data={"kind": "raid"})]


@verb("offer-raid")
def offer_raid(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    return [Step(kind="raid-offer", crew=_dog(at, effect.by).id)]


class RollOff(Kind, ids=["roll-off"]):
    def ask(self) -> Question:
        return Question(
            title="Roll off for Underdog",
            prompt=f"The Reputations are equal. Roll a die for {self.crew.name}, then one for {self.opponent.name}: "
            "the lower is the Underdog.",
            input="dice",
            dice=2,
            options=[Option(str(crew.id), f"{crew.name} is the Underdog") for crew in (self.crew, self.opponent)],
        )

    def answer(self, answer: Answer) -> Outcome:
        if answer.dice and answer.dice[0] == answer.dice[1]:
            return Outcome("A tie", [self.next("roll-off", **self.data)], "Roll again.")
        if answer.dice:
            underdog = self.crew if answer.dice[0] < answer.dice[1] else self.opponent
        else:
            underdog = self.state.crews[int(answer.choice or 0)]
        settled = replace(self.state, battle=replace(self.battle, underdog=underdog.id))
        following = opening(settled, self.data["forced"], self.book)
        return Outcome(f"{underdog.name} is the Underdog", [SetUnderdog(underdog.id), *following])


class Rescue(Kind, ids=["rescue"]):
    """Put to the Underdog and then the Overdog, if the other holds its Captive; then comes the roll."""

    def ask(self) -> Question | None:
        held = preparation.held_by(self.crew, self.opponent)
        if not held or "rescue" not in self.book.objectives:
            return None
        return Question(
            title="Rescue?",
            prompt=f"{self.opponent.name} holds {listed(each.name for each in held)}. You can attack to free them.",
            options=[
                Option("rescue", "Play Rescue", "It takes the place of the Objective roll."),
                Option("roll", "Not this time", "The Objective is rolled as usual."),
            ],
            caution=self.book.rulings["rescue"].text,
        )

    def answer(self, answer: Answer) -> Outcome:
        if answer.choice == "rescue":
            return Outcome(consequences=briefing("rescue", self.crew.id, self.opponent, self.book))
        return self.unanswered()

    def unanswered(self) -> Outcome:
        if self.crew.id == self.battle.underdog:
            return Outcome(consequences=[Step(kind="rescue", crew=self.opponent.id)])
        return Outcome(consequences=[self.next("objective")])


class ObjectiveRoll(Kind, ids=["objective"]):
    def ask(self) -> Question:
        prompt = f"{self.crew.name} is the Overdog, and rolls to see where the crews meet."
        return table_question(self.book.tables["objective"], "Objective roll", prompt)

    def answer(self, answer: Answer) -> Outcome:
        row = chosen_row(self.book.tables["objective"], answer)
        outcome = row_outcome(self, row)
        return outcome if outcome.steps else replace(outcome, consequences=[*outcome.effects, _encounter(self)])


class RaidOffer(Kind, ids=["raid-offer"]):
    def ask(self) -> Question | None:
        if self.obstacle:
            return None
        cost = amount(self.values.raid_cost, "scouting_points")
        return Question(
            title="Raid?",
            prompt=f"{self.crew.name} can pay {cost} to raid the Home Turf of {self.opponent.name}.",
            options=[
                Option("raid", f"Pay {cost} and raid", f"You have {self.crew.holds('scouting_points')}."),
                Option("encounter", "Meet in the Wasteland", "The Underdog attacks, and picks the Objective."),
            ],
        )

    @property
    def obstacle(self) -> str:
        if self.opponent.nomadic:
            return f"{self.opponent.name} is Nomadic and cannot be raided"
        if self.crew.holds("scouting_points") < self.values.raid_cost:
            return f"{self.crew.name} lacks the {amount(self.values.raid_cost, 'scouting_points')} for a raid"
        return ""

    def answer(self, answer: Answer) -> Outcome:
        if answer.choice == "encounter":
            return Outcome(consequences=[_encounter(self)])
        paid = spend_scouting_points(self, self.values.raid_cost, "a raid")
        return Outcome(consequences=[*paid, self.next("pick-objective", kind="raid")])

    def unanswered(self) -> Outcome:
        return Outcome(consequences=[Note(f"{self.obstacle}: the crews meet in the Wasteland."), _encounter(self)])


class PickObjective(Kind, ids=["pick-objective"]):
    def ask(self) -> Question:
        if not self.battle.has_progression:
            return Question(
                title="Pick the game",
                prompt=f"{self.crew.name} attacks, and picks a scenario or an Objective.",
                options=[
                    Option(each.id, each.name, preparation.objective_text(each, has_progression=False))
                    for each in preparation.open_objectives(self.book)
                ],
            )
        raiding = self.data["kind"] == "raid"
        where = f"on the Home Turf of {self.opponent.name}" if raiding else "in the Wasteland"
        objectives = (each for each in self.book.objectives.values() if each.kind == self.data["kind"])
        return Question(
            title="Pick the Objective",
            prompt=f"{self.crew.name} attacks {where}, and picks the Objective.",
            options=[Option(each.id, each.name, each.text) for each in objectives],
            caution="" if raiding else self.book.rulings["encounter"].text,
        )

    def answer(self, answer: Answer) -> Outcome:
        begin = briefing if self.battle.has_progression else briefing_of_lists
        return Outcome(consequences=begin(str(answer.choice), self.crew.id, self.opponent, self.book))


def hazard_question(book: Rulebook, prompt: str, skip: str) -> Question:
    return Question(
        title="Hazard",
        prompt=prompt,
        input="dice",
        dice=1,
        options=[Option(each.id, each.name, each.text, faces=str(each.face or "")) for each in book.hazards.values()],
        skip=skip,
        caution="No source gives the result of a 10, so we read it as no Hazard.",
    )


def chosen_hazard(book: Rulebook, answer: Answer) -> Hazard:
    if answer.choice:
        return book.hazards[answer.choice]
    return next(hazard for hazard in book.hazards.values() if hazard.face == answer.die)


class WastelandHazard(Kind, ids=["hazard"]):
    def ask(self) -> Question:
        return hazard_question(self.book, "Roll or pick the Hazard of this stretch of Wasteland.", "Not now")

    def answer(self, answer: Answer) -> Outcome:
        hazard = chosen_hazard(self.book, answer)
        return Outcome(hazard.name, [SetHazard(hazard.id)], hazard.text, result=hazard.id)
