"""Joins towns by few roads while keeping every distance close to the network's: a greedy spanner.

Pairs are taken nearest first, and a pair gets a road only if the roads so far make it too long.
"""

import heapq
import math
from collections.abc import Iterator

import numpy as np
from gaps import Gaps
from geodesy import geodesic_km, position_vectors
from geonames import Town
from network import Network, Road, as_matrix
from scipy.sparse.csgraph import dijkstra

STRETCH = 1.049
# How far a cost may be raised to clear the geodesic between two towns' positions.
MOST_RAISE = 1.04
# Each band costs a search from every town, and leaves fewer pairs for the next to test singly.
LAND_BANDS_KM = (100.0, 300.0, 1000.0)
FERRY_BANDS_KM = (1000.0, math.inf)
SOURCES_PER_BATCH = 256


class Spanner:
    """Its roads join indexes into `towns`."""

    def __init__(self, towns: dict[int, Town]) -> None:
        self.roads: list[Road] = []
        self._nodes = list(towns)
        self._towns = list(towns.values())
        self._vectors: list[list[float]] = position_vectors(self._towns).tolist()
        self._costs: list[dict[int, float]] = [{} for _ in towns]

    def cover(self, network: Network) -> None:
        # Land first, so that avoiding ferries leaves a way round wherever the network has a short one.
        land = Gaps(len(network.nodes), [road for road in network.roads if not road.ferry], self._nodes)
        for band_km in LAND_BANDS_KM:
            for km, start, end in self._overstretched(land, band_km):
                self._add(start, end, km, ferry=False)
        whole = Gaps(len(network.nodes), network.roads, self._nodes)
        for band_km in FERRY_BANDS_KM:
            for km, start, end in self._overstretched(whole, band_km):
                by_land = land.from_towns([start], km + 0.001)[0, end]
                self._add(start, end, km, ferry=math.isinf(by_land))

    def _overstretched(self, gaps: Gaps, band_km: float) -> Iterator[tuple[float, int, int]]:
        """The gaps of at most `band_km`, shortest first, that still need a road when their turn comes."""
        costs = as_matrix(self._costs)
        pairs: list[tuple[float, int, int]] = []
        for first in range(0, len(self._towns), SOURCES_PER_BATCH):
            starts = range(first, min(first + SOURCES_PER_BATCH, len(self._towns)))
            true = gaps.from_towns(starts, band_km)[:, first:]
            ours = dijkstra(costs, indices=starts, limit=band_km * STRETCH)[:, first:]
            rows, columns = np.nonzero(np.triu(ours > true * STRETCH))
            kms = true[rows, columns].round(2)
            pairs += zip(kms.tolist(), (rows + first).tolist(), (columns + first).tolist(), strict=True)
        for km, start, end in sorted(pairs):
            if not self._has_route(start, end, km * STRETCH):
                yield km, start, end

    def _has_route(self, start: int, end: int, most_km: float) -> bool:
        """Heads for `end` greedily, since any route within the bound will do."""
        goal = self._vectors[end]
        best = {start: 0.0}
        queue = [(0.0, 0.0, start)]
        while queue:
            _, km, town = heapq.heappop(queue)
            if town == end:
                return True
            if km > best[town]:
                continue
            for other, cost in self._costs[town].items():
                so_far = km + cost
                if so_far < best.get(other, math.inf):
                    left = math.dist(self._vectors[other], goal)
                    if so_far + left <= most_km or (other == end and so_far <= most_km):
                        best[other] = so_far
                        heapq.heappush(queue, (so_far + 1.3 * left, so_far, other))
        return False

    def _add(self, start: int, end: int, km: float, *, ferry: bool) -> None:
        least = min(max(km, geodesic_km(self._towns[start], self._towns[end])), km * MOST_RAISE)
        cost = math.ceil(round(least * 10, 6)) / 10
        if cost > km * STRETCH:
            cost = max(km, math.floor(least * 100) / 100)
        self.roads.append(Road(start, end, cost, ferry))
        self._costs[start][end] = self._costs[end][start] = cost
