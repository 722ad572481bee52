"""The starter set's scenarios. Red attacks."""

from dataclasses import replace

import pytest

from rules import ploys
from rules.formats import FORMATS
from rules.preparation import brief
from rules.report import Report
from rules.rulebook import Rulebook, builtin, editing
from rules.tracker import Tabletop, scoring
from rules.verdict import judge
from tests.rules.cast import refused
from tests.rules.tabletop import BLUE, RED, Table, model

BOOK = builtin()
CHAMPION = model().model_copy(update={"rank": "champion", "price": 50})


def playing(scenario):
    return Table(objective=scenario, ann=CHAMPION, bob=CHAMPION)


def down(table, *names):
    for name in names:
        table.set(name, injuries=1)
    return table


def count(table, crew, **ways):
    for way, value in ways.items():
        table.tap("set", counter="score", crew=crew, way=way, value=value)
    return table


def score(table):
    scores = table.now.report().scores
    return scores[RED], scores[BLUE]


def winner_of(objective, **report):
    state = Table(objective=objective).now.state
    return judge(Report(**report), replace(state, battle=replace(state.battle, has_progression=False)), BOOK).winner


@pytest.mark.parametrize(
    ("scenario", "numbers", "attackers", "defenders"),
    [
        ("skirmish", (4, 5, 0), [], []),
        ("stockpile-raid", (3, 3, 6), ["Intel"], []),
        ("retrieval-run", (4, 5, 3), [], ["System Override"]),
        ("land-grab", (4, 4, 4), ["Roll Up"], []),
        ("rumble", (4, 4, 0), ["Creep Up"], ["Creep Up"]),
        ("starter-ambush", (5, 6, 0), [], ["Cached Spoils"]),
    ],
)
def test_each_has_its_rounds_tokens_and_ploy(scenario, numbers, attackers, defenders):
    table = playing(scenario).now
    briefed = brief(scenario, RED, table.crews[BLUE], BOOK)
    assert (briefed.rounds, briefed.search_tokens, briefed.objective_tokens) == numbers
    held = (ploys.in_battle(crew, table.battle, BOOK).values() for crew in table.crews.values())
    assert [[ploy.name for ploy in each if ploy.kind == "scenario"] for each in held] == [attackers, defenders]


def against_a_name(scenario, named):
    table = playing(scenario)
    state = table.now.state
    crews = {**state.crews, named: replace(state.crews[named], faction="", members=())}
    table.now = Tabletop(table.now.game, replace(state, crews=crews), 4, BOOK)
    return table


def test_the_players_count_what_happens_to_a_list_on_paper():
    skirmish = count(down(against_a_name("skirmish", BLUE), "amy"), RED, grunts=2, champions=1, fled=1)
    assert score(skirmish) == (8, 2)
    assert score(count(against_a_name("starter-ambush", BLUE), BLUE, standing=4)) == (3, 4)
    assert scoring.counts_to_check(against_a_name("rumble", BLUE).now) == ["Proving Its Mettle", "Enemies downed"]


def test_an_attacker_on_paper_has_its_champions_until_the_players_say_not():
    table = against_a_name("retrieval-run", RED)
    assert score(table) == (0, 0)
    assert score(count(table, BLUE, **{"no-champion": 1})) == (0, 3)
    assert score(table.tap("retreat", crew=RED)) == (0, 5)


def test_skirmish_scores_by_rank_and_names_its_winner_at_the_end():
    table = down(playing("skirmish"), "bob", "ben", "amy").tap("confusion", model="ada", outcome="fled")
    assert score(table) == (3 + 2, 2 + 1)
    assert not table.now.report().names_winner
    assert table.tap("retreat", crew=RED).now.report().winner == RED


def test_stockpile_raid_starts_with_every_token_hidden():
    table = playing("stockpile-raid")
    assert score(table) == (0, 12)
    count(count(table, RED, carried=1), BLUE, hidden=1, kept=1)
    assert score(down(table, "bob", "ben").tap("retreat", crew=BLUE)) == (5 + 1 + 2, 5 + 2)


