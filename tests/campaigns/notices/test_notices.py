"""Each thing that one player can do to another's crew, as both of them are told of it."""

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.club import RAIDERS, SURVIVORS, hire, ok


def notices(player):
    return ok(player.get("notices/")).results


def news(player):
    """The unread sentences, latest first. They are read afterwards."""
    unread = [each.text for each in notices(player) if not each.read]
    ok(player.post("notices/read/"))
    return unread


def catch_up(*players):
    for player in players:
        ok(player.post("notices/read/"))


def test_a_result_is_told_to_the_opponent_and_its_confirmation_to_the_reporter(league):
    battle = league.log()
    assert news(league.bob) == [
        "ann started Rust Dogs v Steel Vigil: Steel Vigil gains 1 Reach for meeting a new rival."
    ]
    battle.report(by=league.ann, winner=league.dogs)
    assert notices(league.bob)[0].web_url == battle.web_url
    (told,) = news(league.bob)
    assert told.startswith("ann reported that Rust Dogs beat Steel Vigil in Duel: Steel Vigil gains ")
    assert news(league.ann) == news(league.mia) == news(league.olga) == []
    ok(battle.act(league.bob, "confirm"))
    assert (news(league.ann), news(league.bob)) == (["bob confirmed the result of Rust Dogs v Steel Vigil."], [])


def test_a_dispute_gives_its_reason(league):
    ok(league.play().act(league.bob, "dispute", "We won"))
    assert news(league.ann) == ["bob disputed the result of Rust Dogs v Steel Vigil (“We won”)."]
    assert notices(league.bob)[0].text.startswith("ann reported that Rust Dogs drew with Steel Vigil in Duel")


def test_a_rivals_own_story_phase_is_no_news(league):
    battle = league.play(downed=["Tom"])
    catch_up(league.bob)
    battle.roll("Tom", 6)
    league.dogs.skip("story-action")
    assert news(league.bob) == []


@pytest.fixture
def offered(league):
    league.dogs.set("Tom", status="captive", captor=league.vigil.id)
    league.story(parts=1).act("negotiate-release", "Tom")
    catch_up(league.ann, league.bob)
    return league.dogs.fill(caps=20, parts=1)


def test_both_players_learn_how_a_ransom_ends_and_so_does_the_battles_log(league, offered):
    assert notices(league.bob)[0].web_url == league.vigil.step("ransom-offer").web_url
    assert news(league.bob) == ["Rust Dogs (ann) offered a ransom of 20 Caps and 1 Part for Tom."]
    league.vigil.answer("ransom-offer", choice="accept")
    assert news(league.ann) == ["Steel Vigil (bob) agreed to a ransom of 20 Caps and 1 Part for Tom of Rust Dogs."]
    offered.answer("ransom", dice=[5])
    (told,) = news(league.bob)
    assert told.startswith("Rust Dogs (ann) rolled ")
    assert "Tom is free, and goes home to Rust Dogs" in told
    assert "Steel Vigil gains 20 Caps and 1 Part" in told
    assert news(league.ann) == []
    (battle,) = ok(league.ann.get("battles/")).results
    for player in (league.ann, league.bob):
        log = player.browser.get(battle.web_url).text
        assert "Ransom: Tom – 20 Caps and 1 Part agreed" in log
        assert "Tom is free, and goes home to Rust Dogs." in log


def test_a_refused_ransom_and_the_captives_fate_are_told(league, offered):
    catch_up(league.bob)
    league.vigil.answer("ransom-offer", choice="refuse")
    assert news(league.ann) == [
        "Steel Vigil (bob) refused a ransom of 20 Caps and 1 Part for Tom of Rust Dogs: "
        "Rust Dogs gains 2 XP for standing firm."
    ]
    league.vigil.answer("judge-captive", dice=[10])
    (told,) = news(league.ann)
    assert told.startswith("Steel Vigil (bob) rolled ")
    assert " on the Judge Captive Table for Tom of Rust Dogs: Tom dies" in told
    assert news(league.bob) == []
    assert "Tom dies." in league.ann.browser.get(ok(league.ann.get("battles/")).results[0].web_url).text


