"""The tracker's buttons, pressed as they are drawn and with no scripts."""

import random
import re
from html import unescape
from unittest.mock import patch
from uuid import uuid4

import pytest

from campaigns.tracker import screens
from tests.campaigns.tracker.test_tracker import Tracker
from tests.club import ok


class Screen(Tracker):
    def html(self, path=""):
        return self.league.ann.browser.get(f"/{self.path}{path}").text

    def press(self, says, fields=None):
        """Press the one button that says this, and return the id of the panel that is then open."""
        found = re.findall(r'<button[^>]* name="tap" value="([^"]*)"([^>]*)>([^<]*)', self.html())
        (value,) = {value for value, rest, label in found if says == unescape(label) or f'"{says}"' in rest}
        sent = {"tap": unescape(value), **(fields or {})}
        page = self.league.ann.browser.post(f"/{self.path}", sent, follow=True)
        assert page.status_code == 200, page.context["refusal"]
        (panel,) = re.findall(r'id="([\w-]+)" data-panel >', page.text)
        return panel

    def attack(self, name, **fields):
        return self.league.ann.browser.post(f"/{self.path}attack/{self.ids[name]}/", fields)


@pytest.fixture
def screen(league):
    return Screen(league)


def test_a_model_set_to_out_is_credited_to_nobody_until_the_player_says(screen):
    screen.tap("act", model="Mags", action="brawl")
    assert screen.press("Wren: Injuries Out") == f"model-{screen.ids['Wren']}"
    assert [each.get("by") for each in screen.now.report["incapacitated"]] == [None]
    screen.press("Wren fell to Ratchet, Pipe Rifle")
    (fallen,) = screen.now.report["incapacitated"]
    assert (fallen["by"], fallen["weapon"]) == (screen.ids["Ratchet"], "pipe-rifle")


def test_a_ploy_is_named_and_keeps_its_limit(screen):
    screen.tap("act", model="Tom", action="get-moving")
    screen.tap("end-turn", model="Tom")
    screen.press("Rust Dogs: Teamwork")
    assert (screen.now.turn, screen.now.crews[0].ploys) == (screen.league.dogs.id, 1)
    assert re.search(r'data-says="Rust Dogs: Teamwork" disabled', screen.html())


def test_a_ploy_whose_name_ends_a_sentence_gets_no_full_stop(screen):
    assert {"Teamwork.", "Oh Yeah!"} <= set(re.findall(r"<b>([^<]*)</b>", screen.html()))


def test_the_dice_to_roll_stand_beside_the_hits(screen):
    page = screen.html(f"attack/{screen.ids['Ratchet']}/?weapon=pipe-rifle&target={screen.ids['Orr']}&aim=on")
    # 3P with a Bonus Die for Aim, on Perception 4 and Luck 2.
    assert "<b>Roll 4 dice, 2 of them Luck:</b> a die of 4 or less Hits." in page.partition('id="obstacle"')[2]


def test_an_area_attack_gives_each_verdict_once(screen):
    screen.tap("pass", crew=screen.league.dogs.id)
    screen.attack("Orr", weapon="gatling-laser", target=screen.ids["Tom"], more_targets=screen.ids["Dot"], how="1")
    page = screen.html()
    assert ("Tom, 1 Hit: Harm" in page, "Dot, 1 Hit: Harm" in page, "1 Hit on" in page) == (True, True, False)


def test_a_confusion_test_names_the_intelligence_of_a_leader_who_stands(screen):
    screen.press("Twitch: Injuries Out")
    assert "on Intelligence 3, or 5 in Mags's Control Area" in unescape(screen.html())
    screen.press("Mags: Injuries Out")
    assert "in Mags's Control Area" not in unescape(screen.html())


def test_a_rummage_that_waits_for_its_choice_is_not_lost_from_the_report(screen):
    screen.tap("rummage", model="Ratchet", dice=[4, 9])
    screen.tap("end")
    found = screen.now.report["found"][str(screen.league.dogs.id)]
    assert (found["caps"], found["parts"]) == (9, 4)
    screen.tap("find", model="Ratchet", take="rad-x")
    found = screen.now.report["found"][str(screen.league.dogs.id)]
    assert (found.get("caps", 0), found["chems"]) == (0, {"rad-x": 1})


