"""The pages, with no JavaScript: forms keep what was typed, and a double tap acts once."""

from django.test import Client

from tests.club import RAIDERS, Crew, ok


def test_an_invited_visitor_signs_up_and_lands_in_the_league(league):
    visitor, invite = Client(), f"/join/{league.invite_code}/"
    assert "Tuesday Club" in visitor.get(invite).text
    assert visitor.post(f"/sign-up/?next={invite}", {"username": "newt", "password": "two-headed-calf"}).url == invite
    assert "Standings" in visitor.post(invite, follow=True).text


def test_the_builder_keeps_edits_when_entering_is_refused(league):
    crew = Crew(league.ann, ok(league.ann.post("crews/", RAIDERS | {"members": RAIDERS["members"][1:]})).id)
    sent = {"action": "enter", "league": league.id, f"name_{crew['Tom'].id}": "Thomas"}
    response = league.ann.browser.post(f"/crews/{crew.id}/build/", sent)
    assert (response.status_code, "cannot enter yet" in response.text) == (400, True)
    assert (crew.status, crew["Thomas"].rating) == ("draft", 25)


def test_a_double_tap_hires_one_model(league):
    crew = Crew(league.ann, ok(league.ann.post("crews/", RAIDERS | {"members": []})).id)
    for once in ("first", "first", "second"):
        league.ann.browser.post(f"/crews/{crew.id}/build/", {"hire": "scum/pipe-rifle", "once": once})
    assert len(crew.members) == 2


def test_the_report_screen_sends_everything_on_it(league):
    battle, dogs, vigil = league.log(objective="raid"), league.dogs, league.vigil
    tom, orr = dogs["Tom"].id, vigil["Orr"].id
    sent = {
        "winner": dogs.id,
        "retreated": vigil.id,
        "made_nomadic": "on",
        "notes": "A close thing",
        f"{dogs.id}:down:{tom}": "on",
        f"{dogs.id}:by:{tom}": f"{orr}/gatling-laser",
        f"{dogs.id}:failing": "on",
        f"{dogs.id}:reward:xp": 2,
        f"{dogs.id}:found:caps": 6,
        f"{dogs.id}:chem:0": "hydra",
        f"{dogs.id}:chem:2": "hydra",
        f"{dogs.id}:goal:ours-for-the-taking-1-3": 4,
    }
    assert "A close thing" in league.ann.browser.post(f"/battles/{battle.id}/result/", sent, follow=True).text
    assert ok(league.bob.get(f"battles/{battle.id}/")).report["incapacitated"] == [
        {"member": tom, "by": orr, "weapon": "gatling-laser", "detonated": False}
    ]
    assert (dogs.xp, dogs.caps, dogs.chems, vigil.nomadic) == (1 + 1 + 1 + 2, 133, {"hydra": 2}, True)
    assert dogs.progress("ours-for-the-taking-1-3") == 4


def test_a_refused_report_keeps_what_was_entered(league):
    league.meet(4)
    battle, dogs = league.start(), league.dogs
    sent = {"winner": dogs.id, "retreated": dogs.id, "notes": "What a night", f"{dogs.id}:found:caps": 17}
    response = league.ann.browser.post(f"/battles/{battle.id}/result/", sent)
    assert response.status_code == 400
    assert all(kept in response.text for kept in ("cannot have won", "What a night", 'value="17"'))


def test_an_answer_shows_the_die_its_meaning_the_change_and_the_next_step(league):
    first, _ = league.play(downed=["Tom", "Dot"]).waiting("aftermath")
    page = league.ann.browser.post(f"/steps/{first.id}/", {"die1": 10}, follow=True).text
    for shown in ('class="die">10<', "Lesson Learned", "Rust Dogs gains 1 XP", "Aftermath: Dot", "Provisional"):
        assert shown in page
    again = league.ann.browser.post(f"/steps/{first.id}/", {"die1": 1})
    assert (again.status_code, "answered already" in again.text) == (409, True)


def test_a_correction_form_sends_only_what_was_changed(league):
    url = f"/crews/{league.dogs.id}/correct/"
    form = league.ann.browser.get(url).context["form"]
    sent = {field.name: field.value() for field in form if field.value() is not None and field.value() is not False}
    league.dogs.adjust(xp=9, facilities=["tunnels"], underground=True)
    assert league.ann.browser.post(url, sent | {"caps": 5, "reason": "Miscounted"}).status_code == 302
    assert (league.dogs.caps, league.dogs.xp, league.dogs.facilities, league.dogs.underground) == (
        5,
        9,
        ["tunnels"],
        True,
    )


def test_a_stale_correction_form_does_not_raise_the_dead(league):
    url = f"/crews/{league.dogs.id}/models/{league.dogs['Tom'].id}/correct/"
    form = league.ann.browser.get(url).context["form"]
    sent = {field.name: field.value() for field in form if field.value() is not None and field.value() is not False}
    league.play(downed=["Tom"]).roll("Tom", 1)
    league.ann.browser.post(url, sent | {"name": "Thomas", "reason": "His full name"})
    assert league.dogs["Thomas"].status == "dead"


def test_the_league_page_shows_what_ended_crews_left(league):
    battle = league.ascension()
    battle.roll("Mags", 10)
    battle.roll("Tom", 4)
    battle.roll("Dot", 1)
    page = league.mia.browser.get(f"/leagues/{league.id}/").text
    for shown in ("Ascended", "Mags", "held by Steel Vigil", "A Monument", "Wasteland Raiders: Ours for the Taking"):
        assert shown in page
    assert league.invite_code not in page


def test_names_stay_text(league):
    crew = league.found(league.ann, RAIDERS, name="<b>Dogs</b> & co")
    for url in ("/", f"/crews/{crew.id}/", f"/crews/{crew.id}/correct/", f"/leagues/{league.id}/"):
        assert "<b>Dogs</b>" not in league.ann.browser.get(url).text
