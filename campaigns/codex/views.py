from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.codex import facts, search
from campaigns.codex.chosen_rules import ChosenRules, chosen_rules
from campaigns.codex.factions import ComparisonForm, FactionList, side_by_side
from campaigns.codex.groups import grouped
from campaigns.codex.pages import page_of
from campaigns.codex.relations import related
from campaigns.codex.weapons import WeaponFilter
from campaigns.core.lookups import visible_league
from rules import codex
from rules.rulebook import builtin
from rules.rulebook.book import STORY_TABLES
from web.forms import show_form

# The kinds that the offline page holds besides the tables.
GLOSSARY = ("word", "trait", "critical", "perk", "ploy", "weapon", "chem", "objective", "hazard", "facility", "action")
# A kind is shown under its own tab, if it has one, or under that of the kind that it belongs with.
BELONGS_WITH = {
    **dict.fromkeys(("variant", "class", "quest", "fortification"), "faction"),
    **dict.fromkeys(("trait", "critical"), "weapon"),
    "result": "table",
}


def _frame(rules: ChosenRules, kind: str) -> dict[str, Any]:
    return {"rules": rules, "kind": kind, "names": codex.KINDS[kind], "current": BELONGS_WITH.get(kind, kind)}


def _originals(rules: ChosenRules, kind: str) -> list[codex.Term]:
    return [term for term in rules.index[kind].values() if not term.is_copy]


@login_not_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    rules, query = chosen_rules(request), request.GET.get("q", "").strip()[: search.LONGEST_QUERY]
    found = search.search(rules.book, query)
    context = {
        "rules": rules,
        "query": query,
        "longest": search.LONGEST_QUERY,
        "most": search.MOST_FOUND,
        "found": found,
        "kinds": [] if found else [(kind, codex.KINDS[kind], len(_originals(rules, kind))) for kind in codex.KINDS],
    }
    return render(request, "codex/search.html", context)


@login_not_required
@require_safe
def terms(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in codex.KINDS:
        raise Http404("The codex has no such list.")
    rules = chosen_rules(request)
    context = _frame(rules, kind)
    if kind == "weapon":
        form = WeaponFilter(request.GET, rules.book)
        return show_form(request, form, "codex/weapons.html", found=form.found(), **context)
    if kind == "faction":
        lists = [
            FactionList(each, "", rules.book) for each in sorted(rules.book.factions.values(), key=lambda f: f.name)
        ]
        return render(request, "codex/factions.html", context | {"lists": lists})
    groups = grouped(_originals(rules, kind), rules.book)
    return render(request, "codex/list.html", context | {"groups": groups})


@login_not_required
@require_safe
def term(request: HttpRequest, kind: str, term_id: str) -> HttpResponse:
    rules, built_in = chosen_rules(request), codex.index(builtin()).get(kind, {}).get(term_id)
    lacking = None
    if built_in and term_id not in rules.index[kind]:
        rules, lacking = rules.built_in(), rules.league
    if (found := rules.index.get(kind, {}).get(term_id)) is None:
        raise Http404("The codex has no such page. If it is a league's house rule, only its members can read it.")
    template, details = page_of(found, rules.book)
    onward, back = related(found, rules.book)
    context = {
        "term": found,
        "source": facts.SOURCES[found.source],
        "onward": onward,
        "back": back,
        "lacking": lacking,
        "built_in": built_in,
        "differs": built_in is None or (built_in.entry, built_in.text) != (found.entry, found.text),
        "can_roll": kind == "table" and term_id in STORY_TABLES,
    }
    return render(request, f"codex/{template}.html", _frame(rules, kind) | context | details)


@login_not_required
@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    rules = chosen_rules(request)
    form = ComparisonForm(request.GET, rules.book)
    lists = form.chosen()
    context = _frame(rules, "faction") | {"lists": lists, "rows": side_by_side(lists)}
    return show_form(request, form, "codex/compare.html", **context)


@require_safe
def reference(request: HttpRequest, pk: int) -> HttpResponse:
    """A league's tables and glossary on one page, which the installed app keeps for when there is no connection."""
    league, _ = visible_league(request, pk)
    index = codex.index(league.book)
    context = {
        "league": league,
        "tables": sorted(league.book.tables.values(), key=lambda table: table.id not in STORY_TABLES),
        "glossary": {codex.KINDS[kind].many: sorted(index[kind].values(), key=lambda t: t.name) for kind in GLOSSARY},
    }
    return render(request, "codex/reference.html", context)
