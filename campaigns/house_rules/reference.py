"""A league's tables and glossary on one page, for looking things up at the table."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.core.lookups import visible_league
from rosters.printing.sheet import Term
from rules import ploys
from rules.rulebook.base import Entry
from rules.rulebook.book import STORY_TABLES, Rulebook
from rules.rulebook.tables import span


@require_safe
def reference(request: HttpRequest, pk: int) -> HttpResponse:
    league, _ = visible_league(request, pk)
    tables = [
        (table, [(span(row.faces), span(row.grunt_faces), row) for row in table.results.values()])
        for table in sorted(league.book.tables.values(), key=lambda table: table.id not in STORY_TABLES)
    ]
    context = {"league": league, "tables": tables, "glossary": _glossary(league.book)}
    return render(request, "house_rules/reference.html", context)


def _glossary(book: Rulebook) -> dict[str, list[Term]]:
    sections: dict[str, Mapping[str, Entry]] = {
        "Weapon Traits": book.traits,
        "Critical Effects": book.critical_effects,
        "Perks": book.perks,
        "Chems": book.chems,
        "Objectives": book.objectives,
        "Hazards": book.hazards,
        "Facilities": book.facilities,
        "Story Actions": book.story_actions,
    }
    glossary = {
        heading: [Term(each.name, each.text, each.page) for each in entries.values()]
        for heading, entries in sections.items()
    }
    glossary["Ploys"] = [Term(ploy.name, ploy.reminder, ploy.page) for ploy in ploys.described(book).values()]
    return {heading: sorted(terms, key=lambda term: term.name) for heading, terms in glossary.items()}
