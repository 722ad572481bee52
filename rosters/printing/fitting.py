"""Predicts the room that text takes on a card, so that its size is chosen before WeasyPrint lays it out, once.

Sizes are in points, and lengths in tenths of a millimetre. The cards' rules in sheet.css must agree.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rosters.printing import fonts

POINT, LEADING = 254 / 72, 1.15
# A little under the real width, since kerning is not measured.
TEXT_WIDTH = 550
ABOVE_A_RULE = 12


@dataclass(frozen=True)
class Paragraph:
    """`lead` is bold, and so is `aside`, which stands at the right of the first line."""

    lead: str = ""
    text: str = ""
    aside: str = ""
    ruled: bool = False

    def height(self, size: float) -> float:
        runs = ((self.lead, fonts.BOLD), (self.text, fonts.TEXT))
        indent = fonts.width(f"{self.aside}  ", fonts.BOLD) if self.aside else 0
        return lines(runs, TEXT_WIDTH / (size * POINT), indent) * size * POINT * LEADING + ABOVE_A_RULE * self.ruled


@lru_cache(maxsize=2048)
def lines(runs: tuple[tuple[str, str], ...], room: float, indent: float = 0) -> int:
    """How many lines, `room` ems wide, these texts take in their fonts. A word longer than a line breaks anywhere."""
    count, used = 1, indent
    for text, font in runs:
        for word in re.findall(r"[^ \t\n]+", text):
            whole = fonts.width(word, font)
            if used and used + whole > room:
                count, used = count + 1, 0
            for part in [whole] if whole <= room else [fonts.width(letter, font) for letter in word]:
                count, used = (count + 1, part) if used + part > room else (count, used + part)
            used += fonts.width(" ", font)
    return count


def height(paragraphs: Iterable[Paragraph], size: float) -> float:
    return sum(paragraph.height(size) for paragraph in paragraphs)


def split(paragraphs: Sequence[Paragraph], size: float, room: float) -> tuple[list[Paragraph], list[Paragraph]]:
    """What fits the room, and the rest. A paragraph may be cut between two words."""
    for index, paragraph in enumerate(paragraphs):
        if paragraph.height(size) > room:
            for head, tail in _cuts(paragraph):
                if head.height(size) <= room:
                    return [*paragraphs[:index], head], [tail, *paragraphs[index + 1 :]]
            return list(paragraphs[:index]), list(paragraphs[index:])
        room -= paragraph.height(size)
    return list(paragraphs), []


def _cuts(paragraph: Paragraph) -> Iterator[tuple[Paragraph, Paragraph]]:
    """Ways to cut it in two, with an ever shorter first part."""
    text, end = paragraph.text, len(paragraph.text)
    while (end := end * 19 // 20) > 0:
        at = space if (space := text.rfind(" ", 0, end)) > end // 2 else end
        yield replace(paragraph, text=text[:at]), Paragraph(text=text[at:].strip())
