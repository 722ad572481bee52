import re

import pytest

from campaigns.models import Membership, Miniature
from tests.club import RAIDERS, ok
from tests.tabs import Tab

SCUM = {"faction": "wasteland-raiders", "class": "scum", "weapon_set": "pipe-rifle"}


def owned(player):
    return [(each["class"], each["count"]) for each in player.get("miniatures/").json()["results"]]


def test_the_builder_shows_only_what_is_owned_when_asked(league):
    draft = ok(league.ann.post("crews/", RAIDERS)).id
    Tab(league.ann, f"/crews/{draft}/miniatures/", "shown").send(**{"model:scum:pipe-rifle": 2})
    assert (owned(league.ann), owned(league.bob)) == ([("scum", 2)], [])

    def page(action):
        return league.ann.browser.post(f"/crews/{draft}/build/", {"action": action}, follow=True).text

    filtered = page("show-owned")
    assert re.findall(r'name="hire" value="(.*?)"', filtered) == ["scum/pipe-rifle"]
    assert ("You own 2" in filtered, "Deathclaw" in filtered) == (True, False)
    assert "Hire Boss" in page("show-all")


def test_a_variant_shares_the_miniatures_of_its_faction(league):
    boss = SCUM | {"class": "boss-the-vipers", "weapon_set": RAIDERS["members"][0]["weapon_set"]}
    ok(league.ann.post("miniatures/", boss | {"count": 1}))
    assert owned(league.ann) == [("boss", 1)]
    ok(league.ann.post("miniatures/", boss | {"count": 0}))
    assert owned(league.ann) == []


@pytest.mark.parametrize(
    ("sent", "told"),
    [
        ({"class": "paladin"}, "is not a class of Wasteland Raiders"),
        ({"weapon_set": "minigun"}, "is not a weapon set of the Scum"),
        ({"faction": ""}, "is not a Companion"),
        ({"count": 100}, "99"),
    ],
)
def test_a_miniature_that_cannot_be_is_refused(league, sent, told):
    refused = league.ann.post("miniatures/", SCUM | {"count": 1} | sent)
    assert (refused.status_code, told in refused.text) == (400, True)


def test_recruit_filters_by_what_is_owned_and_offers_a_name(league):
    league.dogs.adjust(caps=100)
    ok(league.ann.post("miniatures/", SCUM | {"count": 3}))
    browser, step = league.ann.browser, league.play().waiting("story-action", crew=league.dogs)[0]
    page = browser.post(f"/steps/{step.id}/", {"choice": "recruit"}, follow=True)
    recruit = page.context["next_steps"].now.step.pk
    assert "Psycho" in page.text
    page = browser.post(f"/steps/{recruit}/miniatures/", {"action": "show-owned"}, follow=True)
    assert re.findall(r'name="choice" value="(.*?)"', page.text) == ["scum/pipe-rifle"]
    names = ok(league.ann.get(f"crews/{league.dogs.id}/names/?class=scum")).names
    page = browser.post(f"/steps/{recruit}/", {"choice": "scum/pipe-rifle"}, follow=True)
    assert re.search(r'name="value:name" value="(.*?)"', page.text)[1] in names


def test_a_guest_brings_their_miniatures_to_their_account(league):
    guest = ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": "Gus"}))
    user = Membership.objects.get(pk=guest.id).user
    Miniature.objects.create(user=user, faction="wasteland-raiders", class_id="scum", weapon_set="pipe-rifle", count=4)
    ok(league.sam.post("campaigns/claim/", {"guest_code": guest.guest_code}))
    assert owned(league.sam) == [("scum", 4)]
