"""One-off games between Ann's Rust Dogs (Rating 123) and whoever she finds."""

import re
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db.models import F
from django.test import Client
from django.utils import timezone
from django.utils.html import strip_tags

from campaigns.models import Battle, Campaign, Invitation, Tap
from rosters.models import Change, Crew, Entry
from tests.club import BROTHERHOOD, RAIDERS, ok, refused
from wasteland.accounts.closing import close_account
from wasteland.accounts.models import User
from wasteland.accounts.visitors.work import delete_lapsed


def draft(player, listed=RAIDERS):
    return player.arrange("crews/", listed).id


def start(player, *crews, **more):
    return player.post("games/", {"crews": crews, "objective": "duel", **more})


def invite(player, crew, **terms):
    return ok(player.post("invitations/", {"crew": crew, "objective": "duel", **terms})).code


def sides(battle):
    return list(Battle.objects.get(pk=battle).sides.order_by("pk"))


def scanned_by_stranger(league):
    """A stranger plays a starter list against Ann. Returns their browser and the game's id."""
    browser, code = Client(), invite(league.ann, draft(league.ann))
    assert "Play against Rust Dogs" in browser.get(f"/play/{code}/").text
    answer = browser.post(f"/play/{code}/", {"starter": "gunners"})
    return browser, int(answer.url.split("/")[-2])


def lapse():
    User.objects.filter(is_visitor=True).update(last_login=timezone.now() - timedelta(days=31))
    delete_lapsed()


def test_a_leagues_crew_plays_whole_and_is_not_changed(league):
    ann, dogs = league.ann, league.dogs
    dogs.set("Tom", status="absent")
    other, before = draft(ann, BROTHERHOOD), ann.get(f"crews/{dogs.id}/").json()
    game = ok(start(ann, dogs.id, other)).id
    ours, theirs = sides(game)
    assert (ours.reputation, theirs.reputation, len(ours.lineup)) == (123, 197, 5)
    report = {"winner": theirs.crew_id, "incapacitated": [{"member": ours.lineup[0]}]}
    done = ok(ann.post(f"battles/{game}/result/", report))
    assert (done.status, done.steps) == ("done", [])
    assert ann.get(f"crews/{dogs.id}/").json() == before
    assert Crew.objects.get(pk=other).is_draft
    call_command("verify")


def test_the_lists_of_the_api_show_a_game_only_when_asked(league):
    ann = league.ann
    game = ok(start(ann, league.dogs.id, starter="gunners", objective="")).id
    lists = ("campaigns/", "crews/", "battles/", "steps/")
    assert [ok(ann.get(path)).count for path in lists] == [1, 1, 0, 0]
    assert [ok(ann.get(f"{path}?one_offs=true")).count for path in lists] == [2, 3, 1, 1]
    assert [each.id for each in ok(ann.get("games/")).results] == [game]
    assert league.olga.get(f"battles/{game}/").status_code == 404
    refused(ann.get("battles/?one_offs=maybe"), "neither true nor false")


@pytest.mark.parametrize("against", [{"starter": "gunners"}, {"opponent": "Dee"}], ids=["starter", "name"])
def test_no_league_appears_on_a_games_pages(league, against):
    ann = league.ann
    game = ok(start(ann, league.dogs.id, **against)).id
    campaign, crews = Battle.objects.get().campaign, [side.crew_id for side in sides(game) if side.lineup]
    assert ann.browser.get(f"/leagues/{campaign.pk}/").status_code == 404
    assert ann.post("campaigns/join/", {"invite_code": campaign.invite_code}).status_code == 404
    assert "One-off game" in ann.browser.get("/").text
    assert f"/battles/{game}/tracker/" in ann.browser.get("/app/pages/").text
    pages = [f"/battles/{game}/{page}" for page in ("", "tracker/", "result/", "cancel/")]
    for url in [*pages, *(f"/crews/{crew}/" for crew in crews)]:
        main = re.search(r"<main.*</main>", ann.browser.get(url).text, re.DOTALL)[0]
        words = re.findall(r".*(?:league|organiser|0 Upgrades).*", strip_tags(main), re.IGNORECASE)
        assert ("/leagues/" in main, words) == (False, []), url
    ok(ann.post(f"battles/{game}/result/", {"winner": crews[0]}))
    assert "One-off game" not in ann.browser.get("/").text
    assert "Rust Dogs won" in ann.browser.get("/games/").text


