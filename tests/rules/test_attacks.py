"""Ann attacks Bob. Unless a test says otherwise, she rolls 4 dice that Hit on 4 or less, and his Endurance is 4."""

import pytest

from rules.odds import odds
from rules.refusal import Refusal
from rules.report import Casualty
from rules.rulebook import Rulebook, builtin
from rules.tracker import reminders
from rules.tracker.turns import BETWEEN_ROUNDS
from tests.rules.tabletop import BLUE, Table, club, gun, model

TOUGH = model(health=3)
ONE_LUCK_HIT = ([1, 9, 9, 9], [9])


def with_critical(bob=TOUGH, **criticals):
    return Table(ann=model(gun(criticals=criticals)), bob=bob)


@pytest.mark.parametrize(
    ("traits", "ticks", "pool"),
    [
        ({}, {}, (4, 1)),
        ({}, {"wide_open": True}, (5, 1)),
        ({}, {"half_range": True, "aim": True, "charged": True, "friends_engaged": 2}, (4, 1)),
        ({"storm": 3}, {"half_range": True}, (7, 1)),
        ({"storm": 3}, {}, (4, 1)),
        ({"aim": 2}, {"aim": True, "wide_open": True}, (7, 1)),
        ({"aim": 2}, {"aim": True, "wide_open": True, "out_of_range": True}, (4, 0)),
        ({"unwieldy": 5}, {"wide_open": True}, (4, 1)),
        ({"unwieldy": 4}, {"wide_open": True}, (5, 1)),
        ({"area": 1}, {"wide_open": True}, (4, 1)),
        ({}, {"supporters": ["amy", "ada"]}, (6, 1)),
        ({}, {"more_dice": 2, "more_luck": 1}, (6, 2)),
    ],
)
def test_the_pool_of_a_shot(traits, ticks, pool):
    assert Table(ann=model(gun(traits=traits))).pool(**ticks) == pool


@pytest.mark.parametrize(
    ("traits", "ticks", "dice"),
    [
        ({}, {"wide_open": True, "out_of_range": True, "supporters": ["amy"]}, 3),
        ({}, {"charged": True}, 4),
        ({"wind-up": True}, {"charged": True}, 5),
        ({"wind-up": True}, {"friends_engaged": 2}, 5),
    ],
)
def test_the_pool_of_a_brawl(traits, ticks, dice):
    assert Table(ann=model(club(traits=traits))).pool("club", **ticks) == (dice, 1)


def test_each_harm_on_the_target_is_a_bonus_die_unless_there_are_none_to_be_had():
    assert Table().set("bob", harm=2).plan().parts[-1] == (2, "Harm on bob")
    assert Table().set("bob", harm=2).pool(out_of_range=True) == (4, 0)
    assert Table(ann=model(gun(traits={"unwieldy": 5}))).set("bob", harm=2).pool() == (4, 1)


def test_luck_dice_replace_only_the_dice_of_the_test():
    assert Table(ann=model(gun("2P"), L=3)).pool(wide_open=True) == (3, 2)


def test_selective_fire_uses_the_chosen_trait():
    table = Table(ann=model(gun(modes={"area": 1, "storm": 3})))
    assert [table.pool(mode=mode, half_range=True)[0] for mode in ("area", "storm")] == [4, 7]


def test_cqb_cannot_fire_past_its_range():
    with pytest.raises(Refusal, match="Gun is CQB"):
        Table(ann=model(gun(traits={"cqb": True}))).plan(out_of_range=True)


def test_aim_and_supporting_fire_cost_fatigue():
    table = Table(ann=model(gun(traits={"aim": 1}))).roll(aim=True, supporters=["amy"])
    assert [table.counters(name)[0] for name in ("ann", "amy", "ada")] == [2, 1, 0]
    assert table.tap("apply", drop=True).turn == BLUE


def test_supporting_fire_is_limited_by_charisma_and_takes_friends_who_can_act():
    with pytest.raises(Refusal, match="With Charisma 1"):
        Table(ann=model(C=1)).plan(supporters=["amy", "ada"])
    for table, friend in ((Table().set("amy", fatigue=2), "amy"), (Table(), "ben"), (Table(), "ann")):
        with pytest.raises(Refusal, match=f"{friend} cannot support"):
            table.plan(supporters=[friend])


