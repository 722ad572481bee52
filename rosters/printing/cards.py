"""What each card of a crew says, in the largest type that fits it. Lengths are in tenths of a millimetre."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from django.utils.text import Truncator

from rosters.printing import fitting, fonts
from rosters.printing.fitting import Paragraph
from rosters.printing.identity import plain
from rosters.printing.panel import Panel
from rosters.printing.sheet import Card, Personal, Sheet, StatBox, Term, glossary
from rules.rulebook import Rulebook
from rules.rulebook.ploys import Ploy
from rules.terms import STAT_NAMES
from rules.words import counted

# Between the band at the top and the crew's name at the foot.
ROOM = 685
TITLE_WIDTH, TITLE_HEIGHT, TITLE_SIZES = 440, 96, (20, 18, 16, 14, 12, 11, 10, 9, 8, 7)
ROLE_SIZE, SMALLEST, WRITING_LINE, BOXES_HEIGHT = 8, 7, 65, 80
# Each size of type with the side of the portrait above it, from the roomiest to the tightest.
MODEL_SCALES = (
    *((size, 300) for size in (14, 13, 12, 11, 10)),
    *((10, 250), (9, 250), (9, 200), (8, 200), (8, 150), (7, 150)),
)
# Each with the side of the emblem.
TEXT_SCALES = ((20, 220), (18, 220), (16, 220), (16, 160), (14, 160), (13, 160), (12, 160), (11, 120), (10, 0), (9, 0))
# A weapon's Traits are explained only where that leaves the type this large.
SMALLEST_WITH_TRAITS = 9
MOST_BOXES = 6
SHORT_NOTES, NO_BREAK = 70, "\N{NO-BREAK SPACE}"
PLOY_KINDS = {
    "standard": "Standard Ploy",
    "faction": "Faction Ploy",
    "home-turf": "Home Turf Ploy",
    "perk": "Perk's Ploy",
    "scenario": "Scenario's Ploy",
}


@dataclass(frozen=True)
class Face:
    """A model's card has a `panel`. Any other has the crew's emblem, `emblem` wide, if there is room."""

    title: str
    role: str
    # In the band's corner: a number and what it counts.
    corner: tuple[str, str] = ("", "")
    paragraphs: Sequence[Paragraph] = ()
    size: int = SMALLEST
    panel: Panel | None = None
    personal: Personal = field(default_factory=Personal)
    emblem: int = 0
    # At the foot, one to mark for each use.
    boxes: range = range(0)

    @property
    def title_size(self) -> int:
        fits = (size for size in TITLE_SIZES if self._title_lines(size) * size * fitting.POINT * 1.1 <= TITLE_HEIGHT)
        return next(fits, SMALLEST)

    @property
    def title_lines(self) -> int:
        return min(self._title_lines(self.title_size), 4)

    def _title_lines(self, size: int) -> int:
        return fitting.lines(((self.title, fonts.HEADING),), TITLE_WIDTH / (size * fitting.POINT))

    @property
    def room(self) -> float:
        """For the paragraphs."""
        picture = self.panel.height if self.panel else self.emblem
        return ROOM - Paragraph(text=self.role).height(ROLE_SIZE) - picture - BOXES_HEIGHT * bool(self.boxes)

    @property
    def spare(self) -> float:
        return self.room - fitting.height(self.paragraphs, self.size)

    @property
    def writing_lines(self) -> range:
        return range(int(self.spare // WRITING_LINE) if self.panel else 0)


def foot(sheet: Sheet) -> str:
    """Whose card it is, in one line."""
    for text in (f"{sheet.name} · {sheet.faction}", sheet.name):
        if fonts.width(text, fonts.TEXT) * SMALLEST * fitting.POINT <= fitting.TEXT_WIDTH:
            return text
    return Truncator(sheet.name).chars(int(fitting.TEXT_WIDTH / (SMALLEST * fitting.POINT * fonts.UNKNOWN_WIDTH)))


def blank() -> Face:
    """For a recruit, to fill in by hand."""
    stats = [StatBox(letter, name, 0, False) for letter, name in STAT_NAMES.items() if letter != "H"]
    return Face("", "Class and Rating", panel=Panel(200, 4, 4, stats, is_blank=True))


def of_model(card: Card, book: Rulebook) -> list[Face]:
    """One card, which says less as it gets crowded. Only weapons and Perks' names run over onto another."""
    profile = card.profile
    rating = f"({card.member.profile.rating})" if card.champion else str(card.rating)
    face = Face(card.member.name, _role(card), (rating, "Rating"), personal=card.personal)
    for paragraphs, smallest in _wordings(card, book):
        for size, portrait in (scale for scale in MODEL_SCALES if scale[0] >= smallest):
            panel = Panel(portrait, len(profile.health), len(profile.harm), profile.stats)
            face = replace(face, paragraphs=paragraphs, size=size, panel=panel)
            if face.spare >= 0:
                return [face]
    return _continued(face)