def test_against_a_name_one_side_is_tracked_and_the_stated_reputation_counts(league):
    ann = league.ann
    game = ok(start(ann, draft(ann), opponent="Dee", reputation=240)).id
    ours, theirs = sides(game)
    assert (ours.battle.underdog_id, theirs.reputation) == (ours.crew_id, 240)
    tracker = f"battles/{game}/tracker/"
    ok(ann.post(tracker, {"move": "begin", "crew": theirs.crew_id}))
    for model in ours.lineup[:2]:
        ok(ann.post(tracker, {"move": "act", "model": model, "action": "get-moving"}))
    assert ok(ann.post(tracker, {"move": "pass", "crew": ours.crew_id})).round == 2
    ok(ann.post(f"battles/{game}/result/", {"winner": theirs.crew_id}))
    assert sides(ok(ann.post(f"battles/{game}/rematch/")).id)[1].reputation == 240
    call_command("verify")


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"starter": "gunners", "rating_limit": 100}, "a Rating of 123, which is over this game's limit of 100"),
        ({"starter": "gunners", "objective": "annihilation"}, "annihilation"),
        ({"starter": "martians"}, "martians"),
        ({}, "Give two crews"),
    ],
)
def test_a_game_that_is_refused_leaves_nothing(league, body, why):
    refused(start(league.ann, draft(league.ann), **body), why)
    assert Campaign.objects.count() == 1


def test_another_players_crew_needs_an_invitation(league):
    refused(start(league.ann, league.dogs.id, league.vigil.id), "Invite them", 403)
    assert start(league.ann, league.dogs.id, draft(league.bob)).status_code == 404


def test_an_invitation_starts_one_game_and_both_get_the_same_rematch(league):
    ann, sam = league.ann, league.sam
    code = invite(ann, league.dogs.id)
    refused(ann.post(f"invitations/{code}/accept/", {"starter": "gunners"}), "your own invitation")
    answer = {"crew": draft(sam)}
    game = ok(sam.post(f"invitations/{code}/accept/", answer)).id
    assert ok(sam.post(f"invitations/{code}/accept/", answer)).id == ok(ann.get(f"invitations/{code}/")).battle == game
    refused(league.bob.post(f"invitations/{code}/accept/", {"starter": "gunners"}), "has been answered", 404)
    assert [(side.crew.name, side.crew.owner) for side in sides(game)] == [
        ("Rust Dogs", ann.user),
        ("Rust Dogs II", sam.user),
    ]
    assert sam.get(f"crews/{league.dogs.id}/").status_code == 404
    refused(ann.post(f"battles/{game}/rematch/"), "no result yet")
    ok(ann.post(f"battles/{game}/result/", {"winner": None}))
    again = ok(sam.post(f"battles/{game}/rematch/"))
    assert (again.objective, ok(ann.post(f"battles/{game}/rematch/")).id) == ("duel", again.id)
    ok(ann.post(f"battles/{again.id}/cancel/"))
    assert [each.id for each in ok(sam.get("games/")).results] == [game]


def test_an_invitation_ends_when_withdrawn_or_after_a_day(league):
    crew = draft(league.ann)
    code = invite(league.ann, crew)
    Invitation.objects.update(created_at=F("created_at") - timedelta(hours=25))
    refused(league.sam.get(f"invitations/{code}/"), "run out", 404)
    code = invite(league.ann, crew)
    assert league.ann.api.delete(f"/api/v1/invitations/{code}/").status_code == 204
    assert (Client().get(f"/play/{code}/").status_code, Invitation.objects.count()) == (404, 0)


def test_a_name_has_the_caps_that_it_leaves_and_room_for_its_health(league):
    ann = league.ann
    game = ok(start(ann, draft(ann), opponent="Dee", reputation=150, objective="land-grab"))
    assert [side.budget for side in game.sides] == [250 - 123 + 27, 250 - 150]
    ok(ann.post(f"battles/{game.id}/tracker/", {"move": "begin", "crew": sides(game.id)[0].crew_id}))
    assert re.search(r'data-says="Dee: Health[^"]* 12"', ann.browser.get(f"/battles/{game.id}/tracker/?score").text)
    assert re.findall(r"<section hidden>\s*<h2>(.*)</h2>", ann.browser.get(f"/battles/{game.id}/result/").text) == [
        "Dee"
    ]


