"""Times whole roadstar commands, and prints Markdown tables."""

import argparse
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import measure, print_head, print_row
from tiles import tile
from tours import tours_table

DIMACS = Path(__file__).resolve().parents[4] / "shared" / "data" / "dimacs"
NEW_YORK = [DIMACS / "USA-road-d.NY.gr.gz", DIMACS / "USA-road-d.NY.co.gz"]
NEW_YORK_NODES = 264_346


def write_ids(path: Path, header: str, count: int, nodes: int) -> Path:
    generator = random.Random(1)
    rows = (",".join(str(generator.randint(1, nodes)) for _ in header.split(",")) for _ in range(count))
    path.write_text("\n".join([header, *rows, ""]))
    return path


def per_pair(program: Path, work: Path, nodes: int, count: int, *options: object) -> str:
    """The time that each further pair adds, which leaves out opening the map."""
    few, many = (
        measure(program, "route", "--pairs", write_ids(work / "pairs.csv", "from,to", size, nodes), *options)
        for size in (count // 10, count + count // 10)
    )
    seconds = (many.seconds - few.seconds) / count
    return f"{1e3 * seconds:.2f} ms" if seconds > 1e-4 else f"{1e6 * seconds:.1f} µs"


def time_map(program: Path, work: Path, files: list[Path], nodes: int, searches: int) -> dict[str, object]:
    source = [word for file in files for word in ("--map", file)]
    built = work / "map.roadstar"
    on_built = ("--map", built)
    jobs: dict[str, object] = {"load, and a first route": measure(program, "route", 1, 2, *source)}
    jobs["`build`"] = measure(program, "build", *source, "--output", built)
    jobs["compiled file"] = f"{built.stat().st_size / 1e6:.0f} MB"
    for algorithm, count in (("ucs", searches), ("astar", 2 * searches), ("hierarchy", 300_000)):
        times = (
            per_pair(program, work, nodes, count, *on_built, "--algorithm", algorithm, "--threads", n)
            for n in (1, 2)
        )
        jobs[f"`--pairs`, `{algorithm}`, one thread; two"] = "; ".join(times)
    jobs["`--pairs --paths`, one thread"] = per_pair(
        program, work, nodes, 30_000, *on_built, "--paths", "--threads", 1
    )
    places = write_ids(work / "places.csv", "place", 1000, nodes)
    jobs["`matrix`, 1,000 x 1,000, one thread"] = measure(
        program, "matrix", "--from", places, *on_built, "--threads", 1
    )
    for form in ("text", "json", "gpx", "svg"):
        jobs[f"`route`, {form}"] = measure(
            program, "route", 1, 100_000, *on_built, "--format", form, runs=3 if form == "svg" else 21
        )
    jobs["`route --alternatives 2`"] = measure(
        program, "route", 1, 100_000, *on_built, "--alternatives", 2, runs=5
    )
    jobs["`reach --within 200000`, GeoJSON"] = measure(
        program, "reach", 1, "--within", 200_000, *on_built, "--format", "geojson"
    )
    jobs["`tour`, 100 stops"] = measure(program, "tour", *range(1, 100_000, 1000), *on_built)
    jobs["`check`"] = measure(program, "check", *on_built)
    return jobs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument(
        "--maps", nargs="*", default=["distance", "time", "highways", "ten"], help="also: continent"
    )
    parser.add_argument("--tsplib", type=Path, help="a folder of TSPLIB instances, for the table of tours")
    arguments = parser.parse_args()
    program = arguments.program

    print_head("Start-up", "command", "time, memory")
    for command in (["--version"], ["route", "Paris", "Berlin"]):
        print_row(f"`{' '.join(command)}`", measure(program, *command, runs=51))

    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        maps: dict[str, Callable[[], tuple[list[Path], int, int]]] = {
            "distance": lambda: (NEW_YORK, NEW_YORK_NODES, 400),
            "time": lambda: ([DIMACS / "USA-road-t.NY.gr.gz", NEW_YORK[1]], NEW_YORK_NODES, 400),
            "highways": lambda: ([DIMACS / "TM-world.gr.gz", DIMACS / "TM-world.co.gz"], 1_045_844, 400),
            "ten": lambda: (tile(NEW_YORK[0], NEW_YORK[1], 5, 2, work / "tiled"), 10 * NEW_YORK_NODES, 40),
            "continent": lambda: (
                tile(NEW_YORK[0], NEW_YORK[1], 8, 5, work / "tiled"),
                40 * NEW_YORK_NODES,
                20,
            ),
        }
        columns = [time_map(program, work, *maps[name]()) for name in arguments.maps]
        if columns:
            print_head("Commands", "job", *arguments.maps)
            for job in columns[0]:
                print_row(job, *(column[job] for column in columns))
        if arguments.tsplib:
            tours_table(program, arguments.tsplib, work)


if __name__ == "__main__":
    main()
