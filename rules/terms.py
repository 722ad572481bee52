"""The game's fixed vocabulary."""

from enum import StrEnum
from typing import Literal

Rank = Literal["champion", "grunt"]
Stat = Literal["S", "P", "E", "C", "I", "A", "L"]
Trainable = Literal["S", "P", "E", "C", "I", "A", "L", "H"]
Resource = Literal["xp", "reach", "caps", "parts", "scouting_points"]

STATS: tuple[Stat, ...] = ("S", "P", "E", "C", "I", "A", "L")
STAT_NAMES: dict[Trainable, str] = {
    "S": "Strength",
    "P": "Perception",
    "E": "Endurance",
    "C": "Charisma",
    "I": "Intelligence",
    "A": "Agility",
    "L": "Luck",
    "H": "Health",
}
RESOURCES: dict[Resource, str] = {
    "xp": "XP",
    "reach": "Reach",
    "caps": "Caps",
    "parts": "Parts",
    "scouting_points": "Scouting Points",
}
TOP_TIER = 3
NAME_LENGTH = 60
# No game comes near this; it keeps a slip of the thumb from becoming a stored total.
LARGEST_AMOUNT = 9999

ANNIHILATION = "annihilation"
ASCENSION = "ascension"


class CrewStatus(StrEnum):
    DRAFT = "draft"
    ACTIVE = "active"
    WIPED_OUT = "wiped-out"
    ASCENDED = "ascended"
    RETIRED = "retired"


class MemberStatus(StrEnum):
    READY = "ready"
    ABSENT = "absent"
    CAPTIVE = "captive"
    DEAD = "dead"
    GONE = "gone"


def amount(count: int, resource: Resource) -> str:
    """ "1 Cap", "2 Caps", "1 XP"."""
    name = RESOURCES[resource]
    return f"{count} {name.removesuffix('s') if count == 1 else name}"
