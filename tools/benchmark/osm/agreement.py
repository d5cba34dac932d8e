"""Compares routes by car with OSRM's recorded answers."""

import csv
import statistics
from dataclasses import dataclass
from pathlib import Path

from benchmark.osm.routes import routes


@dataclass(frozen=True)
class Agreement:
    pairs: int
    routed: int
    close: int  # distances within 10%
    median_duration_ratio: float
    median_duration_error: float

    def holds(self) -> bool:
        return (
            self.routed == self.pairs
            and self.close >= 0.85 * self.pairs
            and self.median_duration_error <= 0.15
        )


def agreement(program: Path, extract: Path, answers: Path) -> Agreement:
    with answers.open(newline="") as file:
        rows = [{key: float(value) for key, value in row.items()} for row in csv.DictReader(file)]
    pairs = [((row["from_lat"], row["from_lon"]), (row["to_lat"], row["to_lon"])) for row in rows]
    found = [(row, route) for row, route in zip(rows, routes(program, extract, pairs), strict=True) if route]
    ratios = [route.seconds / row["duration_s"] for row, route in found]
    return Agreement(
        pairs=len(rows),
        routed=len(found),
        close=sum(abs(route.metres / row["distance_m"] - 1) <= 0.1 for row, route in found),
        median_duration_ratio=statistics.median(ratios),
        median_duration_error=statistics.median(abs(ratio - 1) for ratio in ratios),
    )
