"""What a Ploy goes on doing after it is used."""

from rules.profile import CarriedWeapon
from rules.tracker.fighter import Fighter
from rules.tracker.game import BOOBYTRAP
from rules.tracker.supplies import PloyUse
from rules.tracker.tabletop import Tabletop

PROFESSIONAL, CHAIN, OH_YEAH = "thats-real-professional", "the-chain-that-binds", "oh-yeah"
HERD, FOG, NEXT_STAGE, EASY_TARGET = "thin-the-herd", "the-fog-thickens", "the-next-stage", "easy-target"


def in_effect(table: Tabletop, crew: int, ploy: str) -> PloyUse | None:
    """The crew's use of the Ploy in this Round."""
    uses = table.spent(crew).uses
    return next((use for use in uses if use.ploy == ploy and use.round == table.game.round and not use.over), None)


def in_effect_for_all(table: Tabletop, ploy: str) -> bool:
    """For a Ploy that binds both crews, whichever used it."""
    return any(in_effect(table, crew, ploy) for crew in table.crews)


def is_under(table: Tabletop, fighter: Fighter, ploy: str) -> bool:
    use = in_effect(table, fighter.crew, ploy)
    return use is not None and fighter.id in use.models


def is_professional_rifle(weapon: CarriedWeapon) -> bool:
    return weapon.id.endswith(("combat-rifle", "handmade-rifle"))


def is_professional(table: Tabletop, fighter: Fighter, weapon: CarriedWeapon) -> bool:
    return is_professional_rifle(weapon) and table.game.active == fighter.id and is_under(table, fighter, PROFESSIONAL)


def start_turn(table: Tabletop) -> None:
    for crew in table.crews:
        for ploy in (PROFESSIONAL, CHAIN, BOOBYTRAP):
            if use := in_effect(table, crew, ploy):
                use.over = True


def takes_ordered_action(table: Tabletop, fighter: Fighter) -> bool:
    """Uses up the Action that The Chain That Binds gave the model, if it has one."""
    use = in_effect(table, fighter.crew, CHAIN)
    if use is None or fighter.id not in use.models:
        return False
    use.models.remove(fighter.id)
    return True


def end_round(table: Tabletop) -> None:
    for fighter in table.fighters.values():
        if is_under(table, fighter, OH_YEAH) and not fighter.incapacitated:
            fighter.condition.injuries = fighter.health
            table.say(f"Oh Yeah! wears off for {fighter}.")
