"""Chems, setting any counter directly, and saying who Incapacitated a model."""

from typing import Literal

from pydantic import Field

from rules.dice import SIDES
from rules.refusal import Refusal
from rules.rulebook.base import find
from rules.rulebook.equipment import Chem
from rules.state import CrewState
from rules.tracker import scoring
from rules.tracker.fighter import Fighter
from rules.tracker.game import EXHAUSTED, Blow
from rules.tracker.tabletop import Move, Tabletop, require_begun, require_running
from rules.tracker.turns import give_turn
from rules.words import listed

STIMPAK = 2
# The Chems that change a model's counters. Any other is only counted, and its text shown.
DOSED = ("stimpak", "jet", "med-x")
LARGEST_COUNTER = 99


def _held(table: Tabletop, crew: CrewState, wanted: str) -> Chem:
    if wanted not in (held := table.chems_left(crew.id)):
        raise Refusal(f"{crew.name} brought no “{wanted}”. It has {listed(held) or 'no Chems'}.", field="chem")
    return table.book.chems[wanted]


class SpendChem(Move):
    """Use a dose on a model. A Stimpak, Jet or Med-X changes its counters."""

    move: Literal["chem"] = "chem"
    model: int
    chem: str = Field(max_length=120)

    def check_moment(self, table: Tabletop) -> None:
        require_running(table)

    def make(self, table: Tabletop) -> None:
        fighter = table.fighter(self.model)
        fighter.require_standing("model")
        crew = table.crews[fighter.crew]
        chem = _held(table, crew, self.chem)
        if not table.chems_left(crew.id)[chem.id]:
            raise Refusal(f"{crew.name} has no {chem.name} left.", field="chem")
        if fighter.has("machine"):
            raise Refusal(f"{fighter} is a Machine, and cannot use Chems.", field="model")
        used = table.spent(crew.id).chems
        used[chem.id] = used.get(chem.id, 0) + 1
        table.say(f"{fighter} uses {chem.name}. {self._dose(fighter) if chem.id in DOSED else chem.text}")

    def _dose(self, fighter: Fighter) -> str:
        if self.chem == "stimpak":
            return f"It recovers {fighter.recover(STIMPAK)} Harm."
        if self.chem == "jet":
            fighter.condition.fatigue = max(fighter.condition.fatigue - 1, 0)
            return f"It has {fighter.condition.fatigue} Fatigue."
        fighter.condition.more_health += 1
        return f"It has {fighter.health} Health."


