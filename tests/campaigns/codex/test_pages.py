"""The codex's pages, for a stranger and for a league's member."""

import re
from html import unescape

import pytest

from campaigns.codex.links import term_url
from rules import codex
from rules.rulebook import builtin
from tests.club import ok


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def links(response):
    return set(re.findall(r'href="/codex/([^"]+)/"', response.text))


@pytest.mark.parametrize("kind", codex.KINDS)
def test_a_list_leads_to_every_term_and_its_page_names_the_source(client, kind):
    terms = codex.index(builtin())[kind]
    assert links(client.get(f"/codex/{kind}/")) >= {f"{kind}/{each}" for each in terms if not terms[each].is_copy}
    first = next(iter(terms.values()))
    page = words(client.get(term_url(kind, first.id)))
    assert (first.name in page, "Source :" in page) == (True, True)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("weapon/44-pistol", "critical/pierce"),
        ("weapon/10mm-pistol", "critical/suppress"),
        ("class/gunners.commander", "weapon/plasma-rifle"),
        ("class/gunners.commander", "perk/power-armor"),
        ("class/gunners.commander", "faction/gunners"),
        ("faction/gunners", "table/detain-captive"),
        ("faction/gunners", "quest/gunners.guns-for-hire"),
        ("faction/brotherhood-of-steel", "ploy/vertibird-drop"),
        ("hazard/minefield", "ploy/defuse"),
        ("legend/lucy", "weapon/tranquilizer-pistol"),
        ("companion/mr-handy", "perk/roboteer"),
        ("perk/basher", "critical/pushback"),
        ("table/aftermath", "table/serious-injury"),
    ],
)
def test_related_pages_link_to_each_other(client, one, other):
    assert other in links(client.get(f"/codex/{one}/"))
    assert one in links(client.get(f"/codex/{other}/"))


def test_a_weapon_shows_its_profile_and_modifications(client):
    page = words(client.get("/codex/weapon/44-pistol/"))
    assert 'Type Pistol Range 14" Test 4A' in page
    assert 'Range 18" 3 +10' in page


def test_a_variants_own_class_is_told_from_its_namesake(client):
    found = client.get("/codex/?q=paladin").context["found"]
    labels = [term.label for term in found if term.name == "Paladin"]
    assert len(set(labels)) == len(labels) > 1


def test_a_factions_ploys_are_listed_under_it(client):
    groups = client.get("/codex/ploy/").context["groups"]
    assert [each.name for each in groups["Zetans"]] == ["Invaders from Beyond", "Tractor Beam"]


def weapons(client, query):
    found = client.get(f"/codex/weapon/?{query}").context["found"]
    return [term.entry for term, _ in found]


def test_weapons_filter(client):
    assert [each.name for each in weapons(client, "faction=gunners&type=grenade")] == ["Frag Grenades"]
    piercing = weapons(client, "keyword=critical.pierce&stat=A")
    assert "44-pistol" in [each.id for each in piercing]
    assert all("pierce" in each.criticals and each.test.endswith("A") for each in piercing)


def test_weapons_sort_by_number_and_a_second_tap_turns_the_order(client):
    ranges = [each.range or 0 for each in weapons(client, "sort=-range")]
    assert ranges == sorted((each.range or 0 for each in builtin().weapons.values()), reverse=True)
    assert 'href="?type=rifle&amp;sort=range"' in client.get("/codex/weapon/?type=rifle&sort=-range").text


@pytest.mark.parametrize("path", ["weapon/?type=wand", "weapon/?sort=weight", "compare/?first=enclave"])
def test_an_unknown_choice_is_named_as_one(client, path):
    response = client.get(f"/codex/{path}")
    assert (response.status_code, "That is not on offer" in response.text) == (400, True)


def test_factions_stand_side_by_side(client):
    page = words(client.get("/codex/compare/?first=gunners&second=railroad"))
    assert "Commander 64–74 Captain 35–43" in page
    assert "Upgrades for a model, by Tier 3 / 5 / 7 4 / 6 / 8" in page
    assert ("Guns for Hire" in page, "of other Factions" in page) == (True, True)
    assert "Ploy Tokens at the start, by Tier – 0 / 1 / 2" in page


@pytest.mark.parametrize("path", ["spell/", "spell/fireball/", "perk/time-travel/"])
def test_there_is_no_page_for_what_the_rules_lack(client, path):
    assert client.get(f"/codex/{path}").status_code == 404


@pytest.fixture
def house_ruled(league):
    patch = {
        "traits": {"fast": {"text": "Thrice a Turn."}},
        "perks": {"lucky-hat": {"name": "Lucky Hat", "kind": "innate", "source": "house"}},
        "tables": {"aftermath": {"results": {"serious-injury": {"name": "Off to the Doctor"}}}},
        "legends": {"lucy": None},
    }
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", patch))
    return league


def test_a_member_reads_the_house_rules_and_can_turn_to_the_built_in_ones(house_ruled):
    browser = house_ruled.mia.browser
    ours, built_in = (browser.get(f"/codex/trait/fast/{query}") for query in ("", "?league=none"))
    assert ("Thrice a Turn" in words(ours), "plays this differently" in ours.text) == (True, True)
    assert ("Thrice" in built_in.text, "differently" in built_in.text) == (False, False)
    assert 'href="/codex/weapon/10mm-pistol/?league=none"' in built_in.text
    assert "Only the rules of" in browser.get("/codex/perk/lucky-hat/").text
    assert "Off to the Doctor" in browser.get("/roll/").text


def test_a_members_link_shows_an_outsider_the_built_in_rules(house_ruled, client):
    house_ruled.set(public=True, name="Tuesday Club")
    for outsider in (client, house_ruled.sam.browser):
        page = outsider.get(term_url("trait", "fast", house_ruled.id))
        assert (page.status_code, "Thrice" in page.text, "Tuesday Club" in page.text) == (200, False, False)
        assert outsider.get(term_url("perk", "lucky-hat", house_ruled.id)).status_code == 404


def test_what_a_league_lacks_is_shown_by_the_built_in_rules(house_ruled):
    page = words(house_ruled.mia.browser.get("/codex/legend/lucy/"))
    assert ("do not have this" in page, "33 Caps a game" in page) == (True, True)
