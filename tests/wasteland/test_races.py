"""Requests that reach the real server at the same moment."""

from collections import Counter
from functools import partial

import pytest

from tests.club import ok
from tests.wasteland.hosts import PASSWORD, Browser, League, at_once


@pytest.fixture(scope="module")
def site(new_site):
    with new_site() as site:
        yield site.serve()
        site.run("verify")


@pytest.fixture
def league(site):
    return League(site)


def statuses(replies):
    return Counter(reply.status_code for reply in replies)


@pytest.mark.parametrize(
    ("headers", "expected"), [({}, {200: 1, 409: 19}), ({"Idempotency-Key": "one-thumb"}, {200: 20})]
)
def test_twenty_answers_to_one_step_apply_once(site, league, headers, expected):
    battle = league.play(downed=["Tom"])
    (step,), before = battle.waiting(of="Tom"), league.dogs.xp
    lesson_learned = partial(league.ann.post, f"steps/{step.id}/", {"dice": [10]}, **headers)
    assert statuses(at_once(*[lesson_learned] * 20)) == expected
    assert league.dogs.xp == before + 1


def test_both_players_roll_for_all_their_casualties_at_once(league):
    battle = league.play(downed=["Tom", "Ratchet", "Twitch", "Ames", "Dace", "Wren"])
    before = [crew.xp for crew in battle.crews]
    lessons = [
        partial(crew.player.post, f"steps/{step.id}/", {"dice": [10]})
        for crew in battle.crews
        for step in battle.waiting("aftermath", crew=crew)
    ]
    assert statuses(at_once(*lessons)) == {200: 6}
    assert [crew.xp for crew in battle.crews] == [xp + 3 for xp in before]
    assert len(battle.waiting("story-action")) == 2


def test_corrections_and_a_roll_on_one_crew_all_count(league):
    battle = league.play(downed=["Tom"])
    dogs, (step,) = league.dogs, battle.waiting(of="Tom")
    before, ids = dogs.xp, [member.id for member in dogs.members]
    changes = [
        {"caps": 41},
        {"parts": 7},
        {"scouting_points": 3},
        *({"members": {pk: {"name": f"No. {pk}"}}} for pk in ids),
    ]
    corrections = [
        partial((league.ann, league.olga)[turn % 2].post, f"crews/{dogs.id}/adjustments/", {"reason": "Oops", **change})
        for turn, change in enumerate(changes)
    ]
    for reply in at_once(partial(league.ann.post, f"steps/{step.id}/", {"dice": [10]}), *corrections):
        ok(reply)
    assert (dogs.caps, dogs.parts, dogs.scouting_points, dogs.xp) == (41, 7, 3, before + 1)
    assert {member.name for member in dogs.members} == {f"No. {pk}" for pk in ids}


def test_of_two_results_for_one_battle_the_first_stands(league):
    battle = league.log()
    claims = at_once(*(partial(battle.send_result, by=crew.player, winner=crew) for crew in battle.crews))
    assert statuses(claims) == {200: 1, 409: 1}


def test_both_players_start_the_same_battle_and_get_one(site, league):
    crews = league.dogs, league.vigil
    at_once(partial(league.send_start, *crews), partial(league.send_start, *reversed(crews)))
    assert ok(league.olga.get(f"battles/?campaign={league.id}")).count == 1


def test_taps_from_both_phones_all_count(league):
    battle = league.log()
    tracker = f"battles/{battle.id}/tracker/"
    ok(league.ann.post(tracker, {"move": "begin", "crew": league.dogs.id}))
    taps = [
        partial(crew.player.post, tracker, {"move": "set", "counter": "harm", "value": 2, "model": member.id})
        for crew in battle.crews
        for member in crew.members
    ]
    for reply in at_once(*taps):
        ok(reply)
    now = ok(league.bob.get(tracker))
    assert (now.tap, [model.harm for model in now.models]) == (11, [2] * 10)

    undos = at_once(*(partial(crew.player.post, f"{tracker}undo/?seen=11") for crew in battle.crews))
    assert statuses(undos) == {200: 1, 409: 1}
    assert sorted(model.harm for model in ok(league.ann.get(tracker)).models) == [0] + [2] * 9


def test_a_tap_beside_a_result_is_counted_or_refused(league):
    battle = league.log()
    tracker = f"battles/{battle.id}/tracker/"
    ok(league.ann.post(tracker, {"move": "begin", "crew": league.dogs.id}))
    tap = partial(
        league.bob.post, tracker, {"move": "set", "counter": "harm", "value": 1, "model": league.dogs["Tom"].id}
    )
    result, *taps = at_once(partial(battle.send_result, by=league.ann, winner=None), *[tap] * 6)
    ok(result)
    assert set(statuses(taps)) <= {200, 400}
    assert ok(league.ann.get(tracker)).tap == 1 + statuses(taps)[200]


def double_click(press):
    replies = at_once(press, press)
    assert [reply.status_code for reply in replies] == [302, 302], [reply.text for reply in replies]
    assert replies[0].headers["Location"] == replies[1].headers["Location"]


def test_a_double_click_signs_up_once_and_joins_once(site, league):
    browser = Browser(site)
    double_click(browser.form("/sign-up/", username="dee", password=PASSWORD))
    assert len(site.column("SELECT id FROM accounts_user WHERE username = 'dee'")) == 1
    double_click(browser.form(f"/join/{league.invite_code}/"))
    assert [entry.summary for entry in league.list("history")].count("dee joins the league") == 1


def test_a_double_click_starts_one_league_and_rolls_one_die(site, league):
    battle = league.play(downed=["Tom"])
    browser = Browser(site).sign_in("ann")
    double_click(browser.form("/leagues/new/", name="Thursday Club"))
    assert len(site.column("SELECT id FROM campaigns_campaign WHERE name = 'Thursday Club'")) == 1

    (step,), before = battle.waiting(of="Tom"), league.dogs.xp
    double_click(browser.form(f"/steps/{step.id}/", die0=10))
    assert league.dogs.xp == before + 1
