"""Rounds, Turns and Actions."""

from typing import Literal

from pydantic import Field

from rules.profile import CarriedWeapon
from rules.refusal import Refusal
from rules.tracker import lasting
from rules.tracker.fighter import Fighter
from rules.tracker.game import ACTIONS, Action, Blow, Taken
from rules.tracker.tabletop import Move, Tabletop

PATCH_UP, MEDIC_PATCH_UP = 2, 3
ATTACKS = ("open-fire", "brawl")
FAST_ATTACKS = 2
# Perks that do something as a Round starts or ends.
BETWEEN_ROUNDS = ("lifegiver", "mythical", "devious", "unstoppable", "fat-man-launcher", "mysterious-stranger")


def attack_action(weapon: CarriedWeapon) -> Action:
    return "brawl" if weapon.type == "melee" else "open-fire"


def activate(table: Tabletop, fighter: Fighter) -> None:
    """Acting with another model ends the Turn of the one before it."""
    game = table.game
    fighter.require_standing("model")
    if game.active == fighter.id:
        return
    if game.active:
        table.end_turn()
    if fighter.crew in game.passed:
        raise Refusal(f"{table.crews[fighter.crew].name} has Passed for this Round.", field="model")
    if fighter.crew != game.turn:
        raise Refusal(f"{table.crews[table.battle.other(fighter.crew)].name} takes the next Turn.", field="model")
    game.active = fighter.id
    lasting.start_turn(table)


def give_turn(table: Tabletop, crew: int) -> None:
    game = table.game
    game.turn, game.active, game.taken = crew, None, []
    game.passed = [each for each in game.passed if each != crew]


def take_action(table: Tabletop, fighter: Fighter, action: Action, weapon: CarriedWeapon | None, fatigue: int) -> None:
    used = weapon.id if weapon else ""
    if lasting.takes_ordered_action(table, fighter):
        fighter.require_standing("model")
    else:
        activate(table, fighter)
        _require_unused(table, fighter, action, weapon)
        table.game.taken.append(Taken(action=action, weapon=used))
    fighter.take_fatigue(fatigue)
    table.game.last_blow = Blow(by=fighter.id, weapon=used) if action in ATTACKS else None


def _require_unused(table: Tabletop, fighter: Fighter, action: Action, weapon: CarriedWeapon | None) -> None:
    earlier = [each.weapon for each in table.game.taken if each.action == action and action != "other"]
    is_fast = weapon and (fighter.is_fast_with(weapon) or lasting.is_professional(table, fighter, weapon))
    if earlier and not (weapon and is_fast and set(earlier) == {weapon.id} and len(earlier) < FAST_ATTACKS):
        but = " Only a Fast weapon attacks twice." if weapon else ""
        raise Refusal(f"{fighter} has used {ACTIONS[action]} in this Turn already.{but}", field="action")


class Begin(Move):
    """Start Round 1."""

    move: Literal["begin"] = "begin"
    crew: int = Field(description="It has the Initiative.")

    def check_moment(self, table: Tabletop) -> None:
        if table.game.round:
            raise Refusal("The game has begun already.", code="already-done")

    def make(self, table: Tabletop) -> None:
        crew = table.crew(self.crew)
        table.game.round, table.game.initiative, table.game.turn = 1, crew.id, crew.id
        table.say(f"Round 1 begins, and {crew.name} has the Initiative.")