def test_the_captor_learns_that_an_offer_is_withdrawn(league, offered):
    offered.skip("ransom")
    assert news(league.bob)[0].startswith("Rust Dogs (ann) called off the ransom of Tom")


def test_a_capture_is_told_to_the_captor(league):
    league.play(downed=["Tom"]).roll("Tom", 2)
    assert news(league.bob)[0] == (
        "Rust Dogs (ann) rolled “Captured” on the Aftermath Table for Tom: Tom is now a Captive of Steel Vigil."
    )
    assert news(league.ann) == []


def test_a_last_stand_names_its_victim(league):
    battle = league.annihilation(downed=["Ames", "Lumen"])
    battle.roll("Mags", 3)
    catch_up(league.ann, league.bob)
    battle.answer("last-stand", choice=league.vigil["Ames"].id)
    assert (news(league.bob), news(league.ann)) == (["Rust Dogs (ann) made the Last Stand of Mags: Ames dies."], [])


@pytest.mark.parametrize(
    ("choice", "outcome"),
    [("accept", "Mags joins Steel Vigil; Mags is an Outsider now"), ("refuse", "Mags leaves Rust Dogs")],
)
def test_a_betrayal_is_told_to_each_side_in_turn(league, choice, outcome):
    battle = league.annihilation(downed=["Mags"])
    catch_up(league.ann, league.bob)
    battle.roll("Mags", 7)
    rolled = "Rust Dogs (ann) rolled “Betrayal” on the Annihilation Table for Mags"
    assert (news(league.bob), news(league.ann)) == ([f"{rolled}: the next move fell to Steel Vigil."], [])
    battle.answer("betrayal", choice=choice)
    answered = "Steel Vigil (bob) answered the Betrayal of Mags of Rust Dogs"
    assert (news(league.ann), news(league.bob)) == ([f"{answered}: {outcome}."], [])
    assert notices(league.bob)[0].text.startswith(rolled)


def test_a_bounty_is_told_once_it_is_set_and_not_while_it_is_weighed(league):
    folk = league.story(league.folk, reach=4).act("set-bounty", league.dogs.name, "Tom")
    assert news(league.ann) == []
    catch_up(league.bob, league.mia)
    folk.answer(number=3)
    assert news(league.ann) == ["Hill Folk (mia) set a Bounty on Tom of Rust Dogs: Tom now has 15 Caps on their head."]
    assert news(league.mia) == news(league.bob) == []


def correct(league, crew, **values):
    ok(league.olga.post(f"crews/{crew.id}/adjustments/", {"reason": "Miscounted", **values}))


def test_a_correction_is_told_unless_it_is_the_players_own(league):
    league.dogs.adjust(xp=1)
    correct(league, league.dogs, xp=4)
    assert news(league.ann) == ["olga corrected Rust Dogs (“Miscounted”): XP from 1 to 4."]
    assert news(league.olga) == news(league.bob) == []


def test_an_undone_entry_leaves_only_the_notice_of_its_undo(league):
    correct(league, league.dogs, xp=4)
    ok(league.olga.post(f"entries/{notices(league.ann)[0].id}/undo/", {"reason": "Wrong crew"}))
    assert [each.text for each in notices(league.ann)] == ["olga took back “Rust Dogs is corrected” (“Wrong crew”)."]


def test_an_undo_from_a_message_quotes_no_reason(league):
    correct(league, league.dogs, xp=4)
    league.olga.browser.post(reverse("entry-undo-now", args=[notices(league.ann)[0].id]))
    assert news(league.ann) == ["olga took back “Rust Dogs is corrected”."]


