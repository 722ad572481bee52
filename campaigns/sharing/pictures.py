"""A crew as a PNG, for chats. It is drawn with Pillow, so it works on a server that cannot make PDFs."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from PIL import Image

from campaigns.sharing import queries
from campaigns.sharing.canvas import BOLD, HEADING, Canvas, can_write
from campaigns.sharing.emblems import emblem
from rosters.models import Crew, Member
from rosters.printing.sheet import Card, Sheet

PAPER, INK, MUTED, RULE, AMBER, RUST = "#f2ead8", "#26221c", "#635a49", "#cfc3a6", "#f0ad3c", "#94380f"
# The size that chats expect of a link's picture.
PREVIEW_SIZE = WIDTH, _ = 1200, 630
MARGIN, HEADER, EMBLEM, FOOTER = 56, 220, 136, 70
RIGHT = WIDTH - MARGIN
PREVIEW_ROWS, PREVIEW_ROW = 4, 80
MOST_LISTED, LIST_ROW, LIST_HEADINGS = 40, 128, 56
STATS_LEFT, STAT_WIDTH = 690, 46


def preview(crew: Crew) -> bytes:
    """The crew's name, and its first models in two columns."""
    sheet, canvas = queries.sheet_for_outsiders(crew), Canvas(PREVIEW_SIZE, PAPER)
    shown = sheet.cards[: 2 * PREVIEW_ROWS]
    rows, width = (len(shown) + 1) // 2, (WIDTH - 3 * MARGIN) // 2
    photos = _photos(shown)
    for place, card in enumerate(shown):
        left, top = MARGIN + place // rows * (width + MARGIN), HEADER + 16 + place % rows * PREVIEW_ROW
        right = left + width
        left += _portrait(canvas, photos.get(card.member.id), (left, top + 8), PREVIEW_ROW - 12)
        canvas.write(card.member.name, (left, top + 38), face=BOLD, size=34, colour=INK, width=right - left - 80)
        canvas.write(_rating(card), (right, top + 38), face=HEADING, size=32, colour=RUST, align="r")
        canvas.write(_kit(card), (left, top + 68), size=25, colour=MUTED, width=right - left)
    return _framed(canvas, crew, sheet, len(shown))


def whole_list(crew: Crew) -> bytes:
    """Each model with its statistics, weapons and Perks."""
    sheet = queries.sheet_for_outsiders(crew)
    shown = sheet.cards[:MOST_LISTED]
    canvas = Canvas((WIDTH, HEADER + LIST_HEADINGS + len(shown) * LIST_ROW + FOOTER), PAPER)
    _stat_line(canvas, "SPECIALH", HEADER + 42, MUTED)
    canvas.write("Rating", (RIGHT, HEADER + 42), face=BOLD, size=26, colour=MUTED, align="r")
    photos = _photos(shown)
    for place, card in enumerate(shown):
        _row(canvas, card, photos.get(card.member.id), HEADER + LIST_HEADINGS + place * LIST_ROW)
    return _framed(canvas, crew, sheet, len(shown))


def undrawable_names(sheet: Sheet) -> list[str]:
    """Those with letters that the fonts lack, which the pictures show as boxes."""
    return [name for name in (sheet.name, *(card.member.name for card in sheet.cards)) if not can_write(name)]


def _photos(cards: Sequence[Card]) -> dict[int, bytes]:
    members = Member.objects.filter(pk__in=[card.member.id for card in cards]).exclude(photo=None)
    return {pk: bytes(jpeg) for pk, jpeg in members.values_list("pk", "photo__jpeg")}


def _portrait(canvas: Canvas, photo: bytes | None, at: tuple[int, int], size: int) -> int:
    """Returns the width that it takes."""
    if not photo:
        return 0
    canvas.image.paste(Image.open(BytesIO(photo)).resize((size, size)), at)
    return size + 16


def _row(canvas: Canvas, card: Card, photo: bytes | None, top: int) -> None:
    left = MARGIN + _portrait(canvas, photo, (MARGIN, top + 10), LIST_ROW - 20)
    profile, width = card.profile, RIGHT - left
    canvas.draw.line((MARGIN, top, RIGHT, top), RULE, 2)
    canvas.write(card.member.name, (left, top + 44), face=BOLD, size=38, colour=INK, width=STATS_LEFT - left - 30)
    _stat_line(canvas, [*(stat.value for stat in profile.stats), len(profile.health)], top + 44, INK)
    canvas.write(_rating(card), (RIGHT, top + 44), face=HEADING, size=36, colour=RUST, align="r")
    canvas.write(_kit(card), (left, top + 80), size=30, colour=INK, width=width)
    role = f"Companion of {card.champion}" if card.champion else profile.role
    about = filter(None, [card.away, role, ", ".join(perk.name for perk in profile.perks)])
    canvas.write(" · ".join(about), (left, top + 113), size=26, colour=MUTED, width=width)


def _stat_line(canvas: Canvas, values: Iterable[object], baseline: int, colour: str) -> None:
    for column, value in enumerate(values):
        canvas.write(
            str(value), (STATS_LEFT + column * STAT_WIDTH, baseline), face=BOLD, size=32, colour=colour, align="m"
        )


def _rating(card: Card) -> str:
    """A Companion's is part of its Champion's."""
    return f"({card.member.profile.rating})" if card.champion else str(card.rating)


def _kit(card: Card) -> str:
    return " · ".join([card.profile.class_name, " & ".join(weapon.name for weapon in card.profile.weapons)]).rstrip(
        " ·"
    )


def _framed(canvas: Canvas, crew: Crew, sheet: Sheet, shown: int) -> bytes:
    canvas.draw.rectangle((0, 0, WIDTH, HEADER), INK)
    canvas.draw.rectangle((0, HEADER - 10, WIDTH, HEADER), crew.look.hex)
    badge = emblem(crew.look, EMBLEM)
    canvas.image.paste(badge, (MARGIN, (HEADER - 10 - EMBLEM) // 2), badge)
    left = MARGIN + EMBLEM + 30
    width = RIGHT - 190 - left
    canvas.write(
        f"{sheet.faction} · Tier {sheet.tier}".upper(), (left, 72), face=BOLD, size=28, colour=AMBER, width=width
    )
    canvas.write(sheet.name.upper(), (left, 164), face=HEADING, size=80, colour=PAPER, width=width)
    canvas.write("REPUTATION", (RIGHT, 72), face=BOLD, size=28, colour=AMBER, align="r")
    canvas.write(str(sheet.reputation), (RIGHT, 164), face=HEADING, size=80, colour=PAPER, width=170, align="r")
    baseline = canvas.image.height - 26
    if more := len(sheet.cards) - shown:
        canvas.write(f"and {more} more", (MARGIN, baseline), face=BOLD, size=28, colour=MUTED)
    canvas.write("WASTELAND LEDGER", (RIGHT, baseline), face=HEADING, size=24, colour=MUTED, align="r")
    return canvas.png()
