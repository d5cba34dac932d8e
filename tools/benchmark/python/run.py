"""Times the Python package beside NetworkX and pandana on New York, and prints a Markdown table.

It needs micromamba: the peers come from conda-forge, into build/benchmark-python. Every answer must equal
the peer's.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import roadstar

from benchmark.measure import BUILD, SAMPLES, print_head, print_row, shown
from benchmark.python.jobs import BATCH_PAIRS, MATRIX_SIDE, ROUNDS, SINGLE_PAIRS, Timing, timed

ENVIRONMENT = BUILD / "benchmark-python"
NEW_YORK = [str(SAMPLES / "dimacs" / f"USA-road-d.NY.{part}.gz") for part in ("gr", "co")]

# Each job's title, and the number that its time is divided by.
JOBS = {
    "route": ("`route` with its nodes, no index", SINGLE_PAIRS),
    "index": ("building the index", 1),
    "routes": (f"`routes`, per pair of {BATCH_PAIRS:,}", BATCH_PAIRS),
    "matrix": (f"`matrix`, {MATRIX_SIDE} x {MATRIX_SIDE}", 1),
}


def time_peers(pairs: Any) -> Any:
    if not ENVIRONMENT.exists():
        create = ["micromamba", "create", "-q", "-y", "--override-channels", "-c", "conda-forge"]
        packages = ["python=3.12", "networkx", "pandana", "pandas"]
        subprocess.run([*create, "-p", ENVIRONMENT, *packages], check=True, stdout=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        exchange = Path(folder) / "exchange.json"
        exchange.write_text(json.dumps(pairs.tolist()))
        peers = [str(ENVIRONMENT / "bin" / "python"), "-m", "benchmark.python.peers"]
        subprocess.run([*peers, *NEW_YORK, exchange], check=True, stdout=sys.stderr)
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


def main() -> None:
    roads = roadstar.load(NEW_YORK)
    pairs = np.random.default_rng(1).choice(roads.nodes, (2, BATCH_PAIRS))
    peers = time_peers(pairs)
    ours = time_roadstar(roads, pairs)

    print_head("Python", "job", "peer", "the peer's", "roadstar", "ratio")
    for job, peer, (their_time, their_answer) in peers:
        our_time, our_answer = ours[job]
        if not np.array_equal(np.ravel(their_answer), np.ravel(our_answer)):
            sys.exit(f"{job}: roadstar and {peer} disagree")
        title, count = JOBS[job]
        print_row(
            title, peer, shown(their_time / count), shown(our_time / count), f"{their_time / our_time:.1f}x"
        )
    print(f"\nRandom pairs. Indexes and batches may use {len(os.sched_getaffinity(0))} cores.")


if __name__ == "__main__":
    main()
