"""A page that was opened earlier saves what its user changed, and nothing else."""

import re

import pytest
from django.urls import reverse

from campaigns.models import Campaign, Membership
from rosters.models import Crew, Member
from tests.club import RAIDERS, hire, ok, refused
from tests.ferals.table import TRAITS
from tests.tabs import Tab


def test_an_old_settings_tab_leaves_a_private_league_private(league):
    league.set(public=True)
    tab = Tab(league.olga, f"/leagues/{league.id}/settings/")
    league.set(public=False, win_points=5)
    assert tab.send(name="Thursday Club").status_code == 302
    stored = Campaign.objects.get(pk=league.id)
    assert (stored.name, stored.public, stored.win_points) == ("Thursday Club", False, 5)


def test_a_refused_form_keeps_what_was_typed_and_still_overwrites_nothing(league):
    league.set(public=True, server_dice_only=True)
    tab = Tab(league.olga, f"/leagues/{league.id}/settings/")
    league.set(public=False)
    assert tab.send(name="", server_dice_only=None).status_code == 400
    league.set(win_points=5)
    assert tab.send(name="Thursday Club").status_code == 302
    stored = Campaign.objects.get(pk=league.id)
    assert (stored.public, stored.server_dice_only, stored.win_points) == (False, False, 5)


def test_each_tick_is_a_change_of_its_own(league):
    crew = league.found(league.ann, RAIDERS)
    boss = Member.objects.get(crew=crew.id, leader=True)
    tab = Tab(league.ann, f"/crews/{crew.id}/models/{boss.pk}/correct/")
    crew.adjust(members={boss.pk: {"perks": [*boss.perks, "toughness"], "lowered": ["S"]}})
    assert tab.send(reason="From paper", lowered=["A"], **{"add:perks": "sniper"}).status_code == 302
    after = Member.objects.get(pk=boss.pk)
    assert (after.perks, after.lowered) == ([*boss.perks, "toughness", "sniper"], ["S", "A"])


def test_two_organisers_change_different_house_rules(league):
    def book():
        return Campaign.objects.get(pk=league.id).book

    numbers, weapon = (
        Tab(league.olga, f"/leagues/{league.id}/rules/{part}/") for part in ("numbers/all", "weapon/pipe-rifle")
    )
    patch = {"numbers": {"starting_rating": {"value": 400}}, "weapons": {"pipe-rifle": {"range": 33}}}
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", patch))
    numbers.apply(starting_reach=7)
    weapon.apply(test="9P")
    assert (book().values.starting_rating, book().values.starting_reach) == (400, 7)
    assert (book().weapons["pipe-rifle"].range, book().weapons["pipe-rifle"].test) == (33, "9P")


def test_a_character_is_edited_from_two_phones(league):
    party = ok(league.ann.post("ferals/parties/", {"name": "Day"})).id
    character = ok(league.ann.post(f"ferals/parties/{party}/characters/", {"name": "Cy", **TRAITS})).id
    first, second = (Tab(league.ann, f"/ferals/characters/{character}/") for _ in range(2))
    first.send(name="Cyrus")
    second.send(agility=3)
    stored = ok(league.ann.get(f"ferals/parties/{party}/")).characters[0]
    assert (stored.name, stored.agility) == ("Cyrus", 3)


def test_a_new_password_leaves_a_newer_address(league):
    user = league.ann.user
    user.set_password("two-headed-calf")
    user.save()
    first, second = (Tab(league.ann, "/account/") for _ in range(2))
    first.send(current_password="two-headed-calf", email="ann@example.org")
    second.send(current_password="two-headed-calf", password="three-headed-calf")
    user.refresh_from_db()
    assert (user.email, user.check_password("three-headed-calf")) == ("ann@example.org", True)


def names(crew):
    return list(Member.objects.filter(crew=crew, void=False).order_by("pk").values_list("name", flat=True))


