import pytest

from rules.refusal import Refusal
from rules.report import Casualty
from tests.rules.tabletop import BLUE, RED, Table, club, gun, model


def test_the_crew_with_the_initiative_goes_first_and_then_the_crews_alternate():
    table = Table()
    with pytest.raises(Refusal, match="Red takes the next Turn"):
        table.act("bob")
    table.act("ann").tap("end-turn", model="ann")
    assert (table.turn, table.counters("ann")) == (BLUE, (1, 0, 0))
    with pytest.raises(Refusal, match="Blue takes the next Turn"):
        table.act("amy")


def test_acting_with_an_enemy_ends_the_turn_in_hand():
    table = Table().act("ann").act("bob")
    assert (table.turn, table.active) == (BLUE, table.bob.id)


def test_two_fatigue_exhaust_a_model_and_end_its_turn():
    table = Table().act("ann").act("ann", "open-fire")
    assert (table.ann.exhausted, table.turn, table.active) == (True, BLUE, None)
    with pytest.raises(Refusal, match="ann is Exhausted"):
        table.act("bob").act("ann", "patch-up")


def test_an_action_is_not_repeated_in_a_turn_but_can_be_in_the_next():
    table = Table().act("ann")
    with pytest.raises(Refusal, match="has used Get Moving in this Turn"):
        table.act("ann")
    assert table.act("bob").act("ann").ann.exhausted


@pytest.mark.parametrize(
    ("profile", "second", "allowed"),
    [
        (model(gun(traits={"fast": True})), "gun", True),
        (model(gun()), "gun", False),
        (model(gun(kind="pistol"), perks=("guns-akimbo",)), "gun", True),
        (model(gun(), gun(id="other", traits={"fast": True})), "other", False),
        (model(gun(traits={"fast": True}), gun(id="other")), "other", False),
    ],
)
def test_only_a_fast_weapon_attacks_twice(profile, second, allowed):
    table = Table(ann=profile).act("ann", "open-fire", weapon="gun")
    if allowed:
        assert table.act("ann", "open-fire", weapon=second).ann.exhausted
    else:
        with pytest.raises(Refusal, match="Only a Fast weapon attacks twice"):
            table.act("ann", "open-fire", weapon=second)


def test_a_fast_weapon_does_not_attack_a_third_time():
    table = Table(ann=model(club(traits={"fast": True}))).act("ann", "brawl").set("ann", fatigue=0)
    with pytest.raises(Refusal, match="has used Brawl"):
        table.act("ann", "brawl").act("ann", "brawl")


def test_hurrying_takes_a_second_fatigue():
    assert Table().act("ann", hurry=True).ann.exhausted
    with pytest.raises(Refusal, match="has room for only 1"):
        Table().act("ann", "patch-up").act("ann", hurry=True)


def test_patch_up_recovers_two_harm_and_a_medic_three():
    assert Table().set("ann", harm=3).act("ann", "patch-up").counters("ann") == (1, 1, 0)
    assert Table(ann=model(perks=("medic",))).set("ann", harm=3).act("ann", "patch-up").counters("ann") == (1, 0, 0)


def test_only_a_medic_patches_up_a_friend():
    table = Table(ann=model(perks=("medic",))).set("amy", harm=3)
    with pytest.raises(Refusal, match="only a friend"):
        table.act("ann", "patch-up", patient="bob")
    assert table.act("ann", "patch-up", patient="amy").counters("amy") == (0, 0, 0)
    with pytest.raises(Refusal, match="Only a Medic"):
        Table().act("ann", "patch-up", patient="amy")


def test_after_a_pass_the_other_crew_plays_on_alone():
    table = Table().tap("pass", crew=RED).act("bob").act("ben")
    assert (table.turn, table.active) == (BLUE, table.ben.id)
    with pytest.raises(Refusal, match="Red has Passed"):
        table.act("ann")


def test_the_end_of_a_round_clears_fatigue_only_and_the_first_to_pass_takes_the_initiative():
    table = Table().set("ann", harm=2).act("ann", hurry=True).tap("pass", crew=BLUE).tap("pass", crew=RED)
    assert (table.round, table.initiative, table.turn, table.passed) == (2, BLUE, BLUE, [])
    assert table.counters("ann") == (0, 2, 0)


def test_a_new_round_recalls_the_perks_that_act_between_rounds():
    assert "Lifegiver for ben" in Table(ben=model(perks=("lifegiver",))).both_pass().said[-1]


