"""The Story Phase on a phone."""

import pytest


@pytest.mark.parametrize("javascript", [True, False])
def test_from_the_report_to_the_roster_in_twelve_taps_with_no_typing(
    phones, transactional_db, league, loaded_dice, javascript
):
    """The long way: a Training Table to roll on, XP left for another Upgrade, and a free Recruit to turn down."""
    dogs, folk = league.dogs, league.folk
    league.play(winner=dogs, rewards={dogs.id: {"xp": 2, "caps": 10, "parts": 1}})
    battle, mia = league.log(folk, dogs), phones(league.mia, java_script_enabled=javascript)
    aftermath, training, scouting = [6, 4, 1, 10], [3, 9], [1, 10, 10, 10, 10, 10, 10]
    loaded_dice += aftermath + training + scouting
    mia.goto(f"/battles/{battle.id}/result/")
    mia.sees("For a win, 2 XP, 10 Caps, 1 Part", "From Rust Dogs v Steel Vigil")

    mia.press(mia.get_by_role("group", name="Who won?").get_by_label("Hill Folk"))
    for fallen in ("June Champion", "Doc Champion", "Pike Grunt"):
        mia.tick(fallen)
    mia.check("report-with-rewards")
    mia.tap("Report, and roll them all for me")
    assert mia.locator(".die").all_inner_texts() == ["6", "4", "1", "10"]
    mia.sees("Clean Bill of Health", "Doc has Strength lowered", "Lesson Learned")
    assert mia.get_by_role("heading", name="Story Actions").bounding_box()["y"] < 700
    mia.check("story-actions")
    mia.tap("Crew Training")
    mia.tap("June")
    mia.check("story-training")
    mia.tap("Endurance")
    mia.tap("Done training")
    mia.tap("Send June to Scout")
    mia.sees("Fortune Smiles", "gains 2 Scouting Points")
    mia.check("story-test")
    mia.tap("Finish")
    mia.sees("What changed for Hill Folk", "Print the new roster")
    assert mia.get_by_role("row", name="Reputation").inner_text().split() == ["Reputation", "75", "90"]
    assert mia.get_by_role("button", name="Print this summary").is_visible() == javascript
    mia.check("story-summary")
    mia.tap("See Hill Folk")

    assert (mia.taps, loaded_dice, mia.url.endswith(f"/crews/{folk.id}/")) == (12, [], True)
    # XP for playing, a fallen Champion, Failing Forward, the Duel and Lesson Learned, less the Upgrade.
    assert (folk.xp, folk.caps, folk.parts, folk.scouting_points) == (1 + 1 + 1 + 2 + 1 - 3, 175 + 10, 1, 2)
    assert (folk["June"].upgrades, folk["Doc"].lowered) == (1, ["S"])


def test_a_test_with_the_players_own_dice(phones, transactional_db, league):
    step, ann = league.story().step(), phones(league.ann)
    ann.goto(f"/steps/{step.id}/")
    ann.tap("Scout Test Perception")
    ann.tap("Mags")
    ann.check("story-pads")
    for number, face in ((1, "8"), (2, "2")):
        ann.press(ann.get_by_role("group", name=f"Luck die {number}").get_by_label(face))
    ann.sees("Fortune Smiles: roll 1 more die")
    ann.die(9)
    assert league.dogs.scouting_points == 2


def test_the_forms_of_advantages_recruiting_and_a_successor(phones, transactional_db, league):
    league.meet(4)
    battle, ann, bob = league.start(), phones(league.ann), phones(league.bob)
    bob.goto(f"/battles/{battle.id}/")
    bob.check("advantages")
    bob.tap("Buy Chems")
    for chem in ("Jet", "Steady"):
        bob.get_by_role("group", name=chem).get_by_label("3").check()
    bob.tap("Go ahead")
    bob.sees("It takes 75 Caps, and the crew has 53")
    assert bob.get_by_role("group", name="Jet").get_by_label("3").is_checked()
    bob.check("buy-chems")
    bob.tap("Cancel")
    bob.tap("Hire a Legend")
    bob.check("hire-legend")
    bob.tap("Lucy")
    bob.sees("Lucy joins Steel Vigil for this game.")

    battle.report(winner=league.vigil)
    bob.goto(f"/battles/{battle.id}/")
    bob.tap("Recruit")
    bob.check("recruit")
    bob.tap("Recon Hunting Rifle")
    bob.get_by_label("Name").fill("Pip")
    bob.check("new-recruit")
    bob.tap("Go ahead")
    bob.sees("Pip joins Steel Vigil.")

    ann.goto(f"/battles/{battle.id}/")
    for face in (10, 4, 8):
        ann.die(face)
    ann.tap("Read the epilogue")
    ann.check("epilogue")
    ann.tap("Found the next crew")
    ann.get_by_label("Crew name").fill("Heirs")
    ann.tap("Build my own")
    ann.tick("Mags leads the crew")
    ann.get_by_text("exactly one Leader").wait_for(state="detached")
    ann.check("build-successor")

    scum = ann.get_by_role("button", name="Hire Scum with Pipe Rifle")
    scum.scroll_into_view_if_needed()
    place = ann.evaluate("scrollY")
    ann.press(scum)
    ann.sees("16 of 250")
    assert ann.evaluate("scrollY") == place
