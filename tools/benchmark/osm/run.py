"""Measures roadstar on OpenStreetMap extracts and prints Markdown tables.

It needs Debian's osmium-tool, and routino for the speed table. The exit status is 1 if a route is
illegal, or the agreement with OSRM or the reach of addresses falls short, and 77 if the extracts are missing.
"""

import argparse
import sys
from pathlib import Path

from benchmark.measure import SAMPLES, print_head, print_row, shown
from benchmark.osm.addresses import addresses, failed_trips
from benchmark.osm.agreement import agreement
from benchmark.osm.first_route import first_route
from benchmark.osm.legality import legality

DATA = SAMPLES / "osm"
TRIPS = {
    "malta.osm.pbf": ((35.8959, 14.5089), (35.8838, 14.4034)),
    "milan.osm.pbf": ((45.4841, 9.2029), (45.4524, 9.1291)),
    "porto.osm.pbf": ((41.1488, -8.5860), (41.1731, -8.6880)),
}
CENTRES = {"liechtenstein.osm.pbf": (47.1655, 9.5095), "malta.osm.pbf": (35.8922, 14.5047)}
PROFILES = ("car", "bike", "foot")
RESTRICTED = ("milan.osm.pbf", "portland.osm.pbf", "moscow.osm.gz")


def speed_table(program: Path, data: Path) -> bool:
    columns = ("roadstar", "Routino", "`osmium fileinfo -e`", "Routino / roadstar", "roadstar / osmium")
    print_head("From the file to the first route", "extract", *columns)
    for name, (start, end) in TRIPS.items():
        times = first_route(program, data / name, start, end, runs=5)
        ratios = (f"{ratio:.1f}" for ratio in (times.routino / times.roadstar, times.roadstar / times.osmium))
        print_row(name, *map(shown, (times.roadstar, times.routino, times.osmium)), *ratios)
    return True


def agreement_table(program: Path, data: Path) -> bool:
    columns = ("pairs", "routed", "distance within 10%", "median duration / OSRM's", "median duration error")
    print_head("Agreement with OSRM", "extract", *columns)
    holds = True
    for answers in sorted((data / "osrm").glob("*.car.csv")):
        name = answers.name.replace(".car.csv", ".osm.pbf")
        result = agreement(program, data / name, answers)
        durations = f"{result.median_duration_ratio:.2f}", f"{result.median_duration_error:.1%}"
        print_row(name, result.pairs, result.routed, result.close, *durations)
        holds = holds and result.holds()
    return holds


def legality_table(program: Path, data: Path) -> bool:
    print_head("One-way streets and turn restrictions", "extract", "restrictions", "routes checked", "faults")
    holds = True
    for name in RESTRICTED:
        result = legality(program, data / name)
        print_row(name, result.restrictions, result.routes, len(result.faults))
        sys.stderr.writelines(f"{name}: {fault}\n" for fault in result.faults)
        holds = holds and result.routes > 0 and not result.faults
    return holds


def addresses_table(program: Path, data: Path) -> bool:
    print_head("Trips to and from addresses that get no route", "extract", "trips", *PROFILES)
    holds = True
    for name, centre in CENTRES.items():
        doors = addresses(data / name)
        failed = [failed_trips(program, data / name, doors, centre, profile) for profile in PROFILES]
        print_row(name, 2 * len(doors), *failed)
        holds = holds and max(failed) * 2000 < 2 * len(doors)
    return holds


def main() -> int:
    tables = {
        "speed": speed_table,
        "agreement": agreement_table,
        "legality": legality_table,
        "addresses": addresses_table,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the roadstar binary")
    parser.add_argument("--data", type=Path, default=DATA, help="the folder of extracts")
    parser.add_argument("--only", nargs="+", choices=tables, default=list(tables), help="the tables to print")
    arguments = parser.parse_args()
    if not arguments.data.is_dir():
        print(f"skipped for lack of {arguments.data}", file=sys.stderr)
        return 77
    results = [tables[name](arguments.program.resolve(), arguments.data) for name in arguments.only]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
