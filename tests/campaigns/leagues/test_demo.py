from datetime import timedelta

from django.contrib.auth import get_user_model
from django.utils import timezone

from tests.club import Crew, Player, ok


def test_the_demo_league_is_one_game_from_both_endings(db):
    player = Player("ann")
    league = ok(player.post("campaigns/demo/"))
    crews = {row.name: Crew(player, row.crew) for row in league.standings}
    demo = crews["Demo Crew"]
    assert (demo.faction, demo.reputation, len(demo.members)) == ("survivors", 146, 6)
    assert demo["Security Guard 2"].stats == {"S": 3, "P": 4, "E": 3, "C": 3, "I": 4, "A": 1, "L": 3}
    assert ["147" in demo.warnings[0], "Security Guard" in demo.warnings[1]] == [True, True]
    assert ok(player.get("steps/")).count == 0
    pairs = [("Demo Crew", "Rust Dogs"), ("Steel Vigil", "Green Tide")]
    battles = [ok(player.post("battles/", {"crews": [crews[name].id for name in pair]})) for pair in pairs]
    assert [battle.objective for battle in battles] == ["annihilation", "ascension"]
    assert get_user_model().objects.count() == 1


def test_asking_twice_with_one_key_makes_one_demo(db):
    player = Player("ann")
    first, again = (ok(player.post("campaigns/demo/", **{"Idempotency-Key": "k"})) for _ in range(2))
    assert (first.id, len(again.standings)) == (again.id, 4)


def test_the_demo_has_four_nights_behind_it_and_one_to_pair(db):
    ann = Player("ann")
    league = ok(ann.post("campaigns/demo/")).id
    home = f"/leagues/{league}/"
    gazette = ann.browser.get(f"{home}gazette/")
    edition = gazette.context["edition"]
    assert (edition.number, edition.day) == (4, timezone.localdate() - timedelta(weeks=1))
    assert [len(each) for each in (edition.results, edition.obituaries, edition.posters)] == [3, 1, 2]
    assert (edition.lead.kind, [poster.kind for poster in edition.posters]) == ("rampage", ["bounty", "captive"])
    assert [item.kind for item in ok(ann.get(f"campaigns/{league}/inbox/")).results] == ["forfeit"]
    assert "Paladin Orr of Steel Vigil. Reward: 5 Caps." in ok(ann.get(f"nights/{edition.night}/gazette/post/")).text
    days = [chapter.opening.day for chapter in ann.browser.get(f"{home}chronicle/").context["chapters"]]
    assert days == sorted(days, reverse=True)
    assert (edition.grudges[0].annihilation, "water tower" in gazette.text) == (True, True)
    assert "Best Painted" in ann.browser.get(f"{home}hall-of-fame/").text
    today = ann.browser.get("/").text
    assert [words in today for words in ("/rsvp/", "challenge", "back room is taken")] == [True] * 3
    assert "paired already" not in ann.browser.get(f"{home}nights/new/").text
    assert ann.browser.get(f"{home}screen/").context["screen"].night is None
