"""Ann attacks Bob with `full_rules`. She rolls 4 dice, one of them Luck, that Hit on 4 or less. His Endurance is 4."""

from dataclasses import replace

import pytest

from rules.refusal import Refusal
from rules.report import Casualty
from rules.rulebook import builtin
from rules.tracker import edges
from tests.rules.tabletop import BLUE, RED, Table, club, gun, model
from tests.rules.test_ploys import playing, use

AREA = model(gun(traits={"area": 2}))
TOUGH = model(health=3)


def having(*perks, weapon=None, **stats):
    return model(weapon or gun(), perks=perks, **stats)


def declare(table, hits, **values):
    return table.roll(hits=hits, full_rules=True, **values)


def hit(table, hits, **values):
    return declare(table, hits, **values).tap("apply")


def test_just_the_hits_can_be_given_with_the_attack_or_after_it():
    assert hit(Table(bob=TOUGH), 4).counters("bob") == (0, 1, 1)
    assert Table().roll().tap("roll", hits=1).tap("apply").counters("bob") == (0, 1, 0)
    assert hit(Table(), 0).counters("bob") == (0, 0, 0)


@pytest.mark.parametrize(("hits", "given", "critical"), [(3, 0, False), (3, 1, True), (4, 0, True), (5, 0, True)])
def test_more_hits_than_standard_dice_must_hold_a_luck_hit(hits, given, critical):
    reading = declare(Table(), hits, luck_hits=given).reading
    assert (reading.hits, reading.critical, reading.wanted) == (hits, critical, None)


@pytest.mark.parametrize(
    ("sent", "saying"),
    [
        ({"hits": 6}, "5 Hits at most"),
        ({"hits": 3, "luck_hits": 2}, "1 Luck Hit at most"),
        ({"hits": 0, "luck_hits": 1}, "0 Luck Hits at most"),
        ({"luck_hits": 1}, "Give the Hits as well"),
        ({"hits": 1, "roll": True}, "not both"),
        ({"more_targets": ["ben"]}, "Only Area and Pulse"),
        ({"using": ["tickle"]}, "not a Trait, a Perk or a Ploy"),
    ],
)
def test_what_is_refused(sent, saying):
    with pytest.raises(Refusal, match=saying):
        Table().roll(**sent)


def test_one_area_roll_meets_each_endurance_and_only_an_enemy_is_credited():
    table = hit(Table(ann=AREA, ben=model(E=2), amy=model(E=1)), 2, more_targets=["ben", "amy", "ann"])
    assert [table.counters(name)[1:] for name in ("bob", "ann", "bea")] == [(1, 0), (1, 0), (0, 0)]
    assert set(table.now.report().incapacitated) == {
        Casualty(member=table.amy.id),
        Casualty(member=table.ben.id, by=table.ann.id, weapon="gun"),
    }


def test_pulse_strikes_several_without_bonus_dice_and_never_its_bearer():
    table = Table(ann=model(club(traits={"pulse": True}))).set("bob", harm=1)
    assert table.pool("club", charged=True, more_targets=["ben"]) == (3, 1)
    with pytest.raises(Refusal, match="cannot attack itself"):
        table.plan("club", more_targets=["ann"])
    hit(table, 1, weapon="club", more_targets=["ben"])
    assert (table.counters("bob"), table.counters("ben")) == ((0, 2, 0), (0, 1, 0))


def test_each_target_has_its_own_throw_for_a_critical_effect():
    table = Table(ann=model(gun(traits={"area": 1}, criticals={"suppress": 1})), bea=having("hardy"))
    declare(table, 1, luck_hits=1, more_targets=["bea", "ben"]).tap("roll", dice=[4])
    assert table.reading.wanted.name == "Suppress on ben"
    table.tap("roll", hits=1).tap("apply")
    assert [table.counters(name)[0] for name in ("bob", "bea", "ben")] == [0, 0, 1]


def test_selfless_takes_an_area_attack_alone_for_a_bonus_die():
    table = Table(ann=AREA, bob=having("selfless"))
    assert table.pool(using=["selfless"]) == (5, 1)
    with pytest.raises(Refusal, match="the only target"):
        table.plan(using=["selfless"], more_targets=["ben"])


@pytest.mark.parametrize(("harm", "after"), [(0, 1), (3, 3)])
def test_non_lethal_never_injures(harm, after):
    table = Table(ann=model(gun(traits={"non-lethal": True}, criticals={"meltdown": True})), bob=model(E=1))
    assert hit(table.set("bob", harm=harm), 4, luck_hits=1).counters("bob") == (0, after, 0)


