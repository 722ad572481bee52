import re
from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.test import Client
from django.utils import timezone
from PIL import Image

from campaigns import integrity
from campaigns.models import CrewLink, Membership
from campaigns.sharing.emblems import emblem
from rosters import looks
from rosters.models import Member, Photo
from tests.club import RAIDERS, Crew, hire, ok, refused
from wasteland.accounts.visitors.limits import DAYS_KEPT
from wasteland.accounts.visitors.work import delete_lapsed


def share(crew):
    return ok(crew.player.post(f"crews/{crew.id}/share/")).share_url


def in_api(link):
    return link.removeprefix("http://testserver/")


def photograph(member, colour):
    Image.new("RGB", (64, 64), colour).save(jpeg := BytesIO(), "JPEG")
    photo = Photo.keep(jpeg.getvalue())
    Member.objects.filter(pk=member.id).update(photo=photo, notes="Owes a favour")
    return photo.pk


def revoke(crew):
    return ok(crew.player.api.delete(f"/api/v1/crews/{crew.id}/share/"))


def test_a_link_shows_the_crew_to_anyone_until_it_is_revoked(league):
    link = share(league.dogs)
    addresses = [link, f"{link}preview.png", f"{link}list.png", f"/api/v1/{in_api(link)}"]
    assert share(league.dogs) == link
    assert [Client().get(each).status_code for each in addresses] == [200] * 4
    assert "Mags (Boss) - .44 Pistol &amp; Machete [40]" in Client().get(link).text
    assert revoke(league.dogs).share_url is None
    assert share(league.dogs) != link
    assert [Client().get(each).status_code for each in addresses] == [404] * 4
    assert "revoked" in Client().get(link).text
    refused(league.sam.post(f"{in_api(link)}copy/"), "revoked", 404)
    assert list(integrity.faults()) == []


def test_a_tap_that_is_sent_again_does_not_share_a_crew_anew(league):
    url = f"/crews/{league.dogs.id}/share/"
    for values in ({"once": "a"}, {"once": "b", "revoke": "1"}, {"once": "a"}):
        league.ann.browser.post(url, values)
    assert league.dogs.share_url is None


def test_only_those_who_act_for_the_crew_are_told_its_link(league):
    link, crew = share(league.dogs), f"crews/{league.dogs.id}/"
    people = (league.ann, league.olga, league.bob)
    assert [ok(each.get(crew)).share_url for each in people] == [link, link, None]
    assert [link in each.browser.get(f"/{crew}share/").text for each in people] == [True, True, False]
    assert link.split("/")[-2] not in league.olga.get(f"campaigns/{league.id}/export/league.json").text


def test_a_link_ends_with_its_draft_and_with_its_players_removal(league):
    draft = Crew(league.ann, ok(league.ann.post("crews/", RAIDERS)).id)
    links = [share(draft), share(league.dogs)]
    league.ann.api.delete(f"/api/v1/crews/{draft.id}/")
    league.olga.api.delete(f"/api/v1/players/{Membership.objects.get(user=league.ann.user).pk}/")
    assert [Client().get(each).status_code for each in links] == [404, 404]


def test_a_link_shows_nothing_else_of_the_league(league):
    league.dogs.set("Tom", status="captive", captor=league.vigil.id)
    league.dogs.set("Dot", status="dead")
    league.vigil.set("Wren", status="captive", captor=league.dogs.id)
    link = share(league.dogs)
    copied = league.sam.post(f"{in_api(link)}copy/")
    for response in (Client().get(link), Client().get(f"/api/v1/{in_api(link)}"), copied):
        assert "Tom" in response.text
        assert (
            re.findall(r"Tuesday Club|Steel Vigil|\b(?:Wren|Dot|ann|olga)\b|/leagues/\d|league=", response.text) == []
        )


def test_a_chat_finds_a_title_a_text_and_a_picture(league):
    tags = dict(re.findall(r'property="og:(\S+)" content="(.*?)"', Client().get(share(league.dogs)).text))
    assert (tags["title"], tags["description"]) == (
        "Rust Dogs",
        "Wasteland Raiders · Tier 1 · 5 models · Reputation 123",
    )
    picture = Client().get(tags["image"])
    assert (picture["Content-Type"], Image.open(BytesIO(picture.content)).size) == ("image/png", (1200, 630))


