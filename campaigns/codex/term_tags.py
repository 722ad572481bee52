"""The tag that lets a page's game terms explain themselves. `terms.js` shows the text beside the tap."""

import re
from html import unescape
from typing import Any

from django import template
from django.utils.html import escape
from django.utils.safestring import mark_safe

from campaigns.codex.links import term_url
from campaigns.models import Campaign
from rules import codex, mentions
from rules.models import Ruled
from rules.rulebook import Rulebook, builtin

register = template.Library()

# What is tapped for another purpose, and the headings and bold type that hold people's names, stay as they are.
MARKUP = re.compile(r"(<(a|b|button|h[1-6]|label|select|summary|svg|textarea)[\s>].*?</\2>|<[^>]*>)", re.S)
# On an element whose text could be read two ways: the Perk Rifleman is also a class.
KIND = re.compile(r' data-kind="(\w+)"')


@register.simple_block_tag(takes_context=True)
def terms(context: Any, content: str, ruled: Ruled | Rulebook | None = None) -> str:
    """Links each term to the codex. Only a term's first link carries its meaning.

    The rulebook is that of `ruled`, or else of the step, battle, crew or league that the page is about.
    """
    about = (context.get(name) for name in ("step", "battle", "crew", "league"))
    ruled = ruled or next((each for each in about if isinstance(each, Ruled)), None)
    book = ruled.book if isinstance(ruled, Ruled) else ruled or builtin()
    owner = ruled if isinstance(ruled, Campaign) else context.get("league")
    league = owner.pk if isinstance(owner, Campaign) else getattr(ruled, "campaign_id", None)
    finder, urls, pieces, kind = mentions.finder(book), dict[tuple[str, str], str](), list[str](), ""

    def link(words: str, term: codex.Term) -> str:
        key, meaning = (term.kind, term.id), ""
        if key not in urls:
            urls[key], meaning = term_url(*key, league), f'="{escape(_meaning(term))}"'
        return f'<a href="{urls[key]}" data-term{meaning}>{escape(words)}</a>'

    parts = MARKUP.split(content)
    for html, markup in zip(parts[::3], [*parts[1::3], ""], strict=True):
        text, at = unescape(html), 0
        for start, end, term in finder.find(text, kind) if text.strip() else ():
            pieces += [escape(text[at:start]), link(text[start:end], term)]
            at = end
        pieces += [escape(text[at:]) if at else html, markup]
        kind = named[1] if (named := KIND.search(markup)) else ""
    return mark_safe("".join(pieces))


def _meaning(term: codex.Term) -> str:
    notes = [term.page, "provisional" * term.provisional, "house rule" * (term.source == "house")]
    return f"{term.text} ({', '.join(filter(None, notes))})" if any(notes) else term.text