def test_the_builder_on_a_second_device_overwrites_nothing(league):
    draft = ok(league.ann.post("crews/", RAIDERS))
    mags, tom, *_, dot = (each.id for each in draft.members)
    phone, laptop = (Tab(league.ann, f"/crews/{draft.id}/build/") for _ in range(2))
    phone.send(name="Iron Dogs", hazard="bog", facility="lookout", remove=dot, **{f"name_{mags}": "Margaret"})
    assert laptop.send(hire="scum/pipe-rifle", remove=dot, **{f"name_{tom}": "Thomas"}).status_code == 302
    crew = Crew.objects.get(pk=draft.id)
    assert (crew.name, crew.hazard, crew.facilities) == ("Iron Dogs", "bog", ["lookout"])
    assert names(crew)[:-1] == ["Margaret", "Thomas", "Ratchet", "Twitch"]


def test_removing_a_companion_takes_its_own_perk_away(league):
    brought = [{"class": "eyebot"}, {"class": "mongrel"}, {"class": "mongrel"}]
    tom = hire("Tom", "veteran", "sawn-off-shotgun", companions=brought)
    draft = ok(league.ann.post("crews/", RAIDERS | {"members": [tom]}))
    left = []
    for companion in draft.members[1:]:
        Tab(league.ann, f"/crews/{draft.id}/build/").send(remove=companion.id)
        left.append({"roboteer", "creature-tamer"} & set(Member.objects.get(name="Tom").perks))
    assert left == [{"creature-tamer"}, {"creature-tamer"}, set()]


@pytest.fixture
def applicant(league):
    draft = ok(league.ann.post("crews/", RAIDERS | {"members": RAIDERS["members"][1:]})).id
    return ok(league.ann.post(f"crews/{draft}/waiver-request/", {"campaign": league.id}))


def add_a_model(league, crew):
    ok(league.ann.patch(f"crews/{crew.id}/", {"members": [hire("Latecomer", "scum", "pipe-rifle")]}))


def test_an_organiser_admits_only_the_list_that_they_read(league, applicant):
    tab = Tab(league.olga, f"/crews/{applicant.id}/admit/")
    assert "Ratchet" in tab.response.text
    add_a_model(league, applicant)
    page = tab.send(reason="No Leader yet")
    assert all(each in page.text for each in ("has changed since you read its list", "Latecomer", "No Leader yet"))
    assert Crew.objects.get(pk=applicant.id).is_draft
    assert tab.send().status_code == 302
    assert Crew.objects.get(pk=applicant.id).is_active


def test_a_change_after_the_crews_page_was_read_is_pointed_out(league, applicant):
    browser = league.olga.browser
    (link,) = re.findall(r'href="([^"]*/admit/[^"]*)"', browser.get(f"/crews/{applicant.id}/").text)
    assert "has changed" not in browser.get(link).text
    add_a_model(league, applicant)
    assert "has changed since you opened its page" in browser.get(link).text


def test_the_api_admits_only_the_list_with_that_fingerprint(league, applicant):
    def admit(read):
        sent = {"campaign": league.id, "waiver": "No Leader yet", "fingerprint": read.fingerprint}
        return league.olga.post(f"crews/{applicant.id}/enter/", sent)

    add_a_model(league, applicant)
    refused(admit(applicant), "has changed since you read its list")
    assert ok(admit(ok(league.olga.get(f"crews/{applicant.id}/")))).status == "active"


def test_an_old_tab_leaves_a_guests_newer_name(league):
    ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": "Gus"}))
    guest = Membership.objects.latest("pk")
    first, second = (Tab(league.olga, reverse("player", args=[guest.pk]), "display_name") for _ in range(2))
    assert first.send(action="rename", display_name="Gustav").status_code == 302
    assert second.send(action="rename").status_code == 302
    assert str(Membership.objects.get(pk=guest.pk).user) == "Gustav"
