"""Writing on a picture, in the site's fonts."""

from functools import cache
from io import BytesIO

from django.contrib.staticfiles import finders
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from rules.words import one_line

TEXT, BOLD, HEADING = "SourceSansPro-Regular", "SourceSansPro-Bold", "FjallaOne-Regular"
# Text that is too wide shrinks to this share of its size, and is then cut short.
SMALLEST = 0.7


def _path(face: str) -> str:
    return str(finders.find(f"fonts/{face}.ttf"))


@cache
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_path(face), size)


@cache
def _letters(face: str) -> frozenset[str]:
    with TTFont(_path(face)) as font:
        return frozenset(map(chr, font.getBestCmap()))


def can_write(text: str, face: str = BOLD) -> bool:
    return _letters(face).issuperset(one_line(text))


class Canvas:
    def __init__(self, size: tuple[int, int], colour: str) -> None:
        self.image = Image.new("RGB", size, colour)
        self.draw = ImageDraw.Draw(self.image)

    def write(
        self,
        text: str,
        at: tuple[float, float],
        *,
        size: int,
        colour: str,
        face: str = TEXT,
        width: int = 0,
        align: str = "l",
    ) -> None:
        """One line on the baseline `at`, within `width` if that is given. `align` is l, m or r."""
        # The heading font has only Latin letters.
        face, text = face if can_write(text, face) else BOLD, one_line(text)
        font = _font(face, size)
        if width and (natural := font.getlength(text)) > width:
            font = _font(face, int(size * max(width / natural, SMALLEST)))
            while font.getlength(text) > width:
                kept = text.removesuffix("…")
                text = kept[: min(len(kept) - 1, int(len(kept) * width / font.getlength(text)))].rstrip() + "…"
        self.draw.text(at, text, colour, font, anchor=f"{align}s")

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=3)
        return file.getvalue()
