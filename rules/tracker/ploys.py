"""Using a Ploy, and buying fortifications."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules import ploys
from rules.refusal import Refusal
from rules.rulebook.base import MOST_DRAWN, find
from rules.rulebook.equipment import Chem
from rules.rulebook.ploys import Ploy
from rules.state import CrewState
from rules.tracker.fighter import Fighter
from rules.tracker.game import BOOBYTRAP, EXHAUSTED
from rules.tracker.lasting import CHAIN, OH_YEAH, PROFESSIONAL, is_professional_rifle
from rules.tracker.rummage import require_room
from rules.tracker.supplies import PloyUse
from rules.tracker.tabletop import Move, Tabletop, require_begun, require_running
from rules.tracker.turns import activate, give_turn
from rules.tracker.wounds import say_counters
from rules.words import counted, listed

STEEL, PREPARED, MODERATION = "the-flesh-is-weak-but-steel-is-strong", "prepared-for-anything", "in-moderation"
PREPARED_CAPS = 18
INFILTRATION, TRIPWIRE, SHOCK, MORTAR = "infiltration", "tripwire", "shock-assault", "mortar-bombardment"
# These start a Turn.
ORDERING = ("teamwork", "second-wind", PROFESSIONAL, INFILTRATION)


@dataclass(frozen=True)
class Pick:
    """The models that a Ploy is used on."""

    who: str
    fits: Callable[[Fighter], bool]
    several: bool = False
    friends: bool = True
    enemies: bool = False

    def allows(self, fighter: Fighter, crew: int) -> bool:
        return (self.friends if fighter.crew == crew else self.enemies) and self.fits(fighter)


def _is_grunt(fighter: Fighter) -> bool:
    return fighter.member.profile.rank == "grunt"


PICKS = {
    "second-wind": Pick("an Exhausted model", lambda each: each.exhausted),
    OH_YEAH: Pick("an Exhausted Grunt", lambda each: each.exhausted and _is_grunt(each)),
    PROFESSIONAL: Pick(
        "a model with a Combat Rifle or Handmade Rifle that can act",
        lambda each: each.can_act and any(map(is_professional_rifle, each.weapons)),
    ),
    STEEL: Pick("an Incapacitated Machine", lambda each: each.incapacitated and each.has("machine")),
    CHAIN: Pick("Grunts that can act", lambda each: each.can_act and _is_grunt(each), several=True),
    "thrill-kill": Pick("models with Fatigue", lambda each: bool(each.condition.fatigue), several=True),
    BOOBYTRAP: Pick("a standing Leader", lambda each: each.member.profile.leader or each.has("natural-leader")),
    INFILTRATION: Pick("a model that can act", lambda each: each.can_act),
    TRIPWIRE: Pick("a standing enemy", lambda _: True, friends=False, enemies=True),
    SHOCK: Pick("standing enemies", lambda _: True, several=True, friends=False, enemies=True),
    MORTAR: Pick("standing models", lambda _: True, several=True, enemies=True),
}


@dataclass(frozen=True)
class Offer:
    """One of a crew's Ploys as it stands, with what using it asks for."""

    ploy: Ploy
    used: int
    # Why it cannot be used now.
    refused: str
    pick: Pick | None
    models: list[Fighter]
    chems: list[Chem]
    most_chems: int


def offers(table: Tabletop, crew: int) -> dict[str, Offer]:
    state = table.crews[crew]
    return {key: _offer(table, state, ploy) for key, ploy in ploys.in_battle(state, table.battle, table.book).items()}


def _offer(table: Tabletop, crew: CrewState, ploy: Ploy) -> Offer:
    rounds, pick = [use.round for use in table.spent(crew.id).uses if use.ploy == ploy.id], PICKS.get(ploy.id)
    present = table.fighters.values() if ploy.id == STEEL else table.all_standing
    models = [each for each in present if pick and pick.allows(each, crew.id)]
    if ploy.id == BOOBYTRAP and (stand_in := table.battle.side(crew.id).memo.stand_in):
        models = [each for each in present if each.id == stand_in]
    chems = _chems(table, crew.id, ploy)
    refused = ""
    if ploy.each_round and table.game.round in rounds:
        refused = f"{crew.name} has used {ploy.name} already, and it works once a Round."
    elif rounds and not (ploy.repeats or ploy.each_round):
        refused = f"{crew.name} has used {ploy.name} already, and it works once a game."
    elif (left := table.ploys_left(crew.id)) < ploy.cost:
        refused = f"{crew.name} has {'too few' if left else 'no'} Ploy Tokens left."
    elif ploy.kind == "standard" and _lacks_beacon(table, crew):
        refused = f"{crew.name} needs a Radio Beacon for each Standard Ploy."
    elif pick and not pick.several and not models:
        refused = f"{ploy.name} needs {pick.who}."
    elif ploy.id == OH_YEAH and not chems:
        refused = f"{ploy.name} also costs a dose, and {crew.name} has no Chems left."
    most_chems = PREPARED_CAPS // max(min(each.cost for each in chems), 1) if chems and ploy.id == PREPARED else 1
    return Offer(ploy, len(rounds), refused, pick, models, chems, most_chems if chems else 0)


