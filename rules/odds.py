"""The exact odds of an attack, summed over every count of Hits."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from math import comb
from typing import Any

from rules.combat import POISONS, RESULTS, Attack
from rules.dice import SIDES
from rules.pools import Pool

Chances = list[tuple[int, float]]


def odds(attack: Attack) -> dict[str, float]:
    """The four results add up to 1. `critical` is a Luck Hit that stands, and `removed` the target's leaving play."""
    found = dict.fromkeys((*RESULTS, "critical", "removed"), 0.0)
    rolls: defaultdict[tuple[int, bool], float] = defaultdict(float)
    stands = [0.0, *(_fewer_hits(attack, than) if attack.odd_anatomy else 1.0 for than in range(1, SIDES + 1))]
    for hits, lucky, chance in _rolls(attack.pool, attack.fortune):
        rolls[hits, True] += chance * stands[lucky]
        rolls[hits, False] += chance * (1 - stands[lucky])
    for (hits, critical), chance in rolls.items():
        found["critical"] += chance * critical
        effects = attack.effects if critical else {}
        for burns, of_burns in _beating(effects.get("ignite", 0), attack.agility):
            result = attack.result(attack.damage(hits) + burns, critical=critical)
            found[result] += chance * of_burns
            for poisoned, of_poison in _beating(sum(effects.get(each, 0) for each in POISONS), attack.endurance):
                harm, injuries = attack.after(result, poisoned + ("maim" in effects), critical=critical)
                found["removed"] += chance * of_burns * of_poison * _removed(attack, harm, injuries, critical=critical)
    if attack.toughness:
        found["removed"] *= _fewer_hits(attack, 1)
    return found


def _successes(dice: int, chance: float) -> Chances:
    return [(count, comb(dice, count) * chance**count * (1 - chance) ** (dice - count)) for count in range(dice + 1)]


def _beating(dice: int, statistic: int) -> Chances:
    return _successes(dice, (SIDES - statistic) / SIDES)


def _rolls(pool: Pool, fortune: int = 1) -> Iterator[tuple[int, int, float]]:
    """The Hits, the Luck Hits among them, and the chance. Each Luck Hit adds `fortune` standard dice."""
    to_hit = pool.chance_per_die
    for lucky, of_lucky in _successes(pool.luck_dice, to_hit):
        for plain, of_plain in _successes(pool.size - pool.luck_dice + lucky * fortune, to_hit):
            yield lucky + plain, lucky, of_lucky * of_plain


def _fewer_hits(attack: Attack, than: int) -> float:
    """In the target's own test."""
    return sum(chance for hits, _, chance in _rolls(attack.saving_pool) if hits < than)


def _removed(attack: Attack, harm: int, injuries: int, *, critical: bool) -> float:
    if attack.can_melt(critical=critical) and injuries + 1 == attack.health:
        return _fewer_hits(attack, harm)
    return injuries >= attack.health


def shares(attack: Attack) -> dict[str, Any]:
    """The odds in per cent. `bar` lays the four results end to end, each with its name, start and width."""
    percent = {name: 100 * chance for name, chance in odds(attack).items()}
    starts = accumulate((percent[result] for result in RESULTS), initial=0.0)
    bar = [(result, RESULTS[result], start, percent[result]) for result, start in zip(RESULTS, starts, strict=False)]
    return {**percent, "bar": bar}
