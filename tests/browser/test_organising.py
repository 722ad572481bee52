"""An organiser's evening, and a player's on bad Wi-Fi."""

from tests.club import SURVIVORS, ok


def test_an_organisers_evening(phones, transactional_db, league):
    league.meet(4)
    disputed = league.play(
        league.folk,
        league.dogs,
        winner=league.folk,
        downed=["Doc"],
        notes="Doc went first.",
        rewards={league.folk.id: {"caps": 20}},
    )
    disputed.roll("Doc", 1)
    ok(disputed.act(league.ann, "dispute", "We won that one"))
    olga, gus, home = phones(league.olga), phones(), f"/leagues/{league.id}/"

    def visit(*links, name):
        olga.goto(home)
        for link in links:
            olga.tap(link)
        olga.check(name)

    olga.goto(home)
    olga.check("league-organiser")
    visit("Check it", name="rule-table")
    olga.get_by_label("Broken: Champion").fill("3")
    olga.tap("Show the difference")
    olga.sees("gives “Serious Injury: Champion” already")
    olga.get_by_label("Serious Injury: Champion").fill("4-5")
    olga.tap("Show the difference")
    olga.check("rule-preview")
    olga.tap("Apply it")
    olga.check("rules")
    for path, name in (("numbers/all", "numbers"), ("class/survivors__swatter", "class"), ("import/yaml", "import")):
        olga.goto(f"{home}rules/{path}/")
        olga.check(f"rule-{name}")

    visit("Manage", "People", name="people")
    olga.get_by_label("Guest's name").fill("Gus")
    olga.tap("Add the guest")
    olga.check("player")
    gus.goto(olga.get_by_label("Whoever has this link").input_value())
    gus.check("guest")
    gus.tap("Play as Gus")
    gus.sees("Build a crew")
    league.found(league.bob, SURVIVORS, name="Latecomers")

    visit("Manage", "Pair a night", name="night-new")
    olga.get_by_label("Rivalry mode").check()
    olga.tap("Make the pairings")
    olga.sees("Rust Dogs v Steel Vigil", "annihilation")
    olga.check("night")
    gus.goto(f"{home}screen/")
    gus.check("screen")
    olga.tap("Start Rust Dogs v Steel Vigil")
    gus.sees("Being played", "Annihilation")

    visit("Organiser's inbox", name="inbox")
    olga.tap("Hill Folk v Rust Dogs")
    olga.choose("Amend")
    olga.pick("Result", "Rust Dogs won")
    olga.get_by_label("Reason").fill("Both players agree")
    olga.check("amend")
    assert olga.get_by_text("Move the rewards with the result").bounding_box()["width"] > 200
    olga.tap("Show the difference")
    olga.check("amend-preview")
    olga.tap("Amend it")
    olga.sees("Rust Dogs wins")
    visit("Standings", "Charts", name="statistics")
    visit("Manage", "Past games", name="past")
    olga.goto(home)
    olga.choose("History")
    olga.check("history-undo")
    olga.tap("Undo: Hill Folk v Rust Dogs: amended")
    olga.check("undo-entry")
    visit("Gazette", "The chronicle", name="chronicle")
    olga.tap("Doc")
    olga.check("career")
    olga.goto(f"/crews/{league.folk.id}/opening/")
    olga.check("opening")
    head = f"crew={league.folk.id}&opponent={league.vigil.id}&objective=duel&attacker=crew&played_on=2026-05-01"
    olga.goto(f"{home}battles/slip/?{head}")
    olga.check("slip")
    visit("Manage", "Settings", name="settings")
    olga.tap("End the season")
    olga.sees("Champion of the season")
    olga.check("hall-of-fame")


def test_on_bad_wifi_a_report_is_kept_and_sent_once(phones, transactional_db, league):
    battle, ann = league.log(), phones(league.ann)
    ann.goto(f"/battles/{battle.id}/result/")
    ann.get_by_role("group", name="Who won?").get_by_label("Rust Dogs").check()
    ann.get_by_label("Notes").fill("A long story")
    ann.reload()
    assert ann.get_by_label("Notes").input_value() == "A long story"
    ann.context.set_offline(True)
    for _ in range(2):
        ann.get_by_role("button", name="Report the result").click()
    ann.sees("No connection")
    assert battle.status == "playing"
    ann.context.set_offline(False)
    ann.sees("Rust Dogs wins", "A long story")
    # 1 XP for playing, and 1 for Failing Forward.
    assert league.dogs.xp == 2


def test_both_players_fill_in_the_report(phones, transactional_db, league):
    battle, bob = league.log(), phones(league.bob)
    bob.goto(f"/battles/{battle.id}/result/")
    bob.get_by_role("group", name="Who won?").get_by_label("Steel Vigil").check()
    bob.get_by_role("group", name="Who Retreated?").get_by_label("Steel Vigil").check()
    bob.tick("Orr Champion")
    bob.tap("Report the result")
    bob.check("report-odd")
    battle.report(by=league.ann, winner=league.dogs)
    bob.tap("Yes, report it")
    bob.sees("Orr (Steel Vigil) was Incapacitated", "Reported: Rust Dogs · You: Steel Vigil")
    bob.check("report-comparison")
    bob.tap("Add my part, and accept the rest")
    bob.die(6)
    bob.unfold("Give up the rest")
    bob.sees("Steel Vigil loses 2 Story Actions for good")
    bob.check("give-up")
    bob.tap("Yes, give up")
    assert league.vigil.actions_left == 0
