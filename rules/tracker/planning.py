"""From an attacker, a weapon, a target and what is true of them, to a pool in which every die has its reason."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rules import ploys
from rules.combat import MOST_HITS, Attack, attack_of
from rules.dice import SIDES
from rules.profile import CarriedWeapon
from rules.refusal import Refusal
from rules.rulebook.base import Frozen
from rules.rulebook.equipment import Keywords
from rules.terms import STAT_NAMES
from rules.tracker.edges import TRY_OUTS, Edge, Matchup, spreads
from rules.tracker.fighter import Fighter
from rules.tracker.game import Victim
from rules.tracker.lasting import NEXT_STAGE, in_effect
from rules.tracker.reminders import reminders
from rules.tracker.tabletop import Tabletop
from rules.words import counted

CHARGE, WIND_UP = 1, 2
CALLED_SHOT = BETTER_CRITICALS = MOVING_TARGET = BASHER = 2
BASHERS_OWN_PUSHBACK = 4
MOST_TARGETS = 30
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
    full_rules: bool = Field(
        default=False, description="Work out every Trait and Perk that needs no ruler. Do not add those by hand too."
    )
    using: tuple[str, ...] = Field(
        default=(), max_length=MOST_TARGETS, description="Traits, Perks and Ploys that apply: see a plan's `ticks`."
    )
    more_targets: tuple[int, ...] = Field(
        default=(), max_length=MOST_TARGETS, description="With Area or Pulse, the others struck, friends too."
    )
    other_enemies_engaged: int = Field(default=0, ge=0, le=SIDES, description="With Wide Swings.")
    parts: int = Field(default=0, ge=0, le=SIDES, description="Parts spent on Creative Projectiles.")
    called_hits: int = Field(default=0, ge=0, le=MOST_HITS, description="With V.A.T.S.")


@dataclass(frozen=True)
class Plan:
    attacker: Fighter
    weapon: CarriedWeapon
    targets: list[Fighter]
    # The attack on each of the targets. They share one pool.
    victims: list[Victim]
    # Each part of the pool: how many dice, and why. A part of 0 dice explains something else about the attack.
    parts: list[tuple[int, str]]
    # What the attacker takes beyond the Action's own Fatigue, and the others who take one.
    more_fatigue: int
    tiring: list[Fighter]
    # Those that still have something to do when the attack is declared or applied.
    perks: list[str]
    reminders: list[str]

    @property
    def target(self) -> Fighter:
        return self.targets[0]

    @property
    def attack(self) -> Attack:
        return self.victims[0].attack


def plan(table: Tabletop, seen: Situation) -> Plan:
    return _Planner(table, seen).plan()


class _Planner:
    def __init__(self, table: Tabletop, seen: Situation) -> None:
        self.table, self.seen = table, seen
        self.attacker = attacker = table.fighter(seen.model)
        attacker.require_standing("model")
        self.weapon = attacker.weapon(seen.weapon)
        self.traits = _traits(self.weapon, seen.mode)
        if self.knows("called-shot") and self.weapon.type in ("pistol", "rifle") and "aim" in self.traits:
            self.traits["aim"] += CALLED_SHOT
        self.targets = _targets(table, attacker, self.weapon, self.traits, seen)
        self.matchup = Matchup(table, attacker, self.weapon, self.traits, self.targets, seen.using)
        self.shoots = self.matchup.shoots
        self.is_aimed_shot = self.shoots and "area" not in self.traits
        self.edges = self._edges()
        self.unlucky = seen.unlucky or (self.shoots and seen.out_of_range) or any(e.unlucky for e in self.edges)
        self.denied = self._why_no_bonus()
        self.edges = [edge for edge in self.edges if not (edge.dice and self.denied)]
        self.supporters = self._supporters() if self.shoots and not self.denied else []
        self.spent = seen.parts if "creative-projectiles" in self.traits else 0
        self.sure_bonus = int(self.counts("selfless") and not self.unlucky)

    def knows(self, perk: str, holder: Fighter | None = None) -> bool:
        """Whether the attacker, or `holder`, has this Perk and it is to be worked out."""
        return self.seen.full_rules and (holder or self.attacker).has(perk)

    def counts(self, edge: str) -> bool:
        return any(each.id == edge for each in self.edges)

    def plan(self) -> Plan:
        self._check()
        attacker, seen, bonuses = self.attacker, self.seen, self._bonuses()
        if (bonus := sum(dice for dice, _ in bonuses)) < 0:
            raise Refusal(f"There are only {bonus - seen.more_dice} Bonus Dice to take away.", field="more_dice")
        victims = [self._victim(target, bonus) for target in self.targets]
        aims = self.shoots and seen.aim and "aim" in self.traits and not self.denied
        acting = {
            "adaptable": self.counts("adaptable"),
            "grim-reapers-sprint": self.knows("grim-reapers-sprint"),
            "malfunction": self.shoots and any(self.knows("malfunction", each) for each in self.targets),
        }
        shown = self.weapon.model_copy(update={"criticals": self._criticals()})
        return Plan(
            attacker=attacker,
            weapon=self.weapon,
            targets=self.targets,
            victims=victims,
            parts=self._parts(victims[0].attack, bonuses),
            more_fatigue=aims + sum(edge.fatigue for edge in self.edges),
            tiring=[*([] if self.knows("sensor-array") else self.supporters), *filter(self._dodges, self.targets)],
            perks=[perk for perk, acts in acting.items() if acts],
            reminders=reminders(self.table, attacker, shown, self.targets, full_rules=seen.full_rules)
            + [f"Take {counted(self.spent, 'Part')} off the crew after the game."] * bool(self.spent),
        )

    def _edges(self) -> list[Edge]:
        book, seen = self.table.book, self.seen
        for ticked in seen.using:
            if ticked not in book.perks and ticked not in book.traits and ticked not in ploys.described(book):
                raise Refusal(f"“{ticked}” is not a Trait, a Perk or a Ploy.", field="using")
        return [edge for edge in self.matchup.edges() if (edge.id in seen.using if edge.when else seen.full_rules)]

    def _check(self) -> None:
        target, crew = self.targets[0], self.table.crews[self.attacker.crew]
        if self.seen.full_rules:
            self.attacker.require_unspent(self.weapon)
        if self.shoots and self.seen.out_of_range:
            _check_long_shot(self.weapon, self.traits, self.seen)
        if self.counts("selfless") and len(self.targets) > 1:
            raise Refusal("With Selfless, that model is the only target.", field="more_targets")
        if self.spent > (parts := crew.resources.get("parts", 0)):
            raise Refusal(f"{crew.name} has {counted(parts, 'Part')}.", field="parts")
        is_exposed = target.condition.fatigue or self._why_wide_open()
        if self.is_aimed_shot and self.knows("hit-the-deck", target) and not is_exposed:
            raise Refusal(f"{target} has Hit the Deck: it must have Fatigue or be Wide Open.", field="target")

    def _why_wide_open(self) -> str:
        if self.knows("eye-catching", self.targets[0]):
            return "Wide Open, as it is Eye Catching"
        return "Wide Open" if self.seen.wide_open or self.counts("overwatch") else ""

    def _why_no_bonus(self) -> str:
        if self.unlucky:
            by_perk = (f"{self.matchup.name(edge)}, so" for edge in self.edges if edge.unlucky)
            why = "It is" if self.seen.unlucky else next(by_perk, "Out of range, so")
            return f"{why} Unlucky: no Luck dice and no Bonus Dice"
        strength = self.attacker.stat("S") + TRY_OUTS * self.counts("try-outs")
        if strength < self.traits.get("unwieldy", 0):
            return f"Unwieldy ({self.traits['unwieldy']}) with Strength {strength}: no Bonus Dice"
        return next((f"{trait.capitalize()}: no Bonus Dice" for trait in ("area", "pulse") if trait in self.traits), "")

    def _supporters(self) -> list[Fighter]:
        attacker, friends = self.attacker, self.table.friends_of(self.attacker)
        supporters = [self.table.fighter(friend, "supporters") for friend in dict.fromkeys(self.seen.supporters)]
        leaders = (each for each in friends if each.member.profile.leader and self.knows("sensor-array"))
        if len(supporters) > (most := next(leaders, attacker).stat("C")):
            can = counted(most, "friend")
            raise Refusal(f"With Charisma {most}, {attacker} can have Supporting Fire from {can}.", field="supporters")
        for friend in supporters:
            if friend not in friends or friend.exhausted:
                raise Refusal(f"{friend} cannot support: it takes a friend who can still act.", field="supporters")
        return supporters

    def _bonuses(self) -> list[tuple[int, str]]:
        parts = [
            *(self._shooting() if self.shoots else self._brawling()),
            *((edge.dice, self.matchup.name(edge)) for edge in self.edges),
            (self.seen.more_dice, "Perks, Ploys or Chems"),
        ]
        return [] if self.denied else [part for part in parts if part[0]]

    def _shooting(self) -> list[tuple[int, str]]:
        seen, wide_open = self.seen, self._why_wide_open()
        called = " with Called Shot" * (self.knows("called-shot") and self.weapon.type in ("pistol", "rifle"))
        cost = "free with Sensor Array" if self.knows("sensor-array") else "who takes a Fatigue"
        return [
            (int(bool(wide_open)), wide_open),
            (seen.half_range * self.traits.get("storm", 0), "Storm, within half range"),
            (seen.aim * self.traits.get("aim", 0), f"Aim{called}, for 1 more Fatigue"),
            *((1, f"Supporting Fire from {friend}, {cost}") for friend in self.supporters),
        ]

    def _brawling(self) -> list[tuple[int, str]]:
        dice, why = (WIND_UP, "Charged, with Wind Up") if "wind-up" in self.traits else (CHARGE, "Charged")
        return [
            (self.seen.charged * dice, why),
            (self.seen.friends_engaged, "Friends Engaged with the target"),
            (self.seen.other_enemies_engaged * self.attacker.has("wide-swings"), "Wide Swings"),
        ]

    def _criticals(self) -> Keywords:
        effects, known = dict(self.weapon.criticals), self.table.book.critical_effects
        if self.spent:
            effects["suppress"] = effects.get("suppress", 0) + self.spent
        if self.knows("basher") and not self.shoots:
            effects["pushback"] = effects["pushback"] + BASHER if "pushback" in effects else BASHERS_OWN_PUSHBACK
        if self.knows("better-criticals"):
            effects |= {effect: x + BETTER_CRITICALS for effect, x in effects.items() if known[effect].valued}
        return effects

    def _dodges(self, target: Fighter) -> bool:
        is_enemy = target.crew != self.attacker.crew
        return self.counts("moving-target") and is_enemy and target.has("moving-target") and target.can_act

    def _victim(self, target: Fighter, bonus: int) -> Victim:
        attack = attack_of(self._offence(bonus) | self._defence(target), self.table.book)
        name = str(target) if len(self.targets) > 1 else ""
        return Victim(target=target.id, attack=attack, intelligence=target.stat("I"), name=name)

    def _offence(self, bonus: int) -> dict[str, object]:
        attacker, seen, stat = self.attacker, self.seen, self.matchup.stat
        assert self.weapon.test
        return {
            "test": f"{int(self.weapon.test[:-1]) + self.spent}{'I' if self.counts('adaptable') else stat}",
            "stat": _bounded(attacker.stat(stat) + seen.more_stat + sum(edge.stat for edge in self.edges)),
            "luck": _bounded(attacker.stat("L") + seen.more_luck + sum(edge.luck for edge in self.edges), least=0),
            "bonus": bonus,
            "sure_bonus": self.sure_bonus,
            "unlucky": self.unlucky,
            "no_bonus": bool(self.denied),
            "starter_harm": not self.table.book.values.injury_harm_overflows,
            "non_lethal": seen.full_rules and "non-lethal" in self.traits,
            "four_leaf_clover": self.knows("four-leaf-clover"),
            "called_hits": seen.called_hits * attacker.has("vats"),
            "penetrator": self.is_aimed_shot and self.knows("penetrator"),
        }

    def _defence(self, target: Fighter) -> dict[str, object]:
        more_endurance = self.seen.more_endurance * (target is self.targets[0]) + MOVING_TARGET * self._dodges(target)
        more_endurance += self.counts(NEXT_STAGE) and bool(in_effect(self.table, target.crew, NEXT_STAGE))
        return {
            "criticals": {
                effect: _bounded(int(x), least=0) for effect, x in self._criticals().items() if _bites(effect, target)
            },
            "endurance": _bounded(target.stat("E") + more_endurance),
            "health": target.health,
            "injuries": target.condition.injuries,
            "harm": min(target.condition.harm, target.harm_limit),
            "harm_limit": target.harm_limit,
            "agility": _bounded(target.stat("A")),
            "target_luck": _bounded(target.stat("L"), least=0),
            "odd_anatomy": self.knows("odd-anatomy", target),
            "toughness": self.knows("toughness", target) and "toughness" not in target.condition.used,
        }

    def _parts(self, attack: Attack, bonuses: list[tuple[int, str]]) -> list[tuple[int, str]]:
        pool, stat = attack.pool, STAT_NAMES["I" if self.counts("adaptable") else self.matchup.stat]
        dice = [
            (pool.luck_dice, f"Luck {'die' if pool.luck_dice == 1 else 'dice'}, for Luck {attack.luck}"),
            (pool.dice - pool.luck_dice, f"standard, to make up the {attack.test} test on {stat} {attack.stat}"),
            *bonuses,
            (self.sure_bonus, "Selfless"),
            (0 if self.denied else attack.harm, f"Harm on {self.targets[0]}"),
        ]
        said_elsewhere = ("selfless", "overwatch")
        notes = [
            self.denied,
            *(
                f"{self.matchup.name(edge)}: {edge.gives}"
                for edge in self.edges
                if not (edge.dice or edge.unlucky or edge.id in said_elsewhere)
            ),
            *_notes(attack),
        ]
        return [part for part in dice if part[0]] + [(0, note) for note in notes if note]


def _notes(attack: Attack) -> list[str]:
    notes = {
        f"Penetrator: Endurance counts as {attack.against}": attack.against < attack.endurance,
        "Non-Lethal: only Harm, never an Injury": attack.non_lethal,
        "Four Leaf Clover: two more dice for each Luck Hit": attack.four_leaf_clover,
        f"V.A.T.S.: exactly {counted(attack.called_hits, 'Hit')} would count double": attack.called_hits > 0,
        "Odd Anatomy: the target tests against a Critical Effect": attack.odd_anatomy and bool(attack.effects),
        "Toughness: the target tests before it falls": attack.toughness,
    }
    return [note for note, holds in notes.items() if holds]


def _targets(
    table: Tabletop, attacker: Fighter, weapon: CarriedWeapon, traits: Keywords, seen: Situation
) -> list[Fighter]:
    target = table.fighter(seen.target, "target")
    target.require_standing("target")
    others = [table.fighter(pk, "more_targets") for pk in dict.fromkeys(seen.more_targets) if pk != target.id]
    for other in others:
        other.require_standing("more_targets")
    if target is attacker or (attacker in others and "area" not in traits):
        raise Refusal(f"{attacker} cannot attack itself.", field="target")
    if others and not spreads(traits):
        raise Refusal(f"{weapon.name} strikes one model. Only Area and Pulse strike more.", field="more_targets")
    return [target, *others]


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


def _bites(effect: str, target: Fighter) -> bool:
    if effect == "suppress":
        return not target.is_hardy
    return not (effect in ("poison", "tranquilize") and target.has("machine"))
