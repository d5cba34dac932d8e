"""Makes the towns' positions agree with the road costs.

GeoNames has moved some towns since the list used here, so a measured road can be shorter than the
geodesic between the listed positions. Left so, it would weaken the great-circle heuristic everywhere.
"""

from dataclasses import replace

from geodesy import WGS84, geodesic_km
from geonames import Town
from network import Road

DECIMALS = 4
# Keeps a road clear of its geodesic after rounding.
OVERSHOOT_KM = 0.02
MOST_ROUNDS = 500


def at(town: Town, lat: float, lon: float) -> Town:
    return replace(town, lat=round(lat, DECIMALS), lon=round(lon, DECIMALS))


def _moved(town: Town, towards: Town, km: float) -> Town:
    azimuth = WGS84.inv(town.lon, town.lat, towards.lon, towards.lat)[0]
    lon, lat, _ = WGS84.fwd(town.lon, town.lat, azimuth, km * 1000)
    return at(town, lat, lon)


def pull_together(towns: list[Town], roads: list[Road], doubts_km: list[float]) -> list[Town]:
    """Moves the ends of each road that undercuts its geodesic, each by its share of the doubt."""
    towns = list(towns)
    suspects = roads
    for _ in range(MOST_ROUNDS):
        moved: set[int] = set()
        for road in suspects:
            a, b = towns[road.start], towns[road.end]
            excess = geodesic_km(a, b) - road.km
            if excess > 0:
                doubt_a, doubt_b = (doubts_km[end] + OVERSHOOT_KM for end in (road.start, road.end))
                step = (excess + OVERSHOOT_KM) / (doubt_a + doubt_b)
                towns[road.start], towns[road.end] = (
                    _moved(a, b, step * doubt_a),
                    _moved(b, a, step * doubt_b),
                )
                moved |= {road.start, road.end}
        if not moved:
            return towns
        suspects = [road for road in roads if road.start in moved or road.end in moved]
    raise ValueError(f"no positions fit the roads of {sorted(towns[end].name for end in moved)}")