class SetCounter(Move):
    """Set a counter, whatever the rules would say.

    `fatigue`, `harm`, `injuries` and `health` need `model`. `ploys`, `doses` (with `chem`), `score` (with `way`) and
    the switches `initiative`, `turn`, `passed`, `retreated` and `failed` (a test, for Failing Forward) need `crew`.
    `round` and the switch `ended` need neither. A switch is 1 or 0.
    """

    move: Literal["set"] = "set"
    counter: Literal[
        "fatigue", "harm", "injuries", "health",
        "ploys", "doses", "initiative", "turn", "passed", "retreated", "failed", "score",
        "round", "ended",
    ]  # fmt: skip
    value: int
    model: int = 0
    crew: int = 0
    chem: str = Field(default="", max_length=120)
    way: str = Field(default="", max_length=120, description="The `id` of a row of the crew's `scoring`.")
    by: int | None = Field(
        default=None,
        description="Who felled it: an enemy, or 0 for nobody. Left out: the last attacker, unless that one missed.",
    )

    def check_moment(self, table: Tabletop) -> None:
        require_begun(table)

    def make(self, table: Tabletop) -> None:
        if self.counter in ("fatigue", "harm", "injuries", "health"):
            self._of_model(table, table.fighter(self._given("model")))
        elif self.counter in ("ploys", "doses"):
            self._of_supplies(table, table.crew(self._given("crew")))
        elif self.counter == "score":
            self._of_score(table, table.crew(self._given("crew")))
        elif self.counter == "failed":
            crew = table.crew(self._given("crew"))
            table.spent(crew.id).failed_a_test = bool(self._within(0, 1))
            table.say(f"{crew.name} has failed {'a test, and is Failing Forward' if self.value else 'no test'}.")
        elif self.counter == "round":
            table.game.round = self._within(1, LARGEST_COUNTER)
            table.say(f"The Round is set to {self.value}.")
        elif self.counter == "ended":
            table.game.ended = bool(self._within(0, 1))
            table.say("The game is over." if self.value else "The game goes on.")
        else:
            self._of_order(table, table.crew(self._given("crew")), on=bool(self._within(0, 1)))

    def _given(self, field: Literal["model", "crew"]) -> int:
        if field not in self.model_fields_set:
            raise Refusal(f"Say which {field}'s {self.counter} to set.", field=field)
        return self.model if field == "model" else self.crew

    def _within(self, least: int, most: int) -> int:
        if not least <= self.value <= most:
            raise Refusal(f"{self.counter.capitalize()} goes from {least} to {most} here.", field="value")
        return self.value

    def _of_model(self, table: Tabletop, fighter: Fighter) -> None:
        if self.counter == "health":
            fighter.condition.more_health = self._within(1, SIDES) - fighter.member.profile.health
            fighter.condition.injuries = min(fighter.condition.injuries, fighter.health)
        else:
            most = {"fatigue": EXHAUSTED, "harm": fighter.harm_limit, "injuries": fighter.health}[self.counter]
            setattr(fighter.condition, self.counter, self._within(0, most))
        if self.by is not None and fighter.incapacitated:
            table.game.last_blow = _blow(table, fighter, self.by, "")
        table.say(f"{fighter}: {self.counter.capitalize()} set to {self.value}.")

    def _of_supplies(self, table: Tabletop, crew: CrewState) -> None:
        spent, left = table.spent(crew.id), self._within(0, LARGEST_COUNTER)
        if self.counter == "ploys":
            spent.ploys = table.ploys_given(crew.id) - left
            table.say(f"{crew.name}: Ploy Tokens set to {left}.")
        else:
            chem = _held(table, crew, self.chem)
            spent.chems[chem.id] = table.chems_held(crew.id)[chem.id] - left
            table.say(f"{crew.name}: doses of {chem.name} set to {left}.")

    def _of_score(self, table: Tabletop, crew: CrewState) -> None:
        kept = {way.id: way for way in scoring.ways(table, crew.id) if not way.fact}
        way = find(kept, self.way, f"a count that {crew.name} keeps in this game", field="way")
        table.spent(crew.id).scored[way.id] = self._within(0, way.most)
        if way.first_to_down and self.value:
            table.spent(table.battle.other(crew.id)).scored.pop(way.id, None)
        table.say(f"{crew.name}: {way.name} set to {self.value}. Its score is {scoring.scores(table)[crew.id]}.")

    def _of_order(self, table: Tabletop, crew: CrewState, *, on: bool) -> None:
        game, other = table.game, table.battle.other(crew.id)
        chosen = table.crews[crew.id if on else other]
        if self.counter == "initiative":
            game.initiative = chosen.id
            table.say(f"{chosen.name} has the Initiative.")
        elif self.counter == "turn":
            give_turn(table, chosen.id)
            table.say(f"{chosen.name} takes the next Turn.")
        elif self.counter == "retreated":
            if on or game.retreated == crew.id:
                game.retreated = crew.id if on else None
            table.say(f"{crew.name} has {'' if on else 'not '}Retreated.")
        elif on and other in game.passed:
            raise Refusal(f"With both crews Passed the Round ends. Tap Pass for {crew.name} instead.", field="crew")
        else:
            game.passed = [each for each in game.passed if each != crew.id] + [crew.id] * on
            if on and game.turn == crew.id:
                give_turn(table, other)
            table.say(f"{crew.name} has {'' if on else 'not '}Passed.")


def _blow(table: Tabletop, victim: Fighter, by: int, weapon: str) -> Blow | None:
    if not by:
        return None
    attacker = table.fighter(by, "by")
    if attacker.crew == victim.crew:
        raise Refusal(f"{attacker} is a friend of {victim}. Credit an enemy, or nobody.", field="by")
    return Blow(by=attacker.id, weapon=attacker.weapon(weapon).id if weapon else "")


class Credit(Move):
    """Say who Incapacitated a model."""

    move: Literal["credit"] = "credit"
    model: int
    by: int = Field(description="An enemy, or 0 for nobody.")
    weapon: str = Field(default="", max_length=120)

    def check_moment(self, table: Tabletop) -> None:
        require_begun(table)

    def make(self, table: Tabletop) -> None:
        fighter = table.fighter(self.model)
        if not fighter.incapacitated:
            raise Refusal(f"{fighter} is not Incapacitated.", field="model")
        blow = fighter.condition.fell_to = _blow(table, fighter, self.by, self.weapon)
        table.say(f"{table.fighters[blow.by] if blow else 'Nobody'} is credited with Incapacitating {fighter}.")
