"""The Institute, Minutemen and Railroad: what they borrow, and their Ploys. Red is at Tier 2."""

import pytest

from rules import limits, ploys
from rules.preparation import advantages
from rules.state import SideState
from rules.tracker.confusion import offered
from tests.club import hire
from tests.rules.cast import BOOK, bought, refused
from tests.rules.tabletop import BLUE, RED, model
from tests.rules.test_ploys import playing, use

BOSTON = [BOOK.factions[each] for each in ("institute", "minutemen", "railroad")]
SURVIVORS = BOOK.factions["survivors"]


def railroad(tokens, **setup):
    table = playing("railroad", ann=model(perks=("natural-leader",), S=5), **setup)
    return table.tap("set", crew=RED, counter="ploys", value=tokens)


@pytest.mark.parametrize("faction", BOSTON, ids=lambda each: each.id)
def test_in_a_league_they_do_as_the_survivors_and_can_complete_what_they_borrow(faction):
    assert (faction.training.tables, faction.training.source) == (SURVIVORS.training.tables, "ruling")
    assert (faction.captive_table, faction.limits.facilities) == ("redeem-captive", SURVIVORS.limits.facilities)
    sets = (each for known in faction.classes.values() for each in known.weapon_sets.values())
    weapons = [BOOK.weapons[weapon] for each in sets for weapon in each.weapons]
    for line in faction.quest_lines.values():
        assert line.provisional
        assert line.goals == BOOK.factions[line.borrowed_from].quest_lines[line.id].goals
        for where in (goal.where for goal in line.goals):
            assert not where.keys() & {"class", "classes", "ploy", "weapons", "perk"}
            assert where.get("action", "redeem-captive") in (*BOOK.story_actions, "redeem-captive")
            types = where.get("weapon_types")
            assert not types or any(each.mods and each.type in types for each in weapons)


def test_the_minutemen_have_two_broadsiders_at_most(game):
    crew = game.crew_of("minutemen", *(hire(name, "breacher", "broadsider") for name in ("Abe", "Bo"))).state
    third, other = (bought("minutemen", "breacher", each) for each in ("broadsider", "pipe-revolver-and-hand-weapon"))
    assert limits.purchase_fault(third, crew, BOOK) == "Breacher: at most 2 can have Broadsider, not 3."
    assert limits.purchase_fault(other, crew, BOOK) is None


@pytest.mark.parametrize(("tier", "gap", "tokens"), [(1, 0, 0), (2, 0, 1), (3, 0, 2), (1, 50, 1)])
def test_the_railroad_starts_with_a_token_fewer(tier, gap, tokens):
    side, against = SideState(crew=1, tier=tier, reputation=200), SideState(crew=2, reputation=200 + gap)
    assert advantages(side, against, BOOK.values, BOSTON[2]).ploy_tokens == tokens


def test_the_railroad_gains_a_token_for_each_enemy_downed():
    table = playing("railroad").set("bob", injuries=1)
    assert "Red gains 1 Ploy Token." in table.said
    assert (table.set("amy", injuries=1).now.ploys_left(RED), table.now.ploys_left(BLUE)) == (2, 2)
    assert table.set("bob", injuries=0).now.ploys_left(RED) == 1


def test_its_own_ploys_work_once_a_round():
    table = use(railroad(3), "concealed-snipers")
    with refused("once a Round"):
        use(table, "concealed-snipers")
    assert use(table.both_pass(), "concealed-snipers").now.ploys_left(RED) == 1


def test_any_other_ploy_costs_it_three_and_works_once():
    with refused("too few"):
        use(railroad(2), "lucky-break")
    table = use(railroad(7), "lucky-break")
    assert table.now.ploys_left(RED) == 4
    with refused("once a game"):
        use(table.both_pass(), "lucky-break")
    assert ploys.of_crew(table.now.crews[BLUE], BOOK)["lucky-break"].cost == 1


def test_infiltration_activates_a_model_for_a_fatigue():
    table = use(railroad(1), "infiltration", models=["amy"])
    assert (table.active, table.counters("amy")) == (table.amy.id, (1, 0, 0))


@pytest.mark.parametrize(("perks", "counters"), [((), (1, 1, 0)), (("hardy",), (0, 1, 0))])
def test_a_tripwire_harms_and_tires_an_enemy(perks, counters):
    table = railroad(1, bob=model(perks=perks))
    with refused("a standing enemy, so not for amy"):
        use(table, "tripwire", models=["amy"])
    assert use(table, "tripwire", models=["bob"]).counters("bob") == counters


def test_shock_assault_never_injures():
    table = use(railroad(1).set("bob", harm=3), "shock-assault", models=["bob", "ben"])
    assert (table.counters("bob"), table.counters("ben")) == ((0, 3, 0), (0, 1, 0))


def test_a_boobytrap_is_one_free_attack_on_all_who_are_near_without_bonus_dice():
    table = railroad(1).set("bob", harm=2)
    with refused("no weapon “boobytrap”"):
        table.plan("boobytrap")
    use(table, "boobytrap", models=["ann"])
    assert table.pool("boobytrap", wide_open=True) == (3, 1)
    table.attack([9, 5, 9], weapon="boobytrap", more_targets=["ben"])
    assert [table.counters(each) for each in ("ann", "bob", "ben")] == [(0, 0, 0), (0, 3, 0), (0, 1, 0)]
    assert table.ann.trap is None


def test_a_mortar_harms_both_crews_and_can_injure():
    table = use(playing("minutemen").set("bob", harm=3), "mortar-bombardment", models=["amy", "bob"])
    assert (table.counters("amy"), table.bob.incapacitated) == ((0, 1, 0), True)


def test_the_bogeyman_makes_every_enemy_test_for_confusion():
    table = use(playing("institute", bea=model(perks=("machine",))), "bogeyman-of-the-wasteland")
    assert [str(each) for each in offered(table.now)] == ["bob", "ben"]
