"""A road network as short straight segments, on which the distances between towns are measured."""

from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np
from geodesy import Flags, Floats, Numbers, between, chords
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

# A minor road is this much longer than the straight line that stands for it.
WINDING = 1.3


class Kind(IntEnum):
    MOTORWAY = 0
    TRUNK = 1
    PRIMARY = 2
    MINOR = 3
    FERRY = 4


def components(size: int, ends: Numbers) -> Numbers:
    """Labels each of `size` nodes by the part of the graph that it lies in."""
    graph = coo_matrix((np.ones(len(ends), dtype=bool), tuple(ends.T)), shape=(size, size))
    return np.asarray(connected_components(graph, directed=False)[1], dtype=np.int64)


@dataclass(frozen=True)
class Network:
    points: Floats
    ends: Numbers  # Each segment's two points. All are two-way.
    km: Floats
    kinds: Numbers

    @staticmethod
    def of_lines(points: Floats, sizes: Numbers, kinds: Numbers, km: Floats | None = None) -> "Network":
        """Line i has the next sizes[i] points, and perhaps a stated length. Lines join at equal points."""
        line = np.repeat(np.arange(len(sizes)), sizes)
        starts = np.flatnonzero(line[:-1] == line[1:])
        line = line[starts]
        lengths = chords(points[starts], points[starts + 1])
        if km is not None:
            lengths *= (km / np.maximum(np.bincount(line, lengths, len(sizes)), 1e-9))[line]
        lat, lon = np.rint(points * 1e7).astype(np.int64).T
        _, first, number = np.unique((lat << 32) + lon, return_index=True, return_inverse=True)
        ends = np.column_stack([number[starts], number[starts + 1]])
        return Network(points[first], ends, lengths, kinds[line]).only(ends[:, 0] != ends[:, 1])

    def only(self, segments: Flags) -> "Network":
        return Network(self.points, self.ends[segments], self.km[segments], self.kinds[segments])

    def road_points(self) -> Numbers:
        """The points at which one can join the network: none in the middle of a ferry's line."""
        return np.flatnonzero(self.degrees(self.kinds != Kind.FERRY))

    def degrees(self, segments: Flags) -> Numbers:
        return np.bincount(self.ends[segments].ravel(), minlength=len(self.points))

    def with_points(self, points: Floats) -> "Network":
        return replace(self, points=np.concatenate([self.points, points]))

    def beside(self, other: "Network") -> "Network":
        """Both networks, not yet joined. The other's points are numbered after this one's."""
        return self.with_points(other.points)._with(other.ends + len(self.points), other.km, other.kinds)

    def with_links(self, starts: Numbers, ends: Numbers, extra_km: float = 0) -> "Network":
        """Adds minor roads where the network draws none."""
        km = WINDING * chords(self.points[starts], self.points[ends]) + extra_km
        return self._with(np.column_stack([starts, ends]), km, np.full(len(km), Kind.MINOR))

    def cut_finer(self, most_km: float) -> "Network":
        """Adds points along the long segments, so that a road's nearest point is one of the network's."""
        long = (self.km > most_km) & (self.kinds != Kind.FERRY)
        pieces = np.ceil(self.km[long] / most_km).astype(np.int64)
        segment = np.repeat(np.flatnonzero(long), pieces)
        count = np.repeat(pieces, pieces)
        piece = np.arange(len(segment)) - np.repeat(np.cumsum(pieces) - pieces, pieces)
        inner = piece > 0
        first, last = self.ends[segment].T
        added = between(self.points[first[inner]], self.points[last[inner]], (piece / count)[inner])
        starts = np.where(inner, len(self.points) + np.cumsum(inner) - 1, first)
        ends = np.column_stack([starts, np.where(piece == count - 1, last, np.roll(starts, -1))])
        return self.only(~long).with_points(added)._with(ends, self.km[segment] / count, self.kinds[segment])

    def _with(self, ends: Numbers, km: Floats, kinds: Numbers) -> "Network":
        return Network(
            self.points,
            np.concatenate([self.ends, ends]),
            np.concatenate([self.km, km]),
            np.concatenate([self.kinds, kinds]),
        )