def test_retrieval_run_pays_the_defender_for_a_retreat_or_else_the_champions():
    table = count(down(playing("retrieval-run"), "ann"), RED, hacked=2)
    assert score(table) == (4, 3)
    assert score(table.tap("retreat", crew=RED)) == (4, 5)


def test_a_level_land_grab_is_a_draw():
    report = count(count(playing("land-grab"), RED, health=2, empty=1), BLUE, health=3).tap("end").now.report()
    assert (report.scores, report.names_winner, report.winner) == ({RED: 3, BLUE: 3}, True, None)


def test_only_the_first_crew_to_down_60_rating_proves_its_mettle():
    table = down(playing("rumble"), "bob")
    assert score(table) == (1, 0)
    assert score(down(table, "ben")) == (7, 0)
    assert score(table.set("ben", injuries=0)) == (1, 0)
    assert score(down(table, "ann", "amy", "ben")) == (2, 7)
    assert score(count(table, RED, mettle=1)) == (7, 2)
    with refused("not a count that Blue keeps"):
        count(table, BLUE, retreat=8)
    assert score(count(table.tap("retreat", crew=RED), BLUE, retreat=8)) == (7, 10)


def test_a_rummage_in_a_rumble_drops_the_lowest_of_three_dice():
    assert playing("rumble").tap("rummage", model="ann", dice=[7, 2, 9]).spent[RED].finds[0].dice == (7, 9)


def test_the_ambushed_crew_needs_more_models_left():
    table = down(playing("starter-ambush"), "amy").tap("end")
    assert (score(table), table.now.report().winner) == ((2, 3), BLUE)
    assert (score(count(table, BLUE, absent=1)), table.now.report().winner) == ((2, 2), RED)
    with refused("has no draws"):
        winner_of("starter-ambush", winner=None)


@pytest.mark.parametrize(
    ("objective", "ways", "saying"),
    [
        ("retrieval-run", {"hacked": 4}, "from 0 to 3"),
        ("stockpile-raid", {"kept": 1}, "Choose from: carried"),
        ("skirmish", {"grunts": 1}, "not a count"),
        ("duel", {"hacked": 1}, "not a count"),
    ],
)
def test_a_count_must_be_the_crews_own_and_in_range(objective, ways, saying):
    with refused(saying):
        count(playing(objective), RED, **ways)


@pytest.mark.parametrize(
    ("objective", "scores", "winner"),
    [("skirmish", (2, 5), BLUE), ("skirmish", (0, 0), None), ("duel", (1, 0), RED), ("starter-ambush", (3, 3), RED)],
)
def test_the_scores_decide(objective, scores, winner):
    assert winner_of(objective, scores=dict(zip((RED, BLUE), scores, strict=True))) == winner


@pytest.mark.parametrize(
    ("report", "saying"),
    [
        ({"scores": {RED: 1}}, "score of Blue too"),
        ({"scores": {RED: 1, 9: 2}}, "Crew 9 did not fight"),
        ({"scores": {RED: 1, BLUE: 2}, "winner": RED}, "2–1 is a win for Blue"),
        ({"scores": {RED: 1, BLUE: 1}, "winner": RED}, "1–1 is a draw"),
        ({}, "Say who won"),
    ],
)
def test_scores_that_cannot_be_right_are_refused(report, saying):
    with refused(saying):
        winner_of("skirmish", **report)


def test_a_league_has_no_scenarios_or_scores():
    with refused("Skirmish is not played in a league"):
        FORMATS["reach"].require_objective("skirmish", BOOK)
    with refused("no scores"):
        judge(Report(scores={RED: 1, BLUE: 0}), Table().now.state, BOOK)
    assert {each["kind"] for each in BOOK.as_data()["objectives"].values()} == {"raid", "encounter", "rescue", "final"}


def test_an_older_rulebook_gains_them_and_keeps_an_objective_of_the_same_id():
    old = Rulebook.model_validate({key: value for key, value in BOOK.as_data().items() if key != "scenarios"})
    own = editing.patched(old, {"objectives": {"rumble": {"name": "Rumble", "kind": "raid", "source": "house"}}})
    updated = editing.rebased(own, old, BOOK)
    assert (len(old.scenarios), len(updated.scenarios), updated.objectives["rumble"].kind) == (0, 5, "raid")
