import re

import pytest

from campaigns.notices.queries import Notices
from rosters import flavour
from rules.profile import Profile
from rules.rulebook import builtin
from tests.club import RAIDERS, Crew, ok


def draft(league, **sent):
    return Crew(league.ann, ok(league.ann.post("crews/", {"name": "New", "faction": "wasteland-raiders"} | sent)).id)


def builder(crew, **sent):
    browser, url = crew.player.browser, f"/crews/{crew.id}/build/"
    return (browser.post(url, sent, follow=True) if sent else browser.get(url)).text


def offer(page, class_id):
    return re.search(rf'id="class-{class_id}">(.*?)</article>', page, re.DOTALL)[1]


def test_one_tap_on_a_card_makes_a_legal_crew_with_names(league):
    cards = league.ann.browser.get("/crews/new/").text
    assert all(flavour.of_faction(faction).blurb for faction in builtin().factions)
    assert 'name="starter" value="the-khans"' in cards
    page = league.ann.browser.post(f"/crews/new/?league={league.id}", {"starter": "the-khans"}, follow=True)
    crew = page.context["crew"]
    assert (crew.variant, "The crew is legal." in page.text) == ("the-khans", True)
    assert crew.name in flavour.of_faction("wasteland-raiders").crews
    assert not [each for each in crew.members.all() if each.class_name in each.name]
    assert ok(league.ann.post(f"crews/{crew.pk}/enter/", {"campaign": league.id})).status == "active"


def test_a_cards_ploys_explain_themselves_by_the_rules_in_use(league):
    link = r'<a href="/codex/ploy/vertibird-drop/{}" data-term="[^"]+">Vertibird Drop</a>'
    assert re.search(link.format(""), league.ann.browser.get("/crews/new/").text)
    in_league = league.ann.browser.get(f"/crews/new/?league={league.id}").text
    assert re.search(link.format(rf"\?league={league.id}"), in_league)


def test_a_league_offers_a_player_without_a_crew_their_own_drafts(league):
    def offered(player):
        return re.findall(r"/crews/(\d+)/build/#register", player.browser.get(f"/leagues/{league.id}/").text)

    first, second = draft(league, **RAIDERS), draft(league)
    league.ann.browser.post(f"/crews/new/?league={league.id}", {"faction": "survivors"})
    assert (offered(league.ann), offered(league.bob)) == ([str(second.id), str(first.id)], [])
    ok(league.ann.post(f"crews/{first.id}/enter/", {"campaign": league.id}))
    assert offered(league.ann) == []


def test_printing_saves_the_list_and_opens_its_printouts(league):
    crew = draft(league, **RAIDERS)
    page = builder(crew, action="print", name="Iron Dogs")
    assert (f"/crews/{crew.id}/sheet.pdf" in page, crew.name) == (True, "Iron Dogs")


def test_a_name_without_a_faction_is_kept(league):
    page = league.ann.browser.post("/crews/new/", {"name": "Rust Dogs"})
    assert (page.status_code, "Pick a Faction." in page.text, 'value="Rust Dogs"' in page.text) == (400, True, True)


def test_the_starter_list_follows_house_rules_and_keeps_choices(league):
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"numbers": {"starting_rating": {"value": 150}}}))
    crew = draft(league, starter=True, facility="lookout", campaign=league.id)
    assert (crew.status, crew.facilities, crew.reputation + crew.caps) == ("active", ["lookout"], 150)


def test_the_starter_list_replaces_no_models(league):
    crew = draft(league, members=RAIDERS["members"][:1])
    refused = league.ann.patch(f"crews/{crew.id}/", {"starter": True})
    assert (refused.status_code, "has models already" in refused.text, len(crew.members)) == (400, True, 1)


def test_an_empty_list_shows_the_first_step_and_no_fault(league):
    crew = draft(league)
    page = builder(crew)
    assert ("Start with a Leader" in page, "tally bad" in page, "exactly one Leader" in page) == (True, False, False)
    boss = f"boss/{RAIDERS['members'][0]['weapon_set']}"
    page = builder(crew, hire=boss, once="first")
    assert ("tally unfinished" in page, "still needs a Quest Line" in page) == (True, True)
    assert "tally bad" in builder(crew, hire=boss, once="second")


def test_what_cannot_be_added_says_why(league):
    scum = {"class": "scum", "weapon_set": "pipe-rifle"}
    page = builder(draft(league, members=[RAIDERS["members"][0], *[scum] * 5]))
    assert offer(page, "boss").count("The crew has its Leader.") == 1
    assert "With 1 Champion a crew can have 5 Grunts" in offer(page, "psycho")
    assert "obstacle" not in offer(page, "veteran")
    assert "left to spend" in offer(builder(draft(league, starter=True)), "scum")


def test_a_weapon_set_shows_its_profile_and_chances(league):
    rifle = offer(builder(draft(league)), "scavver")
    assert ("Critical: " in rifle, "<dt>Grunt</dt>" in rifle, "<dt>Power Armor</dt>" in rifle) == (True, True, True)


def test_the_api_keeps_its_default_names_unless_asked(league):
    scum = [{"class": "scum", "weapon_set": "pipe-rifle"}] * 2
    assert [each.name for each in draft(league, members=scum).members] == ["Scum", "Scum 2"]
    crew = draft(league, members=scum, fitting_names=True)
    before = [each.name for each in crew.members]
    unused = ok(league.ann.get(f"crews/{crew.id}/names/?class=scum")).names
    builder(crew, reroll=crew.members[0].id)
    first, second = (each.name for each in crew.members)
    assert (first in unused, second, set(before) & set(unused)) == (True, before[1], set())


def test_a_crew_that_has_used_every_name_falls_back_on_the_class(league):
    crew = draft(league, members=[{"class": "scum", "weapon_set": "pipe-rifle"}] * 40, fitting_names=True)
    names = [each.name for each in crew.members]
    assert (len(set(names)), "Scum 2" in names) == (40, True)


@pytest.mark.parametrize(
    ("faction", "class_id", "name"),
    [("survivors", "good-boy", "Biscuit"), ("gunners", "assaultron", "Servo"), ("institute", "gen-1-synth", "A3-18")],
)
def test_a_name_suits_the_kind_of_model(faction, class_id, name):
    listed = builtin().factions[faction].classes[class_id]
    model = Profile.bought(listed, next(iter(listed.weapon_sets.values())), builtin())
    assert name in flavour.model_names(faction, model, ())


def test_a_tap_does_not_make_the_bell_count_its_notices_again(league, django_assert_num_queries):
    url = league.ann.browser.post(f"/crews/new/?league={league.id}", {"faction": "wasteland-raiders"}).url
    Notices(league.ann.user).unread(1)
    assert league.ann.browser.post(url, {"hire": "scum/pipe-rifle"}).status_code == 302
    with django_assert_num_queries(1):
        Notices(league.ann.user).unread(1)
