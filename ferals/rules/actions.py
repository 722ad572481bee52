"""What a character may do in a turn, and doing it."""

from dataclasses import dataclass, replace

from ferals.rules.state import Action, Outcome, Recovery, Sitting, Survivor
from ferals.rules.weapons import WEAPONS
from rules.refusal import Refusal
from rules.words import counted, listed

ACTIONS_IN_A_TURN = 2
FREE_SQUARES = 1

FIREARMS = (Action.RIFLE, Action.PISTOL)
# The game's eight pairs. Two of them take either firearm.
PAIRS = frozenset(
    frozenset(pair)
    for pair in (
        *((Action.MOVE, firearm) for firearm in FIREARMS),
        (Action.MOVE, Action.KNIFE),
        (Action.MOVE, Action.RELOAD),
        (Action.MOVE, Action.SKILL),
        *((Action.SKILL, firearm) for firearm in FIREARMS),
        (Action.SKILL, Action.RELOAD),
        (Action.SKILL, Action.KNIFE),
        (Action.SHOVE, Action.PISTOL),
    )
)
WHILE_SLOW = frozenset({Action.MOVE, *WEAPONS})


@dataclass(frozen=True)
class Deed:
    """An action, with whatever the player cares to say of it."""

    action: Action
    extra_squares: int | None = None
    distance: int | None = None
    shoved: bool | None = None

    def __post_init__(self) -> None:
        if self.extra_squares is not None and self.action != Action.MOVE:
            raise Refusal("Only a move has extra squares. Leave them out.", field="extra_squares")
        if self.distance is not None and self.action not in WEAPONS:
            raise Refusal("Only an attack has a distance. Leave it out.", field="distance")
        if self.shoved is not None and self.action != Action.SHOVE:
            raise Refusal("Only a shove pushes a Feral. Leave that out.", field="shoved")


def partners(action: Action) -> list[Action]:
    return [other for other in Action if frozenset({action, other}) in PAIRS]


def why_not(survivor: Survivor, action: Action) -> str | None:
    name, taken = survivor.name, survivor.actions
    if survivor.dead:
        return f"{name} is dead."
    if survivor.hp == 0:
        return f"{name} is at 0 HP, and cannot act until healed."
    if survivor.recovery == Recovery.WAITING:
        return f"{name} is just back from 0 HP, and must wait out a turn."
    if survivor.recovery == Recovery.SLOW and (taken or action not in WHILE_SLOW):
        return f"{name} is recovering, and has one action this turn: a move or an attack."
    if len(taken) >= ACTIONS_IN_A_TURN:
        return f"{name} has taken both actions. End the turn first."
    if taken and action not in partners(taken[0]):
        return f"{name} cannot pair {taken[0]} with {action}, only with {listed(partners(taken[0]), 'or')}."
    if action == Action.RIFLE and not survivor.rifle_loaded:
        return f"{name} must reload the rifle first."
    if action == Action.RELOAD and survivor.rifle_loaded:
        return f"{name} has a loaded rifle already."
    return None


def allowed(survivor: Survivor) -> list[Action]:
    return [action for action in Action if why_not(survivor, action) is None]


def spend(survivor: Survivor, action: Action) -> Survivor:
    if reason := why_not(survivor, action):
        raise Refusal(reason)
    loaded = action == Action.RELOAD or (survivor.rifle_loaded and action != Action.RIFLE)
    return replace(survivor, actions=(*survivor.actions, action), rifle_loaded=loaded)


def act(sitting: Sitting, who: int, deed: Deed) -> Outcome:
    survivor = spend(sitting.find(who), deed.action)
    weapon = WEAPONS.get(deed.action)
    if weapon and deed.distance is not None and not weapon.reaches(deed.distance):
        raise Refusal(
            f"The {weapon.id} reaches {weapon.reach}, and the target is {deed.distance} away.", field="distance"
        )
    return Outcome(sitting.having(who, survivor), f"{survivor.name} {_told(deed)}.")


def _told(deed: Deed) -> str:
    match deed:
        case Deed(Action.MOVE, extra_squares=int(extra)):
            return f"moves {counted(FREE_SQUARES + extra, 'square')}"
        case Deed(Action.MOVE):
            return f"moves {counted(FREE_SQUARES, 'square')} plus an agility roll"
        case Deed(Action.SHOVE, shoved=None):
            return "rolls strength to shove a Feral"
        case Deed(Action.SHOVE):
            return "shoves a Feral out of its square" if deed.shoved else "fails to shove a Feral"
        case Deed(Action.RELOAD):
            return "reloads the rifle"
        case Deed(Action.SKILL):
            return "uses a non-combat skill"
    verb = "fires" if deed.action in FIREARMS else "attacks with"
    distance = "" if deed.distance is None else f" at {counted(deed.distance, 'square')}"
    return f"{verb} the {deed.action}{distance}, rolling {WEAPONS[deed.action].roll}"