@pytest.mark.parametrize(("rounds", "over_after"), [(4, [False] * 3 + [True]), (None, [False] * 9)])
def test_the_game_ends_with_its_last_round(rounds, over_after):
    table = Table(rounds=rounds)
    assert [table.both_pass().now.is_over for _ in over_after] == over_after


def test_a_retreat_ends_the_game_and_loses_an_annihilation():
    table = Table(objective="annihilation").tap("retreat", crew=RED)
    assert (table.now.report().retreated, table.now.report().winner) == (RED, BLUE)
    with pytest.raises(Refusal, match="The game is over"):
        table.act("ann")
    assert not Table().tap("retreat", crew=RED).now.report().names_winner


def test_a_crew_with_nobody_standing_is_beaten_until_that_is_corrected():
    table = Table(objective="annihilation").set("bob", injuries=1).set("ben", injuries=1).set("bea", injuries=1)
    assert (table.now.is_over, table.now.report().winner) == (True, RED)
    assert not table.set("bea", injuries=0).now.is_over


def test_a_model_marked_down_by_hand_fell_to_the_last_action_if_that_was_an_enemys_attack():
    table = Table().act("ann", "open-fire").set("bob", injuries=1).set("amy", injuries=1)
    table.act("ann").set("ben", injuries=1)
    assert table.now.report().incapacitated == (
        Casualty(member=table.amy.id),
        Casualty(member=table.bob.id, by=table.ann.id, weapon="gun"),
        Casualty(member=table.ben.id),
    )


def test_a_crew_has_as_many_ploys_as_its_tier():
    table = Table().tap("ploy", crew=BLUE).tap("ploy", crew=BLUE)
    with pytest.raises(Refusal, match="Blue has no Ploy Tokens left"):
        table.tap("ploy", crew=BLUE)
    assert table.tap("set", counter="ploys", crew=BLUE, value=5).now.ploys_left(BLUE) == 5
    assert table.now.ploys_left(RED) == 2


def test_chems_are_counted_and_the_rare_ones_go_into_the_report():
    table = Table(chems={"stimpak": 1, "jet": 1, "med-x": 2}).set("ann", harm=3, fatigue=2)
    for chem in ("stimpak", "jet", "med-x"):
        table.tap("chem", model="ann", chem=chem)
    assert (table.counters("ann"), table.ann.health) == ((1, 1, 0), 2)
    assert table.now.report().chems_used == {RED: {"med-x": 1}}
    with pytest.raises(Refusal, match="Red has no Jet left"):
        table.tap("chem", model="ann", chem="jet")
    with pytest.raises(Refusal, match="is a Machine"):
        Table(chems={"jet": 1}, ann=model(perks=("machine",))).tap("chem", model="ann", chem="jet")


def test_the_order_of_play_can_be_set_directly():
    table = Table().act("ann").tap("set", counter="turn", crew=BLUE, value=1)
    table.tap("set", counter="round", value=3).tap("set", counter="initiative", crew=BLUE, value=1)
    assert (table.round, table.initiative, table.turn, table.active) == (3, BLUE, BLUE, None)
    assert table.tap("set", counter="passed", crew=BLUE, value=1).turn == RED
    assert table.tap("end").tap("set", counter="ended", value=0).act("amy").active == table.amy.id


@pytest.mark.parametrize(
    ("move", "values", "saying"),
    [
        ("dance", {}, "is not a move"),
        ("act", {"model": 99, "action": "brawl"}, "Model 99 is not in this game"),
        ("act", {"model": "ann", "action": "brawl", "weapon": "gun"}, "Gun is used with Open Fire"),
        ("act", {"model": "ann", "action": "back-off", "hurry": True}, "Only Get Moving"),
        ("set", {"model": "ann", "counter": "harm", "value": 4}, "Harm goes from 0 to 3"),
        ("set", {"counter": "harm", "value": 1}, "Say which model"),
        ("pass", {"crew": BLUE}, "Red takes a Turn or Passes first"),
        ("pass", {"crew": 7}, "Crew 7 is not in this battle"),
        ("chem", {"model": "ann", "chem": "jet"}, "It has no Chems"),
        ("apply", {}, "No attack is being rolled"),
        ("begin", {"crew": RED}, "has begun already"),
    ],
)
def test_a_move_that_cannot_be_made_says_why(move, values, saying):
    with pytest.raises(Refusal, match=saying):
        Table().tap(move, **values)
