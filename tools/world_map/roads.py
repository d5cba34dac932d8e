"""Two-way roads between numbered nodes, and the best ways along them, which roadstar finds."""

from dataclasses import dataclass

import numpy as np
import roadstar
from geodesy import Flags, Floats, Numbers
from network import Kind, Network, components

# One search sums two costs as one whole number, in hundredths: the one to minimise in the high digits, and
# the other in the low ones.
LOW_DIGITS = 10**7


@dataclass(frozen=True)
class Roads:
    ends: Numbers
    costs: Floats  # A row of kilometres and minutes for each road.
    ferry: Flags

    @staticmethod
    def none() -> "Roads":
        return Roads(np.zeros((0, 2), dtype=np.int64), np.zeros((0, 2)), np.zeros(0, dtype=bool))

    @staticmethod
    def between_junctions(network: Network, minutes: Floats, towns: Numbers) -> "Roads":
        """Merges each chain of segments. The towns become the nodes from 0 up, in their order."""
        ferry = network.kinds == Kind.FERRY
        afloat, ashore = network.degrees(ferry), network.degrees(~ferry)
        is_junction = (afloat + ashore != 2) | (afloat == 1)
        is_junction[towns] = True
        points = network.ends.ravel()
        inner = np.flatnonzero(~is_junction[points])
        chain = components(len(ferry), (inner[np.argsort(points[inner], kind="stable")] // 2).reshape(-1, 2))
        tips = np.flatnonzero(is_junction[points])
        outer = tips[np.argsort(chain[tips // 2], kind="stable")].reshape(-1, 2)
        segment = outer[:, 0] // 2
        numbers = len(towns) + np.cumsum(is_junction) - 1
        numbers[towns] = np.arange(len(towns))
        costs = np.column_stack([np.bincount(chain, network.km), np.bincount(chain, minutes)]).astype(
            np.float64
        )
        return Roads(numbers[points[outer]], costs[chain[segment]], ferry[segment])

    def __len__(self) -> int:
        return len(self.ferry)

    def __getitem__(self, chosen: Flags | Numbers) -> "Roads":
        return Roads(self.ends[chosen], self.costs[chosen], self.ferry[chosen])

    def __add__(self, other: "Roads") -> "Roads":
        return Roads(
            np.concatenate([self.ends, other.ends]),
            np.concatenate([self.costs, other.costs]),
            np.concatenate([self.ferry, other.ferry]),
        )

    def skeleton(self, nodes: int) -> "Roads":
        """A few made-up roads that join the same nodes as these do."""
        parts = components(nodes, self.ends)
        ends = np.column_stack([np.arange(nodes), np.unique(parts, return_index=True)[1][parts]])
        return Roads(ends, np.ones((nodes, 2)), np.zeros(nodes, dtype=bool))

    def best_ways(self, pairs: Numbers, weights: Floats, *, indexed: bool = False) -> Floats:
        """The kilometres and minutes of each pair's way with the least weighted sum; infinite if none."""
        ways = np.full((len(pairs), 2), np.inf)
        known = np.flatnonzero(np.isin(pairs, self.ends).all(axis=1))
        if len(known) == 0:
            return ways
        # The sum, and the cost that weighs less.
        parts = np.array([weights, np.eye(2)[np.argmin(weights)]]).T
        packed = np.rint(self.costs @ parts * 100).astype(np.int64) @ [LOW_DIGITS, 1]
        road_map = roadstar.from_edges(
            {"from": self.ends[:, 0], "to": self.ends[:, 1], "cost": packed}, directed=False
        )
        if indexed:
            road_map.build_index()
        sums = road_map.routes(pairs[known, 0], pairs[known, 1])
        found = np.isfinite(sums)
        ways[known[found]] = np.column_stack(np.divmod(sums[found], LOW_DIGITS)) @ np.linalg.inv(parts) / 100
        return ways
