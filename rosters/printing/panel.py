"""Where the portrait, the boxes to mark and the statistics go on a model's card, in tenths of a millimetre."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rosters.printing import fonts
from rosters.printing.sheet import StatBox

WIDTH, GAP, STATS_HEIGHT = 560, 12, 92
COLUMN, LETTER_SIZE, VALUE_SIZE = 80, 26, 56
LABEL_WIDTH, LABEL_HEIGHT = 105, 30
# Beside a portrait of this size or more, a track's label goes above its boxes.
LARGE_PORTRAIT = 250
LARGEST_STEP = 70
FATIGUE = 2


@dataclass(frozen=True)
class Track:
    label: str
    label_at: tuple[int, int]
    # The boxes, as an SVG path.
    outline: str


@dataclass(frozen=True)
class Panel:
    portrait: int
    health: int
    harm: int
    stats: Sequence[StatBox]
    is_blank: bool = False

    @property
    def stats_top(self) -> int:
        return self.portrait + GAP

    @property
    def height(self) -> int:
        return self.stats_top + STATS_HEIGHT

    @property
    def columns(self) -> list[tuple[int, StatBox]]:
        return list(zip(range(0, WIDTH, COLUMN), self.stats, strict=True))

    @property
    def letters(self) -> tuple[str, str]:
        named = ((left + COLUMN // 2, stat.letter + "▼" * stat.lowered) for left, stat in self.columns)
        return fonts.centred(named, fonts.BOLD, LETTER_SIZE)

    @property
    def values(self) -> tuple[str, str]:
        numbers = ((left + COLUMN // 2, str(stat.value)) for left, stat in self.columns)
        return fonts.centred(numbers, fonts.HEADING, VALUE_SIZE)

    @cached_property
    def tracks(self) -> list[Track]:
        left = self.portrait + 2 * GAP
        # Far enough from Fatigue's boxes not to pass for a third.
        chem = WIDTH - LARGEST_STEP if self.portrait >= LARGE_PORTRAIT else left + (WIDTH - left) * 5 // 8
        return [
            self._track("Health" if self.is_blank else f"Health {self.health}", self.health, 0, left, WIDTH),
            self._track("Harm", self.harm, 1, left, WIDTH),
            self._track("Fatigue", FATIGUE, 2, left, chem),
            self._track("Chem", 1, 2, chem, WIDTH, label_width=75),
        ]

    def _track(self, label: str, boxes: int, row: int, left: int, right: int, label_width: int = LABEL_WIDTH) -> Track:
        pitch = self.portrait // 3
        top = row * pitch + 2
        if self.portrait >= LARGE_PORTRAIT:
            label_at, top, tallest = (left, top + LABEL_HEIGHT - 8), top + LABEL_HEIGHT, pitch - LABEL_HEIGHT
        else:
            label_at, left, tallest = (left, top + 30), left + label_width, min(pitch, 52)
        step = max(min(tallest, (right - left) // max(boxes, 1)), 1)
        side = step * 5 // 6
        shape, lefts = circle if row == 0 else square, range(left, left + boxes * step, step)
        return Track(label, label_at, "".join(shape(each, top, side) for each in lefts))


def square(left: int, top: int, side: int) -> str:
    return f"M{left} {top}h{side}v{side}h-{side}z"


def circle(left: int, top: int, side: int) -> str:
    """For an Injury, as on the sheet."""
    radius = side // 2
    arc = f"a{radius} {radius} 0 0 0"
    return f"M{left} {top + radius}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"
