"""The tag that makes a page's terms explain themselves."""

import re
from html import unescape

import pytest
from django.template import Context, Template

from rules.rulebook import builtin, editing


def rendered(markup, **context):
    return Template("{% terms book %}" + markup + "{% endterms %}").render(Context({"book": builtin()} | context))


def links(html):
    """Each term's words, kind and id, and the meaning that it carries."""
    found = re.findall(r'<a href="/codex/(\w+)/([\w-]+)/[^"]*" data-term(?:="([^"]*)")?>(.*?)</a>', html)
    return [(unescape(words), f"{kind}/{key}", unescape(meaning)) for kind, key, meaning, words in found]


@pytest.mark.parametrize(
    ("markup", "terms"),
    [
        ("Aim (+1), CQB · Critical: Suppress (2)", ["trait/aim", "trait/cqb", "critical/suppress"]),
        ("A Serious Injury, 2 Injuries and a Bonus Die", ["word/serious-injury", "word/injury", "word/bonus-dice"]),
        ("One &amp; Done, Grim Reaper&#x27;s Sprint", ["trait/one-and-done", "perk/grim-reapers-sprint"]),
        ("Harmless and Aimless take aim", []),
        ("Rifleman 2 is down", []),
        ('<span data-kind="perk">Rifleman</span>', ["perk/rifleman"]),
        ('<b>Medic</b> <a href="/">Harm</a> <button><i>Brawl</i></button> <p title="Harm"></p>', []),
    ],
)
def test_which_words_are_terms(markup, terms):
    assert [term for _, term, _ in links(rendered(markup))] == terms


def test_a_meaning_is_in_the_page_once():
    first, second = links(rendered("<p>Maim</p><p>Maim</p>"))
    assert (first[2], second[2]) == ("Deals 1 Harm on top. (Folio 130)", "")


def test_a_house_rule_is_explained_as_text_and_the_rest_stays_escaped():
    book = editing.patched(builtin(), {"perks": {"medic": {"text": '"><i>Heals all.', "page": "", "source": "house"}}})
    html = rendered("{{ name }}", book=book, name="<i>Medic</i> &lt;")
    assert links(html) == [("Medic", "perk/medic", '"><i>Heals all. (house rule)')]
    assert "<i>" not in html
    assert html.endswith("&amp;lt;")


def test_the_stranger_comes_with_his_profile():
    [(_, _, meaning)] = links(rendered('<span data-kind="perk">Mysterious Stranger</span>'))
    assert 'S5 P5 E6 C4 I5 A6 L3, Health 1. Mysterious .44: Pistol, 18", 4A. Aim (+1). Critical: Pierce.' in meaning
