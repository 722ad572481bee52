import re
from functools import cache
from typing import Any
from uuid import uuid4

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from rosters.looks import icon_shapes
from rules import words
from web import live, stale

register = template.Library()
AFTER_A_BLOCK = re.compile(r"(</?(?:article|details|div|dl|li|p|summary|ul)>)\n")
register.simple_tag(icon_shapes)
register.filter("ordinal", words.ordinal)
register.filter("listed", lambda items: words.listed(str(item) for item in items))


@register.simple_tag(takes_context=True)
def write_tokens(context: Any) -> str:
    """Hidden fields for every form that writes: the CSRF token, a one-time value, and when the page was drawn."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="once" value="{}">'
        '<input type="hidden" name="drawn" value="{}">',
        context["csrf_token"],
        uuid4().hex,
        stale.stamp(),
    )


@register.inclusion_tag("web/live.html", takes_context=True)
def live_script(context: Any) -> dict[str, Any]:
    return live.script_context(context.get("request"))


@register.filter
def up_to(count: int) -> range:
    return range(1, count + 1)


@register.simple_tag
@cache
def icon(name: str) -> str:
    """A Lucide icon. Screen readers skip it, so put a word beside it. The style sheet sets its strokes."""
    return format_html('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{}</svg>', icon_shapes(name))


@register.simple_block_tag
def compact(content: str) -> str:
    """Drops a template's indentation. Unlike `spaceless`, it keeps the space between two inline elements."""
    return mark_safe(AFTER_A_BLOCK.sub(r"\1", re.sub(r"\n\s+", "\n", content)))


@register.simple_block_tag
def menu(content: str, label: str = "More", symbol: str = "ellipsis") -> str:
    """A page's rare actions, as links and buttons. An empty menu is not drawn."""
    if not content.strip():
        return ""
    return format_html(
        '<details class="menu"><summary>{}<span class="visually-hidden">{}</span></summary><div>{}</div></details>',
        icon(symbol),
        label,
        content,
    )


@register.simple_block_tag
def help(content: str, question: str) -> str:
    """A short answer, folded behind the question that a newcomer has at this place."""
    return format_html(
        '<details class="help"><summary>{}{}</summary><div>{}</div></details>',
        icon("circle-question-mark"),
        question,
        content,
    )


@register.simple_tag(takes_context=True)
def tab(context: Any, label: str, route: str, *args: Any, also: str = "") -> str:
    """A link in a row of tabs. It is the current one on its own page, and on the routes that `also` names."""
    is_current = context["request"].resolver_match.view_name in (route, *also.split())
    current = mark_safe(' aria-current="page"') if is_current else ""
    return format_html('<a href="{}"{}>{}</a>', reverse(route, args=args), current, label)
