"""Counts the trips to and from an extract's addresses that get no route."""

import csv
from pathlib import Path

from benchmark.osm.legality import elements
from benchmark.osm.routes import LatLon, ask


def addresses(extract: Path) -> list[LatLon]:
    """A building's address stands at the mean of its corners."""
    read = list(elements(extract))
    points = {name: (float(f["y"]), float(f["x"])) for name, _, f in read if f.get("x")}
    found = []
    for name, tags, fields in read:
        if "addr:housenumber" in tags:
            corners = [points[node] for node in set(fields.get("N", name).split(",")) if node in points]
            if corners:
                lats, lons = zip(*corners, strict=True)
                found.append((sum(lats) / len(lats), sum(lons) / len(lons)))
    return found


def failed_trips(program: Path, extract: Path, doors: list[LatLon], centre: LatLon, profile: str) -> int:
    pairs = [pair for door in doors for pair in ((door, centre), (centre, door))]
    rows = csv.DictReader(ask(program, extract, pairs, "--profile", profile).decode().splitlines())
    return sum(not row["cost"] for row in rows)
