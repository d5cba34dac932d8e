"""Distances on the WGS84 ellipsoid, in kilometres. Points are rows of latitude and longitude."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from pyproj import Geod
from scipy.spatial import cKDTree

Floats = NDArray[np.float64]
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

WGS84 = Geod(ellps="WGS84")


class Located(Protocol):
    @property
    def lat(self) -> float: ...
    @property
    def lon(self) -> float: ...


def points_of(places: Sequence[Located]) -> Floats:
    return np.array([(place.lat, place.lon) for place in places], dtype=np.float64).reshape(-1, 2)


def geodesics(a: Floats, b: Floats) -> Floats:
    return np.asarray(WGS84.inv(a[:, 1], a[:, 0], b[:, 1], b[:, 0])[2], dtype=np.float64) / 1000


def vectors(points: Floats) -> Floats:
    """From the earth's centre. Between near points, their difference is as long as the geodesic."""
    lat, lon = np.radians(points).T
    radius = WGS84.a / 1000 / np.sqrt(1 - WGS84.es * np.sin(lat) ** 2)
    across = radius * np.cos(lat)
    return np.column_stack(
        [across * np.cos(lon), across * np.sin(lon), radius * (1 - WGS84.es) * np.sin(lat)]
    )


def chords(a: Floats, b: Floats) -> Floats:
    """Far quicker than `geodesics`, and the same for near points."""
    return np.asarray(np.linalg.norm(vectors(a) - vectors(b), axis=1), dtype=np.float64)


def between(a: Floats, b: Floats, fractions: Floats) -> Floats:
    """Points on the way from each of `a` to its `b`, the short way round."""
    step = b - a
    step[:, 1] = (step[:, 1] + 180) % 360 - 180
    points = a + step * fractions[:, None]
    points[:, 1] = (points[:, 1] + 180) % 360 - 180
    return points


class Nearest:
    """Finds which of many points lie near others."""

    def __init__(self, points: Floats) -> None:
        self._tree = cKDTree(vectors(points), balanced_tree=False, compact_nodes=False)

    def to(self, points: Floats, within: float = np.inf, count: int = 1) -> tuple[Floats, Numbers]:
        """The distances, which are infinite beyond `within`, and the points' numbers."""
        km, found = self._tree.query(vectors(points), count, distance_upper_bound=within, workers=-1)
        return km, found

    def around(self, points: Floats, within: float | Floats) -> list[list[int]]:
        return list(self._tree.query_ball_point(vectors(points), within, workers=-1))
