"""The odds, against every roll of small pools. The rules are written out again here, die by die."""

import json
from collections import Counter
from io import StringIO
from itertools import product

import pytest
from django.core.management import call_command

from rules.combat import attack_of
from rules.odds import odds
from rules.refusal import Refusal
from rules.rulebook import builtin


def chances(**sent):
    return odds(attack_of({"test": "2P", "stat": 6, "luck": 1, "endurance": 2} | sent, builtin()))


def rolls(count):
    return [(dice, 0.1**count) for dice in product(range(1, 11), repeat=count)]


def by_brute_force(dice, stat, luck, endurance, critical, harm, health):
    found = Counter()
    for first, p in rolls(dice + harm):
        lucky = sum(die <= stat and die < 10 for die in first[: min(luck, dice)])
        effect = critical if lucky else ""
        for (extra, q), (rolled, r) in product(rolls(lucky), rolls(int(effect in ("ignite", "poison")))):
            damage = sum(die <= stat and die < 10 for die in first + extra) + (effect == "ignite" and rolled[0] > 4)
            tough = max(endurance - (effect == "pierce"), 1)
            row = (
                "incapacitated"
                if damage >= 2 * tough
                else "injury"
                if damage >= tough
                else "harm"
                if damage
                else "miss"
            )
            held = harm + (damage > 0) + (effect == "maim") + (effect == "poison" and rolled[0] > endurance)
            gone = row == "incapacitated" or (row == "injury") + (held > 2) >= health
            found.update({row: p * q * r, "critical": p * q * r * bool(lucky), "removed": p * q * r * gone})
    return found


@pytest.mark.parametrize("critical", ["", "pierce", "maim", "ignite", "poison"])
@pytest.mark.parametrize(
    ("dice", "stat", "luck", "endurance", "harm", "health"),
    [(3, 6, 1, 2, 0, 1), (2, 3, 3, 1, 0, 2), (2, 10, 1, 3, 1, 1)],
)
def test_the_odds_agree_with_every_roll(dice, stat, luck, endurance, critical, harm, health):
    expected = by_brute_force(dice, stat, luck, endurance, critical, harm, health)
    target = {"endurance": endurance, "harm": harm, "harm_limit": 2, "health": health, "agility": 4}
    found = chances(test=f"{dice}S", stat=stat, luck=luck, critical=critical, **target)
    assert found == pytest.approx({name: expected[name] for name in found})


def test_meltdown_injures_a_target_that_scores_fewer_hits_than_its_harm():
    # The one die Hits at 0.6 for 1 Harm, and then both of the target's dice miss at 0.5 each.
    assert chances(test="1P", endurance=5, critical="meltdown")["removed"] == pytest.approx(0.6 * 0.25)


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ({"non_lethal": True, "harm": 3, "no_bonus": True}, {"harm": 0.84, "injury": 0, "removed": 0}),
        # One Hit, at 0.48, counts as two.
        ({"called_hits": 1}, {"harm": 0, "injury": 0.84}),
        ({"test": "4P", "endurance": 5, "penetrator": True}, {"injury": 0.6**4}),
        # Both dice Hit, and both of the target's miss.
        ({"toughness": True}, {"injury": 0.36, "removed": 0.36 * 0.8**2}),
        ({"test": "1P", "luck": 1, "odd_anatomy": True, "critical": "maim"}, {"critical": 0.6 * 0.8**2}),
        # The Luck die Hits, and one of the two dice that it adds.
        ({"test": "1P", "luck": 1, "four_leaf_clover": True}, {"injury": 0.6 * 0.84}),
        ({"test": "1P", "no_bonus": True, "sure_bonus": 1}, {"injury": 0.36}),
    ],
)
def test_traits_and_perks_change_the_odds(sent, expected):
    found = chances(**{"luck": 0} | sent)
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_an_unlucky_attack_has_no_luck_or_bonus_dice():
    found = chances(unlucky=True, bonus=5, harm=2)
    assert (found["miss"], found["injury"], found["critical"]) == pytest.approx((0.16, 0.36, 0))


def test_the_largest_pool_adds_up():
    assert sum(list(chances(test="50P", bonus=10, luck=10).values())[:4]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("sent", "saying"),
    [
        ({"test": "60P", "bonus": 1}, "a pool of 61 dice"),
        ({"critical": "ignite"}, "Agility"),
        ({"critical": "tickle"}, "not a Critical Effect"),
        ({"harm": 4}, "3 Harm at most"),
        ({"injuries": 1}, "Incapacitated already"),
        ({"stat": 0}, "stat"),
    ],
)
def test_what_is_refused(sent, saying):
    with pytest.raises(Refusal, match=saying):
        chances(**sent)


def test_the_command_route_and_page_agree(client):
    sent, out = {"test": "2P", "stat": 6, "luck": 0, "endurance": 2}, StringIO()
    call_command("odds", "2P", "--stat=6", "--luck=0", "--endurance=2", "--json", stdout=out)
    expected = {"miss": 0.16, "harm": 0.48, "injury": 0.36, "incapacitated": 0, "critical": 0, "removed": 0.36}
    assert json.loads(out.getvalue()) == pytest.approx(expected)
    assert client.post("/api/v1/odds/", sent, "application/json").json() == pytest.approx(expected)
    assert client.post("/api/v1/odds/", [1], "application/json").status_code == 400
    assert "36.0% to remove the target" in client.get("/odds/", sent).text
    assert "Also counted: Penetrator<" in client.get("/odds/", sent | {"penetrator": "on"}).text
    assert "a pool of 99 dice" in client.get("/odds/", sent | {"test": "99P"}).text


@pytest.mark.parametrize(
    ("perk", "value", "more", "removed"),
    [
        ("non_lethal", True, {}, 0),
        ("toughness", True, {}, 0.36 * 0.8**2),
        ("called_hits", 1, {}, 0.84),
        ("no_bonus", True, {"bonus": 3}, 0.36),
        ("penetrator", True, {"bonus": 2, "endurance": 5}, 0.6**4),
        ("four_leaf_clover", True, {"luck": 1, "endurance": 4}, 0.6**4),
        ("odd_anatomy", True, {"luck": 1, "endurance": 4, "critical": "pierce"}, 0.6**3 * 0.6**2),
    ],
)
def test_the_page_and_command_take_traits_and_perks(client, perk, value, more, removed):
    sent, out = {"stat": 6, "luck": 0, "endurance": 2, perk: value} | more, StringIO()
    assert f">{removed:.1%} to remove the target" in client.get("/odds/", sent | {"test": "2P"}).text
    flags = [f"--{name.replace('_', '-')}" + f"={given}" * (given is not True) for name, given in sent.items()]
    call_command("odds", "2P", *flags, "--json", stdout=out)
    assert json.loads(out.getvalue())["removed"] == pytest.approx(removed)
