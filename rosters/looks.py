"""The colours and emblems that a crew can choose from, and those of each Faction."""

import zlib
from dataclasses import dataclass
from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from lucide.templatetags.lucide import lucide

# White reads on each, at WCAG AA. static/css/identity.css repeats them.
COLOURS = {
    "red": "#b3261e",
    "rust": "#a8480f",
    "gold": "#8a6a00",
    "olive": "#63701c",
    "green": "#2e7433",
    "teal": "#0f746f",
    "sky": "#1c6fa0",
    "blue": "#2f52b0",
    "purple": "#7443ab",
    "pink": "#b02a77",
    "brown": "#77543a",
    "steel": "#59636e",
}
# Lucide's icons, each with what players call it.
EMBLEMS = {
    "skull": "Skull",
    "bone": "Bone",
    "sword": "Sword",
    "swords": "Crossed swords",
    "axe": "Axe",
    "hammer": "Hammer",
    "bomb": "Bomb",
    "crosshair": "Crosshair",
    "shield": "Shield",
    "flag": "Flag",
    "crown": "Crown",
    "star": "Star",
    "hand-fist": "Fist",
    "biceps-flexed": "Muscle",
    "venetian-mask": "Mask",
    "eye": "Eye",
    "ghost": "Ghost",
    "flame": "Flame",
    "zap": "Lightning",
    "radiation": "Radiation",
    "biohazard": "Biohazard",
    "atom": "Atom",
    "dna": "Helix",
    "syringe": "Syringe",
    "cog": "Cog",
    "wrench": "Wrench",
    "bot": "Robot",
    "rocket": "Rocket",
    "orbit": "Orbit",
    "radio-tower": "Radio mast",
    "lamp": "Lamp",
    "tent": "Tent",
    "truck": "Truck",
    "anchor": "Anchor",
    "banknote": "Banknote",
    "spade": "Spade",
    "cup-soda": "Soda",
    "moon-star": "Moon",
    "paw-print": "Paw",
    "cat": "Cat",
    "rat": "Rat",
    "bug": "Bug",
}
FACTIONS = {
    "automatrons": ("steel", "bot"),
    "brotherhood-of-steel": ("blue", "cog"),
    "children-of-atom": ("olive", "radiation"),
    "cult-of-the-mothman": ("purple", "moon-star"),
    "disciples": ("red", "sword"),
    "gunners": ("green", "crosshair"),
    "institute": ("teal", "dna"),
    "minutemen": ("blue", "zap"),
    "operators": ("steel", "banknote"),
    "railroad": ("brown", "lamp"),
    "super-mutants": ("gold", "biceps-flexed"),
    "survivors": ("sky", "tent"),
    "the-pack": ("pink", "paw-print"),
    "trappers": ("brown", "anchor"),
    "wasteland-raiders": ("rust", "skull"),
    "zetans": ("teal", "orbit"),
}


@dataclass(frozen=True)
class Look:
    colour: str
    emblem: str

    @property
    def hex(self) -> str:
        return COLOURS[self.colour]

    @property
    def svg(self) -> SafeString:
        """The emblem in white on a disc of the colour. It needs no style sheet but for its size."""
        return _badge(self.hex, self.emblem)

    @property
    def shapes(self) -> SafeString:
        """The emblem's bare lines, on a grid of 24 by 24."""
        return icon_shapes(self.emblem)


def look_of(faction: str, colour: str = "", emblem: str = "") -> Look:
    """What a crew has not chosen is its Faction's. A house rule's Faction flies a flag, in a colour by its id."""
    fallback = list(COLOURS)[zlib.crc32(faction.encode()) % len(COLOURS)], "flag"
    usual_colour, usual_emblem = FACTIONS.get(faction, fallback)
    return Look(colour if colour in COLOURS else usual_colour, emblem if emblem in EMBLEMS else usual_emblem)


@cache
def icon_shapes(name: str) -> SafeString:
    """What is inside a Lucide icon's `svg` element, on a grid of 24."""
    lines = lucide(name).partition(">")[2].removesuffix("</svg>").splitlines()
    return mark_safe("".join(map(str.strip, lines)))


@cache
def _badge(fill: str, emblem: str) -> SafeString:
    return format_html(
        '<svg class="emblem" viewBox="-7 -7 38 38" aria-hidden="true"><circle cx="12" cy="12" r="19" fill="{}"/>'
        '<g fill="none" stroke="#fff" color="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">'
        "{}</g></svg>",
        fill,
        icon_shapes(emblem),
    )