@pytest.mark.parametrize(
    ("dice", "counters"),
    [
        ([9, 9, 9, 10, 5], (0, 0, 0)),
        ([9, 2, 9, 9, 9], (0, 1, 0)),
        ([9, 2, 1, 9, 9], (0, 1, 1)),
        ([9, 2, 1, 3, 9], (0, 1, 1)),
        ([9, 2, 1, 3, 4], (0, 0, 3)),
    ],
)
def test_the_damage_table_against_endurance_2(dice, counters):
    assert Table(bob=model(E=2, health=3)).attack(dice, wide_open=True).counters("bob") == counters


def test_a_ten_never_hits_and_can_be_typed_as_0():
    assert Table(ann=model(P=10)).roll([10, 0, 9, 9]).reading.hits == 2


def test_fortune_smiles_adds_a_die_for_each_luck_hit_and_those_add_none():
    table = Table(ann=model(L=3)).roll([1, 9, 2, 3])
    assert (table.reading.wanted.name, table.reading.wanted.count) == ("Fortune Smiles", 2)
    with pytest.raises(Refusal, match="dice still to roll"):
        table.tap("apply")
    with pytest.raises(Refusal, match="takes 2 dice, and you gave 1"):
        table.tap("roll", dice=[1])
    reading = table.tap("roll", dice=[1, 5]).reading
    assert (reading.wanted, reading.hits, reading.critical) == (None, 4, True)


@pytest.mark.parametrize(
    ("perks", "counters"),
    [
        ((), (0, 3, 1)),
        (("power-armor",), (0, 4, 0)),
        (("burly",), (0, 4, 0)),
        (("every-minimum-acceptable-safety-standard-met",), (0, 4, 0)),
    ],
)
def test_harm_past_the_limit_is_an_injury(perks, counters):
    table = Table(bob=model(health=2, perks=perks)).set("bob", harm=3)
    assert table.attack([9, 1, 9, 9, 9, 9, 9]).counters("bob") == counters


@pytest.mark.parametrize(("overflows", "injuries"), [(True, 2), (False, 1)])
def test_the_starter_option_keeps_an_injurys_own_harm_from_making_another(overflows, injuries):
    data = builtin().as_data()
    data["numbers"]["injury_harm_overflows"]["value"] = overflows
    table = Table(bob=TOUGH, book=Rulebook.model_validate(data)).set("bob", harm=3)
    assert table.attack([9, 1, 1, 1, 1, 9, 9]).counters("bob") == (0, 3, injuries)
    assert table.set("bob", injuries=0).attack([9, 1, 9, 9, 9, 9, 9], free=True).counters("bob") == (0, 3, 1)


def test_a_critical_effect_needs_a_luck_hit():
    assert with_critical(maim=True).attack([9, 1, 9, 9]).counters("bob") == (0, 1, 0)
    assert with_critical(maim=True).attack(*ONE_LUCK_HIT).counters("bob") == (0, 2, 0)


def test_pierce_lowers_endurance_by_1_but_not_below_1():
    assert with_critical(pierce=True).attack([1, 1, 1, 9], [9]).counters("bob") == (0, 1, 1)
    assert with_critical(model(E=1, health=3), pierce=True).attack(*ONE_LUCK_HIT).counters("bob") == (0, 1, 1)


@pytest.mark.parametrize(("rolls", "endurance"), [(ONE_LUCK_HIT, 3), (([9, 1, 9, 9],), 4)])
def test_a_wound_tells_the_endurance_after_pierce(rolls, endurance):
    assert with_critical(model(E=4), pierce=True).roll(*rolls).reading.wounds[0].endurance == endurance


@pytest.mark.parametrize(("dice", "fatigue"), [([4, 1], 0), ([5, 1], 1), ([9, 10], 1)])
def test_suppress_is_one_fatigue_if_any_die_beats_intelligence(dice, fatigue):
    assert with_critical(suppress=2).attack(*ONE_LUCK_HIT, dice).counters("bob") == (fatigue, 1, 0)


def test_ignite_adds_damage_for_each_die_over_agility():
    assert with_critical(ignite=3).attack([1, 1, 9, 9], [9], [5, 4, 4]).counters("bob") == (0, 1, 0)
    assert with_critical(ignite=3).attack([1, 1, 9, 9], [9], [5, 10, 4]).counters("bob") == (0, 1, 1)


def test_poison_adds_harm_for_each_die_over_endurance():
    assert with_critical(poison=3).attack(*ONE_LUCK_HIT, [5, 4, 1]).counters("bob") == (0, 2, 0)
    assert with_critical(poison=3).attack(*ONE_LUCK_HIT, [5, 6, 7]).counters("bob") == (0, 3, 1)


