"""Measures the gaps between neighbouring towns: ways on the network that pass through no other town.

Every shortest route is a chain of gaps, so a bound that holds for the gaps holds for all pairs.
"""

from collections.abc import Sequence

import numpy as np
from network import Road, as_matrix, neighbours
from numpy.typing import NDArray
from scipy.sparse.csgraph import dijkstra


class Gaps:
    def __init__(self, node_count: int, roads: list[Road], town_nodes: list[int]) -> None:
        lengths = neighbours(node_count, roads)
        # Roads lead into a town's node but out of a copy of it, so that no way passes through.
        for node in town_nodes:
            lengths.append(lengths[node])
            lengths[node] = {}
        self._graph = as_matrix(lengths)
        self._first_copy = node_count
        self._town_nodes = town_nodes

    def from_towns(self, towns: Sequence[int], most_km: float) -> NDArray[np.float64]:
        """A row for each of `towns` and a column for every town; infinite where there is no such gap."""
        distances = dijkstra(self._graph, indices=[self._first_copy + town for town in towns], limit=most_km)
        return np.asarray(distances[:, self._town_nodes], dtype=np.float64)