def _chems(table: Tabletop, crew: int, ploy: Ploy) -> list[Chem]:
    chems = table.book.chems
    if ploy.id == OH_YEAH:
        return [chems[chem] for chem, doses in table.chems_left(crew).items() if doses]
    if ploy.id == PREPARED:
        return [chem for chem in chems.values() if not chem.rare and chem.cost <= PREPARED_CAPS]
    return [chem for chem in chems.values() if chem.rare and ploy.id == MODERATION]


def _beacons_used(table: Tabletop, crew: CrewState) -> int:
    own = ploys.in_battle(crew, table.battle, table.book)
    return sum(own[use.ploy].kind == "standard" for use in table.spent(crew.id).uses if use.ploy in own)


def _lacks_beacon(table: Tabletop, crew: CrewState) -> bool:
    bought = table.spent(crew.id).fortifications.get(ploys.BEACON, 0)
    return ploys.BEACON in ploys.fortifications(crew.faction, table.book) and bought <= _beacons_used(table, crew)


class SpendPloy(Move):
    """Use a Ploy. Without its name, a Ploy Token is only counted."""

    move: Literal["ploy"] = "ploy"
    crew: int
    ploy: str = Field(default="", max_length=120)
    models: tuple[int, ...] = Field(default=(), max_length=100, description="The models that it is used on.")
    chems: tuple[Annotated[str, Field(max_length=120)], ...] = Field(
        default=(), max_length=PREPARED_CAPS, description="A Chem's id for each dose that it gives or costs."
    )

    def check_moment(self, table: Tabletop) -> None:
        """The Machine that is saved may have been the last one standing."""
        if self.ploy == STEEL and not (table.game.ended or table.game.retreated):
            require_begun(table)
        else:
            require_running(table)

    def make(self, table: Tabletop) -> None:
        crew = table.crew(self.crew)
        if self.ploy:
            self._use(table, crew, find(offers(table, crew.id), self.ploy, f"a Ploy of {crew.name}", field="ploy"))
            return
        if not table.ploys_left(crew.id):
            raise Refusal(f"{crew.name} has no Ploy Tokens left.", field="crew")
        table.spent(crew.id).ploys += 1
        table.say(f"{crew.name} spends a Ploy Token, and has {table.ploys_left(crew.id)} left.")

    def _use(self, table: Tabletop, crew: CrewState, offer: Offer) -> None:
        if offer.refused:
            raise Refusal(offer.refused, field="ploy")
        ploy, spent, picked = offer.ploy, table.spent(crew.id), self._picked(table, offer)
        spent.ploys += ploy.cost
        on = f" on {listed(map(str, picked))}" if picked and ploy.id != BOOBYTRAP else ""
        left = table.ploys_left(crew.id)
        table.say(f"{crew.name} uses {ploy.name}{on}, and has {counted(left, 'Ploy Token')} left.")
        table.say(ploy.text)
        self._move_chems(table, offer)
        _apply(table, crew, ploy.id, picked)
        spent.uses.append(PloyUse(ploy=ploy.id, round=table.game.round, models=[each.id for each in picked]))
        for fighter in (each for each in table.standing(crew.id) if each.has("lucky-charm") and not left):
            table.say(f"Remember Lucky Charm for {fighter}: {table.book.perks['lucky-charm'].text}")

    def _picked(self, table: Tabletop, offer: Offer) -> list[Fighter]:
        name, pick = offer.ploy.name, offer.pick
        picked = [table.fighter(model, "models") for model in dict.fromkeys(self.models)]
        if pick is None:
            if picked:
                raise Refusal(f"{name} takes no model here. Leave it out.", field="models")
        elif stranger := next((each for each in picked if each not in offer.models), None):
            whose = "" if pick.enemies else " of your own"
            raise Refusal(f"{name} is for {pick.who}{whose}, so not for {stranger}.", field="models")
        elif not pick.several and len(picked) != 1:
            raise Refusal(f"Pick one model for {name}: {listed(map(str, offer.models), 'or')}.", field="models")
        return picked

    def _move_chems(self, table: Tabletop, offer: Offer) -> None:
        name, spent, known = offer.ploy.name, table.spent(self.crew), {chem.id: chem for chem in offer.chems}
        chems = [find(known, chem, f"a Chem for {name}", field="chems") for chem in self.chems if chem]
        if known and not 1 <= len(chems) <= offer.most_chems:
            wanted = f"up to {offer.most_chems} Chems" if offer.most_chems > 1 else "one Chem"
            raise Refusal(f"Pick {wanted} for {name}.", field="chems")
        if offer.ploy.id == PREPARED and (cost := sum(chem.cost for chem in chems)) > PREPARED_CAPS:
            raise Refusal(f"Those Chems cost {cost} Caps, and {name} gives {PREPARED_CAPS}.", field="chems")
        for chem in chems:
            if offer.ploy.id == OH_YEAH:
                spent.chems[chem.id] = spent.chems.get(chem.id, 0) + 1
                table.say(f"It costs a dose of {chem.name}.")
            else:
                require_room(table, self.crew, chem, "chems")
                spent.given.append(chem.id)
                table.say(f"The crew gains a dose of {chem.name}.")


