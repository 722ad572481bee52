"""Reads an attack's dice, throw by throw, and says which throw comes next."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from rules.combat import MELTDOWN_DICE, POISONS, Result
from rules.dice import SIDES
from rules.pools import Pool
from rules.tracker.game import Strike


@dataclass(frozen=True)
class Throw:
    name: str
    count: int
    counts: str
    luck_dice: int = 0


@dataclass(frozen=True)
class Die:
    face: int
    scores: bool
    lucky: bool


@dataclass
class Reading:
    """While a throw is `wanted`, what would follow from it is not filled in."""

    thrown: list[tuple[Throw, list[Die]]] = field(default_factory=list)
    wanted: Throw | None = None
    hits: int = 0
    critical: bool = False
    damage: int = 0
    result: Result = "miss"
    more_harm: int = 0
    suppressed: bool = False
    # The Hits of the target's test against Meltdown, if it took one.
    resisted: int | None = None


class _NotThrown(Exception):
    pass


def read(strike: Strike) -> Reading:
    reader = _Reader(strike)
    with suppress(_NotThrown):
        reader.read()
    return reader.reading


class _Reader:
    def __init__(self, strike: Strike) -> None:
        self.strike, self.attack, self.rolls, self.reading = strike, strike.attack, iter(strike.rolls), Reading()

    def read(self) -> None:
        found, attack = self.reading, self.attack
        found.hits, found.critical = self.test("The attack", attack.pool)
        effects = attack.effects if found.critical else {}
        found.damage = found.hits + self.beating("Ignite", effects.get("ignite", 0), "Agility", attack.agility)
        found.result = attack.result(found.damage, critical=found.critical)
        if found.result == "incapacitated":
            return
        found.more_harm = ("maim" in effects) + sum(
            self.beating(poison.capitalize(), effects.get(poison, 0), "Endurance", attack.endurance)
            for poison in POISONS
        )
        wits = self.strike.intelligence
        found.suppressed = bool(self.beating("Suppress", effects.get("suppress", 0), "Intelligence", wits))
        if "meltdown" in effects:
            found.resisted, _ = self.test(
                "The target's Meltdown test", Pool(MELTDOWN_DICE, attack.endurance, attack.target_luck)
            )

    def test(self, name: str, pool: Pool) -> tuple[int, bool]:
        """The Hits, Fortune Smiles included, and whether a Luck die is among them."""
        counts = f"{min(pool.target, SIDES - 1)} or less Hits"

        def hits(die: int) -> bool:
            return bool(pool.hits([die]))

        dice = self.throw(Throw(name, pool.size, counts, pool.luck_dice), hits)
        lucky = sum(die.scores and die.lucky for die in dice)
        more = self.throw(Throw("Fortune Smiles", lucky, counts), hits)
        return sum(die.scores for die in dice + more), lucky > 0

    def beating(self, name: str, count: int, statistic: str, value: int) -> int:
        throw = Throw(name, count, f"over {statistic} {value} counts")
        return sum(die.scores for die in self.throw(throw, lambda die: die > value))

    def throw(self, throw: Throw, scores: Callable[[int], bool]) -> list[Die]:
        if not throw.count:
            return []
        if (faces := next(self.rolls, None)) is None:
            self.reading.wanted = throw
            raise _NotThrown
        dice = [Die(face, scores(face), place < throw.luck_dice) for place, face in enumerate(faces)]
        self.reading.thrown.append((throw, dice))
        return dice
