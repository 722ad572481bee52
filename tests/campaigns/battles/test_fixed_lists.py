"""A game of fixed lists: Rust Dogs (123) against Steel Vigil (197), at a Rating limit of 250."""

import re

import pytest
from django.utils.html import strip_tags

from campaigns.models import Battle
from campaigns.printing import documents
from rosters.models import Crew
from rosters.printing.layouts import Options
from tests.club import RAIDERS, ok, refused, stored
from tests.formats import played_as

ONLY_IN_A_LEAGUE = (
    r"\bXP\b|\bReach\b|\bLegend|Story Phase|\bQuest|\b[Rr]ival|\bmeeting|Aftermath|Failing Forward|Nomadic|Reward"
)


@pytest.fixture
def event(league):
    return played_as(league, "tournament", rounds=3)


def lists():
    return [stored()[table] for table in ("Crew", "Member")]


def menu(crew):
    return {option.id: option.text for option in crew.step("advantages").options}


def begin(event, objective="duel"):
    battle = event.start()
    battle.answer("pick-objective", choice=objective)
    return battle


def test_the_underdog_picks_any_game_that_needs_no_captive_and_ends_no_crew(event):
    (step,) = event.start().steps
    offered = {option.id for option in step.options}
    assert step.crew == event.dogs.id
    assert {"duel", "raid", "occupy"} < offered
    assert len(offered) == 6 + 9 + 4
    assert not offered & {"rescue", "annihilation", "ascension"}


@pytest.mark.parametrize("objective", ["rescue", "annihilation"])
def test_a_game_that_the_format_lacks_cannot_be_logged(event, objective):
    refused(event.send_start(objective=objective), "is not played in a tournament")


def test_a_raid_is_on_nobodys_turf_and_the_attacker_can_defend_instead(event):
    battle = begin(event, "raid")
    battle.answer("hazard", choice="bog")
    assert "defend" not in menu(event.vigil)
    event.dogs.answer("advantages", choice="defend")
    row = Battle.objects.get(pk=battle.id)
    assert (row.status, row.attacker_id, row.home_turf_of, row.hazard) == ("playing", event.vigil.id, None, "bog")


def test_equal_lists_need_no_roll_off(league):
    twins = league.found(league.mia, RAIDERS, name="Twins")
    (step,) = played_as(league, "tournament", table=(twins, league.dogs)).start(twins, league.dogs).steps
    assert (step.kind, step.crew) == ("pick-objective", twins.id)


def test_caps_under_the_limit_buy_chems_afresh_and_no_list_changes(event):
    before = lists()
    for _ in range(2):
        battle = begin(event)
        assert menu(event.vigil) == {"buy-chems": "You have 53 Caps for this game."}
        event.vigil.answer("advantages", choice="buy-chems")
        refused(event.vigil.send("buy-chems", values={"psycho": 3, "jet": 3}), "the crew has 53 for this game")
        event.vigil.fill(psycho=1)
        assert "Brings Psycho ×1" in strip_tags(event.bob.browser.get(f"/battles/{battle.id}/").text)
        assert (battle.sides[1].chems, lists()) == ({"psycho": 1}, before)
        battle.report(winner=event.dogs, downed=["Orr"], by=event.ann)
        assert (battle.status, battle.steps) == ("done", [])
        ok(event.olga.post(f"campaigns/{event.id}/nights/"))
    assert lists() == before


@pytest.mark.parametrize("part", [{"rewards": {"caps": 5}}, {"found": {"parts": 1}}])
def test_a_report_cannot_pay_anything(event, part):
    ((name, amounts),) = part.items()
    refused(begin(event).send_result(winner=None, **{name: {event.dogs.id: amounts}}), "changes neither crew")


def test_additions_and_amendments_change_only_the_result(event):
    before, battle = lists(), begin(event, "occupy").report(winner=event.vigil, by=event.ann)
    second = {"winner": event.vigil.id, "incapacitated": [{"member": event.vigil["Orr"].id}]}
    ok(event.bob.post(f"battles/{battle.id}/addition/", second))
    path = f"battles/{battle.id}/amend/"
    refused(event.olga.post(path, {"reason": "Owed", "rewards": {event.dogs.id: {"xp": 1}}}), "no rewards or fates")
    ok(event.olga.post(path, {"reason": "Wrong way round", "winner": event.dogs.id}))
    assert (battle.winner, battle.steps, lists()) == (event.dogs.id, [], before)


def test_pages_and_printouts_say_nothing_of_a_league(event):
    def read(player, *paths):
        pages = [player.browser.get(path, follow=True) for path in paths]
        assert {page.status_code for page in pages} == {200}
        return [page.text.partition("<main")[2].partition("</main>")[0] for page in pages]

    battle = begin(event, "raid")
    page = f"/battles/{battle.id}/"
    shown = read(event.ann, page, f"{page}result/", f"{page}cancel/")
    shown.append(documents.briefing(Battle.objects.get(pk=battle.id), Options()).html.partition("<body")[2])
    battle.report(winner=event.dogs, downed=["Orr"], by=event.ann)
    shown += read(event.bob, page, f"{page}summary/") + read(event.olga, f"{page}amend/")
    words = strip_tags(re.sub(r"(?s)<template.*?</template>", "", "".join(shown)))
    assert re.findall(f".{{0,40}}(?:{ONLY_IN_A_LEAGUE}).{{0,20}}", words) == []


def test_a_list_has_no_stash_or_story(event):
    page = event.ann.browser.get(f"/crews/{event.dogs.id}/story/", follow=True)
    assert page.redirect_chain == [(f"/crews/{event.dogs.id}/", 302)]
    assert [each for each in ("Start a battle", "Correct", "Retire", "Career", "XP <b>") if each in page.text] == []
    assert "Scouting" not in documents.of_crew(Crew.objects.get(pk=event.dogs.id), Options(), "").html


def test_undoing_a_game_leaves_the_next(event):
    first = event.play()
    ok(event.olga.post(f"campaigns/{event.id}/nights/"))
    second = event.play()
    ok(first.act(event.olga, "undo"))
    assert (first.status, second.status) == ("void", "done")
