from tests.club import Player, ok
from tests.ferals.table import Table


def tap(phone, character, name):
    """Press something on one character's card."""
    card = phone.get_by_role("region", name=character).get_by_role
    phone.press(card("button", name=name).or_(card("link", name=name)).first)


def choose(phone, group, label):
    phone.get_by_role("group", name=group).get_by_label(label, exact=True).check()


def unfold(phone, character):
    phone.press(phone.get_by_role("region", name=character).locator("summary"))


def test_a_player_makes_a_party_and_saves_a_life(phones):
    ann = phones(Player("ann"))
    ann.goto("/")
    ann.choose("Ferals")
    ann.check("ferals-empty")
    ann.get_by_label("Name").fill("Night Shift")
    ann.tap("Make the party")
    for name, *traits in (("Ada", "Scout", "Steady aim", "Quick hands"), ("Doc", "Medic", "Hip shot", "Surgeon")):
        if name != "Ada":
            ann.tap("Add a character")
        for label, text in zip(("Name", "Non-combat", "Firearm", "Knife", "Wisdom"), (name, *traits, "3"), strict=True):
            ann.get_by_label(label).fill(text)
        ann.check("ferals-character")
        ann.tap("Add to the party")
    ann.check("ferals-party")
    ann.tap("Start a game")
    ann.check("ferals-start")

    tap(ann, "Ada", "Rifle")
    ann.sees("Ada fires the rifle, rolling 2 dice.", "Rifle empty")
    assert ann.get_by_role("region", name="Ada").get_by_role("button", name="Knife").is_disabled()
    unfold(ann, "Doc")
    ann.check("ferals-acted")
    tap(ann, "Doc", "Act with a range or roll")
    choose(ann, "Action", "Pistol")
    ann.get_by_label("distance").fill("6")
    ann.tap("Take the action")
    ann.sees("The pistol reaches 5 squares")
    ann.check("ferals-range")
    ann.get_by_label("distance").fill("5")
    ann.tap("Take the action")
    ann.tap("End turn 1")

    for left in (3, 2, 1, 0):
        tap(ann, "Ada", "loses 1 HP")
        ann.get_by_role("region", name="Ada").get_by_text(f"{left} HP").wait_for()
    ann.sees("3 turns to live")
    ann.check("ferals-bleeding")
    tap(ann, "Doc", "Treat")
    choose(ann, "Stars", "2")
    ann.check("ferals-medical")
    ann.tap("Apply the roll")
    ann.sees("Recovering: no actions this turn.")
    ann.tap("End turn 2")
    ann.sees("Recovering: one move or one attack.")
    ann.check("ferals-slow")
    ann.tap("Undo")
    ann.sees("Recovering: no actions this turn.", "Taken back: Turn 2 ends.")

    unfold(ann, "Doc")
    tap(ann, "Doc", "Set counters")
    ann.tick("Dead")
    ann.check("ferals-counters")
    ann.tap("Set them")
    ann.choose("Finish the game")
    ann.sees("Game 1 is over", "with 1 of 2 alive")
    ann.check("ferals-over")
    ann.choose("Rules and rulings")
    ann.sees("Provisional")
    ann.check("ferals-rules")


def test_a_button_stays_under_the_thumb(phones):
    longest = "W" * 40
    table = Table(Player("ann"), ["Ada", "Bram", "Doc", longest, "Eve"])
    ann = phones(table.player)
    ann.goto(table.page())
    wound = ann.get_by_role("button", name="Doc loses 1 HP")
    wound.evaluate("button => scrollBy(0, button.getBoundingClientRect().top - 500)")
    for left in (3, 2):
        ann.mouse.click(wound.bounding_box()["x"] + 20, 520)
        ann.sees(f"Doc loses 1 HP, leaving {left}.")
        ann.settle()
    assert (table["Doc"].hp, len(table.log)) == (2, 2)
    ann.check("ferals-long")


def test_without_javascript_a_tap_comes_back_to_its_card(phones):
    table = Table(Player("ann"), ["Ada", "Bram", "Doc", "Eve", "Fay"])
    ann = phones(table.player, java_script_enabled=False)
    ann.goto(table.page())
    tap(ann, "Eve", "Move")
    ann.sees("Eve moves")
    assert 0 <= ann.get_by_role("region", name="Eve").bounding_box()["y"] < 50
    ann.tap("Undo")
    ann.sees("Taken back: Eve moves")
    assert table["Eve"].actions == []


def test_an_end_of_turn_that_waited_is_refused_and_kills_nobody(phones):
    table = Table(Player("ann"))
    table.set("Ada", hp=0, bleeding=2)
    ann = phones(table.player)
    ann.goto(table.page())
    ann.context.set_offline(True)
    ann.tap("End turn 1")
    ann.sees("No connection. 1 tap waits")
    ok(table.send("end-turn"))
    ann.context.set_offline(False)
    ann.sees("Not saved: End turn 1.", "it is turn 2 now", "End turn 2")
    ann.check("ferals-stale")
    assert (table.game.turn, table["Ada"].bleeding, table["Ada"].dead) == (2, 1, False)
