"""Fits the Gazette's sections into three columns, before WeasyPrint lays them out.

A quiet night gets large type. A busy one gets small type, and then the longest sections are cut. Sizes are in points
and lengths in millimetres, and the Gazette's rules in sheet.css must agree.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rosters.looks import Look
from rosters.printing import fitting, fonts

COLUMNS, WIDTH = 3, 58
SIZES = (14, 13, 12, 11, 10.5, 10, 9.5, 9, 8.5)
POINT = 25.4 / 72
GAP, HEADING, POSTER_FRAME, EMBLEM = 2, 9, 6, 16
PHOTOS = {"poster": 25, "report": 41}
# More of a section than this never fits beside the others.
MOST_ITEMS = 30
# The standings start a new column, unless this many of their rows fit under the heading.
TOP_PLACES = 4


def lines(text: str, font: str, size: float, width: float) -> int:
    """The width is taken as a little less, since kerning is not measured."""
    return fitting.lines(((text, font),), 0.98 * width / (size * POINT)) if text else 0


def height(text: str, font: str, size: float, width: float) -> float:
    return lines(text, font, size, width) * size * POINT * fitting.LEADING


@dataclass(frozen=True)
class Item:
    kind: Literal["plain", "poster", "place", "report", "more"]
    title: str
    text: str
    aside: str = ""
    photo: str | None = None
    # Its emblem stands in for a photo.
    look: Look | None = None

    def height(self, size: float) -> float:
        if self.kind == "place":
            return size * POINT * fitting.LEADING + 1
        frame = POSTER_FRAME if self.kind == "poster" else 0
        words = height(self.title, fonts.HEADING, size * 1.15, WIDTH - frame)
        words += height(self.text, fonts.TEXT, size, WIDTH - frame)
        return words + frame + GAP + (PHOTOS[self.kind] if self.photo else EMBLEM if self.look else 0)


# An item, with its section's heading if it is the first.
Block = tuple[str, Item]


@dataclass(frozen=True)
class Body:
    size: float
    columns: list[list[Block]]


def fitted(sections: Mapping[str, Sequence[Item]], room: float) -> Body:
    kept = {name: min(len(items), MOST_ITEMS) for name, items in sections.items() if items}
    while not _flowed(_blocks(sections, kept), SIZES[-1], room):
        # A section's last item goes only when every other section is down to one.
        longest = max(kept, key=lambda name: (kept[name] > 1, _height(sections[name][: kept[name]])))
        kept[longest] -= 1
        if not kept[longest]:
            del kept[longest]
    blocks = _blocks(sections, kept)
    size = next(size for size in SIZES if _flowed(blocks, size, room))
    # The shortest columns that hold it all are the most even.
    even = (_flowed(blocks, size, room * percent / 100) for percent in range(20, 100, 2))
    return Body(size, next(filter(None, even), _flowed(blocks, size, room)))


def _height(items: Sequence[Item]) -> float:
    return sum(item.height(SIZES[-1]) for item in items)


def _blocks(sections: Mapping[str, Sequence[Item]], kept: Mapping[str, int]) -> list[Block]:
    blocks: list[Block] = []
    for name, count in kept.items():
        first, *others = sections[name][:count]
        blocks += [(name, first), *(("", item) for item in others)]
        if cut := len(sections[name]) - count:
            blocks.append(("", Item("more", "", f"And {cut} more online.")))
    return blocks


def _flowed(blocks: Sequence[Block], size: float, room: float) -> list[list[Block]]:
    """The columns, or none if the blocks do not fit."""
    columns: list[list[Block]] = [[]]
    used = 0.0
    places = min(sum(item.kind == "place" for _, item in blocks), TOP_PLACES)
    for heading, item in blocks:
        needed = item.height(size) + (HEADING if heading else 0)
        following = (places - 1) * item.height(size) if heading and item.kind == "place" else 0
        if used + needed + following > room:
            columns.append([])
            used = 0
        if needed + following > room or len(columns) > COLUMNS:
            return []
        columns[-1].append((heading, item))
        used += needed
    return columns
