"""The exact odds of an attack, summed over every count of Hits."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import Any

from rules.combat import POISONS, RESULTS, Attack, Result
from rules.dice import SIDES
from rules.pools import Pool

Chances = list[tuple[int, float]]


def odds(attack: Attack) -> dict[str, float]:
    """The four results add up to 1. `critical` is a Luck Hit that stands, and `removed` the target's leaving play."""
    found = dict.fromkeys((*RESULTS, "critical", "removed"), 0.0)
    for result, critical, harm, injuries, chance in _outcomes(attack):
        found[result] += chance
        found["critical"] += chance * critical
        found["removed"] += chance * _removed(attack, harm, injuries, critical=critical)
    if attack.toughness:
        found["removed"] *= _fewer_hits(attack, 1)
    return found


def removed_within(attack: Attack, times: int) -> float:
    """The chance that this attack, made up to `times` times, removes a target that has no Toughness.

    Harm and Injuries carry over from one attack to the next.
    """
    standing = {(attack.harm, attack.injuries): 1.0}
    removed, sent = 0.0, attack.model_dump_json()
    for _ in range(times):
        before, standing = standing, defaultdict(float)
        for wounds, chance in before.items():
            for (harm, injuries), of_wounds in _wounds(sent, *wounds).items():
                if injuries >= attack.health:
                    removed += chance * of_wounds
                else:
                    standing[harm, injuries] += chance * of_wounds
    return removed


@lru_cache(maxsize=4096)
def _wounds(sent: str, harm: int, injuries: int) -> dict[tuple[int, int], float]:
    """The chance of each Harm and Injuries after one attack, which comes as JSON so that it can be a cache key."""
    attack = Attack.model_validate_json(sent).model_copy(update={"harm": harm, "injuries": injuries})
    found: defaultdict[tuple[int, int], float] = defaultdict(float)
    for _, critical, harm, injuries, chance in _outcomes(attack):
        removed = _removed(attack, harm, injuries, critical=critical)
        found[0, attack.health] += chance * removed
        if removed < 1:
            found[harm, injuries] += chance * (1 - removed)
    return found


def _outcomes(attack: Attack) -> Iterator[tuple[Result, bool, int, int, float]]:
    """Each way that it can go: the result, whether it is critical, the target's Harm and Injuries, and the chance."""
    rolls: defaultdict[tuple[int, bool], float] = defaultdict(float)
    stands = [0.0, *(_fewer_hits(attack, than) if attack.odd_anatomy else 1.0 for than in range(1, SIDES + 1))]
    for hits, lucky, chance in _rolls(attack.pool, attack.fortune):
        rolls[hits, True] += chance * stands[lucky]
        rolls[hits, False] += chance * (1 - stands[lucky])
    for (hits, critical), chance in rolls.items():
        effects = attack.effects if critical else {}
        for burns, of_burns in _beating(effects.get("ignite", 0), attack.agility):
            result = attack.result(attack.damage(hits) + burns, critical=critical)
            for poisoned, of_poison in _beating(sum(effects.get(each, 0) for each in POISONS), attack.endurance):
                harm, injuries = attack.after(result, poisoned + ("maim" in effects), critical=critical)
                yield result, critical, harm, injuries, chance * of_burns * of_poison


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