def test_two_phones_put_a_result_right_with_no_organiser_and_play_again(league):
    ann, (browser, game) = league.ann, scanned_by_stranger(league)
    rematch = f'action="/battles/{game}/rematch/"'
    assert rematch not in browser.get("/games/").text
    ok(ann.post(f"battles/{game}/result/", {"winner": None}))
    assert rematch in browser.get("/games/").text
    refused(ann.post(f"battles/{game}/confirm/"), "Your opponent confirms this result. After")
    refused(ann.post(f"battles/{game}/amend/", {"reason": "Miscounted", "winner": None}), "undo the game with", 403)
    ann.browser.post(f"/battles/{game}/undo/", {"reason": "Miscounted"})
    assert "It needs the player of Gunners." in browser.get(f"/battles/{game}/undo/").text
    assert "Undo asked" in browser.get("/").text


def test_a_visitor_who_signs_up_keeps_the_game(league):
    browser, game = scanned_by_stranger(league)
    browser.post(f"/battles/{game}/tracker/", {"tap": f"move=begin&crew={sides(game)[1].crew_id}"})
    browser.post(f"/battles/{game}/result/", {"winner": "draw"})
    browser.post("/sign-up/", {"username": "dee", "password": "two-headed-brahmin"})
    dee = User.objects.get(username="dee")
    assert (sides(game)[1].crew.owner, Tap.objects.get().actor) == (dee, dee)
    assert "a draw" in browser.get("/games/").text
    assert not User.objects.filter(is_visitor=True).exists()
    ok(league.ann.post(f"battles/{game}/confirm/"))
    call_command("verify")


def test_a_game_stays_until_its_last_player_has_gone(league):
    _, game = scanned_by_stranger(league)
    lapse()
    assert not User.objects.filter(is_visitor=True).exists()
    assert ok(league.ann.post(f"battles/{game}/result/", {"winner": None})).confirmation == "confirmed"
    call_command("verify")
    close_account(league.ann.user)
    assert (Battle.objects.count(), Crew.objects.exclude(status="draft").count()) == (0, 0)
    call_command("verify")


def test_a_visitors_own_games_lapse_without_a_trace(db):
    browser = Client()
    crew = browser.post("/crews/new/", {"starter": "gunners"}).url.split("/")[2]
    browser.post(f"/crews/{crew}/play/", {"against": "invited"})
    game = browser.post(f"/crews/{crew}/play/", {"against": "starter", "starter": "zetans", "objective": "random"}).url
    assert game in browser.get("/").text
    lapse()
    assert [table.objects.count() for table in (User, Campaign, Crew, Entry, Change, Invitation)] == [0] * 6


def test_a_stranger_builds_a_list_and_is_led_back_to_the_invitation(league):
    browser, code = Client(), invite(league.ann, draft(league.ann))
    browser.get(f"/play/{code}/")
    crew = browser.post("/crews/new/", {"starter": "gunners"}).url.split("/")[2]
    assert f'action="/play/{code}/"' in browser.get(f"/crews/{crew}/play/").text
    game = browser.post(f"/play/{code}/", {"crew": crew}).url
    assert league.ann.browser.get(Invitation.objects.get().get_absolute_url()).url == game
    refused(league.ann.post(f"crews/{Battle.objects.get().sides.earliest('pk').crew_id}/retire/"), "is a copy")


def test_a_guests_games_follow_a_claim(league):
    guest = ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": "Gus"}))
    browser, code = Client(), invite(league.ann, draft(league.ann))
    browser.post(f"/guest/{guest.guest_code}/")
    browser.post(f"/play/{code}/", {"starter": "gunners"})
    assert not User.objects.filter(is_visitor=True).exists()
    ok(league.sam.post("campaigns/claim/", {"guest_code": guest.guest_code}))
    (game,) = ok(league.sam.get("games/")).results
    assert sides(game.id)[1].crew.owner == league.sam.user