@pytest.mark.parametrize(("trait", "comes_back"), [("slow", True), ("one-and-done", False)])
def test_slow_is_once_a_round_and_one_and_done_once_a_game(trait, comes_back):
    table = Table(ann=model(gun(traits={trait: True}))).act("ann", "open-fire").act("bob").tap("end-turn", model="bob")
    with pytest.raises(Refusal, match=r"Gun is (Slow|One & Done)"):
        declare(table, 1)
    with pytest.raises(Refusal, match=r"Gun is (Slow|One & Done)"):
        table.act("ann", "open-fire", full_rules=True)
    assert table.pool() == (4, 1)
    table.both_pass()
    assert (table.ann.why_spent(table.ann.weapon("gun")) == "") == comes_back


@pytest.mark.parametrize(
    ("profiles", "ticks", "pool"),
    [
        ({"ann": having("rifleman")}, {}, (4, 2)),
        ({"ann": having("rifleman", L=3)}, {}, (4, 3)),
        ({"ann": having("rifleman", weapon=gun(kind="pistol"))}, {}, (4, 1)),
        ({"ann": having("called-shot", weapon=gun(traits={"aim": 1}))}, {"aim": True}, (7, 1)),
        ({"ann": having("rule-no-1-read-the-manual")}, {"wide_open": True}, (4, 0)),
        ({"bob": having("eye-catching")}, {}, (5, 1)),
        ({"bob": having("eye-catching")}, {"wide_open": True}, (5, 1)),
        ({"ann": having("steady-aim")}, {}, (4, 1)),
        ({"ann": having("steady-aim")}, {"using": ["steady-aim"]}, (5, 1)),
        ({}, {"using": ["steady-aim"]}, (4, 1)),
        ({"ann": having("lone-wanderer", "trigonometry")}, {"using": ["lone-wanderer", "trigonometry"]}, (8, 1)),
        ({"ann": having("overwatch")}, {"using": ["overwatch"], "wide_open": True}, (5, 1)),
        ({"ann": having("atoms-glow")}, {"using": ["atoms-glow"]}, (4, 2)),
        ({"amy": having("lend-luck", L=3)}, {"using": ["lend-luck"]}, (4, 3)),
        ({"amy": having("recon-sensors")}, {"using": ["recon-sensors"]}, (5, 1)),
        ({"ben": having("omens")}, {"using": ["omens"], "wide_open": True}, (4, 0)),
        ({"ann": having("big-leagues", weapon=club())}, {"weapon": "club"}, (3, 2)),
        ({"ann": having("wide-swings", weapon=club())}, {"weapon": "club", "other_enemies_engaged": 2}, (5, 1)),
        ({"ann": model(gun(traits={"bladed": True}))}, {"weapon": "makeshift-weapon"}, (3, 1)),
        (
            {"ann": model(club()), "amy": model(club(traits={"overwhelm": True}))},
            {"weapon": "club", "friends_engaged": 1, "using": ["overwhelm"]},
            (5, 1),
        ),
    ],
)
def test_traits_and_perks_in_the_pool(profiles, ticks, pool):
    assert Table(**profiles).pool(full_rules=True, **ticks) == pool


def test_without_full_rules_a_perk_that_is_added_by_hand_counts_once():
    table = Table(ann=having("rifleman", weapon=gun(traits={"non-lethal": True})), bob=having("eye-catching", E=1))
    assert table.pool(more_dice=1, more_luck=1) == (5, 2)
    assert (len(table.plan().reminders), table.plan(full_rules=True).reminders) == (3, [])
    assert table.attack([9, 9, 1, 9, 9], more_dice=1).bob.incapacitated


@pytest.mark.parametrize(("faction", "dice"), [("survivors", 5), ("gunners", 4)])
def test_know_your_enemy_is_for_the_named_faction(faction, dice):
    ann = having("know-your-enemy").model_copy(update={"perk_values": {"know-your-enemy": faction}})
    assert Table(ann=ann).pool(full_rules=True) == (dice, 1)


def test_the_player_is_asked_only_what_can_count():
    table = Table(ann=model(gun(), club(), perks=("steady-aim", "rifleman", "wide-swings")), ben=having("omens"))
    shot, brawl = table.ann.weapons
    assert [list(edges.ticks(table.now, table.ann, each)) for each in (shot, brawl)] == [
        ["steady-aim", "omens"],
        ["omens"],
    ]
    assert [list(edges.numbers(table.ann, each)) for each in (shot, brawl)] == [[], ["other_enemies_engaged"]]


