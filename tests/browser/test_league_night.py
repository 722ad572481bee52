"""A league night on two phones, from signing up to the printed roster."""

import io

import pytest
from pypdf import PdfReader

pytestmark = pytest.mark.browser


def sign_up(phone, name):
    phone.get_by_label("Name").fill(name)
    phone.get_by_label("Password").fill("two-headed-calf")
    phone.tap("Sign up")


def draft(phone, name, faction, *hires):
    phone.tap("Build a crew")
    phone.get_by_label("Crew name").fill(name)
    phone.pick("Faction", faction)
    phone.check("crew-new")
    phone.tap("Start building")
    for hire in hires:
        phone.tap(f"Hire {hire}")


def register(phone, quest_line):
    phone.pick("Quest Line", quest_line)
    phone.pick("Facility", "Lookout")
    phone.pick("Hazard", "Bog")
    phone.sees("The crew is legal.")
    phone.tap("Register the crew")
    phone.sees("has entered Tuesday Club")


def test_a_league_night(phones, pango):
    ann, bob = phones(), phones()

    ann.goto("/")
    ann.check("welcome")
    ann.tap("Sign up")
    ann.check("sign-up")
    sign_up(ann, "ann")
    ann.check("home-empty")
    ann.tap("Start a league")
    ann.get_by_label("League name").fill("Tuesday Club")
    ann.check("league-new")
    ann.tap("Start the league")
    ann.check("league-empty")
    league = ann.url
    bob.goto(ann.get_by_label("Anyone with this link").input_value())
    bob.check("join")
    bob.tap("Sign up to join")
    sign_up(bob, "bob")
    bob.tap("Join the league")

    draft(ann, "Rust Dogs", "Wasteland Raiders", "Boss with Minigun", "Boss with Assault", "Veteran with Pipe Rifle")
    ann.sees("exactly one Leader, and this one has 2", "124 of 250")
    ann.check("build-broken")
    ann.get_by_label("Veteran · 25").fill("Tom")
    ann.tap("Remove Boss 2")
    ann.pick("Companion for Tom", "Mongrel: Claws & Jaws (10)")
    ann.sees("89 of 250")
    register(ann, "Ours for the Taking")
    dogs = ann.url
    draft(
        bob, "Steel Vigil", "Lyon's Brotherhood", "Head Scribe with Laser", "Knight with Minigun", "Aspirant with Laser"
    )
    register(bob, "By Steel")

    ann.tap("Start a battle")
    ann.check("battle-start")
    ann.tap("Get the briefing")
    ann.sees("Waiting for Steel Vigil", "Underdog", "1st meeting")
    ann.check("battle-waiting")
    bob.goto("/")
    bob.check("home")
    bob.tap("Objective roll")
    bob.die(1)
    bob.check("step-choice")
    bob.tap("Pillage")
    bob.tap("To the briefing")
    ann.sees("The Home Turf of Rust Dogs", "2 Search", "Bog")
    ann.check("battle-briefing")

    ann.tap("Report the result")
    ann.get_by_role("group", name="Who won?").get_by_label("Steel Vigil").check()
    for fallen in ("Tom Champion", "Boss Champion", "Knight Grunt"):
        ann.tick(fallen)
    ann.check("report")
    ann.tap("Report the result")
    ann.sees("Aftermath: Boss", "Provisional")
    ann.check("battle-story")
    ann.die(2)
    ann.sees("Boss is now a Captive of Steel Vigil.")
    ann.die(4)
    ann.check("step-dice")
    ann.unfold("pick a result by name")
    ann.check("step-table")
    ann.tap("Lowered Agility")
    ann.sees("Tom has Agility lowered to 3.")
    ann.check("step-done")
    bob.goto("/")
    bob.tap("Confirm the result")
    bob.check("battle-confirm")
    battle = bob.url
    bob.tap("Dispute")
    bob.check("dispute")
    bob.go_back()
    bob.tap("Confirm the result")
    bob.tap("Roll for me")
    bob.sees("rolled by the server")

    ann.goto(dogs)
    ann.tap("Tick: Rummage")
    ann.get_by_role("img", name="1 of 10").wait_for()
    ann.check("crew")
    ann.tap("Correct the crew")
    ann.get_by_label("Parts").fill("7")
    ann.get_by_label("Reason").fill("Found in the game")
    ann.check("correct-crew")
    ann.tap("Save the correction")
    ann.sees("Parts from 0 to 7")
    ann.unfold("Upgrades · Rating")
    ann.tap("Correct Boss")
    ann.get_by_label("Name").fill("Mags")
    ann.get_by_label("Reason").fill("She has a name")
    ann.check("correct-model")
    ann.tap("Save the correction")
    ann.sees("name from Boss to Mags")
    roster = ann.request.get(ann.get_by_role("link", name="Roster PDF").get_attribute("href")).body()
    text = PdfReader(io.BytesIO(roster)).pages[0].extract_text()
    assert all(printed in text for printed in ("Mags", "CAPTIVE", "Minigun", "Sticky Fingers", "Mongrel"))
    ann.goto(league)
    ann.sees("held by Steel Vigil", "Steel Vigil won")
    ann.check("league")

    for phone, button in ((bob, "Ask to undo"), (ann, "Undo the battle")):
        phone.goto(battle)
        phone.tap("Undo the battle")
        phone.get_by_label("Reason").fill("A practice game")
        phone.check("undo")
        phone.tap(button)
    ann.sees("This battle was taken back")


