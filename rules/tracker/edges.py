"""The Traits, Perks and Ploys that change an attack's numbers. One that needs a ruler or a choice is a tick."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from rules import ploys
from rules.profile import CarriedWeapon
from rules.rulebook.equipment import Keywords
from rules.terms import Stat
from rules.tracker import lasting
from rules.tracker.fighter import Fighter
from rules.tracker.game import MAKESHIFT
from rules.tracker.tabletop import Tabletop
from rules.words import listed

RIFLEMANS_LUCK = 3
TRY_OUTS = 2


@dataclass(frozen=True)
class Edge:
    """`id` is the Trait's, Perk's or Ploy's. With `when`, it counts only if the player ticks that."""

    id: str
    gives: str
    when: str = ""
    dice: int = 0
    stat: int = 0
    luck: int = 0
    fatigue: int = 0
    unlucky: bool = False


@dataclass(frozen=True)
class Matchup:
    table: Tabletop
    attacker: Fighter
    weapon: CarriedWeapon
    traits: Keywords
    targets: Sequence[Fighter]
    ticked: Collection[str] = ()

    @property
    def shoots(self) -> bool:
        return self.weapon.type != "melee"

    @property
    def stat(self) -> Stat:
        assert self.weapon.test
        return cast(Stat, self.weapon.test[-1])

    def name(self, edge: Edge) -> str:
        book = self.table.book
        return (book.perks.get(edge.id) or book.traits.get(edge.id) or ploys.described(book)[edge.id]).name

    def edges(self) -> list[Edge]:
        """All that could count, ticked or not."""
        own = [edge for edge in self._perks() if self.attacker.has(edge.id)]
        return [*own, *self._of_weapons(), *self._of_ploys(), *self._of_friends(), *self._of_enemies()]

    def _perks(self) -> Iterator[Edge]:
        attacker, kind = self.attacker, self.weapon.type
        yield Edge("lone-wanderer", "2 Bonus Dice", "no friend is in its Control Area", dice=2)
        yield Edge("okey-dokey", "a Bonus Die", "1 more Fatigue", dice=1, fatigue=1)
        yield Edge("atoms-glow", "1 more Luck", 'it or the target is within 3" of radiation', luck=1)
        can_adapt = "adaptable" not in attacker.condition.used
        if can_adapt:
            wits = attacker.stat("I")
            yield Edge("adaptable", f"tests Intelligence {wits}", "once a game", stat=wits - attacker.stat(self.stat))
        if self.stat in "SA" and not (can_adapt and attacker.has("adaptable") and "adaptable" in self.ticked):
            yield Edge("try-outs", "2 more Strength and Agility", "its Leader is in sight", stat=TRY_OUTS)
        enemy = attacker.member.profile.perk_values.get("know-your-enemy")
        if any(self.table.crews[target.crew].faction == enemy for target in self.targets):
            yield Edge("know-your-enemy", "a Bonus Die", dice=1)
        if not self.shoots:
            yield Edge("big-leagues", "1 more Luck", luck=1)
            return
        yield Edge("rule-no-1-read-the-manual", "Unlucky", unlucky=True)
        yield Edge("trigonometry", "2 Bonus Dice", 'it is 2" or more above the target', dice=2)
        yield Edge("overwatch", "Wide Open", "the target moved in the last Turn")
        if kind in ("rifle", "heavy"):
            yield Edge("steady-aim", "a Bonus Die", "it has not moved", dice=1)
        lender = self._lender() if "lend-luck" in self.ticked else None
        if kind == "rifle" and (lender or attacker).stat("L") < RIFLEMANS_LUCK:
            yield Edge("rifleman", "1 more Luck", luck=1)

    def _of_weapons(self) -> Iterator[Edge]:
        if self.weapon.id == MAKESHIFT and self.attacker.bears("bladed"):
            yield Edge("bladed", "a Bonus Die", dice=1)
        if reach := self.traits.get("big-swing"):
            yield Edge("big-swing", f'{reach}" more range', "1 more Fatigue", fatigue=1)

    def _of_ploys(self) -> Iterator[Edge]:
        table, attacker = self.table, self.attacker
        if lasting.is_professional(table, attacker, self.weapon):
            yield Edge(lasting.PROFESSIONAL, "a Bonus Die", dice=1)
        if lasting.is_under(table, attacker, lasting.OH_YEAH):
            yield Edge(lasting.OH_YEAH, "3 Bonus Dice", dice=3)
        if attacker.member.profile.rank == "champion" and lasting.in_effect(table, attacker.crew, lasting.HERD):
            yield Edge(lasting.HERD, "3 Bonus Dice", dice=3)
        if self.shoots and lasting.in_effect_for_all(table, lasting.FOG):
            yield Edge(lasting.FOG, "Unlucky", unlucky=True)
        if lasting.in_effect_for_all(table, lasting.EASY_TARGET):
            yield Edge(lasting.EASY_TARGET, "a Bonus Die", "the target is in the Bog", dice=1)
        if any(lasting.in_effect(table, target.crew, lasting.NEXT_STAGE) for target in self.targets):
            yield Edge(lasting.NEXT_STAGE, "its crew has 1 more Endurance")

    def _lender(self) -> Fighter | None:
        lenders = [each for each in self.table.friends_of(self.attacker) if each.has("lend-luck")]
        return None if "area" in self.traits else max(lenders, key=lambda each: each.stat("L"), default=None)

    def _of_friends(self) -> Iterator[Edge]:
        friends = self.table.friends_of(self.attacker)
        if lender := self._lender():
            more = lender.stat("L") - self.attacker.stat("L")
            yield Edge("lend-luck", f"Luck {lender.stat('L')}", f'the target is within 3" of {lender}', luck=more)
        if self.weapon.type == "rifle" and (who := _having(friends, "recon-sensors")):
            yield Edge("recon-sensors", "a Bonus Die", f'it is within 3" of {who}', dice=1)
        if not self.shoots and (who := listed((str(each) for each in friends if each.bears("overwhelm")), "or")):
            yield Edge("overwhelm", "a Bonus Die", f"{who} is Engaged with the target", dice=1)

    def _of_enemies(self) -> Iterator[Edge]:
        if who := _having(self.table.standing(self.table.battle.other(self.attacker.crew)), "omens"):
            yield Edge("omens", "Unlucky", f"it is in the Control Area of {who}", unlucky=True)
        if who := _having([each for each in self.targets if each.can_act], "moving-target"):
            yield Edge("moving-target", "2 more Endurance", f"{who} is the target and takes a Fatigue")
        if "area" in self.traits and (who := _having(self.targets, "selfless")):
            yield Edge("selfless", "a Bonus Die", f"{who} chooses to be the only target")