def test_try_outs_adds_to_the_statistic_and_lifts_unwieldy():
    table = Table(ann=having("try-outs", weapon=club(traits={"unwieldy": 6})))
    attack = table.plan("club", using=["try-outs"], charged=True).attack
    assert (attack.stat, attack.pool.size) == (6, 4)


def test_adaptable_tests_intelligence_once_a_game():
    table = Table(ann=having("adaptable", I=7)).attack([9, 7, 9, 9], using=["adaptable"])
    assert (table.counters("bob"), table.plan(using=["adaptable"]).attack.stat) == ((0, 1, 0), 4)


def test_who_pays_fatigue_for_a_perk():
    table = Table(ann=having("okey-dokey", "sensor-array"), bob=having("moving-target", E=2))
    hit(table, 3, using=["okey-dokey", "moving-target"], supporters=["amy"])
    assert [table.counters(name) for name in ("ann", "amy", "bob")] == [(2, 0, 0), (0, 0, 0), (1, 1, 0)]


def test_better_criticals_and_basher_raise_the_numbers():
    ann = having("better-criticals", "basher", weapon=club(criticals={"suppress": 1, "maim": True}))
    assert Table(ann=ann).plan("club", full_rules=True).attack.effects == {"suppress": 3, "maim": 1, "pushback": 6}


def test_creative_projectiles_cannot_spend_parts_that_the_crew_lacks():
    table = Table(ann=model(gun(traits={"creative-projectiles": True})))
    table.now.crews[RED].resources["parts"] = 2
    attack = table.plan(parts=2).attack
    assert (attack.pool.size, attack.effects) == (6, {"suppress": 2})
    with pytest.raises(Refusal, match="Red has 2 Parts"):
        table.plan(parts=3)


@pytest.mark.parametrize(
    ("perk", "endurance", "hits", "injuries"),
    [("penetrator", 5, 4, 1), ("penetrator", 4, 3, 0), ("vats", 4, 2, 1), ("vats", 4, 3, 0)],
)
def test_penetrator_and_vats_change_the_damage(perk, endurance, hits, injuries):
    table = Table(ann=having(perk), bob=model(E=endurance, health=2))
    assert hit(table, hits, called_hits=2).counters("bob") == (0, 1, injuries)


def test_four_leaf_clover_adds_two_dice_for_a_luck_hit():
    assert Table(ann=having("four-leaf-clover")).roll([1, 9, 9, 9], full_rules=True).reading.wanted.count == 2


@pytest.mark.parametrize(("saved", "harm"), [(1, 1), (0, 2)])
def test_odd_anatomy_can_cancel_a_critical_effect(saved, harm):
    table = Table(ann=model(gun(criticals={"maim": True})), bob=having("odd-anatomy"))
    assert declare(table, 1, luck_hits=1).tap("roll", hits=saved).tap("apply").counters("bob") == (0, harm, 0)


@pytest.mark.parametrize("perk", ["toughness", "unstoppable"])
def test_toughness_saves_a_model_once(perk):
    assert declare(Table(bob=having(perk)), 4).tap("roll", hits=0).tap("apply").bob.incapacitated
    table = declare(Table(bob=having(perk)), 4).tap("roll", hits=1).tap("apply")
    assert table.counters("bob") == (0, 3, 0)
    assert hit(table, 1, free=True).bob.incapacitated


def test_hit_the_deck_needs_a_target_with_fatigue_or_wide_open():
    table = Table(bob=having("hit-the-deck"))
    with pytest.raises(Refusal, match="Hit the Deck"):
        table.plan(full_rules=True)
    assert table.pool(full_rules=True, wide_open=True) == (5, 1)
    assert table.set("bob", fatigue=1).pool(full_rules=True) == (4, 1)


def test_what_an_attack_does_to_the_attacker():
    assert hit(Table(bob=having("malfunction")), 0).counters("ann") == (1, 1, 0)
    reapers = [hit(Table(ann=having("grim-reapers-sprint", L=2)), 4, luck_hits=lucky) for lucky in (1, 2)]
    assert [table.counters("ann")[0] for table in reapers] == [1, 0]


