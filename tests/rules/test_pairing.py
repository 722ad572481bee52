"""Pairing, against a search of every possibility where that is small enough."""

import random

import pytest

from rules.pairing import Entrant, pair


def entrants(count, seed, players=None):
    chance = random.Random(seed)
    met = {(a, b): chance.choice([0, 0, 1, 2]) for a in range(1, count + 1) for b in range(1, a)}
    return [
        Entrant(
            id=a,
            player=chance.randrange(players) if players else a,
            reputation=chance.randrange(150, 400),
            byes=chance.randrange(2),
            place=(a * 7 + seed) % count + 1,
            met={b: met[max(a, b), min(a, b)] for b in range(1, count + 1) if b != a},
        )
        for a in range(1, count + 1)
    ]


def every_pairing(crews):
    if not crews:
        yield []
        return
    first, *rest = crews
    yield from every_pairing(rest)
    for other in rest:
        if other.player != first.player:
            yield from ([(first, other), *more] for more in every_pairing([c for c in rest if c is not other]))


def cost(pairs, crews, rivalry):
    """In the order that they matter: crews left out, their byes, repeats, gaps in Reputation, and their places."""
    idle = [crew for crew in crews if not any(crew is each for both in pairs for each in both)]
    repeats = sum(a.met[b.id] for a, b in pairs)
    gaps = sum(abs(a.reputation - b.reputation) for a, b in pairs)
    byes, places = sum(crew.byes for crew in idle), sum(crew.place for crew in idle)
    return len(idle), byes, -repeats if rivalry else repeats, gaps, -places


@pytest.mark.parametrize("rivalry", [False, True])
@pytest.mark.parametrize("count", range(1, 9))
def test_no_pairing_is_better(count, rivalry):
    for seed in range(12):
        crews = entrants(count, seed, players=4)
        pairs, _ = pair(crews, rivalry=rivalry)
        chosen = [(crews[a - 1], crews[b - 1]) for a, b in pairs]
        assert cost(chosen, crews, rivalry) == min(cost(each, crews, rivalry) for each in every_pairing(crews))


@pytest.mark.parametrize("last", range(5))
def test_with_all_else_equal_the_bye_goes_to_the_lowest_place(last):
    crews = [Entrant(id=n, player=n, reputation=200, place=(n - last - 1) % 5 + 1) for n in range(5)]
    assert pair(crews)[1] == [last]


@pytest.mark.parametrize("count", [41, 200])
@pytest.mark.long
def test_a_large_league_is_paired_without_repeats(count):
    crews = entrants(count, seed=1)
    pairs, byes = pair(crews)
    assert sorted([*(crew for both in pairs for crew in both), *byes]) == list(range(1, count + 1))
    assert [crews[crew - 1].byes for crew in byes] == [0] * (count % 2)
    assert not any(crews[a - 1].met[b] for a, b in pairs)
