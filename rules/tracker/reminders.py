"""The Traits and Perks that bear on an attack and are not worked out for the players."""

from collections.abc import Iterable, Sequence

from rules.profile import CarriedWeapon
from rules.rulebook.base import Entry
from rules.tracker.fighter import Fighter
from rules.tracker.game import MAKESHIFT
from rules.tracker.tabletop import Tabletop

COMPUTED = {
    *("cqb", "storm", "fast", "aim", "wind-up", "unwieldy", "selective-fire"),
    *("maim", "pierce", "suppress", "ignite", "poison", "meltdown"),
}
# What `full_rules` works out as well, by itself or from a tick.
FULLY_COMPUTED = {
    *("area", "pulse", "non-lethal", "slow", "one-and-done", "bladed", "big-swing", "crackshot", "overwhelm"),
    *("creative-projectiles", "showstopper", "lone-wanderer", "adaptable", "four-leaf-clover", "better-criticals"),
    *("grim-reapers-sprint", "atoms-glow", "try-outs", "know-your-enemy", "vats", "okey-dokey", "steady-aim"),
    *("overwatch", "penetrator", "called-shot", "rifleman", "trigonometry", "sensor-array", "basher", "big-leagues"),
    *("rule-no-1-read-the-manual", "wide-swings", "odd-anatomy", "toughness", "moving-target", "hardy", "machine"),
    *("power-armor", "hit-the-deck", "malfunction", "eye-catching", "lend-luck", "recon-sensors", "omens", "selfless"),
    "disposable",
}

_ATTACKING = {
    *("lone-wanderer", "adaptable", "four-leaf-clover", "bloody-mess", "grim-reapers-sprint", "better-criticals"),
    *("atoms-glow", "try-outs", "know-your-enemy", "vats", "okey-dokey", "making-a-withdrawal", "unstable"),
}
SHOOTING = _ATTACKING | {
    *("steady-aim", "grenadier", "hobble", "sniper", "overwatch", "penetrator", "called-shot", "rifleman"),
    *("trigonometry", "gunslinger", "fire-and-move", "point-blank", "mind-control", "sensor-array", "parting-shot"),
    *("reflexes", "rule-no-1-read-the-manual", "cheater"),
}
BRAWLING = _ATTACKING | {
    "basher",
    "big-leagues",
    "mancatcher",
    "charge",
    "wide-swings",
    "blitz",
    "cannibal",
    "hook-arm",
}

_DEFENDING = {
    *("odd-anatomy", "toughness", "moving-target", "self-destruct", "disposable", "zip-of-nuka-cola", "unstoppable"),
    *("hardy", "power-armor", "machine"),
}
SHOT_AT = _DEFENDING | {"unassuming", "hit-the-deck", "malfunction", "ricochet", "eye-catching", "stealth-boy"}

# These act from a distance, so it is enough that anybody on the table has one.
OF_FRIENDS = {False: {"lend-luck"}, True: {"lend-luck", "awareness", "recon-sensors"}}
OF_ENEMIES = {False: {"omens"}, True: {"omens", "bullet-magnet", "selfless", "prove-your-worth"}}


def reminders(
    table: Tabletop, attacker: Fighter, weapon: CarriedWeapon, targets: Sequence[Fighter], *, full_rules: bool
) -> list[str]:
    computed = COMPUTED | FULLY_COMPUTED if full_rules else COMPUTED
    book, shoots = table.book, weapon.type != "melee"
    keywords = [
        f"{known[keyword].written(value)}: {known[keyword].text}"
        for held, known in ((weapon.traits | weapon.modes, book.traits), (weapon.criticals, book.critical_effects))
        for keyword, value in held.items()
        if keyword not in computed
    ]
    if weapon.id == MAKESHIFT and attacker.bears("bladed") and not full_rules:
        keywords.append(f"{book.traits['bladed'].name}: {book.traits['bladed'].text}")
    # What a house rule's own Perk does is unknown, so it may bear on any attack.
    housed = {perk.id for perk in book.perks.values() if perk.source == "house"}
    bearers = [
        (attacker, housed | (SHOOTING if shoots else BRAWLING)),
        *((target, housed | OF_ENEMIES[shoots] | (SHOT_AT if shoots else _DEFENDING)) for target in targets),
        *((friend, OF_FRIENDS[shoots]) for friend in table.friends_of(attacker)),
        *((enemy, OF_ENEMIES[shoots]) for enemy in table.friends_of(targets[0]) if enemy not in targets),
    ]
    return keywords + [
        f"{perk.name} ({fighter}): {perk.text}"
        for fighter, perks in bearers
        for perk in _held(table, fighter, perks - computed)
    ]


def _held(table: Tabletop, fighter: Fighter, wanted: set[str]) -> Iterable[Entry]:
    return (table.book.perks[perk] for perk in fighter.member.profile.perks if perk in wanted)
