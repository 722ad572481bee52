"""An attack's three moves: declare it, roll its dice, and apply them."""

from typing import Literal

from pydantic import Field

from rules import dice
from rules.combat import MOST_HITS
from rules.refusal import Refusal
from rules.rulebook.base import Frozen
from rules.tracker import throws, wounds
from rules.tracker.fighter import Fighter
from rules.tracker.game import BOOBYTRAP, Blow, Strike, Tally
from rules.tracker.lasting import in_effect
from rules.tracker.planning import Plan, Situation, plan
from rules.tracker.tabletop import Move, Tabletop, require_begun
from rules.tracker.turns import attack_action, take_action
from rules.words import counted, listed


class _Counted(Frozen):
    """A throw's count, in place of its dice."""

    hits: int | None = Field(
        default=None, ge=0, le=MOST_HITS, description="How many dice scored, those of Fortune Smiles included."
    )
    luck_hits: int = Field(
        default=0, ge=0, le=dice.SIDES, description="With `hits`: at least this many of them were Luck dice."
    )

    def tally(self, table: Tabletop, throw: throws.Throw) -> None:
        assert table.game.strike
        assert self.hits is not None
        if self.hits > throw.most_hits:
            raise Refusal(f"{throw.name} can score {counted(throw.most_hits, 'Hit')} at most.", field="hits")
        if self.luck_hits > (most := min(throw.luck_dice, self.hits)):
            has = f"{counted(self.hits, 'Hit')} and {counted(throw.luck_dice, 'Luck die', 'Luck dice')}"
            raise Refusal(f"With {has}, there can be {counted(most, 'Luck Hit')} at most.", field="luck_hits")
        lucky = max(self.luck_hits, throw.fewest_luck_hits(self.hits))
        table.game.strike.rolls.append(Tally(hits=self.hits, luck_hits=lucky))
        table.say(f"{throw.name}: {counted(self.hits, 'Hit')}{f', {lucky} of them Luck' * bool(lucky)}.")

    def require_one_way(self, *, has_dice: bool) -> None:
        if self.hits is not None and has_dice:
            raise Refusal("Give the Hits or have dice rolled, not both.", field="hits")
        if self.hits is None and self.luck_hits:
            raise Refusal("Give the Hits as well as the Luck Hits.", field="hits")


class Declare(Move, Situation, _Counted):
    """Take the Action and its Fatigue, and build the pool. The dice come next, unless `hits` gives their count."""

    move: Literal["attack"] = "attack"
    free: bool = Field(default=False, description="It is no Action, costs no Fatigue, and can come in any Turn.")
    roll: bool = Field(default=False, description="The server rolls all of its dice at once.")

    def make(self, table: Tabletop) -> None:
        self.require_one_way(has_dice=self.roll)
        planned = plan(table, self)
        attacker, weapon = planned.attacker, planned.weapon
        self._pay(table, planned)
        blow = table.game.last_blow = Blow(by=attacker.id, weapon=weapon.id)
        first, *others = planned.victims
        strike = table.game.strike = Strike(
            **dict(first),
            blow=blow,
            others=others,
            full_rules=self.full_rules,
            perks=planned.perks,
            reminders=planned.reminders,
        )
        struck, size = listed(map(str, planned.targets)), counted(planned.attack.pool.size, "die", "dice")
        table.say(f"{attacker} attacks {struck} with {weapon.name}: {size}.")
        if self.hits is not None and (throw := throws.read(strike).wanted):
            self.tally(table, throw)

    def _pay(self, table: Tabletop, planned: Plan) -> None:
        attacker, weapon = planned.attacker, planned.weapon
        attacker.use(weapon)
        if weapon is attacker.trap and (sprung := in_effect(table, attacker.crew, BOOBYTRAP)):
            sprung.over = True
        elif not self.free:
            take_action(table, attacker, attack_action(weapon), weapon, fatigue=1 + planned.more_fatigue)
        elif planned.more_fatigue:
            attacker.take_fatigue(planned.more_fatigue, "aim")
        for fighter in planned.tiring:
            fighter.take_fatigue(1, "supporters")
        if "adaptable" in planned.perks:
            attacker.condition.used["adaptable"] = table.game.round