def test_an_undone_battle_leaves_no_false_notice_on_either_side(league):
    battle = league.play(winner=league.dogs, downed=["Tom"])
    battle.roll("Tom", 2)
    ok(battle.act(league.ann, "undo", "Wrong day"))
    assert news(league.bob)[0].startswith("ann asked to undo Rust Dogs v Steel Vigil (“Wrong day”): it needs bob")
    ok(battle.act(league.bob, "undo", "Agreed"))
    assert [each.text for each in notices(league.ann)] == ["bob undid Rust Dogs v Steel Vigil (“Agreed”)."]
    assert notices(league.bob) == []


def test_a_pairing_names_the_table_and_a_swap_replaces_it(league):
    dogs, vigil, folk = league.dogs, league.vigil, league.folk
    night = ok(league.olga.post(f"campaigns/{league.id}/nights/", {"pinned": [[dogs.id, vigil.id]]}))
    day = f"the pairings of {timezone.now().day} {timezone.now():%b}"
    assert notices(league.ann)[0].web_url == night.web_url
    assert news(league.ann) == [f"olga set {day}: Rust Dogs plays Steel Vigil at table 1."]
    assert news(league.bob) == [f"olga set {day}: Steel Vigil plays Rust Dogs at table 1."]
    assert news(league.mia) == [f"olga set {day}: Hill Folk has a bye."]
    ok(league.olga.post(f"nights/{night.id}/swap/", {"crews": [vigil.id, folk.id]}))
    assert news(league.bob) == [f"olga changed {day}: Steel Vigil has a bye."]
    assert [each.text for each in notices(league.ann)] == [f"olga changed {day}: Rust Dogs plays Hill Folk at table 1."]
    assert league.olga.api.delete(f"/api/v1/nights/{night.id}/").status_code < 300
    assert [each.text for each in notices(league.ann)] == [f"olga took back {day}: Rust Dogs v Hill Folk is off."]


def test_a_table_has_the_number_that_the_night_gives_it(league):
    first = [league.dogs.id, league.vigil.id]
    second = [league.folk.id, league.found(league.olga, SURVIVORS, name="Strays").id]
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"pinned": [first, second]}))
    assert news(league.mia)[0].endswith("Hill Folk plays Strays at table 2.")


def test_a_roll_made_for_a_player_is_told_to_them(league):
    battle = league.play(downed=["Tom"])
    ok(league.olga.post(f"steps/{battle.waiting('aftermath')[0].id}/", {"dice": [1]}))
    assert news(league.ann)[0].startswith("Rust Dogs (olga) rolled “Dead” on the Aftermath Table for Tom: Tom dies")


def test_a_full_stop_in_a_name_is_kept(league):
    members = [RAIDERS["members"][0], hire("A. The Mr. Big", "veteran", "sawn-off-shotgun")]
    crew = league.found(league.ann, RAIDERS, name="St. Jude", members=members)
    league.play(crew, downed=["A. The Mr. Big"]).roll("A. The Mr. Big", 2)
    assert news(league.bob)[0].endswith(": A. The Mr. Big is now a Captive of Steel Vigil.")


def test_an_old_notice_keeps_the_name_that_a_crew_had_then(league):
    league.play(downed=["Tom"]).roll("Tom", 2)
    before = notices(league.bob)
    league.dogs.adjust(name="Tin Hounds")
    assert notices(league.bob) == before


def test_a_forfeit_and_an_amendment_are_told(league):
    ok(league.ann.post(f"crews/{league.dogs.id}/forfeit/", {"opponent": league.vigil.id}))
    assert news(league.bob) == ["ann entered a forfeit by Rust Dogs, which gives Steel Vigil the game."]
    battle = league.play(winner=league.dogs)
    ok(league.olga.post(f"battles/{battle.id}/amend/", {"winner": league.vigil.id, "reason": "Misread"}))
    for player in (league.ann, league.bob):
        assert news(player)[0].startswith("olga amended Rust Dogs v Steel Vigil (“Misread”): Steel Vigil won it")
