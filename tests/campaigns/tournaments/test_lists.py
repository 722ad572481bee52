import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import NoReverseMatch, reverse

from campaigns import api_urls, urls
from campaigns.models import Membership, Pack
from rosters.models import Entry
from tests.club import BROTHERHOOD, RAIDERS, SURVIVORS, ok, refused


def enter(player, cup, listed):
    return player.arrange("crews/", {key: listed[key] for key in ("name", "faction", "members")} | {"campaign": cup})


def names(league, cup):
    return [row.name for row in ok(league.olga.get(f"campaigns/{cup}/standings/")).results]


def test_a_list_needs_no_quest_line_and_gets_no_caps(league, cup):
    crew = enter(league.ann, cup, RAIDERS)
    assert (crew.status, crew.quest_line, crew.caps, crew.warnings) == ("active", None, 0, [])


def test_a_list_is_checked_at_the_limit_and_can_be_waived(league, cup):
    ok(league.olga.patch(f"campaigns/{cup}/", {"rating_limit": 150, "tier": 2}))
    sent = {"crew": league.vigil.id}
    refused(league.bob.post(f"campaigns/{cup}/lists/", sent), "197: 47 over the limit of 150")
    refused(league.bob.post(f"campaigns/{cup}/lists/", sent | {"waiver": "Please"}), "Only an organiser", 403)
    assert names(league, cup) == []
    bob = Membership.objects.get(campaign=cup, user=league.bob.user)
    crew = ok(league.olga.post(f"campaigns/{cup}/lists/", sent | {"waiver": "New", "player": bob.id}))
    assert (crew.player, crew.tier, league.vigil.campaign) == ("bob", 2, league.id)
    assert "197: 47" not in league.ann.get(f"campaigns/{cup}/history/").text


