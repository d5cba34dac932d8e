"""Times the Python package beside NetworkX and pandana on a DIMACS graph, and prints a Markdown table.

    PYTHONPATH=build/python /usr/bin/python3 tools/benchmark/python/run.py NY.gr.gz NY.co.gz

It needs micromamba: the peers come from conda-forge, into build/benchmark-python. Every answer must equal
the peer's.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import roadstar
from jobs import BATCH_PAIRS, MATRIX_SIDE, ROUNDS, SINGLE_PAIRS, Timing, timed

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE.parents[2] / "build" / "benchmark-python"

# Each job's title, and the number that its time is divided by.
JOBS = {
    "route": ("`route` with its nodes, no index", SINGLE_PAIRS),
    "index": ("building the index", 1),
    "routes": (f"`routes`, per pair of {BATCH_PAIRS:,}", BATCH_PAIRS),
    "matrix": (f"`matrix`, {MATRIX_SIDE} x {MATRIX_SIDE}", 1),
}


def time_peers(files: list[str], pairs: Any) -> Any:
    if not ENVIRONMENT.exists():
        create = ["micromamba", "create", "-q", "-y", "--override-channels", "-c", "conda-forge"]
        packages = ["python=3.12", "networkx", "pandana", "pandas"]
        subprocess.run([*create, "-p", ENVIRONMENT, *packages], check=True, stdout=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        exchange = Path(folder) / "exchange.json"
        exchange.write_text(json.dumps(pairs.tolist()))
        python = ENVIRONMENT / "bin" / "python"
        subprocess.run([python, HERE / "peers.py", *files, exchange], check=True, stdout=sys.stderr)
        return json.loads(exchange.read_text())


def time_roadstar(roads: Any, pairs: Any) -> dict[str, Timing]:
    def singles() -> list[float]:
        routes = [roads.route(start, end) for start, end in pairs.T[:SINGLE_PAIRS].tolist()]
        return [route.cost for route in routes if route.nodes]

    return {
        "route": timed(singles, ROUNDS),
        "index": timed(roads.build_index),
        "routes": timed(lambda: roads.routes(*pairs), ROUNDS),
        "matrix": timed(lambda: roads.matrix(*pairs[:, :MATRIX_SIDE]), ROUNDS),
    }


def time_text(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs=2, metavar="FILE", help="the arcs (.gr.gz), then the nodes (.co.gz)")
    files = parser.parse_args().files
    roads = roadstar.load(files)
    pairs = np.random.default_rng(1).choice(roads.nodes, (2, BATCH_PAIRS))
    peers = time_peers(files, pairs)
    ours = time_roadstar(roads, pairs)

    print("| job | peer | peer's time | roadstar | faster by |\n| --- | --- | --- | --- | --- |")
    for job, peer, (their_time, their_answer) in peers:
        our_time, our_answer = ours[job]
        if not np.array_equal(np.ravel(their_answer), np.ravel(our_answer)):
            sys.exit(f"{job}: roadstar and {peer} disagree")
        title, count = JOBS[job]
        times = f"{time_text(their_time / count)} | {time_text(our_time / count)}"
        print(f"| {title} | {peer} | {times} | {their_time / our_time:.1f}x |")
    print(f"\nRandom pairs. Indexes and batches may use {len(os.sched_getaffinity(0))} cores.")


if __name__ == "__main__":
    main()
