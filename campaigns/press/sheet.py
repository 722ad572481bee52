"""An edition as one printed sheet: what goes on it. `columns` makes that fit."""

from collections.abc import Callable, Sequence
from html import unescape

from django.utils.html import strip_tags
from django.utils.text import Truncator

from campaigns.gazette.contents import Edition
from campaigns.gazette.queries import edition
from campaigns.models import BattleReport, Night
from campaigns.press import columns, queries
from campaigns.press.columns import Item
from rosters import prose
from rosters.printing import fonts
from rosters.printing.layouts import Document, Options, qr_code
from rules.words import one_line

# In millimetres, as in the Gazette's rules in sheet.css.
WIDTH, BESIDE_PHOTO, PHOTO_HEIGHT, HEADLINE_HEIGHT, LEAD_HEIGHT = 186, 122, 44, 27, 22
HEIGHTS = {"a4": 273, "letter": 255}
# The masthead, the kicker, the foot, and the gaps around the lead story.
FIXED_HEIGHT = 59
# In points.
HEADLINE_SIZES, LEAD_SIZES = (44, 38, 32, 26, 20), (18, 16, 14, 13, 12)
# In characters.
LONGEST_LEAD, LONGEST_QUOTE, LONGEST_CAPTION = 600, 260, 45


def document(night: Night, options: Options, absolute: Callable[[str], str]) -> Document:
    """`absolute` makes a whole address of a path."""
    current = edition(night)
    reports = list(queries.reports_in(current))
    pictured = sorted(
        (each for each in reports if each.photo_id), key=lambda each: each.battle_id != current.lead.battle
    )
    front = pictured[0] if pictured and not options.save_ink else None

    lead = Truncator(current.lead.text).chars(LONGEST_LEAD)
    size, headline_height = _largest(current.headline.upper(), fonts.HEADING, HEADLINE_SIZES, WIDTH, HEADLINE_HEIGHT)
    box = (BESIDE_PHOTO, PHOTO_HEIGHT) if front else (WIDTH, LEAD_HEIGHT)
    lead_size, lead_height = _largest(lead, fonts.TEXT, LEAD_SIZES, *box)
    above = headline_height + max(lead_height, PHOTO_HEIGHT if front else 0)
    sections = _sections(current, reports, front, with_photos=not options.save_ink)
    context = {
        "edition": current,
        "headline_size": size,
        "lead": lead,
        "lead_size": lead_size,
        "save_ink": options.save_ink,
        "front": front,
        "caption": Truncator(_titles(current)[front.battle_id]).chars(LONGEST_CAPTION) if front else "",
        "body": columns.fitted(sections, HEIGHTS[options.paper] - FIXED_HEIGHT - above),
        "qr": qr_code(absolute(current.get_absolute_url())),
    }
    return Document(f"Wasteland Gazette {current.number}, {current.league}", "gazette", options.paper, context)


def _largest(text: str, font: str, sizes: Sequence[int], width: float, room: float) -> tuple[int, float]:
    """The largest size that fits the room, or else the smallest; and the text's height in it."""
    tried = [(size, columns.height(text, font, size, width)) for size in sizes]
    return next((each for each in tried if each[1] <= room), tried[-1])


def _sections(
    edition: Edition, reports: Sequence[BattleReport], front: BattleReport | None, *, with_photos: bool
) -> dict[str, list[Item]]:
    def shown(photo: str | None) -> str | None:
        return photo if with_photos else None

    games = _titles(edition)
    quotes = [
        Item("report", games[each.battle_id], _quoted(each), photo=None if each == front else shown(each.photo_id))
        for each in reports
    ]
    return {
        "Results": [Item("plain", "", result.text) for result in edition.results],
        "Also in the news": [Item("plain", story.headline, story.text) for story in edition.stories],
        "Obituaries": [
            Item("plain", f"{each.model} of {each.model.crew}", f"{each.death} {each.career}")
            for each in edition.obituaries
        ],
        "Wanted": [
            Item(
                "poster",
                f"{each.title}: {each.model}",
                f"{each.model.role}. {each.notice}",
                photo=shown(each.model.photo_id),
                look=each.model.crew.look,
            )
            for each in edition.posters
        ],
        f"Standings, by {edition.ranked_by}": [
            Item("place", "", f"{place.position}. {place.crew}", aside=str(place.score)) for place in edition.standings
        ],
        "On the rise": [Item("plain", "", climber.text) for climber in edition.climbers],
        "Grudge matches": [Item("plain", f"{each.first} v {each.second}", each.text) for each in edition.grudges],
        "From the tables": [item for item in quotes if item.text or item.photo],
        "In brief": [Item("plain", "", brief) for brief in edition.briefs],
    }


def _titles(edition: Edition) -> dict[int, str]:
    return {result.battle: f"{result.first} v {result.second}" for result in edition.results}


def _quoted(report: BattleReport) -> str:
    words = one_line(unescape(strip_tags(prose.as_html(report.text))))
    return f"“{Truncator(words).chars(LONGEST_QUOTE)}” ({report.user})" if words else ""