@pytest.mark.parametrize("models", [0, 41])
def test_any_draft_can_be_drawn(league, models):
    members = [hire("W" * 60, "scavver", "pipe-rifle")] * models
    link = share(Crew(league.ann, ok(league.ann.post("crews/", RAIDERS | {"name": "犬\n💥", "members": members})).id))
    assert [Image.open(BytesIO(Client().get(link + name).content)).width for name in ("preview.png", "list.png")] == [
        1200
    ] * 2
    assert "fonts lack some letters of 犬" in Client().get(link).text


def test_a_stranger_copies_the_list_without_the_stash_or_the_house_rules(league):
    league.dogs.adjust(xp=7)
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"weapons": {"44-pistol": {"name": "Club Pistol"}}}))
    built = league.sam.browser.post(f"{share(league.dogs)}copy/", {"once": "a"})
    mine = Crew(league.sam, built.url.split("/")[2])
    assert (mine.name, mine.status, mine.reputation, mine.xp, mine.warnings) == ("Rust Dogs", "draft", 123, 0, [])
    assert "Club Pistol" not in league.sam.browser.get(built.url).text


def test_someone_with_no_account_copies_a_crew_and_shares_it_onward(league, monkeypatch):
    monkeypatch.setattr("wasteland.accounts.visitors.limits.MOST_DRAFTS", 2)
    visitor = Client()
    mine = visitor.post(f"{share(league.dogs)}copy/", {"once": "a"}).url.removesuffix("build/")
    assert "Ratchet" in visitor.get(f"{mine}build/").text
    assert "/shared/" in visitor.post(f"{mine}share/", {"once": "b"}, follow=True).text
    assert [visitor.post(f"{mine}copy/", {"name": name}).status_code for name in "BC"] == [302, 403]
    with time_machine.travel(timezone.now() + timedelta(days=DAYS_KEPT + 1)):
        delete_lapsed()
    assert [link.crew_id for link in CrewLink.objects.all()] == [league.dogs.id]


def test_a_link_serves_its_own_crews_photos_and_no_copy_takes_them(league):
    own, rivals = photograph(league.dogs["Mags"], "blue"), photograph(league.vigil["Orr"], "green")
    link = share(league.dogs)
    page = Client().get(link).text
    assert (f"{own}.jpg" in page, "Owes a favour" in page) == (True, False)
    assert [Client().get(f"{link}{digest}.jpg").status_code for digest in (own, rivals)] == [200, 404]
    assert Image.open(BytesIO(Client().get(f"{link}list.png").content)).getpixel((100, 330))[2] > 250
    copies = [ok(league.sam.post(f"{in_api(link)}copy/")).id, ok(league.bob.post(f"crews/{league.dogs.id}/copy/")).id]
    assert set(Member.objects.filter(crew__in=copies).values_list("photo", "notes")) == {(None, "")}
    revoke(league.dogs)
    assert Client().get(f"{link}{own}.jpg").status_code == 404


def test_every_emblem_is_drawn_in_white_on_the_crews_colour():
    for name in looks.EMBLEMS:
        colours = {colour for _, colour in emblem(looks.Look("red", name), 136).getcolors(136**2)}
        assert {(255, 255, 255, 255), (0xB3, 0x26, 0x1E, 255)} <= colours


def test_a_crew_with_a_house_ruled_perk_is_shown_but_not_offered_for_copying(league):
    perk = {"name": "Club Luck", "text": "Roll again.", "kind": "innate", "source": "house"}
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"perks": {"club-luck": perk}}))
    league.dogs.set("Tom", perks=["club-luck"])
    link = share(league.dogs)
    page = Client().get(link).text
    assert ("Roll again." in page, "Copy this crew" in page) == (True, False)
    refused(league.sam.post(f"{in_api(link)}copy/"), "house rules")


def test_an_invite_says_whose_league_it_is_and_how_many_play(league):
    assert "run by olga. You would be its first player." in Client().get(f"/join/{league.invite_code}/").text
    league.dogs, league.mia  # noqa: B018
    assert "It has 2 players and 1 crew in play." in Client().get(f"/join/{league.invite_code}/").text
