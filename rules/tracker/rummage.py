"""Search Tokens: Rummaging one, choosing what it holds, and those that a Retreat leaves."""

from typing import Literal

from pydantic import Field

from rules import dice
from rules.refusal import Refusal
from rules.rulebook.base import find
from rules.rulebook.equipment import Chem
from rules.terms import amount
from rules.tracker import spoils
from rules.tracker.fighter import Fighter
from rules.tracker.supplies import Find
from rules.tracker.tabletop import Move, Tabletop, require_begun
from rules.tracker.turns import take_action
from rules.words import counted, listed

CAPS_AND_PARTS = "caps"
RARE_FROM = 18
MOST_TOKENS = 20


def _dropped(table: Tabletop) -> int:
    return table.scenario.more_rummage_dice if table.scenario else 0


def dice_for(table: Tabletop, fighter: Fighter) -> int:
    """Fortune Finder's die comes last, and counts only for Caps."""
    return 2 + _dropped(table) + fighter.has("fortune-finder")


def open_find(table: Tabletop, crew: int) -> Find | None:
    """The crew's Rummage that waits for its choice."""
    return next((each for each in table.spent(crew).finds if each.is_open and each.model in table.fighters), None)


def tokens_taken(table: Tabletop) -> int:
    return sum(len(table.spent(crew).finds) for crew in table.crews)


def caps_and_parts(table: Tabletop, rolled: Find) -> tuple[int, int]:
    return spoils.caps_and_parts(table.fighters[rolled.model], rolled)


def _is_within(chem: Chem, total: int) -> bool:
    return total >= (RARE_FROM if chem.rare else chem.cost)


def chems_on_offer(table: Tabletop, rolled: Find) -> list[Chem]:
    """Those that the dice reach, and that the crew has room for."""
    held, most = table.chems_left(table.fighters[rolled.model].crew), table.book.values.chem_doses
    chems = table.book.chems.values()
    return [chem for chem in chems if _is_within(chem, sum(rolled.dice[:2])) and held.get(chem.id, 0) < most]


def require_room(table: Tabletop, crew: int, chem: Chem, field: str) -> None:
    if table.chems_left(crew).get(chem.id, 0) >= (most := table.book.values.chem_doses):
        raise Refusal(f"{table.crews[crew].name} cannot hold more than {most} doses of {chem.name}.", field=field)


def _read(typed: tuple[int, ...], wanted: int, what: str) -> tuple[int, ...]:
    if len(typed) != wanted:
        raise Refusal(f"{what} takes {counted(wanted, 'die', 'dice')}, and you gave {len(typed)}.", field="dice")
    return dice.read(typed)


def _shown(faces: tuple[int, ...], by_server: bool) -> str:
    return listed(map(str, faces)) + ", rolled by the server" * by_server


class Rolling(Move):
    """A move whose dice are typed, or else rolled by the server before it is made."""

    dice: tuple[int, ...] = Field(default=(), max_length=2 * MOST_TOKENS)
    roll: bool = Field(default=False, description="The server rolls, and `dice` is ignored.")

    def dice_wanted(self, table: Tabletop) -> int:
        raise NotImplementedError


class _Choice(Move):
    take: str = Field(default="", max_length=120, description="`caps` for Caps and Parts, or a Chem's id.")
    second: str = Field(default="", max_length=120, description="With Sticky Fingers, another Common Chem.")

    def choose(self, table: Tabletop, rolled: Find) -> None:
        fighter = table.fighters[rolled.model]
        if self.second and (self.take == CAPS_AND_PARTS or not fighter.has("sticky-fingers")):
            raise Refusal("Only a model with Sticky Fingers that takes a Chem finds a second one.", field="second")
        if self.take == CAPS_AND_PARTS:
            rolled.caps, rolled.parts = caps_and_parts(table, rolled)
            table.say(f"{fighter} finds {amount(rolled.caps, 'caps')} and {amount(rolled.parts, 'parts')}.")
        else:
            self._take_chem(table, rolled, self.take, "take")
            if self.second:
                self._take_chem(table, rolled, self.second, "second")
            table.say(f"{fighter} finds {listed(table.book.chems[chem].name for chem in rolled.chems)}.")
        if dice.SIDES in rolled.dice[:2]:
            table.say("A die shows 10, so leave a Radiation Token where the Search Token was.")

    def _take_chem(self, table: Tabletop, rolled: Find, wanted: str, field: str) -> None:
        chem, total = find(table.book.chems, wanted, "“caps” or a Chem", field=field), sum(rolled.dice[:2])
        if chem.rare and rolled.chems:
            raise Refusal(f"{chem.name} is Rare, and Sticky Fingers finds only a Common Chem.", field=field)
        if not _is_within(chem, total):
            needed = RARE_FROM if chem.rare else chem.cost
            raise Refusal(f"{chem.name} takes a total of {needed}, and the dice make {total}.", field=field)
        require_room(table, table.fighters[rolled.model].crew, chem, field)
        rolled.chems.append(chem.id)


