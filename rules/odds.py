"""The exact odds of an attack, summed over every count of Hits."""

from collections.abc import Iterator
from math import comb

from rules.combat import MELTDOWN_DICE, RESULTS, Attack
from rules.dice import FACES, SIDES
from rules.pools import Pool

Chances = list[tuple[int, float]]
NOTHING: Chances = [(0, 1.0)]


def odds(attack: Attack) -> dict[str, float]:
    """The four results add up to 1. `critical` is any Luck Hit, and `removed` is the target's leaving the table."""
    found = dict.fromkeys((*RESULTS, "critical", "removed"), 0.0)
    for hits, critical, chance in _rolls(attack.pool):
        found["critical"] += chance * critical
        effect = attack.critical if critical else ""
        for burns, of_burns in _beating(attack.amount, attack.agility) if effect == "ignite" else NOTHING:
            result = attack.result(hits + burns, critical=critical)
            found[result] += chance * of_burns
            for more_harm, of_harm in _more_harm(attack, effect):
                harm, injuries = attack.after(result, more_harm)
                found["removed"] += chance * of_burns * of_harm * _removed(attack, effect, harm, injuries)
    return found


def _successes(dice: int, chance: float) -> Chances:
    return [(count, comb(dice, count) * chance**count * (1 - chance) ** (dice - count)) for count in range(dice + 1)]


def _beating(dice: int, statistic: int) -> Chances:
    return _successes(dice, (SIDES - statistic) / SIDES)


def _rolls(pool: Pool) -> Iterator[tuple[int, bool, float]]:
    """The Hits, whether a Luck die is among them, and the chance. Each Luck Hit adds a standard die."""
    to_hit = pool.hits(FACES) / SIDES
    for lucky, of_lucky in _successes(pool.luck_dice, to_hit):
        for plain, of_plain in _successes(pool.size - pool.luck_dice + lucky, to_hit):
            yield lucky + plain, lucky > 0, of_lucky * of_plain


def _more_harm(attack: Attack, effect: str) -> Chances:
    if effect in ("poison", "tranquilize"):
        return _beating(attack.amount, attack.endurance)
    return [(1, 1.0)] if effect == "maim" else NOTHING


def _removed(attack: Attack, effect: str, harm: int, injuries: int) -> float:
    if effect == "meltdown" and injuries + 1 == attack.health:
        test = Pool(MELTDOWN_DICE, attack.endurance, attack.target_luck)
        return sum(chance for hits, _, chance in _rolls(test) if hits < harm)
    return injuries >= attack.health