def _having(fighters: Sequence[Fighter], perk: str) -> str:
    return listed((str(each) for each in fighters if each.has(perk)), "or")


def ticks(table: Tabletop, attacker: Fighter, weapon: CarriedWeapon) -> dict[str, str]:
    """What `using` can hold for this weapon, whichever the target and the mode: each id, and its label."""
    enemies = table.standing(table.battle.other(attacker.crew))
    modes: list[Keywords] = [{mode: value} for mode, value in weapon.modes.items()] or [{}]
    matchups = (Matchup(table, attacker, weapon, weapon.traits | mode, enemies) for mode in modes)
    return {
        edge.id: f"{matchup.name(edge)}: {edge.when} ({edge.gives})"
        for matchup in matchups
        for edge in matchup.edges()
        if edge.when
    }


def numbers(attacker: Fighter, weapon: CarriedWeapon) -> dict[str, str]:
    """The fields of a `Situation` that ask this attacker for a number: each name, and its label."""
    asked = {
        "other_enemies_engaged": weapon.type == "melee"
        and attacker.has("wide-swings")
        and "Wide Swings: other enemies Engaged with it",
        "parts": "creative-projectiles" in weapon.traits and "Creative Projectiles: Parts spent",
        "called_hits": attacker.has("vats") and "V.A.T.S.: the Hits that you call",
    }
    return {name: label for name, label in asked.items() if label}


def spreads(traits: Keywords) -> bool:
    """Whether one roll can strike several models."""
    return "area" in traits or "pulse" in traits