class Rummage(Rolling, _Choice):
    """Take the Action and roll for a Search Token. Without `take`, the choice follows as a `find`."""

    move: Literal["rummage"] = "rummage"
    model: int

    def dice_wanted(self, table: Tabletop) -> int:
        return dice_for(table, table.fighter(self.model))

    def make(self, table: Tabletop) -> None:
        fighter = table.fighter(self.model)
        if waiting := open_find(table, fighter.crew):
            raise Refusal(f"Choose what {table.fighters[waiting.model]} found first.", field="model")
        take_action(table, fighter, "rummage", None, fatigue=0 if fighter.has("strong-back") else 1)
        faces = _read(self.dice, dice_for(table, fighter), f"{fighter}'s Rummage")
        kept = list(faces)
        for low in sorted(faces[: 2 + _dropped(table)])[:-2]:
            kept.remove(low)
        rolled = Find(model=fighter.id, dice=tuple(kept))
        table.spent(fighter.crew).finds.append(rolled)
        table.say(f"{fighter} Rummages: {_shown(faces, self.roll)}.")
        if self.take:
            self.choose(table, rolled)


class ChooseFind(_Choice):
    """Choose what a Rummage found. Play goes on meanwhile, so this can come at any time."""

    move: Literal["find"] = "find"
    model: int
    take: str = Field(min_length=1, max_length=120, description="`caps` for Caps and Parts, or a Chem's id.")
    dice: tuple[int, ...] = Field(default=(), max_length=3, description="If a Spotter or Calmex has changed them.")

    def check_moment(self, table: Tabletop) -> None:
        require_begun(table)

    def make(self, table: Tabletop) -> None:
        fighter = table.fighter(self.model)
        rolled = open_find(table, fighter.crew)
        if not rolled or rolled.model != fighter.id:
            raise Refusal(f"No Rummage of {fighter} waits for a choice.", code="already-done")
        if self.dice:
            rolled.dice = _read(self.dice, len(rolled.dice), f"{fighter}'s Rummage")
        self.choose(table, rolled)


class RollLeftovers(Rolling):
    """After a Retreat, the other crew rolls two dice for each Search Token on the table, and takes Caps and Parts."""

    move: Literal["leftovers"] = "leftovers"
    tokens: int = Field(ge=1, le=MOST_TOKENS)

    def dice_wanted(self, table: Tabletop) -> int:
        return 2 * self.tokens

    def check_moment(self, table: Tabletop) -> None:
        if not table.game.retreated:
            raise Refusal("Search Tokens are left to a crew only when the other has Retreated.")

    def make(self, table: Tabletop) -> None:
        assert table.game.retreated
        crew, tokens = table.crews[table.battle.other(table.game.retreated)], counted(self.tokens, "Search Token")
        spent = table.spent(crew.id)
        if spent.leftovers:
            raise Refusal(f"{crew.name} has rolled for the Search Tokens already.", code="already-done")
        faces = _read(self.dice, 2 * self.tokens, f"Searching {tokens}")
        spent.leftovers = list(zip(faces[::2], faces[1::2], strict=True))
        caps, parts = amount(sum(map(max, spent.leftovers)), "caps"), amount(sum(map(min, spent.leftovers)), "parts")
        table.say(f"{crew.name} takes {caps} and {parts} from {tokens}: {_shown(faces, self.roll)}.")