class _MidAttack(Move):
    def check_moment(self, table: Tabletop) -> None:
        require_begun(table)
        if not table.game.strike:
            raise Refusal("No attack is being rolled. Declare one first.")


class RollDice(_MidAttack, _Counted):
    """The next throw of the attack, Luck dice first, or only its `hits`."""

    move: Literal["roll"] = "roll"
    dice: tuple[int, ...] = Field(default=(), max_length=100)
    roll: bool = Field(default=False, description="The server rolls all the dice that are still to come.")

    def make(self, table: Tabletop) -> None:
        assert table.game.strike
        throw = throws.read(table.game.strike).wanted
        if throw is None:
            raise Refusal("All the dice of this attack are rolled. Apply it.", code="already-done")
        self.require_one_way(has_dice=self.roll or bool(self.dice))
        if self.hits is not None:
            self.tally(table, throw)
        elif self.dice or not self.roll:
            self._enter(table, throw)

    def _enter(self, table: Tabletop, throw: throws.Throw) -> None:
        assert table.game.strike
        faces = dice.read(self.dice)
        if len(faces) != throw.count:
            wanted = counted(throw.count, "die", "dice")
            raise Refusal(f"{throw.name} takes {wanted}, and you gave {len(faces)}.", field="dice")
        table.game.strike.rolls.append(faces)
        table.say(f"{throw.name}: {listed(map(str, faces))}{', rolled by the server' * self.roll}.")


class Apply(_MidAttack):
    """Put the attack's damage on its targets."""

    move: Literal["apply"] = "apply"
    redirect: int = Field(default=0, description="With Survivalist, the friend who takes the first target's Harm.")
    redirects: dict[int, int] = Field(default={}, description="The same for any target: its id, and the friend's.")
    crackshot: bool = Field(default=False, description="The attacker takes a Fatigue to add its Crackshot's Harm.")
    drop: bool = Field(default=False, description="Apply nothing. The Action stays taken.")

    def make(self, table: Tabletop) -> None:
        strike = table.game.strike
        assert strike
        reading = throws.read(strike)
        if self.drop:
            table.say(f"The attack on {table.fighters[strike.target]} is dropped.")
        elif reading.wanted:
            raise Refusal(f"There are dice still to roll: {reading.wanted.name}.")
        else:
            table.game.last_blow = strike.blow if reading.hits else None
            shielding = self._shields(table, strike)
            more_harm = wounds.pay_for_crackshot(table, strike, reading) if self.crackshot else 0
            wounds.inflict(table, strike, reading, shielding, more_harm)
        table.game.strike = None

    def _shields(self, table: Tabletop, strike: Strike) -> dict[int, Fighter]:
        chosen: dict[int, Fighter] = {}
        for pk, by in (self.redirects | ({strike.target: self.redirect} if self.redirect else {})).items():
            target, friend = table.fighter(pk, "redirects"), table.fighter(by, "redirect")
            if friend not in shields(table, pk) or friend in chosen.values():
                why = "It takes a target with Survivalist, Harm from the attack, and a friend who has none"
                raise Refusal(f"{friend} cannot take the Harm for {target}. {why}.", field="redirect")
            chosen[pk] = friend
        return chosen


def shields(table: Tabletop, target: int = 0) -> list[Fighter]:
    """Who could take the rolled attack's Harm through Survivalist, if near enough: by default, the first target's."""
    assert table.game.strike
    fighter, reading = table.fighters[target or table.game.strike.target], throws.read(table.game.strike)
    harmed = {wound.victim.target for wound in reading.wounds if wound.harm}
    if reading.wanted or not (fighter.has("survivalist") and fighter.id in harmed):
        return []
    return [friend for friend in table.friends_of(fighter) if not (friend.condition.harm or friend.id in harmed)]