def test_a_rummage_asks_for_its_choice_and_fills_in_the_report(screen):
    tom = screen.ids["Tom"]
    rummage = {"tap": f"move=rummage&model={tom}&fields=rummage-{tom}", f"rummage-{tom}.dice": "4 9"}
    assert screen.league.ann.browser.post(f"/{screen.path}", rummage).url.endswith(f"?find={tom}")
    screen.press("9 Caps and 4 Parts")
    found = screen.now.report["found"][str(screen.league.dogs.id)]
    assert (found["caps"], found["parts"], screen["Tom"].fatigue) == (9, 4, 1)


def test_a_retreat_offers_the_leftover_tokens_once(screen):
    assert screen.press("Steel Vigil Retreats") == "over"
    screen.press("The Search Tokens that were left", {"leftovers.tokens": "2", "leftovers.dice": "3 7 5 2"})
    found = screen.now.report["found"][str(screen.league.dogs.id)]
    assert (found["caps"], found["parts"], "Search Tokens left" in screen.html()) == (7 + 5, 3 + 2, False)


def test_confusion_is_offered_beside_the_next_turn(screen):
    screen.tap("set", model="Wren", counter="harm", value=3)
    screen.attack("Ratchet", weapon="pipe-rifle", target=screen.ids["Wren"], how="1")
    assert screen.press("Apply") == f"model-{screen.ids['Ratchet']}"
    assert "Test for Confusion" in screen.html()
    screen.press("Ratchet: Get Moving")
    assert "Test for Confusion" not in screen.html()


def test_the_counters_finish_a_game_whose_attack_was_cut_off(screen):
    screen.attack("Ratchet", weapon="pipe-rifle", target=screen.ids["Wren"], how="dice")
    for says in ("Wren: Injuries Out", "Round 2", "Rust Dogs: Ploy Tokens 0", "Ended Yes", "Tom: Harm 2"):
        screen.press(says)
    now = screen.now
    assert (now.round, now.over, now.crews[0].ploys, screen["Tom"].harm) == (2, True, 0, 2)
    assert "Report the result" in screen.html()
    ok(screen.battle.send_result(by=screen.league.ann, **now.report | {"winner": None}))


def test_an_area_attack_strikes_each_model_that_is_ticked_and_a_slow_weapon_rests(screen):
    tom, dot = screen.ids["Tom"], screen.ids["Dot"]
    screen.press("Rust Dogs Passes")
    path = f"attack/{screen.ids['Orr']}/?weapon=gatling-laser&target={tom}"
    assert "Also struck" in screen.html(path)
    screen.attack("Orr", weapon="gatling-laser", target=tom, more_targets=[dot], how="1")
    screen.press("Apply")
    assert [screen[name].harm for name in ("Tom", "Dot", "Mags")] == [1, 1, 0]
    screen.press("End Orr's Turn")
    assert "Slow" in screen.html(path).partition('class="dock"')[2]


def test_a_refusal_shows_in_the_dock_before_any_button_is_tapped(screen):
    page = screen.html(f"attack/{screen.ids['Wren']}/?target={screen.ids['Tom']}")
    assert "Rust Dogs takes the next Turn" in page.partition('class="dock"')[2]


@pytest.mark.long
def test_the_kept_panels_are_as_if_drawn_afresh_whatever_is_tapped(screen):
    def form(html):
        return html[html.index('<header class="round-head">') : html.index("</main>")]

    luck, saved = random.Random(3), set()
    for kind in ("act", "set", "rummage", "find", "chem", "set", "ploy", "act", "set", "pass") * 2:
        kept = screen.html()
        with patch.object(screens, "content_key", lambda *_: uuid4().hex):
            assert form(kept) == form(screen.html())
        buttons = re.findall(rf'name="tap" value="(move={kind}&[^"]*)"([^>]*)>', kept)
        taps = [
            unescape(tap) for tap, rest in buttons if not re.search("disabled|ended|retreated|fields=rum", tap + rest)
        ]
        if taps and screen.league.ann.browser.post(f"/{screen.path}", {"tap": luck.choice(taps)}).status_code == 302:
            saved.add(kind)
    assert saved >= {"act", "set", "rummage", "find", "chem", "ploy", "pass"}
