"""Asks roadstar for many routes at once."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

LatLon = tuple[float, float]


@dataclass(frozen=True)
class Route:
    metres: float
    seconds: float
    line: list[LatLon]


def ask(program: Path, extract: Path, pairs: Sequence[tuple[LatLon, LatLon]], *options: str) -> bytes:
    rows = "".join(f"{a[0]:.7f},{a[1]:.7f},{b[0]:.7f},{b[1]:.7f}\n" for a, b in pairs)
    with tempfile.NamedTemporaryFile("w", suffix=".csv") as file:
        file.write("from_lat,from_lon,to_lat,to_lon\n" + rows)
        file.flush()
        command = [str(program), "route", "--pairs", file.name, "--map", str(extract), *options]
        # A point that is far from every road fails its own row, and the others are still answered.
        finished = subprocess.run(command, check=False, capture_output=True)
        if not finished.stdout:
            finished.check_returncode()
        return finished.stdout


def routes(
    program: Path, extract: Path, pairs: Sequence[tuple[LatLon, LatLon]], cost: str = "time"
) -> list[Route | None]:
    """The route by car for each pair, or None where there is none."""
    answer = ask(program, extract, pairs, "--cost", cost, "--format", "geojson")
    return [
        Route(
            feature["properties"]["distance"],
            feature["properties"]["duration"],
            [(lat, lon) for lon, lat in feature["geometry"]["coordinates"]],
        )
        if feature["properties"]["found"]
        else None
        for feature in json.loads(answer)["features"]
    ]
