"""From an attacker, a weapon, a target and what is true of them, to a pool in which every die has its reason."""

from dataclasses import dataclass
from typing import Annotated, cast

from pydantic import Field

from rules.combat import Attack, attack_of
from rules.dice import SIDES
from rules.profile import CarriedWeapon
from rules.refusal import Refusal
from rules.rulebook.base import Frozen
from rules.rulebook.equipment import Keywords
from rules.terms import STAT_NAMES, Stat
from rules.tracker.fighter import Fighter
from rules.tracker.reminders import reminders
from rules.tracker.tabletop import Tabletop
from rules.words import counted

CHARGE, WIND_UP = 1, 2
Adjustment = Annotated[int, Field(ge=-SIDES, le=SIDES)]


class Situation(Frozen):
    """What only the players can see. A tick that does not fit the weapon is ignored."""

    model: int
    weapon: str = Field(max_length=120)
    target: int
    wide_open: bool = False
    out_of_range: bool = False
    half_range: bool = False
    aim: bool = False
    supporters: tuple[int, ...] = Field(default=(), max_length=SIDES, description="Friends who give Supporting Fire.")
    charged: bool = Field(default=False, description="It moved into Engagement in this Turn.")
    friends_engaged: int = Field(default=0, ge=0, le=SIDES)
    mode: str = Field(default="", max_length=120, description="The Trait chosen with Selective Fire.")
    unlucky: bool = Field(default=False, description="For any reason but range.")
    more_dice: Adjustment = Field(default=0, description="This and the next three are for Perks, Ploys and Chems.")
    more_stat: Adjustment = 0
    more_luck: Adjustment = 0
    more_endurance: Adjustment = 0


@dataclass(frozen=True)
class Plan:
    attacker: Fighter
    weapon: CarriedWeapon
    target: Fighter
    attack: Attack
    # Each part of the pool: how many dice, and why. A part of 0 dice explains why there are no more.
    parts: list[tuple[int, str]]
    aims: bool
    supporters: list[Fighter]
    reminders: list[str]


def plan(table: Tabletop, seen: Situation) -> Plan:
    attacker, target = table.fighter(seen.model), table.fighter(seen.target, "target")
    attacker.require_standing("model")
    target.require_standing("target")
    if target is attacker:
        raise Refusal(f"{attacker} cannot attack itself.", field="target")
    weapon = attacker.weapon(seen.weapon)
    traits, shoots = _traits(weapon, seen.mode), weapon.type != "melee"
    if shoots and seen.out_of_range:
        _check_long_shot(weapon, traits, seen)
    unlucky = seen.unlucky or (shoots and seen.out_of_range)
    denied = _why_no_bonus(attacker, traits, seen, unlucky)
    supporters = _supporters(table, attacker, seen) if shoots and not denied else []
    bonuses = _shooting(traits, seen, supporters) if shoots else _brawling(traits, seen)
    bonuses = [] if denied else [part for part in [*bonuses, (seen.more_dice, "Perks, Ploys or Chems")] if part[0]]
    if (bonus := sum(dice for dice, _ in bonuses)) < 0:
        raise Refusal(f"There are only {bonus - seen.more_dice} Bonus Dice to take away.", field="more_dice")
    assert weapon.test
    stat = cast(Stat, weapon.test[-1])
    values = {
        "test": weapon.test,
        "stat": _bounded(attacker.stat(stat) + seen.more_stat),
        "luck": _bounded(attacker.stat("L") + seen.more_luck, least=0),
        "bonus": bonus,
        "unlucky": unlucky,
        "no_bonus": bool(denied),
        "criticals": {
            effect: _bounded(int(x), least=0) for effect, x in weapon.criticals.items() if _bites(effect, target)
        },
        "starter_harm": not table.book.values.injury_harm_overflows,
    }
    attack = attack_of(values | _defence(target, seen), table.book)
    pool = attack.pool
    parts = [
        (pool.luck_dice, f"Luck {'die' if pool.luck_dice == 1 else 'dice'}, for Luck {attack.luck}"),
        (
            pool.dice - pool.luck_dice,
            f"standard, to make up the {weapon.test} test on {STAT_NAMES[stat]} {attack.stat}",
        ),
        *bonuses,
        (0 if denied else attack.harm, f"Harm on {target}"),
    ]
    return Plan(
        attacker=attacker,
        weapon=weapon,
        target=target,
        attack=attack,
        parts=[part for part in parts if part[0]] + [(0, denied)] * bool(denied),
        aims=shoots and seen.aim and "aim" in traits and not denied,
        supporters=supporters,
        reminders=reminders(table, attacker, weapon, target),
    )


