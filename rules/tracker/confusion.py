"""The Confusion test that friends of a fallen model may have to take. It is offered, and nothing waits for it."""

from typing import Literal

from pydantic import Field

from rules.pools import Pool
from rules.refusal import Refusal
from rules.tracker.fighter import Fighter
from rules.tracker.game import EXHAUSTED
from rules.tracker.tabletop import Move, Tabletop, require_begun

CONFUSION_DICE = 2
# These moves show that play has gone on, and so withdraw the offer.
PLAYING_ON = ("act", "attack", "rummage", "pass")
Outcome = Literal["passed", "fatigue", "fled"]
OUTCOMES: dict[Outcome, str] = {"passed": "Passed", "fatigue": "Failed: a Fatigue", "fled": "Failed: it flees"}


def offered(table: Tabletop) -> list[Fighter]:
    """Who takes the test, if near enough to the model that fell."""
    return [] if table.is_over else [each for each in table.all_standing if each.condition.confused]


def withdraw(table: Tabletop) -> None:
    for fighter in table.fighters.values():
        fighter.condition.confused = False


def pool_of(fighter: Fighter) -> Pool:
    return Pool(CONFUSION_DICE, fighter.stat("I"), fighter.stat("L"))


def wiser_leader(table: Tabletop, fighter: Fighter) -> Fighter | None:
    """The Natural Leader whose higher Intelligence it can test on, if it is in that model's Control Area."""
    friends = (each for each in table.all_standing if each.crew == fighter.crew)
    leaders = [each for each in friends if each.has("natural-leader") and each.stat("I") > fighter.stat("I")]
    return max(leaders, key=lambda each: each.stat("I"), default=None)


class Confusion(Move):
    """Enter how a model's Confusion test went. Without `model`, say that nobody else takes one."""

    move: Literal["confusion"] = "confusion"
    model: int = 0
    outcome: Outcome = Field(default="passed", description="A model that has `fled` counts as Incapacitated.")

    def check_moment(self, table: Tabletop) -> None:
        require_begun(table)

    def make(self, table: Tabletop) -> None:
        if not self.model:
            if self.outcome != "passed":
                raise Refusal("Say which model failed its Confusion test.", field="model")
            withdraw(table)
            table.say("Nobody else tests for Confusion.")
            return
        fighter = table.fighter(self.model)
        fighter.require_standing("model")
        fighter.condition.confused = False
        fighter.condition.confusion_tests += 1
        if self.outcome == "passed":
            table.spent(fighter.crew).did("pass-confusion")
            table.say(f"{fighter} passes its Confusion test.")
        else:
            self._fail(table, fighter)

    def _fail(self, table: Tabletop, fighter: Fighter) -> None:
        now = fighter.condition
        if fighter.is_never_confused:
            raise Refusal(f"{fighter} never fails a Confusion test.", field="outcome")
        table.spent(fighter.crew).failed_a_test = True
        table.spent(table.battle.other(fighter.crew)).did("enemy-fails-confusion")
        if self.outcome == "fatigue":
            if not fighter.is_hardy:
                now.fatigue = min(now.fatigue + 1, EXHAUSTED)
            table.say(f"{fighter} fails its Confusion test, and has {now.fatigue} Fatigue.")
        elif fighter.has("mythical"):
            raise Refusal(f"{fighter} is Mythical, and never flees.", field="outcome")
        else:
            now.injuries, now.fled = fighter.health, True
            table.say(f"{fighter} fails its Confusion test, and flees.")
