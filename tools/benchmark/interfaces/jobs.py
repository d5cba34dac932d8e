"""The same questions, as the command line, the server and the Python package take them."""

import math
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import numpy as np
import roadstar

from benchmark.measure import run
from benchmark.server import get

PAIRS = 100_000
SIDE = 1000
STOPS = 100
ROUTE_FORMATS = ("text", "json", "csv", "geojson", "gpx", "svg")
REACH_FORMATS = ("text", "json", "csv", "geojson", "svg")

Jobs = dict[str, Callable[[], object]]


class Questions:
    """Random points near the roads of the largest network, and a typical trip between two of them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.roads = roadstar.load(path)
        chance = np.random.default_rng(1)
        nodes = chance.choice(self.roads.nodes, 5 * SIDE)
        points = np.round(self.roads.locate(nodes) + chance.uniform(-1e-4, 1e-4, (len(nodes), 2)), 6)
        costs = self.roads.matrix(points[:20], points) + self.roads.matrix(points, points[:20]).T
        joined = np.isfinite(costs[np.isfinite(costs).sum(axis=1).argmax()])
        self.points = points[joined][:SIDE]
        self.pairs = self.points[chance.integers(0, SIDE, (2, PAIRS))]
        trips = self.roads.routes(self.points[:51], self.points[51:102])
        typical = np.argsort(trips)[25]
        self.ends = [tuple(self.points[i]) for i in (typical, typical + 51)]
        self.within = math.ceil(trips[typical] / 4)
        passed = self.roads.route(*self.ends).nodes
        self.closed = f"id:{passed[len(passed) // 2]}"


def text_of(point: Any) -> str:
    return f"{point[0]},{point[1]}"


def command_jobs(program: Path, asked: Questions, work: Path) -> Jobs:
    def table(name: str, header: str, rows: Any) -> Path:
        np.savetxt(work / name, rows, fmt="%.6f", delimiter=",", header=header, comments="")
        return work / name

    def job(*words: object) -> Callable[[], None]:
        return partial(run, program, *words, "--map", asked.path)

    ends = list(map(text_of, asked.ends))
    pairs = table("pairs.csv", "from_lat,from_lon,to_lat,to_lon", np.hstack(asked.pairs))
    places = table("places.csv", "lat,lon", asked.points)
    reach = ("reach", ends[0], "--within", asked.within)
    return {
        "look a name up": job("places", "ma", "--limit", 10),
        **{f"route, {name}": job("route", *ends, "--format", name) for name in ROUTE_FORMATS},
        "route by A*": job("route", *ends, "--algorithm", "astar"),
        "route by A*, dot": job("route", *ends, "--algorithm", "astar", "--format", "dot"),
        "route, two alternatives": job("route", *ends, "--alternatives", 2),
        "route, a node on it closed": job("route", *ends, "--avoid", asked.closed),
        "compare": job("compare", *ends),
        f"{PAIRS:,} pairs": job("route", "--pairs", pairs),
        f"matrix, {SIDE:,} x {SIDE:,}": job("matrix", "--from", places),
        **{f"reach, {name}": job(*reach, "--format", name) for name in REACH_FORMATS},
        f"tour, {STOPS} stops": job("tour", "--from", table("stops.csv", "lat,lon", asked.points[:STOPS])),
        "check": job("check"),
        "convert to GeoJSON": job("build", "--output", nowhere(work / "map.geojson")),
    }


def nowhere(path: Path) -> Path:
    """A file of that name that keeps nothing, so that the disk's speed does not count."""
    if not path.is_symlink():
        path.symlink_to(os.devnull)
    return path


def http_jobs(address: str, asked: Questions) -> Jobs:
    def own(endpoint: str, options: dict[str, object]) -> Callable[[], bytes]:
        return partial(get, f"{address}/api/{endpoint}?{urlencode(options)}")

    def osrm(service: str, points: Any, options: str = "") -> Callable[[], bytes]:
        coordinates = ";".join(text_of(point[::-1]) for point in points)
        return partial(get, f"{address}/{service}/v1/driving/{coordinates}?{options}")

    def tile(zoom: int) -> Callable[[], bytes]:
        lat, lon = asked.ends[0]
        down = 0.5 - math.asinh(math.tan(math.radians(lat))) / math.tau
        return own("tile", {"z": zoom, "x": int((lon / 360 + 0.5) * 2**zoom), "y": int(down * 2**zoom)})

    trip: dict[str, object] = {"from": text_of(asked.ends[0]), "to": text_of(asked.ends[1])}
    reach: dict[str, object] = {"from": trip["from"], "within": asked.within}
    return {
        "look a name up": own("places", {"text": "ma"}),
        "snap a point": osrm("nearest", asked.ends[:1]),
        "route, json": own("route", trip),
        "route, OSRM's with steps": osrm("route", asked.ends, "steps=true"),
        "route by A*": own("route", trip | {"algorithm": "astar"}),
        "route, two alternatives": own("route", trip | {"alternatives": 2}),
        "route, a node on it closed": own("route", trip | {"avoid": asked.closed}),
        f"matrix, {SIDE:,} x {SIDE:,}": osrm("table", asked.points, "annotations=duration"),
        **{f"reach, {name}": own("reach", reach | {"format": name}) for name in ("json", "geojson")},
        f"tour, {STOPS} stops": osrm("trip", asked.points[:STOPS]),
        "the map's facts": own("map", {}),
        "tile at zoom 4": tile(4),
        "tile at zoom 12": tile(12),
    }


def python_jobs(asked: Questions) -> Jobs:
    roads = asked.roads
    route = partial(roads.route, *asked.ends)
    reach = partial(roads.reach, asked.ends[0], asked.within)
    return {
        "open": partial(roadstar.load, asked.path),
        f"snap {SIDE:,} points": partial(roads.locate, asked.points),
        "route": lambda: route().nodes,
        "route, json": lambda: route().write("json"),
        "route, svg": lambda: route().write("svg"),
        "route by A*": partial(route, algorithm="astar"),
        "route, two alternatives": partial(route, alternatives=2),
        "route, a node on it closed": partial(route, avoid=asked.closed),
        f"{PAIRS:,} pairs": partial(roads.routes, *asked.pairs),
        f"matrix, {SIDE:,} x {SIDE:,}": partial(roads.matrix, asked.points),
        "reach": reach,
        f"tour, {STOPS} stops": partial(roads.tour, asked.points[:STOPS]),
    }
