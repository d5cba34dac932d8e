"""Compares the built-in world map with a yardstick of real road distances and driving times."""

import argparse
import csv
import gzip
import io
import subprocess
from pathlib import Path
from statistics import median

TOWNS = Path(__file__).parents[4] / "shared/data/towns"
SHORT_TRIP_KM = 300
Row = dict[str, str]


def answers(command: list[str], trips: list[Row], cost: str) -> list[Row]:
    """Asks by name, region and country, as a user would."""
    with (TOWNS / "world-nodes.csv").open(encoding="utf-8") as lines:
        towns = {row["id"]: row for row in csv.DictReader(lines)}
    pairs = io.StringIO()
    writer = csv.writer(pairs)
    writer.writerow(["from", "to"])
    for trip in trips:
        ends = towns[trip["from_id"]], towns[trip["to_id"]]
        writer.writerow(", ".join(filter(None, [end["name"], end["region"], end["country"]])) for end in ends)
    result = subprocess.run(
        [*command, "--cost", cost], input=pairs.getvalue(), capture_output=True, text=True, check=False
    )
    return list(csv.DictReader(io.StringIO(result.stdout)))


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "-"


def table_row(title: str, results: list[tuple[Row, Row, Row]]) -> str:
    found = [(float(trip["km"]), float(best["cost"])) for trip, best, _ in results if best["cost"]]
    short = [ours / real for real, ours in found if real <= SHORT_TRIP_KM]
    times = [
        float(fastest["cost"]) / float(trip["minutes"])
        for trip, _, fastest in results
        if trip["minutes"] and fastest["cost"]
    ]
    cells = [
        title,
        f"{len(results):,}",
        share(len(found), len(results)),
        share(sum(abs(ours / real - 1) <= 0.1 for real, ours in found), len(results)),
        f"{median(ours / real for real, ours in found):.3f}",
        share(sum(ratio > 1.25 for ratio in short), len(short)),
        f"{median(times):.3f}" if times else "-",
    ]
    return "| " + " | ".join(cells) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--map", default="world")
    parser.add_argument("--rows", choices=["held-out", "development", "all"], default="held-out")
    arguments = parser.parse_args()
    with gzip.open(TOWNS / "road-distances.csv.gz", "rt", encoding="utf-8") as lines:
        trips = list(csv.DictReader(lines))
    trips = {"development": trips[::2], "held-out": trips[1::2], "all": trips}[arguments.rows]
    command = [arguments.program, "route", "--pairs", "-", "--map", arguments.map]
    results = list(zip(trips, *(answers(command, trips, cost) for cost in ("cost", "time")), strict=True))
    print(
        "| yardstick | pairs | answered | within 10% | median length | short trips too long | median time |"
    )
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for source in sorted({trip["source"] for trip in trips}):
        print(table_row(source, [result for result in results if result[0]["source"] == source]))
    print(table_row("all", results))


if __name__ == "__main__":
    main()
