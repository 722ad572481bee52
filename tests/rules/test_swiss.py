"""Swiss pairing, as properties of seeded tournaments and against a search of every pairing; and the tie-breaks."""

import random
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from rules import swiss
from rules.formats import FORMATS
from rules.matching import cheapest
from rules.pairing import Entrant
from rules.ranking import Game, Record

TOURNAMENT = FORMATS["tournament"]
POINTS = {"win": 3, "draw": 1, "loss": 0}


class Event:
    def __init__(self, players):
        self.present = list(players)
        self.games, self.tables = ({each: [] for each in players} for _ in range(2))
        self.byes = Counter()

    def add(self, a, b, scored, conceded):
        for own, other, ours, theirs in ((a, b, scored, conceded), (b, a, conceded, scored)):
            result = "draw" if ours == theirs else "win" if ours > theirs else "loss"
            self.games[own].append(Game(other, result, ours, theirs))

    def points(self, player):
        return sum(POINTS[game.result] for game in self.games[player]) + 3 * self.byes[player]

    def ranked(self):
        records = [
            Record(id=each, score=self.points(each), played=len(games) + self.byes[each], games=games)
            for each, games in self.games.items()
        ]
        return {placing.id: placing for placing in TOURNAMENT.rank(records)}

    def rounds(self, count, seed, *, upsets):
        """Yields each round's entrants and draw, and then plays it. With `upsets` there are draws and drops."""
        chance = random.Random(seed)
        for _ in range(count):
            ranked = self.ranked()
            entrants = {
                each: Entrant(
                    id=each,
                    player=each,
                    points=self.points(each),
                    byes=self.byes[each],
                    place=ranked[each].place,
                    met=Counter(game.opponent for game in self.games[each]),
                    tables=tuple(self.tables[each]),
                    lot=chance.random(),
                )
                for each in self.present
            }
            draw = TOURNAMENT.pair(list(entrants.values()))
            yield entrants, draw
            self.byes.update(draw.byes)
            for table, (a, b) in enumerate(draw.pairs, start=1):
                self.add(a, b, *(chance.choices(range(4), k=2) if upsets else chance.sample(range(4), 2)))
                self.tables[a].append(table)
                self.tables[b].append(table)
            if upsets and len(self.present) > 2 and chance.random() < 0.4:
                self.present.remove(chance.choice(self.present))


def every_pairing(players):
    """Those that leave at most one out."""
    if len(players) % 2:
        for out in players:
            yield from every_pairing([each for each in players if each != out])
    elif not players:
        yield []
    else:
        first, *rest = players
        for other in rest:
            yield from ([(first, other), *more] for more in every_pairing([each for each in rest if each != other]))


def cost(pairs, entrants):
    """In the order that they matter: rematches, earlier byes, gaps in points, and the place of the bye."""
    out = [entrants[each] for each in set(entrants).difference(*pairs)]
    rematches = sum(entrants[a].met[b] for a, b in pairs)
    gaps = sum((entrants[a].points - entrants[b].points) ** 2 for a, b in pairs)
    return rematches, sum(each.byes for each in out), gaps, -sum(each.place for each in out)


@pytest.mark.parametrize(
    ("players", "rounds"), [(0, 1), (2, 1), (3, 3), (4, 3), (8, 3), (9, 4), (16, 4), (17, 5), (64, 6), (128, 7)]
)
def test_the_default_rounds(players, rounds):
    assert swiss.default_rounds(players) == rounds


@pytest.mark.parametrize("players", range(2, 11))
def test_no_pairing_is_better_even_when_rematches_are_forced(players):
    for seed in range(4):
        for entrants, draw in Event(range(players)).rounds(7, seed, upsets=True):
            assert len(draw.pairs) == len(entrants) // 2
            assert cost(draw.pairs, entrants) == min(cost(each, entrants) for each in every_pairing(list(entrants)))


