"""Tells whether a straight link stays on land, by Natural Earth's coasts."""

import json
from pathlib import Path

import numpy as np
from geodesy import Flags, Floats, between, chords
from shapely.geometry import Polygon
from shapely.vectorized import contains

# The coasts are good to about a kilometre, and narrow water is mostly bridged.
WIDEST_WATER_KM = 2.5
SAMPLES = 12


class Land:
    def __init__(self, topojson: Path) -> None:
        topology = json.loads(topojson.read_text())
        scale, shift = (np.array(topology["transform"][key]) for key in ("scale", "translate"))
        arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
        self._masses = []
        for polygon in topology["objects"]["land"]["geometries"][0]["arcs"]:
            coast = np.concatenate([arcs[arc] if arc >= 0 else arcs[~arc][::-1] for arc in polygon[0]])
            # Siberia and Fiji run on past longitude 180.
            coast[:, 0] = np.unwrap(coast[:, 0], period=360)
            self._masses.append((Polygon(coast), coast.min(axis=0), coast.max(axis=0)))

    def joins(self, a: Floats, b: Floats) -> Flags:
        km = chords(a, b)
        long = np.flatnonzero(km > WIDEST_WATER_KM)
        fractions = np.tile((np.arange(SAMPLES) + 0.5) / SAMPLES, len(long))
        samples = between(a[long].repeat(SAMPLES, axis=0), b[long].repeat(SAMPLES, axis=0), fractions)
        km[long] *= 1 - self._holds(samples).reshape(-1, SAMPLES).mean(axis=1)
        return km <= WIDEST_WATER_KM

    def _holds(self, points: Floats) -> Flags:
        order = np.argsort(points[:, 1])
        lat, lon = points[order].T
        held = np.zeros(len(points), dtype=bool)
        for mass, low, high in self._masses:
            for turn in (-360, 0, 360):
                near = np.arange(*np.searchsorted(lon, [low[0] + turn, high[0] + turn]))
                near = near[(lat[near] >= low[1]) & (lat[near] <= high[1])]
                if len(near) > 0:
                    held[order[near]] |= contains(mass, lon[near] - turn, lat[near])
        return held