def _bounded(value: int, least: int = 1) -> int:
    return min(max(value, least), SIDES)


def _traits(weapon: CarriedWeapon, mode: str) -> Keywords:
    if mode and weapon.modes and mode not in weapon.modes:
        raise Refusal(f"{weapon.name} fires as {' or '.join(weapon.modes)}, not as “{mode}”.", field="mode")
    return weapon.traits | {trait: value for trait, value in weapon.modes.items() if trait == mode}


def _check_long_shot(weapon: CarriedWeapon, traits: Keywords, seen: Situation) -> None:
    if "cqb" in traits:
        raise Refusal(f"{weapon.name} is CQB, so it cannot fire past its range.", field="out_of_range")
    if seen.half_range:
        raise Refusal("A target cannot be both out of range and within half of it.", field="half_range")


def _why_no_bonus(attacker: Fighter, traits: Keywords, seen: Situation, unlucky: bool) -> str:
    if unlucky:
        return f"{'It is' if seen.unlucky else 'Out of range, so'} Unlucky: no Luck dice and no Bonus Dice"
    if attacker.stat("S") < traits.get("unwieldy", 0):
        return f"Unwieldy ({traits['unwieldy']}) with Strength {attacker.stat('S')}: no Bonus Dice"
    return next((f"{trait.capitalize()}: no Bonus Dice" for trait in ("area", "pulse") if trait in traits), "")


def _supporters(table: Tabletop, attacker: Fighter, seen: Situation) -> list[Fighter]:
    supporters = [table.fighter(friend, "supporters") for friend in dict.fromkeys(seen.supporters)]
    if len(supporters) > (most := attacker.stat("C")):
        can = counted(most, "friend")
        raise Refusal(f"With Charisma {most}, {attacker} can have Supporting Fire from {can}.", field="supporters")
    for friend in supporters:
        if friend not in table.friends_of(attacker) or friend.exhausted:
            raise Refusal(f"{friend} cannot support: it takes a friend who can still act.", field="supporters")
    return supporters


def _shooting(traits: Keywords, seen: Situation, supporters: list[Fighter]) -> list[tuple[int, str]]:
    return [
        (int(seen.wide_open), "Wide Open"),
        (seen.half_range * traits.get("storm", 0), "Storm, within half range"),
        (seen.aim * traits.get("aim", 0), "Aim, for 1 more Fatigue"),
        *((1, f"Supporting Fire from {friend}, who takes a Fatigue") for friend in supporters),
    ]


def _brawling(traits: Keywords, seen: Situation) -> list[tuple[int, str]]:
    dice, why = (WIND_UP, "Charged, with Wind Up") if "wind-up" in traits else (CHARGE, "Charged")
    return [(seen.charged * dice, why), (seen.friends_engaged, "Friends Engaged with the target")]


def _bites(effect: str, target: Fighter) -> bool:
    if effect == "suppress":
        return not target.has("hardy", "power-armor")
    return not (effect in ("poison", "tranquilize") and target.has("machine"))


def _defence(target: Fighter, seen: Situation) -> dict[str, object]:
    return {
        "endurance": _bounded(target.stat("E") + seen.more_endurance),
        "health": target.health,
        "injuries": target.condition.injuries,
        "harm": min(target.condition.harm, target.harm_limit),
        "harm_limit": target.harm_limit,
        "agility": _bounded(target.stat("A")),
        "target_luck": _bounded(target.stat("L"), least=0),
    }
