"""The statistics, the weapons and the boxes to mark in a model's row of a sheet.

WeasyPrint's time goes by the number of boxes, so columns are lines of text with tabs, and the marks are one path.
The lengths must agree with sheet.css.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from more_itertools import chunked

from rosters.printing import fonts
from rosters.printing.panel import FATIGUE, circle, square
from rosters.printing.sheet import Card, ProfileCard, WeaponLine

# In points.
COLUMN, LETTER_SIZE, VALUE_SIZE = 21.75, 7, 12
TAB, WEAPON_SIZE = 19.5, 8.5
# In tenths of a millimetre.
SIDE, STEP, PITCH, CHEM_LEFT = 30, 37, 40, 146
BOXES_ON_A_LINE = 6


@dataclass(frozen=True)
class Row:
    profile: ProfileCard
    # The models that share it.
    cards: Sequence[Card] = ()
    # The photos' column takes its room from the weapons' Traits.
    has_photos: bool = False

    @property
    def letters(self) -> str:
        letters = (stat.letter + "▼" * stat.lowered for stat in self.profile.stats)
        return fonts.tabbed(letters, fonts.BOLD, COLUMN / LETTER_SIZE)

    @property
    def values(self) -> str:
        return fonts.tabbed((str(stat.value) for stat in self.profile.stats), fonts.HEADING, COLUMN / VALUE_SIZE)

    @property
    def lowered(self) -> Sequence[int]:
        return [column for column, stat in enumerate(self.profile.stats) if stat.lowered]

    @property
    def weapons(self) -> list[tuple[WeaponLine, list[str] | None]]:
        return [(weapon, self._line(weapon)) for weapon in self.profile.weapons]

    def _line(self, weapon: WeaponLine) -> list[str] | None:
        """The weapon on one line, as runs of bold and plain text in turn. None if it needs a table, which can wrap."""
        columns = (
            (weapon.name, fonts.BOLD, 6),
            (weapon.type, fonts.TEXT, 2),
            (weapon.range, fonts.TEXT, 1),
            (weapon.test, fonts.BOLD, 1),
            (weapon.traits, fonts.TEXT, 5 if self.has_photos else 7),
            (weapon.criticals, fonts.TEXT, 4),
        )
        cells = [fonts.filled(text or "–", font, stops, TAB / WEAPON_SIZE) for text, font, stops in columns]
        if weapon.modified or not all(cells):
            return None
        name, kind, reach, test, traits, criticals = cells
        return [name, kind + reach, test, traits + criticals.rstrip()]

    @property
    def tracks(self) -> tuple[str, str, int]:
        """Their labels, one on a line; their boxes, as an SVG path; and how many lines they take."""
        health, harm = self.profile.health, self.profile.harm
        labels: list[str] = []
        path = ""
        for label, shape, boxes in (
            (f"Health {len(health)}", circle, health),
            ("Harm", square, harm),
            ("Fatigue\tChem", square, range(FATIGUE)),
        ):
            for line in chunked(boxes, BOXES_ON_A_LINE):
                path += "".join(shape(place * STEP, len(labels) * PITCH, SIDE) for place in range(len(line)))
                labels.append("" if line[0] else label)
        return "\n".join(labels), path + square(CHEM_LEFT, (len(labels) - 1) * PITCH, SIDE), len(labels)
