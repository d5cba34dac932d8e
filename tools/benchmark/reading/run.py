"""Times the way from a large file to its first route, beside the usual tool for that file.

The inputs, and the peers that are not installed yet, go into a folder beside the program.
"""

import argparse
import importlib.metadata
import importlib.util
import json
import math
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from benchmark.measure import Usage, print_head, print_row, usage_of
from benchmark.reading import inputs

HERE = Path(__file__).resolve().parent
PATH_FINDER = "geojson-path-finder@2.1.0"


@dataclass
class Case:
    file: str
    side: int  # of the grid, in junctions
    write: Callable[[Path, int], None]


CASES = [
    Case("streets.graphml", 176, inputs.write_graphml),
    Case("edges.csv", 708, inputs.write_csv),
    Case("lines.geojson", 312, inputs.write_geojson),
]


def fastest(command: list[str], repeats: int) -> Usage:
    return min((usage_of(*command) for _ in range(repeats)), key=lambda usage: usage.seconds)


def install_peers(folder: Path) -> None:
    packages = os.environ["PYTHONPATH"] = str(folder / "python")
    sys.path.append(packages)
    if importlib.util.find_spec("networkx") is None:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", packages, "networkx"]
        subprocess.run(pip, check=True, stdout=sys.stderr)
        importlib.invalidate_caches()
    if not (folder / "node_modules").exists():
        npm = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(folder), PATH_FINDER]
        subprocess.run(npm, check=True, stdout=sys.stderr)


def compare(case: Case, program: str, folder: Path, scale: float, repeats: int) -> None:
    side = round(case.side * math.sqrt(scale))
    path = folder / f"{side}-{case.file}"
    if not path.exists():
        case.write(path.with_suffix(".part"), side)
        path.with_suffix(".part").rename(path)
    corners = (side + 1, side * side - side - 2)
    if path.suffix == ".geojson":
        ends = [f"{lat},{lon}" for lon, lat in (inputs.point(side, node) for node in corners)]
        peer = ["node", "--max-old-space-size=8000", str(HERE / "path_finder_peer.mjs"), str(folder)]
        peer_name, tolerance = PATH_FINDER, 0.006  # it measures on a sphere
    else:
        ends = [str(node) for node in corners]
        peer = [sys.executable, str(HERE / "networkx_peer.py")]
        peer_name, tolerance = f"NetworkX {importlib.metadata.version('networkx')}", 1e-9

    ours = fastest([program, "route", *ends, "--map", str(path), "--format", "json"], repeats)
    theirs = fastest([*peer, str(path), *ends], repeats)
    if not math.isclose(json.loads(ours.output)["cost"], float(theirs.output), rel_tol=tolerance):
        sys.exit(f"the costs differ on {path}")
    size = f"{path.stat().st_size / 1e6:.0f} MB"
    print_row(case.file, size, ours, peer_name, theirs, f"{theirs.seconds / ours.seconds:.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", type=Path)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of the inputs")
    parser.add_argument("--repeats", type=int, default=3, help="each side's best of this many runs counts")
    options = parser.parse_args()
    program = options.program.resolve()
    folder = program.parent / "reading-benchmark"
    folder.mkdir(exist_ok=True)
    install_peers(folder)
    print_head("From a file to the first route", "input", "size", "roadstar", "peer", "the peer's", "ratio")
    for case in CASES:
        compare(case, str(program), folder, options.scale, options.repeats)


if __name__ == "__main__":
    main()