@pytest.mark.parametrize(("test", "injuries"), [([[9, 9]], 1), ([[9, 4]], 0), ([[4, 9], [9]], 0)])
def test_meltdown_injures_a_target_with_fewer_hits_than_harm(test, injuries):
    assert with_critical(meltdown=True).attack(*ONE_LUCK_HIT, *test).counters("bob") == (0, 1, injuries)


@pytest.mark.parametrize(
    ("perk", "effect"), [("hardy", "suppress"), ("power-armor", "suppress"), ("machine", "poison")]
)
def test_no_dice_are_asked_for_an_effect_that_the_target_ignores(perk, effect):
    assert with_critical(model(perks=(perk,)), **{effect: 2}).roll(*ONE_LUCK_HIT).reading.wanted is None


def test_a_weapon_with_two_critical_effects_has_both_in_its_dice_and_its_odds():
    assert with_critical(maim=True, pierce=True).attack([1, 1, 1, 9], [9]).counters("bob") == (0, 2, 1)
    # One Luck die that Hits 4 times in 10. Pierce makes that an Injury, and Maim passes the Harm limit for a second.
    table = Table(
        ann=model(gun("1P", traits={"area": 1}, criticals={"maim": 1, "pierce": 1})), bob=model(E=2, health=2)
    )
    assert odds(table.set("bob", harm=2).plan().attack)["removed"] == pytest.approx(0.4)


def test_survivalist_passes_the_harm_to_an_unharmed_friend_and_keeps_the_injury():
    table = Table(bob=model(E=2, health=2, perks=("survivalist",))).set("bea", harm=1).roll([9, 1, 1, 9])
    for friend in ("bea", "amy", "bob"):
        with pytest.raises(Refusal, match=f"{friend} cannot take the Harm"):
            table.tap("apply", redirect=friend)
    table.tap("apply", redirect="ben")
    assert (table.counters("bob"), table.counters("ben")) == ((0, 0, 1), (0, 1, 0))
    with pytest.raises(Refusal, match="a target with Survivalist"):
        Table().roll([9, 1, 9, 9]).tap("apply", redirect="ben")


def test_the_report_knows_who_fell_to_whom_and_to_which_weapon():
    table = Table(ann=model(gun(), club()), bob=model(E=2)).attack([9, 1, 1], weapon="club")
    assert table.now.report().incapacitated == (Casualty(member=table.bob.id, by=table.ann.id, weapon="club"),)


def test_a_free_attack_comes_out_of_turn_and_costs_nothing():
    table = Table().act("ann").attack([9, 1, 9, 9], model="bob", target="ann", free=True)
    assert (table.counters("bob"), table.counters("ann"), table.active) == ((0, 0, 0), (1, 1, 0), table.ann.id)


def test_what_is_not_computed_is_a_reminder_if_it_bears_on_the_attack():
    ann = model(gun(traits={"slow": True, "aim": 1}, criticals={"pushback": 3}), perks=("penetrator", "big-leagues"))
    table = Table(ann=ann, bob=model(perks=("toughness", "savant")), ben=model(perks=("omens", "toughness")))
    names = [reminder.partition(":")[0] for reminder in table.plan().reminders]
    assert names == ["Slow", "Pushback (3)", "Penetrator (ann)", "Toughness (bob)", "Omens (ben)"]


def test_every_id_that_the_reminders_name_is_in_the_rulebook():
    book, near = builtin(), reminders.OF_FRIENDS[True] | reminders.OF_ENEMIES[True]
    assert reminders.SHOOTING | reminders.BRAWLING | reminders.SHOT_AT | near | {*BETWEEN_ROUNDS} <= set(book.perks)
    assert {*book.traits, *book.critical_effects} >= reminders.COMPUTED
    assert {*book.traits, *book.critical_effects, *book.perks} >= reminders.FULLY_COMPUTED


def test_a_model_with_no_melee_weapon_brawls_with_a_makeshift_one():
    table = Table(ann=model(gun(traits={"bladed": True})), bob=model(E=1))
    assert table.pool("makeshift-weapon") == (2, 1)
    assert table.plan("makeshift-weapon").reminders[0].startswith("Bladed")
    table.attack([9, 1], weapon="makeshift-weapon")
    assert table.now.report().incapacitated == (Casualty(member=table.bob.id, by=table.ann.id, weapon=None),)
    with pytest.raises(Refusal, match="It can attack with club"):
        Table(ann=model(club())).plan("makeshift-weapon")
