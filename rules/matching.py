"""The cheapest way to put things in twos."""

from collections.abc import Mapping, Sequence

import rustworkx

# rustworkx counts in signed integers of 128 bits, and doubles and adds weights as it goes.
MOST_WEIGHT = 2**120


def cheapest(costs: Mapping[tuple[int, int], Sequence[int]]) -> list[tuple[int, int]]:
    """As many of these pairs as can be had with nothing in two of them, at the least cost.

    A pair has several costs. The sum of the first over all the chosen pairs outweighs that of the second, and so on.
    """
    nodes = {each: index for index, each in enumerate(dict.fromkeys(each for pair in costs for each in pair))}
    weights = [1] * len(costs)
    for column in zip(*costs.values(), strict=True):
        worst = max(column)
        room = (worst - min(column)) * (len(nodes) // 2) + 1
        finer = [weight * room + worst - cost for weight, cost in zip(weights, column, strict=True)]
        if max(finer) > MOST_WEIGHT:
            break
        weights = finer
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(list(nodes))
    graph.add_edges_from([(nodes[a], nodes[b], weight) for (a, b), weight in zip(costs, weights, strict=True)])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = ((graph[a], graph[b]) for a, b in sorted(map(sorted, found)))
    return [(a, b) if (a, b) in costs else (b, a) for a, b in pairs]
