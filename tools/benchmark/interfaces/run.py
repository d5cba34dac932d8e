"""Times every job through the command line, the server and Python, on maps of growing size."""

import argparse
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmark.interfaces.jobs import Jobs, Questions, command_jobs, http_jobs, python_jobs
from benchmark.interfaces.tiles import tile_dimacs, tile_streets
from benchmark.measure import SAMPLES, print_head, print_row, run, shown, usage_of, usual_seconds_of
from benchmark.server import serving

DIMACS, STREETS = SAMPLES / "dimacs", SAMPLES / "osm"
NEW_YORK = DIMACS / "USA-road-d.NY.gr.gz", DIMACS / "USA-road-d.NY.co.gz"
RHEIN_NECKAR = STREETS / "rhein-neckar.osm.pbf"

# Each gives the map's files, and may write them under the name that it is given.
MAPS: dict[str, Callable[[Path], list[Path]]] = {
    "Baltimore": lambda _: [STREETS / "baltimore.osm.pbf"],
    "Rhein-Neckar": lambda _: [RHEIN_NECKAR],
    "tenfold": lambda stem: tile_streets(RHEIN_NECKAR, 5, 2, stem),
    "highways": lambda _: [DIMACS / "TM-world.gr.gz", DIMACS / "TM-world.co.gz"],
    "continent": lambda stem: tile_dimacs(*NEW_YORK, 8, 5, stem),
}

Column = dict[tuple[str, str], str]  # by interface and job


def timed(interface: str, jobs: Jobs) -> Column:
    return {(interface, name): shown(usual_seconds_of(job)) for name, job in jobs.items()}


def time_queries(program: Path, path: Path, work: Path) -> Column:
    asked = Questions(path)
    column = timed("Command line", command_jobs(program, asked, work))
    start = time.perf_counter()
    with serving(program, path) as (address, _):
        column["HTTP", "start"] = shown(time.perf_counter() - start)
        column |= timed("HTTP", http_jobs(address, asked))
    return column | timed("Python", python_jobs(asked))


def time_map(program: Path, files: list[Path], work: Path) -> Column:
    source = [word for file in files for word in ("--map", file)]
    path = work / "map.roadstar"
    build = usage_of(program, "build", *source, "--output", path)
    node = f"id:{Questions(path).roads.nodes[0]}"
    column = {
        ("From the map's own files", "load, and a route"): str(
            usage_of(program, "route", node, node, *source)
        ),
        ("From the map's own files", "`build`"): str(build),
        ("From the map's own files", "compiled file"): f"{path.stat().st_size / 1e6:.0f} MB",
    }
    return column | time_queries(program, path, work)


def print_tables(columns: dict[str, Column]) -> None:
    tables: dict[str, list[str]] = defaultdict(list)
    for interface, job in next(iter(columns.values())):
        tables[interface].append(job)
    for interface, jobs in tables.items():
        print_head(interface, "job", *columns)
        for job in jobs:
            print_row(job, *(column[interface, job] for column in columns.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--maps", nargs="+", choices=MAPS, default=list(MAPS))
    parser.add_argument("--compiled", nargs="+", type=Path, help="compiled maps to time instead")
    options = parser.parse_args()
    program = options.program

    print_head("Start-up", "command", "time")
    for words in ("--version", "route Paris Berlin"):
        print_row(f"`{words}`", shown(usual_seconds_of(partial(run, program, *words.split()))))
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        if options.compiled:
            print_tables({path.stem: time_queries(program, path, work) for path in options.compiled})
        else:
            print_tables({name: time_map(program, MAPS[name](work / "tiled"), work) for name in options.maps})


if __name__ == "__main__":
    main()
