"""Times whole roadstar commands, and prints Markdown tables."""

import argparse
import random
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import print_head, print_row, seconds_of, shown, time_and_memory
from tiles import tile
from tours import tours_table

DIMACS = Path(__file__).resolve().parents[4] / "shared" / "data" / "dimacs"
NEW_YORK = [DIMACS / "USA-road-d.NY.gr.gz", DIMACS / "USA-road-d.NY.co.gz"]


class Compiled:
    """A compiled map, and random nodes of the part that holds its first node."""

    def __init__(self, program: Path, path: Path) -> None:
        self.program, self.path = program, path
        everything = self.command("reach", 1, "--within", 1e15, "--format", "csv")
        lines = subprocess.run(list(map(str, everything)), capture_output=True, check=True).stdout.split()
        self.nodes = [line.split(b",")[0].decode() for line in lines[1:]]

    def command(self, *words: object) -> list[object]:
        return [self.program, *words, "--map", self.path]

    def sample(self, count: int) -> list[str]:
        return random.Random(1).choices(self.nodes, k=count)

    def table(self, header: str, count: int) -> Path:
        width = len(header.split(","))
        cells = self.sample(count * width)
        rows = (",".join(cells[i : i + width]) for i in range(0, len(cells), width))
        path = self.path.with_suffix(".csv")
        path.write_text("\n".join([header, *rows, ""]))
        return path

    def per_pair(self, count: int, *options: object) -> str:
        """The time that each further pair adds, which leaves out opening the map."""
        few, many = (
            seconds_of(*self.command("route", "--pairs", self.table("from,to", size), *options))
            for size in (count // 10, count + count // 10)
        )
        return shown((many - few) / count)


def time_map(program: Path, work: Path, files: list[Path], searches: int) -> dict[str, str]:
    source = [word for file in files for word in ("--map", file)]
    path = work / "map.roadstar"
    jobs = {"load, and a first route": time_and_memory(program, "route", 1, 2, *source)}
    jobs["`build`"] = time_and_memory(program, "build", *source, "--output", path)
    jobs["compiled file"] = f"{path.stat().st_size / 1e6:.0f} MB"
    built = Compiled(program, path)
    for algorithm, count in (("ucs", searches), ("astar", 2 * searches), ("hierarchy", 200_000)):
        times = (built.per_pair(count, "--algorithm", algorithm, "--threads", n) for n in (1, 2))
        jobs[f"`--pairs`, `{algorithm}`: one thread; two"] = "; ".join(times)
    jobs["`--pairs --paths`, one thread"] = built.per_pair(20_000, "--paths", "--threads", 1)
    ends = built.sample(2)
    commands = {
        "`route`": ("route", *ends),
        "`route`, JSON": ("route", *ends, "--format", "json"),
        "`route`, SVG": ("route", *ends, "--format", "svg"),
        "`route --alternatives 2`": ("route", *ends, "--alternatives", 2),
        "`matrix`, 1,000 x 1,000, one thread": (
            "matrix",
            "--from",
            built.table("place", 1000),
            "--threads",
            1,
        ),
        "`reach --within 200000`, GeoJSON": ("reach", ends[0], "--within", 200_000, "--format", "geojson"),
        "`tour`, 100 stops": ("tour", *built.sample(100)),
    }
    for job, words in commands.items():
        jobs[job] = shown(seconds_of(*built.command(*words), runs=21 if job == "`route`" else 3))
    return jobs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--maps", nargs="*", default=["distance", "time", "highways", "continent"])
    parser.add_argument("--tsplib", type=Path, help="a folder of TSPLIB instances, for the table of tours")
    arguments = parser.parse_args()
    program = arguments.program

    print_head("Start-up", "command", "time")
    for command in (["--version"], ["route", "Paris", "Berlin"]):
        print_row(f"`{' '.join(command)}`", shown(seconds_of(program, *command, runs=51)))

    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        maps: dict[str, Callable[[], tuple[list[Path], int]]] = {
            "distance": lambda: (NEW_YORK, 400),
            "time": lambda: ([DIMACS / "USA-road-t.NY.gr.gz", NEW_YORK[1]], 400),
            "highways": lambda: ([DIMACS / "TM-world.gr.gz", DIMACS / "TM-world.co.gz"], 200),
            "continent": lambda: (
                tile(NEW_YORK[0], NEW_YORK[1], 8, 5, work / "tiled"),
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
