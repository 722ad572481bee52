"""Who plays whom on a league night: a maximum-weight matching."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

import networkx


@dataclass(frozen=True, kw_only=True)
class Entrant:
    id: int
    player: int | None
    reputation: int
    byes: int = 0
    # In the standings, where 1 is the top.
    place: int = 0
    # Games against each other crew, by its id.
    met: Mapping[int, int] = field(default_factory=dict)

    def may_play(self, other: "Entrant") -> bool:
        return self.player is None or self.player != other.player


def pair(entrants: Sequence[Entrant], *, rivalry: bool = False) -> tuple[list[tuple[int, int]], list[int]]:
    """The pairs, and who is left over.

    As many crews play as can. Among such pairings, each of these outweighs all that follow: byes go to those who have
    had fewest; repeats are fewest (in rivalry mode, most); Reputations are closest; and byes go to the lowest places.
    """
    possible = [(a, b) for a, b in combinations(entrants, 2) if a.may_play(b)]
    widest = max((abs(a.reputation - b.reputation) for a, b in possible), default=0)
    most_met = max((a.met.get(b.id, 0) for a, b in possible), default=0)
    lowest = max((each.place for each in entrants), default=0)
    per_gap = (lowest + 1) * len(entrants)
    per_repeat = per_gap * (widest + 1) * len(entrants)
    per_bye = per_repeat * (most_met + 1) * len(entrants)

    def weight(a: Entrant, b: Entrant) -> int:
        met = a.met.get(b.id, 0)
        freshness = met if rivalry else most_met - met
        closeness = widest - abs(a.reputation - b.reputation)
        height = 2 * lowest - a.place - b.place
        return (a.byes + b.byes) * per_bye + freshness * per_repeat + closeness * per_gap + height + 1

    graph = networkx.Graph()
    graph.add_weighted_edges_from((a.id, b.id, weight(a, b)) for a, b in possible)
    pairs = sorted((min(each), max(each)) for each in networkx.max_weight_matching(graph, maxcardinality=True))
    playing = {crew for each in pairs for crew in each}
    return pairs, [entrant.id for entrant in entrants if entrant.id not in playing]