def test_a_tournament_survives_its_file(league, cup):
    ok(league.olga.patch(f"campaigns/{cup}/", {"schedule": [{"objective": "skirmish", "minutes": 40}]}))
    enter(league.ann, cup, SURVIVORS)
    enter(league.ann, cup, RAIDERS)
    file = SimpleUploadedFile("cup.json", league.olga.get(f"campaigns/{cup}/export/league.json").content)
    copy = ok(league.olga.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart"))
    assert (copy.format, copy.rating_limit, copy.schedule[0].minutes) == ("tournament", 200, 40)
    assert names(league, copy.id) == ["Rust Dogs"]


def test_the_limit_cannot_leave_a_list_illegal(league, cup):
    enter(league.bob, cup, BROTHERHOOD)
    refused(league.olga.patch(f"campaigns/{cup}/", {"rating_limit": 150}), "Steel Vigil")


def test_a_list_can_be_replaced_until_the_start_and_is_then_frozen(league, cup):
    first = enter(league.ann, cup, SURVIVORS)
    second = ok(league.ann.post(f"campaigns/{cup}/lists/", {"crew": league.dogs.id}))
    assert (names(league, cup), ok(league.ann.get(f"crews/{first.id}/")).status) == (["Rust Dogs"], "draft")
    assert league.ann.post(f"crews/{second.id}/take-back/").status_code == 204
    assert names(league, cup) == []
    ok(league.ann.post(f"crews/{second.id}/enter/", {"campaign": cup}))
    handing_in = Entry.objects.latest("pk").pk
    enter(league.bob, cup, BROTHERHOOD)
    ok(league.olga.post(f"campaigns/{cup}/nights/"))

    refused(league.ann.post(f"crews/{first.id}/enter/", {"campaign": cup}), "frozen")
    refused(league.ann.post(f"crews/{second.id}/take-back/"), "frozen")
    refused(league.olga.post(f"crews/{second.id}/adjustments/", {"caps": 9, "reason": "Why not"}), "frozen")
    refused(league.olga.post(f"entries/{handing_in}/undo/", {"reason": "Why not"}), "until the first round")
    refused(league.olga.patch(f"campaigns/{cup}/", {"rating_limit": 300}), "frozen")
    assert ok(league.bob.get(f"crews/{second.id}/")).members[0].name == "Mags"
    call_command("verify")


def test_the_builder_fills_a_starter_list_to_the_limit_and_hands_it_in(league, cup):
    browser = league.ann.browser
    assert "Hand in your list" in [card.title for card in ok(league.ann.get("today/")).results]
    builder = browser.post(f"/crews/new/?league={cup}", {"name": "Cupful", "starter": "gunners"}).url
    page = browser.get(builder)
    assert 180 < page.context["spent"] <= 200
    assert (page.context["faults"], "Quest Line" in page.text) == ([], False)
    browser.post(builder, {"action": "enter", "league": cup})
    assert "Cupful is handed in" in [card.title for card in ok(league.ann.get("today/")).results]


def addresses(ids, member):
    """Every route, with each of the ids that suit it."""
    fixed = {"member_pk": member, "extension": "csv", "name": "standings"}
    for prefix, patterns in (("", urls.urlpatterns), ("api:", api_urls.urlpatterns)):
        for each in patterns:
            wanted = each.pattern.regex.groupindex
            for pk in ids.get(str(each.pattern).split("/")[0], [None]):
                try:
                    yield reverse(prefix + each.name, kwargs={name: fixed.get(name, pk) for name in wanted})
                except NoReverseMatch:
                    continue


@pytest.mark.long
def test_no_route_shows_another_players_list_before_the_start(league, cup):
    ok(league.olga.patch(f"campaigns/{cup}/", {"public": True}))
    own, hidden = enter(league.ann, cup, SURVIVORS), enter(league.bob, cup, BROTHERHOOD)
    member = hidden.members[1].id
    ok(league.bob.patch(f"crews/{hidden.id}/members/{member}/", {"notes": "Lumen carries the radio"}))
    pack = Pack.objects.create(campaign_id=cup, status="done", pdf=b"Lumen").pk
    ids = {"leagues": [cup], "campaigns": [cup], "crews": [hidden.id], "packs": [pack]}
    ids["entries"] = [Entry.objects.latest("pk").pk]
    paths = {
        path for path in addresses(ids, member) if not re.search("codex|sample|rule|reference|crews/(new|import)", path)
    }
    paths |= {"/", f"/crews/{own.id}/", f"/crews/{own.id}/compare/", f"/crews/{own.id}/compare/?with={hidden.id}"}
    paths |= {f"/api/v1/crews/{own.id}/advice/", f"/leagues/{cup}/export/league.json"}
    assert len(paths) > 100
    for path in paths:
        answer = (league.ann.api if path.startswith("/api/") else league.ann.browser).get(path)
        assert not re.search(rb"Lumen|Paladin|(?i:brotherhood)|\b197\b[ ,<]", answer.content), path
        assert answer.status_code >= 400 or not path.startswith(f"/crews/{hidden.id}/"), path
    refused(league.ann.post(f"campaigns/{cup}/lists/", {"crew": hidden.id}), "no crew", 404)
    assert ok(league.olga.get(f"crews/{hidden.id}/")).reputation == 197


def test_an_organiser_who_plays_sees_only_the_lists_that_they_entered(league, cup):
    olga, hidden = league.olga, enter(league.ann, cup, RAIDERS)
    bob = Membership.objects.get(campaign=cup, user=league.bob.user)
    entered = ok(olga.post(f"campaigns/{cup}/lists/", {"crew": league.vigil.id, "player": bob.id}))
    ok(olga.get(f"crews/{hidden.id}/"))
    enter(olga, cup, SURVIVORS)
    page = olga.browser.get(f"/leagues/{cup}/").text
    for crew, is_shown in ((hidden, False), (entered, True)):
        assert (olga.get(f"crews/{crew.id}/").status_code == 200, f'"/crews/{crew.id}/"' in page) == (is_shown,) * 2
    refused(olga.get(f"campaigns/{cup}/export/league.json"), "You play in this tournament", 403)
    refused(olga.post(f"campaigns/{cup}/packs/", {}), "You play in this tournament", 403)
    ok(olga.post(f"campaigns/{cup}/nights/"))
    ok(olga.get(f"crews/{hidden.id}/"))


def test_an_organisers_own_list_replaces_their_last(league, cup):
    enter(league.olga, cup, SURVIVORS)
    enter(league.olga, cup, RAIDERS)
    assert names(league, cup) == ["Rust Dogs"]


def test_a_tournaments_pages_call_it_one(league, cup):
    for player, page, words in (
        (league.olga, "archive", "Archive the tournament"),
        (league.olga, "delete", "Delete the tournament"),
        (league.ann, "leave", "Leave the tournament"),
        (league.ann, "dates", "Rounds so far"),
    ):
        assert words in player.browser.get(f"/leagues/{cup}/{page}/").text
