"""A Swiss tournament: how many rounds it has, who plays whom and where, and how ties are broken."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations

from rules.matching import cheapest
from rules.pairing import Draw, Entrant
from rules.ranking import Placing, Record, TieBreak

FEWEST_ROUNDS = 3


def default_rounds(players: int) -> int:
    """Enough to leave one player unbeaten, and at least three unless that would force a rematch."""
    all_play_all = players if players % 2 else players - 1
    return max(1, (players - 1).bit_length(), min(FEWEST_ROUNDS, all_play_all))


def pair(entrants: Sequence[Entrant]) -> Draw:
    """As many play as can.

    Each of these outweighs all that follow: no rematch; no second bye; equal points; the bye to the lowest place.
    A gap in points counts by its square, so two small gaps are better than one wide one.
    With all that equal, the leaders play each other, and the lots settle the rest.
    """
    most = max((each.points for each in entrants), default=0)

    def costs(a: Entrant, b: Entrant) -> tuple[int, ...]:
        gap = (a.points - b.points) ** 2
        parts_leaders = gap > 0 and most in (a.points, b.points)
        return a.met.get(b.id, 0), -a.byes - b.byes, gap, a.place + b.place, parts_leaders

    drawn = {each.id: each for each in sorted(entrants, key=lambda each: each.lot)}
    pairs = cheapest({(a.id, b.id): costs(a, b) for a, b in combinations(drawn.values(), 2) if a.may_play(b)})
    return Draw.of(_by_table([(drawn[a], drawn[b]) for a, b in pairs]), entrants)


def _by_table(pairs: Sequence[tuple[Entrant, Entrant]]) -> list[tuple[int, int]]:
    """As few as can be sit at a table that they have had before. After that, the leaders take the first tables."""
    from_top = sorted(pairs, key=lambda pair: sorted(each.place for each in pair))
    # A pair goes by minus its rank, to tell it from a table.
    costs = {
        (table, -rank): ((table in a.tables) + (table in b.tables), (table - rank) ** 2)
        for rank, (a, b) in enumerate(from_top, start=1)
        for table in range(1, len(pairs) + 1)
    }
    return [(a.id, b.id) for a, b in (from_top[-rank - 1] for _, rank in sorted(cheapest(costs)))]


def points_per_round(points: int, rounds: int) -> Fraction:
    return Fraction(points, rounds or 1)


def rank(records: Sequence[Record]) -> list[Placing]:
    """By points, strength of schedule, head-to-head between exactly two, and margin. The rest share a place."""
    rates = {each.id: points_per_round(each.score, each.played) for each in records}
    strengths = {each.id: _strength(each, rates) for each in records}
    level: dict[tuple[int, Fraction], list[int]] = {}
    for each in records:
        level.setdefault((each.score, strengths[each.id]), []).append(each.id)
    twos = [ids for ids in level.values() if len(ids) == 2]
    others = {a: b for ids in twos for a, b in (ids, ids[::-1])}
    keys = {
        each.id: (each.score, strengths[each.id], _lead(each, others.get(each.id)), _margin(each)) for each in records
    }
    alike = Counter(key[:length] for key in keys.values() for length in range(1, len(key) + 1))
    placings: list[Placing] = []
    for position, (crew, key) in enumerate(sorted(keys.items(), key=lambda item: item[1], reverse=True), start=1):
        place = placings[-1].place if placings and keys[placings[-1].id] == key else position
        steps: tuple[TieBreak | None, ...] = (None, "strength", "head-to-head", "margin", "shared")
        settled_by = steps[sum(alike[key[:length]] > 1 for length in range(1, len(key) + 1))]
        placings.append(
            Placing(
                id=crew, place=place, strength=key[1], margin=key[3], level_with=others.get(crew), settled_by=settled_by
            )
        )
    return placings


def _strength(record: Record, rates: Mapping[int, Fraction]) -> Fraction:
    faced = [rates[game.opponent] for game in record.games if game.opponent in rates]
    return sum(faced, Fraction(0)) / (len(faced) or 1)


def _lead(record: Record, other: int | None) -> int:
    results = Counter(game.result for game in record.games if game.opponent == other)
    return results["win"] - results["loss"]


def _margin(record: Record) -> int:
    return sum(game.scored - game.conceded for game in record.games)
