"""What a rolled attack does to the counters of those that it strikes, and of the attacker."""

from rules.combat import RESULTS
from rules.refusal import Refusal
from rules.tracker.fighter import Fighter
from rules.tracker.game import EXHAUSTED, Condition, Strike
from rules.tracker.tabletop import Tabletop
from rules.tracker.throws import Reading, Wound
from rules.words import counted

REAPERS_LUCK_HITS = 2


def verdict(table: Tabletop, reading: Reading, wound: Wound) -> str:
    target = table.fighters[wound.victim.target]
    return f"{counted(reading.hits, 'Hit')} on {target}: {RESULTS[wound.result].removeprefix('A ')}."


def inflict(table: Tabletop, strike: Strike, reading: Reading, shields: dict[int, Fighter], crackshot: int) -> None:
    """`shields` has, for a target with Survivalist, the friend who takes its Harm."""
    attacker, felled = table.fighters[strike.blow.by], False
    for wound in reading.wounds:
        target = table.fighters[wound.victim.target]
        stood, before = not target.incapacitated, target.condition.model_copy()
        table.say(verdict(table, reading, wound))
        _wound(table, target, wound, shields.get(target.id))
        if crackshot and wound.damage:
            target.condition.harm = min(target.condition.harm + crackshot, target.harm_limit)
            table.say(f"{attacker} takes a Fatigue for Crackshot.")
        if target.condition != before and not target.incapacitated:
            say_counters(table, target)
        if strike.full_rules and target.crew != attacker.crew:
            for deed in _deeds(wound, before, target, is_shielded=target.id in shields):
                table.spent(attacker.crew).did(deed)
        felled |= stood and target.incapacitated
    if felled and "grim-reapers-sprint" in strike.perks and reading.luck_hits >= REAPERS_LUCK_HITS:
        attacker.condition.fatigue = max(attacker.condition.fatigue - 1, 0)
        table.say(f"Grim Reaper's Sprint: {attacker} has {attacker.condition.fatigue} Fatigue.")
    if not reading.hits and strike.full_rules:
        table.spent(attacker.crew).failed_a_test = True
    if not reading.hits and "malfunction" in strike.perks:
        table.say(f"Malfunction: {attacker} suffers 1 Harm.")
        attacker.suffer(1)


def _deeds(wound: Wound, before: Condition, target: Fighter, *, is_shielded: bool) -> list[str]:
    """What quest goals ask of an attack."""
    attack = wound.victim.attack
    done = {
        "excess-harm": not is_shielded and before.harm + wound.harm > target.harm_limit,
        "suppress-fatigue": target.condition.fatigue > before.fatigue,
        "meltdown": attack.can_melt(critical=wound.critical),
        "meltdown-injury": wound.melts(min(before.harm + wound.harm * (not is_shielded), target.harm_limit)),
    }
    return [deed for deed, is_done in done.items() if is_done]


def crackshot_of(table: Tabletop, strike: Strike, reading: Reading) -> int:
    """The Harm that the attacker could now add for a Fatigue."""
    attacker = table.fighters[strike.blow.by]
    if reading.wanted or not reading.damage or not attacker.can_act:
        return 0
    return next((each.traits.get("crackshot", 0) for each in attacker.weapons if each.id == strike.blow.weapon), 0)


def pay_for_crackshot(table: Tabletop, strike: Strike, reading: Reading) -> int:
    if not (harm := crackshot_of(table, strike, reading)):
        raise Refusal("Crackshot takes a weapon with that Trait, Damage, and room for a Fatigue.", field="crackshot")
    table.fighters[strike.blow.by].take_fatigue(1, "crackshot")
    return harm


def _wound(table: Tabletop, target: Fighter, wound: Wound, shield: Fighter | None) -> None:
    now = target.condition
    # Counters may have been set since the pool was built.
    attack = wound.victim.attack.model_copy(
        update={"harm": now.harm, "injuries": now.injuries, "health": target.health}
    )
    if shield:
        now.injuries += wound.result == "injury"
        shield.suffer(wound.harm, can_injure=not attack.non_lethal)
        table.say(f"{shield} takes {shield.condition.harm} Harm in its place.")
    else:
        now.harm, now.injuries = attack.after(wound.result, wound.more_harm, critical=wound.critical)
    if wound.melts(now.harm):
        now.injuries += 1
        table.say("Meltdown deals an Injury.")
    now.injuries = min(now.injuries, target.health)
    if wound.endured is not None and target.incapacitated:
        now.used["toughness"] = table.game.round
        if wound.endured:
            now.harm, now.injuries = target.harm_limit, target.health - 1
            table.say(f"Toughness keeps {target} in play.")
    if wound.suppressed:
        now.fatigue = min(now.fatigue + 1, EXHAUSTED)


def say_counters(table: Tabletop, target: Fighter) -> None:
    now = target.condition
    injuries = counted(now.injuries, "Injury", "Injuries")
    table.say(f"{target} has {now.harm} Harm, {injuries} and {now.fatigue} Fatigue.")
