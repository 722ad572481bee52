"""The codex's search, as a function, a page and a route."""

import pytest

from campaigns.codex.search import search
from rules import codex
from rules.rulebook import builtin
from tests.club import ok


def names(query):
    return [term.name for term in search(builtin(), query)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fast", "Fast"),
        ("stimpack", "Stimpak"),
        ("stim pak", "Stimpak"),
        ("power armour", "Power Armor"),
        ("powerarmor", "Power Armor"),
        ("vats", "V.A.T.S."),
        ("44 pistol", ".44 Pistol"),
        ("pistol 10mm", "10mm Pistol"),
        ("lazer rifel", "Laser Rifle"),
        ("supress", "Suppress"),
        ("brotherh", "Brotherhood of Steel"),
        ("brothrh", "Brotherhood of Steel"),
        ("MÁCHETE", "Machete"),
        ("one and done", "One & Done"),
        ("what is suppress", "Suppress"),
        ("gunners captain", "Captain"),
        ("aftermath table", "Aftermath"),
    ],
)
def test_what_was_meant_comes_first(typed, meant):
    assert names(typed)[0] == meant


def test_every_weapon_and_perk_is_first_under_its_own_name():
    index = codex.index(builtin())
    wanted = [term.name for kind in ("weapon", "perk") for term in index[kind].values()]
    assert [name for name in wanted if names(name)[0] != name] == []


def test_a_name_comes_before_a_text_that_has_the_word():
    found = names("cqb")
    assert (found[0], "10mm Pistol" in found) == ("CQB", True)


@pytest.mark.parametrize("typed", ["", " ?! ", "zzqxw", "龍", "x" * 5000])
def test_nothing_is_found_for_what_is_like_nothing(typed):
    assert names(typed) == []


def test_the_page_links_to_what_it_finds(client):
    assert 'href="/codex/chem/stimpak/"' in client.get("/codex/?q=stimpack").text
    assert "Nothing is called “zzqxw”" in client.get("/codex/?q=zzqxw").text


def test_the_route_needs_no_token(client):
    best = client.get("/api/v1/codex/?q=stimpack").json()["results"][0]
    assert (best["kind"], best["id"], best["name"]) == ("chem", "stimpak", "Stimpak")
    assert (best["text"], best["web_url"]) == (builtin().chems["stimpak"].text, "http://testserver/codex/chem/stimpak/")


def test_the_route_follows_a_league_only_for_its_members(league, client):
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"traits": {"fast": {"text": "Thrice a Turn."}}}))
    path = f"codex/?q=thrice&campaign={league.id}"
    best = ok(league.mia.get(path)).results[0]
    assert (best.text, best.web_url) == ("Thrice a Turn.", f"http://testserver/codex/trait/fast/?league={league.id}")
    assert (league.sam.get(path).status_code, client.get(f"/api/v1/{path}").status_code) == (404, 401)
    assert "not the id of a league" in league.mia.get("codex/?q=fast&campaign=ours").text
