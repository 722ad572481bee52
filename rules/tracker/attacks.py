"""An attack's three moves: declare it, roll its dice, and apply them."""

from typing import Literal

from pydantic import Field

from rules import dice
from rules.combat import RESULTS
from rules.refusal import Refusal
from rules.tracker import throws
from rules.tracker.fighter import Fighter
from rules.tracker.game import EXHAUSTED, Blow, Strike
from rules.tracker.planning import Situation, plan
from rules.tracker.tabletop import Move, Tabletop, require_begun
from rules.tracker.turns import attack_action, take_action
from rules.words import counted, listed


class Declare(Move, Situation):
    """Take the Action and its Fatigue, and build the pool. The dice come next."""

    move: Literal["attack"] = "attack"
    free: bool = Field(default=False, description="It is no Action, costs no Fatigue, and can come in any Turn.")
    roll: bool = Field(default=False, description="The server rolls all of its dice at once.")

    def make(self, table: Tabletop) -> None:
        planned = plan(table, self)
        attacker, weapon, target = planned.attacker, planned.weapon, planned.target
        if not self.free:
            take_action(table, attacker, attack_action(weapon), weapon, fatigue=1 + planned.aims)
        elif planned.aims:
            attacker.take_fatigue(1, "aim")
        for friend in planned.supporters:
            friend.take_fatigue(1, "supporters")
        blow = table.game.last_blow = Blow(by=attacker.id, weapon=weapon.id)
        table.game.strike = Strike(
            blow=blow,
            target=target.id,
            attack=planned.attack,
            intelligence=target.stat("I"),
            reminders=planned.reminders,
        )
        table.say(
            f"{attacker} attacks {target} with {weapon.name}: {counted(planned.attack.pool.size, 'die', 'dice')}."
        )


class _MidAttack(Move):
    def check_moment(self, table: Tabletop) -> None:
        require_begun(table)
        if not table.game.strike:
            raise Refusal("No attack is being rolled. Declare one first.")


class RollDice(_MidAttack):
    """The next throw of the attack, Luck dice first."""

    move: Literal["roll"] = "roll"
    dice: tuple[int, ...] = Field(default=(), max_length=100)
    roll: bool = Field(default=False, description="The server rolls all the dice that are still to come.")

    def make(self, table: Tabletop) -> None:
        assert table.game.strike
        throw = throws.read(table.game.strike).wanted
        if throw is None:
            raise Refusal("All the dice of this attack are rolled. Apply it.", code="already-done")
        if self.roll and not self.dice:
            return
        faces = dice.read(self.dice)
        if len(faces) != throw.count:
            wanted = counted(throw.count, "die", "dice")
            raise Refusal(f"{throw.name} takes {wanted}, and you gave {len(faces)}.", field="dice")
        table.game.strike.rolls.append(faces)
        table.say(f"{throw.name}: {listed(map(str, faces))}{', rolled by the server' * self.roll}.")


class Apply(_MidAttack):
    """Put the attack's damage on the target."""

    move: Literal["apply"] = "apply"
    redirect: int = Field(default=0, description="With Survivalist, the friend who takes the Harm.")
    drop: bool = Field(default=False, description="Apply nothing. The Action stays taken.")

    def make(self, table: Tabletop) -> None:
        strike = table.game.strike
        assert strike
        target, reading = table.fighters[strike.target], throws.read(strike)
        if self.drop:
            table.say(f"The attack on {target} is dropped.")
        elif reading.wanted:
            raise Refusal(f"There are dice still to roll: {reading.wanted.name}.")
        else:
            shield = self._shield(table, target) if self.redirect else None
            table.say(f"{counted(reading.hits, 'Hit')} on {target}: {RESULTS[reading.result].removeprefix('A ')}.")
            _wound(table, strike, reading, shield)
        table.game.strike = None

    def _shield(self, table: Tabletop, target: Fighter) -> Fighter:
        friend = table.fighter(self.redirect, "redirect")
        if friend not in shields(table):
            why = "It takes a target with Survivalist, Harm from the attack, and a friend who has none"
            raise Refusal(f"{friend} cannot take the Harm for {target}. {why}.", field="redirect")
        return friend


def _harm_dealt(reading: throws.Reading) -> int:
    return (reading.result in ("harm", "injury")) + reading.more_harm


def shields(table: Tabletop) -> list[Fighter]:
    """Who could take the rolled attack's Harm through Survivalist, if they are near enough."""
    assert table.game.strike
    target, reading = table.fighters[table.game.strike.target], throws.read(table.game.strike)
    if reading.wanted or not (target.has("survivalist") and _harm_dealt(reading)):
        return []
    return [friend for friend in table.friends_of(target) if not friend.condition.harm]


def _wound(table: Tabletop, strike: Strike, reading: throws.Reading, shield: Fighter | None) -> None:
    target = table.fighters[strike.target]
    now = target.condition
    before = now.model_copy()
    # Counters may have been set since the pool was built.
    attack = strike.attack.model_copy(update={"harm": now.harm, "injuries": now.injuries, "health": target.health})
    if shield:
        now.injuries += reading.result == "injury"
        shield.condition.harm = min(_harm_dealt(reading), shield.harm_limit)
        shield.condition.injuries += _harm_dealt(reading) > shield.harm_limit
        table.say(f"{shield} takes {shield.condition.harm} Harm in its place.")
    else:
        now.harm, now.injuries = attack.after(reading.result, reading.more_harm, critical=reading.critical)
    if reading.resisted is not None and reading.resisted < now.harm:
        now.injuries += 1
        table.say("Meltdown deals an Injury.")
    now.injuries = min(now.injuries, target.health)
    if reading.suppressed:
        now.fatigue = min(now.fatigue + 1, EXHAUSTED)
    if now != before and not target.incapacitated:
        injuries = counted(now.injuries, "Injury", "Injuries")
        table.say(f"{target} has {now.harm} Harm, {injuries} and {now.fatigue} Fatigue.")