def test_the_demos_annihilation_and_ascension_without_javascript(phones):
    ann = phones(java_script_enabled=False)
    ann.goto("/roll/")
    ann.die(3)
    ann.sees("Roll again to see how bad it is.")
    ann.check("roller")
    ann.goto("/sign-up/")
    sign_up(ann, "ann")
    ann.tap("Try a demo league")
    league = ann.url
    ann.tap("Demo Crew")
    ann.check("crew-demo")
    ann.tap("Start a battle")
    ann.pick("Opponent", "Rust Dogs (ann)")
    ann.tap("Get the briefing")
    ann.sees("Annihilation", "No limit", "5th meeting")
    ann.check("battle-annihilation")
    ann.tap("Report the result")
    ann.get_by_role("group", name="Who won?").get_by_label("Demo Crew").check()
    ann.tick("Swatter Grunt")
    ann.tick("Swatter 2 Grunt")
    ann.tap("Report the result")
    ann.die(3)
    ann.check("step-last-stand")
    ann.tap("Swatter 2")
    ann.sees("Swatter 2 dies.")
    ann.die(8)
    ann.die(7)
    ann.tap("Take them in")
    ann.sees("Old Tom is an Outsider now.")

    ann.goto(league)
    ann.tap("Log a game")
    ann.pick("Your crew", "Steel Vigil (ann)")
    ann.pick("Opponent", "Green Tide (no player)")
    ann.pick("Objective", "Ascension")
    ann.get_by_role("radio", name="Your crew").check()
    ann.check("battle-log")
    ann.tap("On to the result")
    ann.get_by_label("Uncontested Tokens").fill("5")
    ann.check("report-ascension")
    ann.tap("Report the result")
    ann.die(6)
    ann.get_by_role("group", name="Die 1").get_by_label("3").check()
    ann.get_by_role("group", name="Die 2").get_by_label("10").check()
    ann.check("step-two-dice")
    ann.tap("Enter these dice")
    ann.tap("Perception")
    ann.sees("Paladin Orr is a Legend for hire, for 82 Caps.")
    ann.die(1)
    ann.tap("Read the epilogue of Steel Vigil")
    ann.check("crew-ended")
    ann.goto(league)
    ann.sees("Brotherhood of Steel: Ad Victoriam", "A Monument", "Wiped Out")
    ann.check("league-demo")
    for link, name in (("All battles", "battles"), ("History", "history")):
        ann.tap(link)
        ann.check(name)
        ann.go_back()
    for url, name in (("/rulings/", "rulings"), ("/crews/0/", "not-found"), ("/sign-in/", "sign-in")):
        ann.goto(url)
        ann.check(name)
