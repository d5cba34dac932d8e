"""Times the way from an extract to its first route, beside Routino and beside merely reading the file."""

import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmark.measure import run, seconds_of
from benchmark.osm.routes import LatLon

ROUTINO_DATA = Path("/usr/share/routino")


@dataclass(frozen=True)
class Times:
    roadstar: float
    routino: float
    osmium: float


def seconds(*commands: list[str]) -> float:
    return sum(seconds_of(partial(run, *command)) for command in commands)


def routino_seconds(extract: Path, start: LatLon, end: LatLon) -> float:
    points = [f"--lat1={start[0]}", f"--lon1={start[1]}", f"--lat2={end[0]}", f"--lon2={end[1]}"]
    with tempfile.TemporaryDirectory() as folder:
        return seconds(
            ["planetsplitter", f"--dir={folder}", f"--tagging={ROUTINO_DATA / 'tagging.xml'}", str(extract)],
            [
                "routino-router",
                f"--dir={folder}",
                "--profile=motorcar",
                "--quickest",
                "--output-none",
                *points,
            ],
        )


def first_route(program: Path, extract: Path, start: LatLon, end: LatLon, runs: int) -> Times:
    """The best of several runs, taken in turns so that a busy machine slows all three alike."""
    places = [f"{lat},{lon}" for lat, lon in (start, end)]
    rounds = [
        (
            seconds([str(program), "route", *places, "--map", str(extract)]),
            routino_seconds(extract, start, end),
            seconds(["osmium", "fileinfo", "-e", str(extract)]),
        )
        for _ in range(runs)
    ]
    return Times(*map(min, zip(*rounds, strict=True)))