def test_with_draws_and_drops_there_is_no_rematch_or_second_bye_that_could_be_avoided():
    for players in range(4, 65):
        for entrants, draw in Event(range(players)).rounds(swiss.default_rounds(players), players, upsets=True):
            assert sorted([*(each for pair in draw.pairs for each in pair), *draw.byes]) == list(entrants)
            assert len(draw.byes) == len(entrants) % 2
            if (faults := cost(draw.pairs, entrants)[:2]) != (0, 0):
                assert len(entrants) <= 10
                assert faults == min(cost(each, entrants)[:2] for each in every_pairing(list(entrants)))


def test_with_no_draws_or_drops_the_default_rounds_leave_at_most_one_unbeaten():
    # Small fields are where rematches leave least room.
    for players, seed in [*product(range(4, 65), [0]), *product(range(4, 13), range(1, 10)), *product([6], range(250))]:
        event, rounds = Event(range(players)), swiss.default_rounds(players)
        list(event.rounds(rounds, seed, upsets=False))
        assert [event.points(each) for each in range(players)].count(3 * rounds) <= 1, (players, seed)


def test_round_one_is_drawn():
    draws = [next(Event(range(5)).rounds(1, seed, upsets=False))[1] for seed in range(100)]
    assert len({frozenset(map(frozenset, draw.pairs)) for draw in draws}) == len(list(every_pairing(list(range(5)))))


def test_no_numbering_of_the_tables_has_fewer_repeats():
    def repeats(pairs):
        return sum(table in entrants[each].tables for table, pair in enumerate(pairs, start=1) for each in pair)

    for seed in range(5):
        for entrants, draw in Event(range(10)).rounds(4, seed, upsets=True):
            assert repeats(draw.pairs) == min(map(repeats, permutations(draw.pairs))), entrants


def test_the_leaders_take_the_first_table_unless_one_has_had_it():
    def tables(had):
        entrants = [Entrant(id=n, player=n, points=n // 2, place=4 - n, tables=had.get(n, ())) for n in range(4)]
        return TOURNAMENT.pair(entrants).pairs

    assert (tables({}), tables({3: (1,)})) == ([(2, 3), (0, 1)], [(0, 1), (2, 3)])


def test_costs_too_wide_for_the_matching_lose_only_the_least_of_them():
    wide = 10**30
    assert cheapest({(1, 2): (wide, 0), (1, 3): (0, wide), (1, 4): (1, 0)}) == [(1, 3)]


def standings(games, byes=""):
    """Each game is two players' letters and their scores, as `ab31`."""
    event = Event(sorted({each for game in games.split() for each in game[:2]}))
    event.byes.update(byes)
    for a, b, scored, conceded in games.split():
        event.add(a, b, int(scored), int(conceded))
    return event.ranked()


def places(ranked):
    return [(each.id, each.place, each.settled_by) for each in ranked.values()]


def test_strength_of_schedule_is_the_mean_of_the_opponents_points_per_round_without_byes():
    ranked = standings("ab10 ca90 bc11", byes="cba")
    # Each has played three rounds: a has 6 points, b has 4 and c has 7.
    assert {each.id: each.strength for each in ranked.values()} == {
        "a": Fraction(11, 6),
        "b": Fraction(13, 6),
        "c": Fraction(10, 6),
    }


def test_strength_of_schedule_comes_before_the_margin():
    # Both beat d, b by far more. But c lost to the winner, and b to the runner-up.
    ranked = standings("ac10 eb10 ae10 bd90 cd10")
    assert ranked["c"].strength > ranked["b"].strength
    assert ranked["c"].place < ranked["b"].place


def test_of_exactly_two_the_winner_of_their_game_is_ahead_whatever_the_margin():
    assert places(standings("ab10 cd10 ac10 bd90 da10 bc90")) == [
        ("a", 1, "head-to-head"),
        ("b", 2, "head-to-head"),
        ("c", 3, "head-to-head"),
        ("d", 4, "head-to-head"),
    ]


def test_three_who_are_level_go_by_margin():
    assert places(standings("ab10 bc50 ca20")) == [("b", 1, "margin"), ("a", 2, "margin"), ("c", 3, "margin")]


def test_those_who_are_still_level_share_a_place_and_the_next_is_skipped():
    ranked = standings("ab20 cd20 ef10")
    assert places(ranked)[:4] == [("a", 1, "shared"), ("c", 1, "shared"), ("e", 3, "margin"), ("f", 4, "margin")]
