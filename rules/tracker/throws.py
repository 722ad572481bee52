"""Reads an attack's dice, throw by throw, and says which throw comes next."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil

from rules.combat import POISONS, Result
from rules.dice import SIDES
from rules.pools import Pool
from rules.tracker.game import Strike, Tally, Victim


@dataclass(frozen=True)
class Throw:
    name: str
    count: int
    counts: str
    luck_dice: int = 0
    # The dice that each Luck Hit adds.
    fortune: int = 1
    # Whether the Luck Hits change anything, beyond the dice that they add.
    luck_matters: bool = False

    @property
    def most_hits(self) -> int:
        return self.count + self.luck_dice * self.fortune

    def fewest_luck_hits(self, hits: int) -> int:
        """Past what the standard dice can score, the Hits must come from Luck dice and from the dice they add."""
        return max(ceil((hits - self.count + self.luck_dice) / (1 + self.fortune)), 0)


@dataclass(frozen=True)
class Die:
    face: int
    scores: bool
    lucky: bool


@dataclass
class Wound:
    """What the attack does to one model."""

    victim: Victim
    critical: bool = False
    damage: int = 0
    result: Result = "miss"
    more_harm: int = 0
    suppressed: bool = False
    # The Hits of its test against Meltdown, and whether it passed the one for Toughness, if it took them.
    resisted: int | None = None
    endured: bool | None = None

    @property
    def endurance(self) -> int:
        """What the Damage was compared with."""
        return self.victim.attack.after_pierce(critical=self.critical)

    @property
    def harm(self) -> int:
        return (self.result in ("harm", "injury")) + self.more_harm

    def melts(self, harm: int) -> bool:
        """Whether Meltdown injures a target that is left with this much Harm."""
        return self.resisted is not None and self.resisted < harm


@dataclass
class Reading:
    """While a throw is `wanted`, what would follow from it is not filled in. A tallied throw is not in `thrown`."""

    wounds: list[Wound]
    thrown: list[tuple[Throw, list[Die]]] = field(default_factory=list)
    wanted: Throw | None = None
    hits: int = 0
    luck_hits: int = 0

    @property
    def critical(self) -> bool:
        return self.wounds[0].critical

    @property
    def damage(self) -> int:
        return self.wounds[0].damage

    @property
    def result(self) -> Result:
        return self.wounds[0].result


class _NotThrown(Exception):
    pass


def read(strike: Strike) -> Reading:
    reader = _Reader(strike)
    with suppress(_NotThrown):
        reader.read()
    return reader.reading


class _Reader:
    def __init__(self, strike: Strike) -> None:
        self.strike, self.rolls = strike, iter(strike.rolls)
        self.reading = Reading([Wound(victim) for victim in strike.victims])

    def read(self) -> None:
        found, strike = self.reading, self.strike
        matters = "grim-reapers-sprint" in strike.perks or any(each.attack.effects for each in strike.victims)
        found.hits, found.luck_hits = self.test("The attack", strike.attack.pool, strike.attack.fortune, matters)
        for wound in found.wounds:
            self.damage(wound)
            if wound.result != "incapacitated" and wound.critical:
                self.side_effects(wound)
            if wound.victim.attack.toughness and _would_fall(wound):
                wound.endured = self.saving(wound, "Toughness") > 0

    def damage(self, wound: Wound) -> None:
        found, attack = self.reading, wound.victim.attack
        wound.critical = found.luck_hits > 0
        if wound.critical and attack.odd_anatomy and attack.effects:
            wound.critical = self.saving(wound, "Odd Anatomy") < found.luck_hits
        burns = self.beating(wound, "ignite", "Agility", attack.agility) if wound.critical else 0
        wound.damage = attack.damage(found.hits) + burns
        wound.result = attack.result(wound.damage, critical=wound.critical)

    def side_effects(self, wound: Wound) -> None:
        attack = wound.victim.attack
        poisoned = sum(self.beating(wound, poison, "Endurance", attack.endurance) for poison in POISONS)
        wound.more_harm = ("maim" in attack.effects) + poisoned
        wound.suppressed = bool(self.beating(wound, "suppress", "Intelligence", wound.victim.intelligence))
        if attack.can_melt(critical=True):
            wound.resisted = self.saving(wound, "Meltdown")

    def saving(self, wound: Wound, why: str) -> int:
        return self.test(f"{wound.victim.name or 'The target'}'s {why} test", wound.victim.attack.saving_pool)[0]

    def test(self, name: str, pool: Pool, fortune: int = 1, luck_matters: bool = False) -> tuple[int, int]:
        """The Hits, Fortune Smiles included, and the Luck Hits among them."""
        counts = f"{min(pool.target, SIDES - 1)} or less Hits"

        def hits(die: int) -> bool:
            return bool(pool.hits([die]))

        throw = Throw(name, pool.size, counts, pool.luck_dice, fortune, luck_matters and pool.luck_dice > 0)
        first, is_whole = self.throw(throw, hits)
        more, _ = self.throw(Throw("Fortune Smiles", 0 if is_whole else first.luck_hits * fortune, counts), hits)
        return first.hits + more.hits, first.luck_hits

    def beating(self, wound: Wound, effect: str, statistic: str, value: int) -> int:
        victim = wound.victim
        name = effect.capitalize() + (f" on {victim.name}" if victim.name else "")
        throw = Throw(name, victim.attack.effects.get(effect, 0), f"over {statistic} {value} counts")
        return self.throw(throw, lambda die: die > value)[0].hits

    def throw(self, throw: Throw, scores: Callable[[int], bool]) -> tuple[Tally, bool]:
        """What it scored, and whether that is a player's own count, which includes Fortune Smiles."""
        if not throw.count:
            return Tally(hits=0), False
        if (given := next(self.rolls, None)) is None:
            self.reading.wanted = throw
            raise _NotThrown
        if isinstance(given, Tally):
            return given, True
        dice = [Die(face, scores(face), place < throw.luck_dice) for place, face in enumerate(given)]
        self.reading.thrown.append((throw, dice))
        scoring = [die for die in dice if die.scores]
        return Tally(hits=len(scoring), luck_hits=sum(die.lucky for die in scoring)), False


def _would_fall(wound: Wound) -> bool:
    attack = wound.victim.attack
    harm, injuries = attack.after(wound.result, wound.more_harm, critical=wound.critical)
    return injuries + wound.melts(harm) >= attack.health
