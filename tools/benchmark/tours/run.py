"""Tours of TSPLIB instances, beside their known optima."""

import argparse
import json
import math
import tempfile
from pathlib import Path

from benchmark.measure import print_head, print_row, shown, usage_of

OPTIMA = {
    "berlin52.tsp": 7542, "st70.tsp": 675, "pr76.tsp": 108159, "kroA100.tsp": 21282, "eil101.tsp": 629,
    "bier127.tsp": 118282, "pr136.tsp": 96772, "pr144.tsp": 58537, "ch150.tsp": 6528, "pr152.tsp": 73682,
    "u159.tsp": 42080, "rat195.tsp": 2323, "d198.tsp": 15780, "kroA200.tsp": 29368, "kroB200.tsp": 29437,
    "br17.atsp": 39, "ftv33.atsp": 1286, "p43.atsp": 5620, "ry48p.atsp": 14422, "ft53.atsp": 6905,
    "ftv64.atsp": 1839, "ft70.atsp": 38673, "ftv70.atsp": 1950, "kro124p.atsp": 36230, "ftv170.atsp": 2755,
}  # fmt: skip


def read_costs(path: Path) -> list[list[int]]:
    """Instances with EUC_2D points or a FULL_MATRIX."""
    head, body = path.read_text().split("_SECTION")
    numbers = [float(word) for word in body.split() if word != "EOF"]
    if "EUC_2D" in head:
        points = list(zip(numbers[1::3], numbers[2::3], strict=True))
        return [[int(math.dist(a, b) + 0.5) for b in points] for a in points]
    size = math.isqrt(len(numbers))
    return [list(map(int, numbers[size * row : size * (row + 1)])) for row in range(size)]


def tours_table(program: Path, folder: Path, work: Path) -> None:
    print_head("Tours", "instance", "above the optimum", "time")
    for name, optimum in OPTIMA.items():
        costs = read_costs(folder / name)
        stops = range(len(costs))
        # A charge on every road keeps a way through a third stop from being cheaper than the direct one.
        charge = max(costs[a][b] for a in stops for b in stops if a != b)
        roads = (f"{a},{b},{costs[a][b] + charge}\n" for a in stops for b in stops if a != b)
        (work / "tour.csv").write_text("from,to,cost\n" + "".join(roads))
        ran = usage_of(program, "tour", *stops, "--map", work / "tour.csv", "--directed", "--format", "json")
        cost = json.loads(ran.output)["cost"] - charge * len(costs)
        print_row(name, f"{cost / optimum - 1:.2%}", shown(ran.seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("tsplib", type=Path, help="a folder of TSPLIB instances")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        tours_table(options.program, options.tsplib, Path(work))


if __name__ == "__main__":
    main()
