from dataclasses import replace

import pytest

from rules import ploys
from rules.rulebook import Rulebook, editing
from rules.tracker import Tabletop
from rules.tracker.ploys import points_left
from tests.rules.cast import BOOK, refused
from tests.rules.tabletop import BLUE, RED, Table, gun, model

STANDARD = ["teamwork", "second-wind", "lucky-break"]


def playing(faction="survivors", *, variant="", goal=None, **setup):
    """Red is of the Faction, at the Tier and on the Quest Line of the goal with these filters."""
    table, quest = Table(**setup), {}
    for line in BOOK.factions[faction].quest_lines.values():
        for key, each in line.by_id.items():
            if each.where == goal:
                table.goal, quest = key, {"quest_line": line.id, "tier": each.tier}
    now = table.now
    red = replace(now.crews[RED], faction=faction, variant=variant, **quest)
    table.now = Tabletop(now.game, replace(now.state, crews={**now.crews, RED: red}), now.rounds, now.book)
    return table


def use(table, ploy, **more):
    return table.tap("ploy", crew=RED, ploy=ploy, **more)


def own(table, crew=RED, **battle):
    now = table.now
    return list(ploys.in_battle(now.crews[crew], replace(now.battle, **battle), now.book))


def test_every_ploy_that_is_listed_is_described_and_none_is_spare():
    factions = BOOK.factions.values()
    names = {name for each in factions for variant in ("", *each.variants) for name in each.ploys_of(variant)}
    names |= {hazard.ploy for hazard in BOOK.hazards.values() if hazard.ploy}
    assert names == {ploy.name for ploy in BOOK.ploys.values() if ploy.kind in ("faction", "home-turf")}
    goals = [goal for each in factions for line in each.quest_lines.values() for goal in line.goals]
    assert {goal.where["ploy"] for goal in goals if "ploy" in goal.where} <= set(BOOK.ploys)
    assert all(ploy.when and ploy.text for ploy in BOOK.ploys.values())


def test_a_crew_has_the_standard_ploys_its_variants_its_perks_and_at_home_its_hazards():
    table = playing(variant="ghouls", ann=model(perks=("fat-man-launcher",)))
    away = [*STANDARD, "no-place-like-home", "lookin-pale-smoothskin", "fat-man"]
    assert own(table, home_turf_of=BLUE, hazard="bog") == away
    assert own(table, home_turf_of=RED, hazard="bog") == [*away, "easy-target"]


def test_the_king_of_the_castle_brings_the_ploys_of_three_gangs():
    added = set(own(playing("the-pack", ann=model(perks=("king-of-the-castle",))))) - set(own(playing("the-pack")))
    assert added == {
        *("thats-real-professional", "prepared-for-anything", "thrill-kill", "thin-the-herd", "nuka-nuke-launcher")
    }


def test_a_rulebook_without_descriptions_plays_by_the_built_in_ones_and_keeps_its_own_names():
    data = {key: value for key, value in BOOK.as_data().items() if key not in ("ploys", "fortifications")}
    data["factions"]["survivors"]["ploys"] = ["Tractor Beam", "Dig In"]
    book = Rulebook.model_validate(data)
    assert (book.as_data(), ploys.resource_points("gunners", 3, book)) == (data, 12)
    assert [each.where[-1] for each in editing.differences(book, BOOK)] == ["ploys"]
    table = Table(book=book)
    assert own(table) == [*STANDARD, "tractor-beam", "Dig In"]
    assert use(table, "Dig In").said == ["Red uses Dig In, and has 1 Ploy Token left.", "See your book."]


def test_a_ploy_works_once_a_game_but_lucky_break_as_long_as_tokens_last():
    table = use(Table(), "no-place-like-home").both_pass()
    with refused("once a game"):
        use(table, "no-place-like-home")
    with refused("is not a Ploy of Red"):
        use(table, "tractor-beam")
    table = use(use(Table(), "lucky-break"), "lucky-break")
    with refused("no Ploy Tokens left"):
        use(table, "lucky-break")


@pytest.mark.parametrize("hurry", [False, True])
def test_teamwork_gives_another_turn_whether_or_not_the_last_has_ended_by_itself(hurry):
    table = use(Table().act("ann", hurry=hurry), "teamwork").act("amy", hurry=True)
    assert (table.amy.exhausted, table.turn) == (True, BLUE)