def _role(card: Card) -> str:
    profile, member = card.profile, card.member
    parts = [
        card.away.upper(),
        profile.class_name if member.name != profile.class_name else "",
        f"Companion of {card.champion}" if card.champion else "Hired Legend" if member.temporary else profile.role,
        counted(profile.upgrades, "Upgrade") if profile.upgrades else "",
    ]
    return " · ".join(filter(None, parts))


def _wordings(card: Card, book: Rulebook) -> Iterator[tuple[list[Paragraph], int]]:
    """What the card could say, from the most to the least, each with the smallest type that it is worth."""
    weapons, perks = list(_weapons(card)), _explained(card.profile.perks)
    traits = _explained(
        [t for title, terms in glossary([card.member.profile], book) if title != "Perks" for t in terms]
    )
    names = [Paragraph("Perks:", ", ".join(perk.name for perk in card.profile.perks), ruled=True)] if perks else []
    written = " ".join(plain(card.personal.notes))
    notes, short = (
        [Paragraph("Notes:", text, ruled=True)] if text else []
        for text in (written, Truncator(written).chars(SHORT_NOTES))
    )
    yield [*weapons, *perks, *traits, *notes], SMALLEST_WITH_TRAITS
    yield [*weapons, *perks, *notes], SMALLEST + 1
    yield [*weapons, *perks, *short], SMALLEST
    yield [*weapons, *names, *short], SMALLEST
    yield [*weapons, *names], SMALLEST


def _weapons(card: Card) -> Iterator[Paragraph]:
    for weapon in card.profile.weapons:
        kind = "(modified) " * weapon.modified + f"· {weapon.type}"
        yield Paragraph(weapon.name, kind, " · ".join(filter(None, [weapon.range, weapon.test])), ruled=True)
        if details := list(filter(None, [weapon.traits, weapon.criticals and f"Critical: {weapon.criticals}"])):
            yield Paragraph(text=" · ".join(details).replace(" (", f"{NO_BREAK}(").replace(": ", f":{NO_BREAK}"))


def _explained(terms: Sequence[Term]) -> list[Paragraph]:
    return [
        Paragraph(term.name + "." * (term.name[-1] not in ".!?"), term.text, ruled=not index)
        for index, term in enumerate(terms)
    ]


def of_ploy(ploy: Ploy, book: Rulebook, *, cost_is_provisional: bool = False) -> list[Face]:
    if ploy.each_round:
        often, uses = "once a Round", min(book.values.rounds, MOST_BOXES)
    else:
        often, uses = ("more than once", MOST_BOXES) if ploy.repeats else ("once a game", 1)
    moment = [Paragraph(f"{ploy.when}:")] if ploy.when else []
    corner = (str(ploy.cost), "Token" if ploy.cost == 1 else "Tokens")
    role = f"{PLOY_KINDS[ploy.kind]} · {often}" + " · cost provisional" * cost_is_provisional
    face = Face(ploy.name, role, corner, [*moment, Paragraph(text=ploy.text)], boxes=range(uses))
    return _continued(_largest(face))


def of_term(term: Term, role: str) -> list[Face]:
    return _continued(_largest(Face(term.name, role, paragraphs=[Paragraph(text=term.text)])))


def of_backstory(sheet: Sheet, backstory: str) -> Face:
    """As much of it as one card holds. The sheet has it all."""
    paragraphs = [Paragraph(text=line) for line in plain(backstory)]
    face = _largest(Face(sheet.name, sheet.faction, (str(sheet.tier), "Tier"), paragraphs))
    if face.spare >= 0:
        return face
    more = Paragraph("… The sheet has the rest.")
    held, _ = fitting.split(paragraphs, face.size, face.room - more.height(face.size))
    return replace(face, paragraphs=[*held, more])


def _largest(face: Face) -> Face:
    scaled = [replace(face, size=size, emblem=emblem) for size, emblem in TEXT_SCALES]
    # A word is broken only if it is too long for the smallest type too.
    longest = max(
        (fonts.width(word, fonts.BOLD) for p in face.paragraphs for word in f"{p.lead} {p.text}".split()), default=0
    )
    whole = [each for each in scaled if longest * each.size * fitting.POINT <= fitting.TEXT_WIDTH]
    return next((each for each in whole if each.spare >= 0), scaled[-1])


def _continued(face: Face) -> list[Face]:
    """The card, and further ones for what it cannot hold."""
    faces: list[Face] = []
    while True:
        held, rest = fitting.split(face.paragraphs, face.size, face.room)
        faces.append(replace(face, paragraphs=held))
        if not rest:
            return faces
        face = Face(face.title, "Continued", paragraphs=rest, size=TEXT_SCALES[-1][0])
