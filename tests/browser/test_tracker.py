import pytest
from playwright.sync_api import expect

from campaigns.models import Battle
from tests.browser.test_offline import connect, saves_its_pages
from tests.club import BROTHERHOOD, RAIDERS, hire, ok

pytestmark = pytest.mark.django_db(transaction=True)


def row(phone, name):
    return phone.locator(".camp li", has_text=name)


def dice(phone, *faces):
    for face in faces:
        phone.press(phone.locator("[data-dice-pad]:visible").get_by_role("button", name=str(face), exact=True))


def test_two_phones_play_from_the_first_activation_to_the_report(league, phones):
    battle = league.log()
    ann, bob = phones(league.ann), phones(league.bob)
    for phone in (ann, bob):
        phone.goto(f"/battles/{battle.id}/")
        phone.tap("Track the game")
    ann.check("tracker-begin")
    ann.tap("Rust Dogs")
    bob.sees("Round 1")

    ann.tap("Mags")
    ann.tap("Get Moving")
    expect(row(bob, "Mags")).to_contain_text("Fatigue 1")
    expect(ann.get_by_role("button", name="Get Moving")).to_be_disabled()
    ann.tap("Machete")
    ann.tick("Wren")
    ann.tick("Charged")
    ann.sees("5 dice against Endurance", "The target is removed")
    ann.check("tracker-attack")
    ann.tap("Enter my dice")
    dice(ann, 1, 10, 10)
    bob.tap("Use a Ploy")
    bob.check("tracker-ploys")
    bob.press(bob.get_by_role("group", name="Lucky Break").get_by_role("button"))
    ann.sees("uses Lucky Break")
    ann.check("tracker-dice")
    dice(ann, 2, 3)
    ann.sees("Fortune Smiles: roll 1 die")
    ann.get_by_label("Fortune Smiles").fill("1")
    ann.keyboard.press("Enter")
    bob.sees("4 Hits: Injury")
    bob.reload()
    bob.check("tracker-apply")
    bob.tap("Apply")
    expect(row(ann, "Wren")).to_contain_text("Incapacitated")
    expect(row(ann, "Mags")).to_contain_text("Exhausted")
    bob.tap("Test for Confusion")
    bob.check("tracker-confusion")

    bob.tap("Orr")
    bob.tap("Hurry")
    bob.tap("Undo")
    expect(row(bob, "Orr")).to_contain_text("Fatigue 0")
    bob.context.set_offline(True)
    bob.sees("This is the page as it last stood")
    bob.get_by_role("button", name="Steel Vigil Passes").click()
    bob.sees("not saved yet")
    bob.context.set_offline(False)
    ann.tap("Rust Dogs Passes")
    bob.sees("Round 2: all Fatigue is gone, and Steel Vigil has the Initiative")

    bob.tap("Counters")
    bob.check("tracker-counters")
    bob.tap("Steel Vigil Retreats")
    ann.tap("Report the result")
    expect(ann.get_by_label("Wren Grunt")).to_be_checked()
    expect(ann.get_by_label("Who downed Wren?").locator("option:checked")).to_have_text("Mags, Machete")
    ann.check("tracker-report")
    ann.tick("Rust Dogs")
    ann.tap("Report the result")
    bob.sees("On to the battle")
    report = Battle.objects.get().state.report
    assert (report.winner, report.retreated) == (league.dogs.id, league.vigil.id)
    assert [(each.by, each.weapon) for each in report.incapacitated] == [(league.dogs["Mags"].id, "machete")]


def begin(league):
    path = f"battles/{league.log().id}/tracker/"
    ok(league.ann.post(path, {"move": "begin", "crew": league.dogs.id}))
    return f"/{path}"


def begun(league, phones):
    ann = phones(league.ann)
    ann.goto(begin(league))
    return ann


def set_counter(phone, name, value):
    phone.get_by_role("group", name=name).get_by_role("button", name=value, exact=True).click()


def test_an_aimed_attack_with_real_dice_takes_seven_taps_at_most(league, phones):
    ann = begun(league, phones)
    ann.tap("Ratchet")
    ann.tap("Pipe Rifle")
    ann.tick("Orr")
    ann.tick("Aim")
    ann.check("tracker-hits")
    ann.tap("2 Hits")
    ann.tap("Apply")
    expect(row(ann, "Orr")).to_contain_text("Harm 1")
    expect(row(ann, "Ratchet")).to_contain_text("Exhausted")
    assert ann.taps <= 7

    ann.tap("Wren")
    ann.tap("Rummage", exact=True)
    dice(ann, 9, 4)
    ann.check("tracker-find")
    ann.tap("9 Caps and 4 Parts")
    ann.sees("Wren finds 9 Caps")

    ann.evaluate("document.documentElement.style.fontSize = '200%'")
    ann.tap("Mags")
    ann.check("tracker-large")
    ann.tap("Machete")
    ann.tick("Orr")
    ann.tick("Pistol")
    expect(ann.get_by_role("radio", name="Orr")).to_be_checked()
    ann.check("tracker-large-attack")
    ann.go_back()
    ann.sees("Round 1")


