"""A card on Today, and the order in which cards are shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import IntEnum, StrEnum, auto

from django.utils import timezone

from campaigns.nights.clock import Clock

MOST_LINES = 6


class CardKind(StrEnum):
    """The API publishes these values."""

    TABLE = "table"
    BYE = "bye"
    LATECOMER = "latecomer"
    CHECK_IN = "check-in"
    RSVP = "rsvp"
    CHALLENGE = "challenge"
    BATTLE = "battle"
    STEP = "step"
    CONFIRM = "confirm"
    DISPUTE = "dispute"
    UNDO = "undo"
    WAITING = "waiting"
    FOUND_CREW = "found-crew"
    DRAFT = "draft"
    NOBODY_READY = "nobody-ready"
    IMPORT = "import"
    INBOX = "inbox"
    TABLES = "tables"
    PAIR = "pair"
    NO_CREW = "no-crew"
    INVITE = "invite"
    DISCORD = "discord"


class Urgency(IntEnum):
    """Most pressing first."""

    AT_THE_TABLE = auto()
    # The crew cannot start another game until this is done.
    BLOCKS_PLAY = auto()
    TONIGHT = auto()
    OTHERS_WAIT = auto()
    OWN_TIME = auto()
    # News of tonight that needs no tap.
    TONIGHTS_NEWS = auto()
    OVERDUE = auto()
    NEXT_NIGHT = auto()
    WAITS_FOR_OTHERS = auto()
    OPTIONAL = auto()


@dataclass(frozen=True, kw_only=True)
class TodayCard:
    kind: CardKind
    urgency: Urgency
    title: str
    detail: str = ""
    lines: Sequence[str] = ()
    # The league, and the game with its date.
    about: str = ""
    # Of a tournament's round.
    clock: Clock | None = None
    url: str
    button: str
    # Where the button leads if not to `url`, and whether it posts there.
    button_url: str = ""
    posts: bool = False
    # The text and address of a second way on.
    aside: tuple[str, str] | None = None


def short_date(day: date) -> str:
    year = "" if day.year == timezone.localdate().year else f" {day.year}"
    return f"{day:%a} {day.day} {day:%b}{year}"


def dotted(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def first_few(lines: Sequence[str]) -> list[str]:
    if len(lines) <= MOST_LINES:
        return list(lines)
    return [*lines[: MOST_LINES - 1], f"And {len(lines) - MOST_LINES + 1} more"]
