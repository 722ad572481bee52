"""How deadly a model's weapons are: their exact chances to remove three typical targets."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low

from rules.odds import removed_within
from rules.profile import CarriedWeapon, Profile
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.rulebook.factions import MemberClass
from rules.state import BattleState, CrewState, MemberState, SideState, State
from rules.terms import STATS
from rules.tracker.game import Game
from rules.tracker.planning import Situation, plan
from rules.tracker.tabletop import Tabletop

ATTACKS = 3
ARMOR = "power-armor"


@dataclass(frozen=True)
class Chance:
    """`target` is a typical target's name. A One & Done weapon has no chance `within_three` attacks."""

    target: str
    at_once: float
    within_three: float | None


def typical_targets(book: Rulebook) -> list[Profile]:
    """A Grunt, a Champion and a model in Power Armor, each with the median values of such classes."""
    classes = [each for faction in book.factions.values() for each in faction.classes_of("").values()]
    plain = [each for each in classes if ARMOR not in each.perks]
    kinds = [
        ("Grunt", [each for each in plain if each.rank == "grunt"], ()),
        ("Champion", [each for each in plain if each.rank == "champion"], ()),
        ("Power Armor", [each for each in classes if ARMOR in each.perks], (ARMOR,)),
    ]
    return [_median(name, alike, perks) for name, alike, perks in kinds if alike]


def _median(name: str, classes: Sequence[MemberClass], perks: tuple[str, ...]) -> Profile:
    return Profile(
        class_id="",
        class_name=name,
        rank=classes[0].rank,
        stats={stat: median_low(each.stats[stat] for each in classes) for stat in STATS},
        health=median_low(each.health for each in classes),
        perks=perks,
        price=0,
    )


def chances(model: Profile, weapon: CarriedWeapon, targets: Sequence[Profile], book: Rulebook) -> list[Chance]:
    """Against unhurt targets in range, with the Perks and Traits that always apply, and no Bonus Dice but for Harm.

    It is empty for what cannot attack.
    """
    table, found = _table(model, targets, book), []
    for number, target in enumerate(targets, start=1):
        try:
            attack = plan(table, Situation(model=0, weapon=weapon.id, target=number, full_rules=True)).attack
        except Refusal:
            return []
        repeated = None if "one-and-done" in weapon.traits else removed_within(attack, ATTACKS)
        found.append(Chance(target.class_name, removed_within(attack, 1), repeated))
    return found


def _table(model: Profile, targets: Sequence[Profile], book: Rulebook) -> Tabletop:
    """The model, whose id is 0, faces the targets, whose ids count from 1."""
    members = [
        MemberState(id=number, crew=2 if number else 1, name=each.class_name, profile=each)
        for number, each in enumerate((model, *targets))
    ]
    crews = {
        crew: CrewState(id=crew, name="", faction="", members=tuple(each for each in members if each.crew == crew))
        for crew in (1, 2)
    }
    sides = tuple(SideState(crew=crew.id, lineup=tuple(each.id for each in crew.members)) for crew in crews.values())
    return Tabletop(Game(round=1), State(crews=crews, battle=BattleState(id=0, sides=sides)), None, book)