class Act(Move):
    """Take an Action and its Fatigue. An attack made this way is only marked, for players who do their own sums."""

    move: Literal["act"] = "act"
    model: int
    action: Action
    hurry: bool = Field(default=False, description="With Get Moving.")
    patient: int = Field(default=0, description="With a Medic's Patch Up, the friend who is treated.")
    weapon: str = Field(default="", max_length=120, description="With Open Fire or Brawl.")
    full_rules: bool = Field(default=False, description="Refuse a Slow or One & Done weapon that has been used.")

    def make(self, table: Tabletop) -> None:
        fighter = table.fighter(self.model)
        if self.hurry and self.action != "get-moving":
            raise Refusal("Only Get Moving can be Hurried.", field="hurry")
        weapon = self._weapon(fighter) if self.action in ATTACKS else None
        if weapon:
            if self.full_rules:
                fighter.require_unspent(weapon)
            fighter.use(weapon)
        take_action(table, fighter, self.action, weapon, fatigue=1 + self.hurry)
        if self.action == "patch-up":
            self._patch_up(table, fighter)
        else:
            how = ", Hurrying" if self.hurry else f" with {weapon.name}" if weapon else ""
            table.say(f"{fighter}: {ACTIONS[self.action]}{how}.")

    def _weapon(self, fighter: Fighter) -> CarriedWeapon | None:
        """None for a model that has nothing of the kind, as when it fires an enemy's gun with Mind Control."""
        own = (weapon for weapon in fighter.weapons if weapon is not fighter.trap)
        fitting = [weapon for weapon in own if attack_action(weapon) == self.action]
        if not self.weapon and len(fitting) > 1:
            raise Refusal(f"Say which weapon {fighter} uses.", field="weapon")
        weapon = fighter.weapon(self.weapon) if self.weapon else next(iter(fitting), None)
        if weapon and weapon not in fitting:
            raise Refusal(f"{weapon.name} is used with {ACTIONS[attack_action(weapon)]}.", field="weapon")
        return weapon

    def _patch_up(self, table: Tabletop, fighter: Fighter) -> None:
        patient = table.fighter(self.patient, "patient") if self.patient else fighter
        patient.require_standing("patient")
        if patient is not fighter and not (fighter.has("medic") and patient.crew == fighter.crew):
            raise Refusal("Only a Medic can Patch Up another model, and only a friend.", field="patient")
        recovered = patient.recover(MEDIC_PATCH_UP if fighter.has("medic") else PATCH_UP)
        table.say(f"{fighter}: Patch Up. {patient} recovers {recovered} Harm.")


class EndTurn(Move):
    """Stop before the model is Exhausted."""

    move: Literal["end-turn"] = "end-turn"
    model: int

    def make(self, table: Tabletop) -> None:
        fighter = table.fighter(self.model)
        if table.game.active != fighter.id:
            raise Refusal(f"{fighter} is not in the middle of a Turn.", field="model")
        table.end_turn()
        table.say(f"{fighter} ends its Turn.")


class Pass(Move):
    """Take no more Turns in this Round, which ends when both crews have Passed."""

    move: Literal["pass"] = "pass"
    crew: int

    def make(self, table: Tabletop) -> None:
        game, crew = table.game, table.crew(self.crew)
        if crew.id in game.passed:
            raise Refusal(f"{crew.name} has Passed already.", field="crew")
        if game.active:
            table.end_turn()
        if game.turn != crew.id:
            raise Refusal(
                f"{table.crews[table.battle.other(crew.id)].name} takes a Turn or Passes first.", field="crew"
            )
        game.passed.append(crew.id)
        game.last_blow = None
        table.say(f"{crew.name} Passes.")
        table.end_turn()
        if table.tracked <= set(game.passed):
            _end_round(table)


def _end_round(table: Tabletop) -> None:
    game = table.game
    lasting.end_round(table)
    for fighter in table.fighters.values():
        fighter.condition.fatigue = 0
    game.initiative = game.turn = game.passed[0]
    game.passed = []
    if table.rounds is not None and game.round >= table.rounds:
        game.ended = True
        table.say(f"Round {game.round} was the last, so the game is over.")
        return
    game.round += 1
    table.say(f"Round {game.round}: all Fatigue is gone, and {table.crews[game.turn].name} has the Initiative.")
    for fighter in (each for each in table.fighters.values() if not each.incapacitated):
        for perk in (table.book.perks[perk] for perk in BETWEEN_ROUNDS if fighter.has(perk)):
            table.say(f"Remember {perk.name} for {fighter}: {perk.text}")


class Retreat(Move):
    """End the game by leaving the table."""

    move: Literal["retreat"] = "retreat"
    crew: int

    def make(self, table: Tabletop) -> None:
        crew = table.crew(self.crew)
        table.game.retreated = crew.id
        table.say(f"{crew.name} Retreats, so the game is over.")


class EndGame(Move):
    """End the game before its last Round, as an Objective may."""

    move: Literal["end"] = "end"

    def make(self, table: Tabletop) -> None:
        table.game.ended = True
        table.say(f"The game ends in Round {table.game.round}.")