def test_crackshot_adds_harm_for_a_fatigue_and_no_injury():
    ann = model(gun(traits={"crackshot": 2}))
    table = declare(Table(ann=ann).set("bob", harm=1), 1).tap("apply", crackshot=True)
    assert (table.counters("ann"), table.counters("bob")) == ((2, 0, 0), (0, 3, 0))
    with pytest.raises(Refusal, match="Crackshot takes"):
        declare(Table(ann=ann), 0).tap("apply", crackshot=True)


def test_an_attack_counts_what_quest_goals_ask_for():
    ann = model(gun(criticals={"suppress": 1, "meltdown": True}))
    table = declare(Table(ann=ann, bob=TOUGH).set("bob", harm=3), 1, luck_hits=1)
    table.tap("roll", hits=1).tap("roll", hits=2).tap("apply")
    assert table.spent[RED].deeds == {"excess-harm": 1, "suppress-fatigue": 1, "meltdown": 1, "meltdown-injury": 1}


def test_a_deed_marks_its_goal_in_the_report():
    goal = {"what": "excess-harm"}
    faction = next(
        key
        for key, each in builtin().factions.items()
        if any(known.where == goal for line in each.quest_lines.values() for known in line.by_id.values())
    )
    table = hit(playing(faction, goal=goal).set("bob", harm=3), 1)
    assert table.now.report().goals == {RED: {table.goal: 1}}


def test_a_professionals_rifle_gains_a_bonus_die():
    table = use(playing("operators", ann=model(gun(id="combat-rifle"))), "thats-real-professional", models=["ann"])
    assert table.plan("combat-rifle", full_rules=True).parts[-1] == (1, "That's Real Professional")


def test_oh_yeah_adds_three_dice_to_its_grunt_alone():
    table = playing("wasteland-raiders", chems={"jet": 1}).set("ann", fatigue=2)
    use(table, "oh-yeah", models=["ann"], chems=["jet"])
    assert (table.pool(full_rules=True), table.pool(full_rules=True, model="amy")) == ((7, 1), (4, 1))
    assert table.pool(more_dice=3) == (7, 1)


def test_thin_the_herd_adds_three_dice_to_champions_for_a_round():
    table = use(playing("disciples", ann=model().model_copy(update={"rank": "champion"})), "thin-the-herd")
    assert (table.pool(full_rules=True), table.pool(full_rules=True, model="amy")) == ((7, 1), (4, 1))
    assert table.both_pass().pool(full_rules=True) == (4, 1)


def test_the_fog_makes_both_crews_shots_unlucky():
    table = use(playing("trappers", ann=model(gun(), club())), "the-fog-thickens")
    assert table.pool(full_rules=True) == table.pool(full_rules=True, model="bob", target="ann") == (4, 0)
    assert table.pool("club", full_rules=True) == (3, 1)


def test_the_next_stage_toughens_only_its_own_crew():
    table = use(playing("super-mutants", bob=AREA), "the-next-stage")
    shot = {"model": "bob", "target": "ann", "more_targets": ["ben"]}
    assert [each.attack.endurance for each in table.plan(**shot, full_rules=True).victims] == [5, 4]
    assert table.plan(**shot).attack.endurance == 4


def test_easy_target_is_a_tick_for_both_crews():
    table = Table()
    table.now.battle = replace(table.now.battle, home_turf_of=BLUE, hazard="bog")
    table.now.state = replace(table.now.state, battle=table.now.battle)
    table.tap("set", counter="ploys", crew=BLUE, value=1).tap("ploy", crew=BLUE, ploy="easy-target")
    assert list(edges.ticks(table.now, table.ann, gun())) == ["easy-target"]
    assert (table.pool(full_rules=True), table.pool(using=["easy-target"])) == ((4, 1), (5, 1))


def test_an_attack_that_missed_is_not_credited_with_a_fall_set_by_hand():
    table = Table().attack([9] * 4).set("ben", injuries=1)
    assert table.now.report().incapacitated == (Casualty(member=table.ben.id),)


def test_a_rummage_that_leaves_radiation_marks_its_goal():
    goal = {"what": "search-turns-radioactive"}
    for dice, marks in (([10, 2], 1), ([9, 2], 0)):
        table = playing("children-of-atom", goal=goal).tap("rummage", model="ann", dice=dice, take="caps")
        assert table.now.report().goals.get(RED, {}).get(table.goal, 0) == marks


def test_a_miss_is_failing_forward():
    assert hit(Table(), 0).now.report().failing_forward == (RED,)
    assert hit(Table(), 1).now.report().failing_forward == Table().attack([9] * 4).now.report().failing_forward == ()