def test_an_open_tracker_finishes_the_game_with_no_connection_and_no_service_worker(league, phones):
    ann = begun(league, phones)
    ann.wait_for_function("() => localStorage.getItem(outbox.prefix + 'report-form')")
    ann.tap("Mags")
    ann.tap("Machete")
    ann.sees("Mags attacks")
    ann.context.set_offline(True)
    ann.tap("back to the counters")
    ann.tap("Mags")
    set_counter(ann, "Mags: Fatigue", "2")
    expect(row(ann, "Mags")).to_contain_text("Exhausted")
    ann.tap("Wren")
    set_counter(ann, "Wren: Injuries", "Out")
    expect(row(ann, "Wren")).to_contain_text("Incapacitated")
    ann.check("tracker-offline")
    ann.tap("Counters")
    ann.tap("Clear all Fatigue")
    set_counter(ann, "Round", "2")
    set_counter(ann, "Steel Vigil: Retreated", "Yes")
    expect(row(ann, "Mags")).to_contain_text("Fatigue 0")
    ann.sees("Round 2", "5 taps wait")

    ann.tap("Report the result")
    expect(ann.get_by_label("Wren Grunt")).to_be_checked()
    ann.press(ann.get_by_role("radio", name="Rust Dogs").first)
    ann.tap("Report the result")
    ann.sees("The Story Phase starts once it is sent")
    ann.check("tracker-queued")
    assert Battle.objects.get().state.report is None

    ann.context.set_offline(False)
    ann.wait_for_url(lambda url: "tracker" not in url)
    battle = Battle.objects.get()
    report = battle.state.report
    assert (report.winner, report.retreated, battle.taps.count()) == (league.dogs.id, league.vigil.id, 6)
    assert [(each.member, each.by) for each in report.incapacitated] == [(league.vigil["Wren"].id, None)]


def test_a_tracker_that_is_first_opened_offline_survives_a_reload_and_fills_in_the_report(league, phones):
    path, ann = begin(league), phones(league.ann, service_workers="allow")
    ann.add_init_script("navigator.wakeLock.request = async (kind) => (window.locked = kind)")
    saves_its_pages(ann, "Tracker", "Report")
    connect(ann, False)
    ann.goto(path)
    assert ann.evaluate("window.locked") == "screen"
    ann.sees("Tap a model, or Counters")
    ann.tap("Wren")
    set_counter(ann, "Wren: Injuries", "Out")
    ann.reload()
    expect(row(ann, "Wren")).to_contain_text("Incapacitated")
    ann.sees("Tap a model, or Counters")
    ann.check("tracker-saved")
    # The report's own page knows the taps that wait, and shares its draft with the tracker's.
    ann.goto(path.replace("tracker", "result"))
    expect(ann.get_by_label("Wren Grunt")).to_be_checked()
    ann.press(ann.get_by_role("radio", name="Rust Dogs").first)
    ann.goto(path)
    ann.tap("Report the result")
    ann.get_by_label("Notes").fill("A long story")
    ann.reload()
    ann.tap("Report the result")
    expect(ann.get_by_label("Wren Grunt")).to_be_checked()
    expect(ann.get_by_role("radio", name="Rust Dogs").first).to_be_checked()
    expect(ann.get_by_label("Notes")).to_have_value("A long story")
    ann.check("tracker-saved-report")
    ann.tap("Report the result")
    ann.sees("The Story Phase starts once it is sent")

    connect(ann, True)
    ann.wait_for_url(lambda url: "tracker" not in url)
    assert [each.member for each in Battle.objects.get().state.report.incapacitated] == [league.vigil["Wren"].id]


@pytest.mark.parametrize("scripts", [True, False])
def test_two_crews_of_twelve_fit_a_phone(league, phones, scripts, loaded_dice):
    raiders = [hire(f"Scavver with a long name {n}", "scavver", "pipe-rifle") for n in range(7)]
    initiates = [hire(f"Initiate {n}", "initiate", "recon-hunting-rifle") for n in range(7)]
    dogs = league.found(league.olga, RAIDERS, members=RAIDERS["members"] + raiders, waiver="A big game")
    vigil = league.found(league.olga, BROTHERHOOD, members=BROTHERHOOD["members"] + initiates, waiver="A big game")
    ann = phones(league.olga, java_script_enabled=scripts)
    ann.goto(f"/battles/{league.log(dogs, vigil).id}/tracker/")
    ann.tap("Rust Dogs")
    ann.tap("Orr")
    ann.press(ann.get_by_role("group", name="Harm").get_by_role("button", name="2"))
    ann.check("tracker-set")
    ann.tap("Ratchet")
    ann.check("tracker-model")
    ann.tap("Pipe Rifle")
    ann.tick("Orr")
    ann.check("tracker-shot")
    loaded_dice += [10] * 6
    ann.tap("Roll for me")
    ann.tap("Apply")
    ann.tap("Rummage", exact=True)
    ann.check("tracker-rummage")
    ann.tap("Close")
    ann.tap("End Ratchet's Turn")
    assert (ann.locator(".camp li").count(), row(ann, "Ratchet").get_by_text("Fatigue 1").count()) == (24, 1)
    ann.check("tracker-twelve")
