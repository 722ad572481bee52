"""What is stored of a game in progress: its counters. A counter that was never touched is left out."""

from typing import Literal

from pydantic import BaseModel

from rules.combat import Attack
from rules.ids import CrewId, MemberId
from rules.tracker.supplies import Spent

Action = Literal["get-moving", "open-fire", "patch-up", "brawl", "back-off", "rummage", "other"]
ACTIONS: dict[Action, str] = {
    "get-moving": "Get Moving",
    "open-fire": "Open Fire",
    "patch-up": "Patch Up",
    "brawl": "Brawl",
    "back-off": "Back Off",
    "rummage": "Rummage",
    "other": "Another Action",
}
EXHAUSTED = 2
MAKESHIFT = "makeshift-weapon"
# The id of a Ploy, and of its weapon.
BOOBYTRAP, BOOBYTRAP_INCHES = "boobytrap", 3


class Blow(BaseModel):
    by: MemberId
    weapon: str


class Condition(BaseModel):
    fatigue: int = 0
    harm: int = 0
    injuries: int = 0
    more_health: int = 0
    fell_to: Blow | None = None
    # It is offered a Confusion test, since a friend has just fallen.
    confused: bool = False
    confusion_tests: int = 0
    fled: bool = False
    # Each weapon or Perk whose uses are limited, and the Round in which it was last used.
    used: dict[str, int] = {}


class Taken(BaseModel):
    action: Action
    weapon: str = ""


class Victim(BaseModel):
    """A model that an attack strikes. It has a `name` where there are several to tell apart."""

    target: MemberId
    attack: Attack
    intelligence: int
    name: str = ""


class Tally(BaseModel):
    """A throw of which the player gave only the count."""

    hits: int
    luck_hits: int = 0


class Strike(Victim):
    """An attack that is declared and not yet applied, with its first target. `rolls` holds each throw so far."""

    blow: Blow
    others: list[Victim] = []
    rolls: list[tuple[int, ...] | Tally] = []
    full_rules: bool = False
    # Those that act when it is applied.
    perks: list[str] = []
    reminders: list[str] = []

    @property
    def victims(self) -> list[Victim]:
        return [self, *self.others]


class Game(BaseModel):
    # 0 until the game begins.
    round: int = 0
    initiative: CrewId | None = None
    turn: CrewId | None = None
    # In the order in which they did.
    passed: list[CrewId] = []
    active: MemberId | None = None
    taken: list[Taken] = []
    strike: Strike | None = None
    # The latest Action, if it was an attack. An enemy that is marked as down by hand fell to it.
    last_blow: Blow | None = None
    models: dict[MemberId, Condition] = {}
    spent: dict[CrewId, Spent] = {}
    retreated: CrewId | None = None
    ended: bool = False
