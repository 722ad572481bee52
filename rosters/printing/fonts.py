"""How wide the bundled fonts set a text, and which letters no font of this machine has."""

import subprocess
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from django.contrib.staticfiles import finders

from rules.words import listed

TEXT, BOLD, HEADING = "SourceSansPro-Regular", "SourceSansPro-Bold", "FjallaOne-Regular"
# In ems, for a letter that comes from another font: no narrower than an emoji.
UNKNOWN_WIDTH = 1.25
FIRST_EMOJI = 0x1F000


@cache
def _widths(font: str) -> dict[str, float]:
    from fontTools.ttLib import TTFont

    with TTFont(finders.find(f"fonts/{font}.ttf"), lazy=True) as file:
        em = file["head"].unitsPerEm
        return {chr(code): file["hmtx"][glyph][0] / em for code, glyph in file.getBestCmap().items()}


@lru_cache(maxsize=4096)
def width(text: str, font: str) -> float:
    """In ems, without kerning."""
    own, fallback = _widths(font), _widths(TEXT)
    return sum(own[letter] if letter in own else fallback.get(letter, UNKNOWN_WIDTH) for letter in text)


def centred(texts: Iterable[tuple[int, str]], font: str, size: int) -> tuple[str, str]:
    """Texts to centre on their points, as one SVG text and the `x` of each letter: anchoring them is slow."""
    placed = [
        (letter, round(middle + size * (width(text[:index], font) - width(text, font) / 2)))
        for middle, text in texts
        for index, letter in enumerate(text)
    ]
    return "".join(letter for letter, _ in placed), " ".join(str(left) for _, left in placed)


def tabbed(texts: Iterable[str], font: str, column: float) -> str:
    """Texts to centre between tab stops that are `column` ems apart, as one line."""
    padded = ((round((column - width(text, font)) / 2 / width(" ", font)), text) for text in texts)
    # The tabs are kept short, since WeasyPrint draws one a little too wide.
    return "\t".join(" " * spaces + text + " " * (spaces - 3) for spaces, text in padded)


def filled(text: str, font: str, stops: int, tab: float) -> str:
    """The text, and tabs of `tab` ems up to this many stops. Empty if it is longer, or its width is not known."""
    # Kerning is not measured, so a text must not end close to a stop.
    while not 0.2 < (used := width(text, font) / tab) % 1 < 0.75:
        text += " "
    is_known = text.isprintable() and set(text) <= _widths(font).keys()
    return text + "\t" * (stops - int(used)) if is_known and used < stops else ""


@cache
def _installed() -> list[range] | None:
    """The code points that the machine's fonts cover, or None where Fontconfig cannot be asked."""
    try:
        found = subprocess.run(["fc-list", "--format", "%{charset} "], capture_output=True, check=True, timeout=30)
    except (OSError, subprocess.SubprocessError):
        return None
    spans = (span.split(b"-") for span in set(found.stdout.split()))
    return [range(int(span[0], 16), int(span[-1], 16) + 1) for span in spans]


def missing(text: str) -> list[str]:
    """The letters that a PDF would show as boxes."""
    # Spaces, joiners and variation selectors draw nothing.
    drawn = {letter for letter in set(text) if letter > "~" and unicodedata.category(letter)[0] in "LNPS"}
    foreign = drawn and drawn - _widths(TEXT).keys()
    if not foreign or (installed := _installed()) is None:
        return []
    return sorted(letter for letter in foreign if not any(ord(letter) in span for span in installed))


def _package(letter: str) -> str:
    is_wide = unicodedata.east_asian_width(letter) in "WFH"
    if unicodedata.category(letter) in ("So", "Sk") and (is_wide or ord(letter) >= FIRST_EMOJI):
        return "fonts-noto-color-emoji"
    return "fonts-noto-cjk" if is_wide else "fonts-noto-core"


def advice(letters: list[str]) -> str:
    """Why these letters print as boxes, and what mends it. Empty if there are none."""
    if not letters:
        return ""
    packages = listed(sorted({_package(letter) for letter in letters}))
    return f"Some letters print as boxes. To mend that, install {packages} where Wasteland Ledger runs, and restart it."
