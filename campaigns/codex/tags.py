from typing import Any

from django import template
from django.utils.html import format_html

from campaigns.codex import facts
from campaigns.codex.links import term_url
from rules.codex import Term
from rules.rulebook.tables import span

register = template.Library()
register.filter("span", span)


@register.simple_tag(takes_context=True)
def codex_url(context: Any, term: Term) -> str:
    """For a page of the codex, whose links keep to the `rules` that it shows."""
    return term_url(term.kind, term.id) + str(context["rules"].query)


@register.simple_tag(takes_context=True)
def codex_link(context: Any, term: Term, name: str = "") -> str:
    return format_html('<a href="{}">{}</a>', codex_url(context, term), name or term.name)


@register.filter
def facts_of(term: Term) -> str:
    return " · ".join(facts.facts(term))