def _apply(table: Tabletop, crew: CrewState, ploy: str, picked: list[Fighter]) -> None:
    """What the Ploy does to the counters and the order of play at once."""
    for fighter in picked:
        if ploy in ("second-wind", "thrill-kill"):
            fighter.condition.fatigue -= 1
        elif ploy == OH_YEAH:
            fighter.condition.fatigue = 0
        elif ploy == STEEL:
            fighter.condition.harm, fighter.condition.injuries = 0, fighter.health - 1
        elif ploy in (TRIPWIRE, SHOCK, MORTAR):
            _hurt(table, fighter, ploy)
    if ploy in ORDERING and table.game.strike:
        raise Refusal("An attack is being rolled. Apply or drop it first.")
    if ploy in ("second-wind", PROFESSIONAL):
        activate(table, picked[0])
    elif ploy == INFILTRATION:
        activate(table, picked[0])
        picked[0].take_fatigue(1, "models")
    elif ploy == "bogeyman-of-the-wasteland":
        for enemy in table.standing(table.battle.other(crew.id)):
            enemy.condition.confused = not enemy.is_never_confused
    elif ploy == "teamwork":
        _go_again(table, crew)
    elif ploy == "the-next-stage":
        for fighter in table.standing(crew.id):
            fighter.recover(1)


def _hurt(table: Tabletop, fighter: Fighter, ploy: str) -> None:
    fighter.suffer(1, can_injure=ploy != SHOCK)
    if ploy == TRIPWIRE and not fighter.is_hardy:
        fighter.condition.fatigue = min(fighter.condition.fatigue + 1, EXHAUSTED)
    if not table.game.strike:
        # Nobody is credited with a model that falls to a Ploy.
        table.game.last_blow = None
    if not fighter.incapacitated:
        say_counters(table, fighter)


def _go_again(table: Tabletop, crew: CrewState) -> None:
    game = table.game
    if crew.id in game.passed:
        raise Refusal(f"{crew.name} has Passed for this Round.", field="ploy")
    if game.active and game.turn != crew.id:
        raise Refusal(f"Teamwork follows your own Turn, and {table.fighters[game.active]} has begun one.", field="ploy")
    give_turn(table, crew.id)


def points_left(table: Tabletop, crew: int) -> int:
    faction = table.crews[crew].faction
    options, bought = ploys.fortifications(faction, table.book), table.spent(crew).fortifications
    cost = sum(option.cost * bought.get(key, 0) for key, option in options.items())
    return ploys.resource_points(faction, table.battle.side(crew).tier, table.book) - cost


class Fortify(Move):
    """Say how many of a fortification the crew has bought with its Resource Points."""

    move: Literal["fortify"] = "fortify"
    crew: int
    fortification: str = Field(max_length=120)
    count: int = Field(default=1, ge=0, le=MOST_DRAWN)

    def check_moment(self, table: Tabletop) -> None:
        require_begun(table)

    def make(self, table: Tabletop) -> None:
        crew = table.crew(self.crew)
        options, bought = ploys.fortifications(crew.faction, table.book), table.spent(crew.id).fortifications
        option = find(options, self.fortification, f"a fortification of {crew.name}", field="fortification")
        cost, left = option.cost * (self.count - bought.get(option.id, 0)), points_left(table, crew.id)
        if cost > max(left, 0):
            raise Refusal(f"That costs {counted(cost, 'Resource Point')}, and {crew.name} has {left}.", field="count")
        if option.id == ploys.BEACON and self.count < _beacons_used(table, crew):
            raise Refusal(f"{crew.name} has used that Radio Beacon for a Ploy.", field="count")
        bought[option.id] = self.count
        table.say(f"{crew.name} has {option.name} ×{self.count}, and {counted(left - cost, 'Resource Point')} left.")
