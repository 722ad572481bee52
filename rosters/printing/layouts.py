"""The ways to print a crew, each as a template with its data."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal, TypeVar

import segno
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from rosters.printing import cards, fonts
from rosters.printing.identity import Identity
from rosters.printing.rows import Row
from rosters.printing.sheet import Card, Sheet, Term, ploy_terms
from rules import ploys, quests
from rules.rulebook import Rulebook
from rules.rulebook.base import Frozen, find
from rules.state import CrewState
from rules.words import undirected

T = TypeVar("T")

LAYOUTS = {"sheet": "Sheet", "cards": "Cards", "story": "Story"}
PAPERS = {"a4": "A4", "letter": "Letter"}
# The templates that print in landscape.
WIDE = ("cards", "ferals_cards")
SWITCHES = ("grouped", "save_ink", "no_ploys")
CARDS_ACROSS, CARDS_ON_A_PAGE, FEWEST_BLANK_CARDS = 4, 8, 2


class Options(Frozen):
    layout: Literal["sheet", "cards", "story"] = "sheet"
    paper: Literal["a4", "letter"] = "a4"
    grouped: bool = False
    # Black lines on white, and no photos.
    save_ink: bool = False
    no_ploys: bool = False

    @classmethod
    def asked(cls, layout: str | None = None, paper: str | None = None, **switches: bool) -> "Options":
        """Validate the options that a player asked for. One that is left out keeps its default."""
        layout, paper = layout or "sheet", (paper or "a4").lower()
        find(LAYOUTS, layout, "a layout", field="layout")
        find(PAPERS, paper, "a paper size", field="paper")
        return cls.model_validate({"layout": layout, "paper": paper, **switches})


@dataclass(frozen=True)
class Document:
    title: str
    template: str
    paper: str = "a4"
    context: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def html(self) -> str:
        """For the PDF, which says so on each page if it has letters that no font can draw."""
        html = _page(self.title, [self])
        advice = fonts.advice(fonts.missing(html))
        return _page(self.title, [self], font_advice=advice) if advice else html


def for_browser(title: str, documents: Sequence[Document], back: object) -> str:
    """One page from which a browser prints them all, with a link to `back`."""
    first = documents[0]
    return _page(title, documents, back=back, paper_name=PAPERS[first.paper], is_wide=first.template in WIDE)


def _page(title: str, documents: Sequence[Document], **more: Any) -> str:
    parts = [
        render_to_string(
            f"print/{each.template}.html", {"title": each.title, "paper": each.paper, **each.context, **more}
        )
        for each in documents
    ]
    return undirected(render_to_string("print/page.html", {"title": title, "parts": parts, **more}))


@dataclass(frozen=True)
class Standing:
    """The details on a crew's printout that its league supplies."""

    link: str = ""
    # Each rival's name, with a box for every meeting up to an Annihilation.
    rivals: Sequence[tuple[str, list[bool]]] = ()
    captives: Sequence[Term] = ()


def crew_document(
    sheet: Sheet,
    crew: CrewState,
    book: Rulebook,
    options: Options,
    standing: Standing,
    identity: Identity,
) -> Document:
    sheet = replace(sheet, cards=identity.on(sheet.cards, save_ink=options.save_ink))
    context: dict[str, Any] = {
        "sheet": sheet,
        "look": identity.look,
        "backstory": identity.backstory,
        "save_ink": options.save_ink,
    }
    if options.layout == "sheet":
        context["rows"] = rows_of(sheet.cards, alike=options.grouped)
        context["noted"] = [card for card in sheet.cards if card.personal.notes]
    elif options.layout == "cards":
        faces = [face for card in sheet.cards for face in cards.of_model(card, book)]
        faces += [cards.of_backstory(sheet, identity.backstory)] if identity.backstory else []
        faces += [] if options.no_ploys else _ploy_cards(crew, book)
        pages = card_pages(faces, CARDS_ACROSS, FEWEST_BLANK_CARDS * sheet.takes_recruits)
        context |= {"pages": pages, "blank": cards.blank(), "foot": cards.foot(sheet)}
    else:
        line = crew.faction_in(book).quest_lines.get(crew.quest_line)
        context |= {"quest_line": line, "goals": quests.progress(crew, book), "standing": standing}
    if options.layout != "cards":
        context["qr"] = qr_code(standing.link)
    return Document(sheet.name, options.layout, options.paper, context)


def _ploy_cards(crew: CrewState, book: Rulebook) -> list[cards.Face]:
    faces = [
        face
        for ploy in ploys.of_crew(crew, book).values()
        for face in cards.of_ploy(ploy, book, cost_is_provisional=ploys.has_provisional_cost(ploy, crew.faction, book))
    ]
    rules = ploy_terms([], crew.faction, crew.tier, book)
    return faces + [face for term in rules for face in cards.of_term(term, "Faction rule")]


@lru_cache(maxsize=256)
def qr_code(link: str) -> str:
    return mark_safe(segno.make(link).svg_inline(omitsize=True, border=0)) if link else ""


def rows_of(cards: Sequence[Card], *, alike: bool = False) -> list[Row]:
    """A row for each model or, with `alike`, for all that differ only in name and notes."""
    found: dict[object, list[Card]] = {}
    for card in cards:
        looks = (card.member.profile.model_dump_json(), card.away, card.champion, card.rating, card.bounty)
        found.setdefault((looks, card.personal.photo) if alike else card.member.id, []).append(card)
    has_photos = any(card.personal.photo for card in cards)
    return [Row(group[0].profile, group, has_photos) for group in found.values()]


def card_pages(
    cards: Sequence[T], fill: int = CARDS_ON_A_PAGE, fewest_blanks: int = FEWEST_BLANK_CARDS
) -> list[list[list[T | None]]]:
    """Pages of rows of cards. Blank ones, for recruits, make their number a multiple of `fill`."""
    blanks = fewest_blanks + -(len(cards) + fewest_blanks) % fill
    places = [*cards, *[None] * blanks]
    rows = [places[start : start + CARDS_ACROSS] for start in range(0, len(places), CARDS_ACROSS)]
    down = CARDS_ON_A_PAGE // CARDS_ACROSS
    return [rows[start : start + down] for start in range(0, len(rows), down)]
