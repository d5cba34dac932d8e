"""Joins towns by few roads, while keeping every length and time close to the network's: a greedy spanner.

It does so for all towns, and again for each level of more prominent ones, whose roads pass the others by.
"""

import math
from typing import NamedTuple

import numpy as np
from geodesy import Flags, Floats, Numbers
from roads import Roads
from scipy.sparse import coo_matrix, csr_matrix, triu
from scipy.sparse.csgraph import dijkstra

LENGTH, TIME = 0, 1
# What each aim minimises, by kilometres and minutes. The road distance that people quote keeps to a motorway
# where that is only a little longer, so a minute counts for a little in the length too.
WEIGHTS = np.array([[1, 0.3], [0, 1]])


class Level(NamedTuple):
    share: float  # Of the towns.
    hops: int  # Over how many neighbours in a row a town looks for its partners.
    # A pair needs no road of its own while other roads join it within these factors of length and time.
    stretch: tuple[float, float]
    # The network's lines lack small bends. Allowing for them more on the roads of lesser towns keeps long
    # routes to the well-known ones.
    allowance: float


LEVELS = (
    Level(1, 3, (1.05, 1.1), 1.035),
    Level(1 / 4, 2, (1.03, 1.05), 1.025),
    Level(1 / 14, 2, (1.015, 1.02), 1),
)
# Beyond the factors, in kilometres and minutes.
SLACK = np.array([2.5, 5.0])
# How many roads a town may gain before the rest of its pairs are tried again.
ROUNDS = (1, 1, 1, 1, 1, 2, 2, 4, 8, 10_000)


def _neighbours(network: Roads, towns: int) -> csr_matrix:
    """Two of the first `towns` nodes are neighbours where the roads nearest to each of them meet."""
    size = max(network.ends.max() + 1, towns)
    # Of parallel roads the matrix takes the sum, which only moves a border a little.
    graph = csr_matrix((network.costs[:, LENGTH] + 1e-6, tuple(network.ends.T)), shape=(size, size))
    nearest = dijkstra(graph, False, np.arange(towns), return_predecessors=True, min_only=True)[2]
    pairs = nearest[network.ends]
    pairs = pairs[pairs[:, 0] >= 0]
    meeting = coo_matrix((np.ones(len(pairs), dtype=bool), tuple(pairs.T)), shape=(towns, towns))
    return (meeting + meeting.T).tocsr()


def _near_pairs(network: Roads, towns: int, hops: int) -> Numbers:
    neighbours = _neighbours(network, towns) + _neighbours(network[~network.ferry], towns)
    near = neighbours
    for _ in range(hops - 1):
        near = near + near @ neighbours
    return np.column_stack(triu(near, 1).nonzero()).astype(np.int64)


def _measure(network: Roads, pairs: Numbers) -> tuple[Roads, Numbers]:
    """Each pair's shortest and fastest way by land, and those by ferry that are better; and which is which.

    With both, avoiding ferries leaves a way round wherever the network has one.
    """
    ways, aims = Roads.none(), []
    for cost in (LENGTH, TIME):
        by_land = network[~network.ferry].best_ways(pairs, WEIGHTS[cost], indexed=True)
        by_any = network.best_ways(pairs, WEIGHTS[cost], indexed=True)
        better = np.minimum(by_any, 1e9) @ WEIGHTS[cost] < np.minimum(by_land, 1e9) @ WEIGHTS[cost] - 1
        ways += Roads(pairs, by_land, np.zeros(len(pairs), dtype=bool))[np.isfinite(by_land[:, cost])]
        ways += Roads(pairs, by_any, np.ones(len(pairs), dtype=bool))[better]
        aims.append(len(ways))
    return ways, np.repeat([LENGTH, TIME], np.diff(aims, prepend=0))


def _costs_over(roads: Roads, ways: Roads, aims: Numbers) -> Floats:
    """What each way's pair costs over `roads`, by that way's aim, and by land if that way is."""
    costs = np.empty(len(ways))
    for cost in (LENGTH, TIME):
        for ferry in (False, True):
            asked = (aims == cost) & (ways.ferry == ferry)
            costs[asked] = roads[ferry | ~roads.ferry].best_ways(ways.ends[asked], np.eye(2)[cost])[:, cost]
    return costs


def _first_of_each_town(ways: Roads, most: int) -> Flags:
    """The shortest ways of each pair's lesser town."""
    order = np.lexsort((ways.costs[:, LENGTH], ways.ends[:, 1]))
    towns = ways.ends[order, 1]
    chosen = np.zeros(len(ways), dtype=bool)
    chosen[order] = np.arange(len(ways)) - np.searchsorted(towns, towns) < most
    return chosen


def _span(ways: Roads, aims: Numbers, bounds: Floats) -> Roads:
    """Enough of the ways that each of them has a route within its bound."""
    roads = Roads.none()
    waiting = np.arange(len(ways))
    for most in ROUNDS:
        chosen = _first_of_each_town(ways[waiting], most)
        roads += ways[waiting[chosen]]
        waiting = waiting[~chosen]
        waiting = waiting[_costs_over(roads, ways[waiting], aims[waiting]) > bounds[waiting] + 1e-6]
    return roads


def _without_needless(roads: Roads) -> Roads:
    """Sorted, and without a road that the one before it beats in every way."""
    roads = roads[np.lexsort((*roads.costs.T[::-1], roads.ferry, *roads.ends.T[::-1]))]
    same_pair = (roads.ends[1:] == roads.ends[:-1]).all(axis=1)
    beaten = same_pair & (roads.costs[1:] >= roads.costs[:-1]).all(axis=1)
    return roads[np.concatenate([[True], ~beaten])]


def join_towns(network: Roads, towns: int) -> Roads:
    """The network's first `towns` nodes are the towns, the most prominent first."""
    keys = [_near_pairs(network, math.ceil(towns * level.share), level.hops) @ [towns, 1] for level in LEVELS]
    pairs = np.column_stack(np.divmod(np.unique(np.concatenate(keys)), towns))
    measured, measured_aims = _measure(network, pairs)
    roads = Roads.none()
    for level, its_keys in zip(LEVELS, keys, strict=True):
        in_level = np.isin(measured.ends @ [towns, 1], its_keys)
        ways, aims = measured[in_level], measured_aims[in_level]
        # Rounding up makes one road cheaper than two that cover the same ground.
        ways.costs[:] = np.ceil(np.round(ways.costs * level.allowance * [10, 1], 6)) / [10, 1]
        bounds = ways.costs[np.arange(len(ways)), aims] * np.take(level.stretch, aims) + SLACK[aims]
        # No way through lesser towns may beat this level's roads, or routes would list those towns.
        roads += _span(ways, aims, np.minimum(bounds, _costs_over(roads, ways, aims)))
    return _without_needless(roads)
