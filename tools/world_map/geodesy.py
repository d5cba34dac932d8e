"""Distances on the WGS84 ellipsoid, in kilometres."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from pyproj import Geod, Transformer

WGS84 = Geod(ellps="WGS84")


class Located(Protocol):
    @property
    def lat(self) -> float: ...
    @property
    def lon(self) -> float: ...


def geodesic_km(a: Located, b: Located) -> float:
    return float(WGS84.inv(a.lon, a.lat, b.lon, b.lat)[2]) / 1000


def position_vectors(places: Sequence[Located]) -> NDArray[np.float64]:
    """A row per place. The distance between two rows is never above the geodesic."""
    to_geocentric = Transformer.from_crs("EPSG:4979", "EPSG:4978")
    lats, lons = [place.lat for place in places], [place.lon for place in places]
    return np.array(to_geocentric.transform(lats, lons, [0.0] * len(places)), dtype=np.float64).T / 1000