def test_teamwork_is_too_late_once_the_enemy_acts():
    with refused("bob has begun one"):
        use(Table().act("ann").act("bob"), "teamwork")


def test_second_wind_activates_an_exhausted_model():
    table = Table().act("ann", hurry=True).act("bob")
    with refused("so not for amy"):
        use(table, "second-wind", models=["amy"])
    use(table, "second-wind", models=["ann"])
    assert (table.counters("ann"), table.active) == ((1, 0, 0), table.ann.id)


def test_the_chain_that_binds_gives_actions_before_the_first_turn():
    table = playing("brotherhood-of-steel").tap("set", counter="turn", crew=BLUE, value=1)
    use(table, "the-chain-that-binds", models=["ann", "amy", "ada"]).act("ann").act("amy")
    assert (table.counters("ann"), table.counters("amy"), table.turn) == ((1, 0, 0), (1, 0, 0), BLUE)
    assert table.act("bob").act("ada").active == table.ada.id


def test_oh_yeah_costs_a_dose_and_then_the_grunt():
    table = playing("wasteland-raiders", chems={"jet": 1}).set("ann", fatigue=2)
    use(table, "oh-yeah", models=["ann"], chems=["jet"])
    assert (table.counters("ann"), table.now.chems_left(RED)) == ((0, 0, 0), {"jet": 0})
    assert table.both_pass().ann.incapacitated


def test_the_next_stage_heals_the_whole_crew():
    table = use(playing("super-mutants").set("ann", harm=2).set("bob", harm=2), "the-next-stage")
    assert (table.counters("ann"), table.counters("bob")) == ((0, 1, 0), (0, 2, 0))


def test_steel_saves_even_the_last_machine_standing():
    table = playing("automatrons", ann=model(perks=("machine",), health=2))
    table.set("amy", injuries=1).set("ada", injuries=1).set("ann", harm=2, injuries=2)
    use(table, "the-flesh-is-weak-but-steel-is-strong", models=["ann"])
    assert (table.counters("ann"), table.now.is_over) == ((0, 0, 1), False)


def test_a_professionals_rifle_is_fast():
    table = use(playing("operators", ann=model(gun(id="combat-rifle"))), "thats-real-professional", models=["ann"])
    assert table.act("ann", "open-fire").act("ann", "open-fire").ann.exhausted


def test_prepared_for_anything_gives_eighteen_caps_of_chems():
    table = playing("operators")
    with refused("cost 19 Caps"):
        use(table, "prepared-for-anything", chems=["stimpak", "steady"])
    assert use(table, "prepared-for-anything", chems=["stimpak", "stimpak"]).now.chems_left(RED) == {"stimpak": 2}


@pytest.mark.parametrize(
    ("faction", "variant", "goal", "ploy", "marks"),
    [
        ("brotherhood-of-steel", "", {"ploy_kind": "standard"}, "lucky-break", 1),
        ("brotherhood-of-steel", "", {"ploy_kind": "standard"}, "vertibird-drop", 0),
        ("brotherhood-of-steel", "brotherhood-first-expeditionary-force", {"ploy": "vertibird-drop"}, "steel-dawn", 1),
        ("survivors", "ghouls", {"ploy_kind": "faction"}, "lookin-pale-smoothskin", 1),
    ],
)
def test_a_ploy_marks_the_goals_that_ask_for_it(faction, variant, goal, ploy, marks):
    table = use(playing(faction, variant=variant, goal=goal), ploy)
    assert table.now.report().goals == ({RED: {table.goal: marks}} if marks else {})


def test_gunners_buy_fortifications_and_need_a_beacon_for_each_standard_ploy():
    table = playing("gunners", goal={"what": "buy-radio-beacon"})
    assert (points_left(table.now, RED), points_left(table.now, BLUE)) == (8, 0)
    with refused("needs a Radio Beacon"):
        use(table, "lucky-break")
    use(table.tap("fortify", crew=RED, fortification="radio-beacon"), "lucky-break")
    with refused("needs a Radio Beacon"):
        use(table, "lucky-break")
    with refused("has used that Radio Beacon"):
        table.tap("fortify", crew=RED, fortification="radio-beacon", count=0)
    with refused("That costs 6 Resource Points, and Red has 4."):
        table.tap("fortify", crew=RED, fortification="turret", count=2)
    assert table.now.report().goals == {RED: {table.goal: 1}}
