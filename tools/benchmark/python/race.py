"""The measurements that run.py starts. Each job's answers must equal the peer's."""

import gc
import os
import sys
import time
from collections.abc import Callable
from typing import Any

import networkx as nx
import numpy as np
import pandana
import pandas as pd
import roadstar

SINGLE_PAIRS = 40
BATCH_PAIRS = 100_000
MATRIX_SIDE = 500
ROUNDS = 3


def timed(job: Callable[[], Any], rounds: int = 1) -> tuple[float, Any]:
    """The best time of some rounds, and the answer."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        answer = job()
        times.append(time.perf_counter() - start)
    return min(times), answer


def race(job: str, peer: str, theirs: tuple[float, Any], ours: tuple[float, Any], count: int = 1) -> str:
    if not np.array_equal(np.ravel(theirs[1]), np.ravel(ours[1])):
        sys.exit(f"{job}: roadstar and {peer} disagree")
    return row(job, peer, theirs[0] / count, ours[0] / count)


def row(job: str, peer: str, theirs: float, ours: float) -> str:
    def text(seconds: float) -> str:
        scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
        return f"{seconds * scale:.3g} {unit}"

    return f"| {job} | {peer} | {text(theirs)} | {text(ours)} | {theirs / ours:.1f}x |"


def against_networkx(roads: roadstar.Map, arcs: Any, pairs: list[list[int]]) -> list[str]:
    graph = nx.from_pandas_edgelist(arcs, "from", "to", "weight", create_using=nx.DiGraph)
    gc.freeze()  # so that no one pays for collections that walk the graph

    def our_routes() -> list[float]:
        routes = [roads.route(start, end) for start, end in pairs]
        return [route.cost for route in routes if route.nodes]

    ours = timed(our_routes, ROUNDS)
    peers: dict[str, Callable[[int, int], Any]] = {
        "single_source_dijkstra": lambda start, end: nx.single_source_dijkstra(graph, start, end),
        "bidirectional_dijkstra": lambda start, end: nx.bidirectional_dijkstra(graph, start, end),
    }
    rows = []
    for name, search in peers.items():
        theirs = timed(lambda: [search(start, end)[0] for start, end in pairs])  # noqa: B023
        rows.append(
            race("`route`, no index", f"NetworkX {nx.__version__} `{name}`", theirs, ours, len(pairs))
        )
    return rows


def against_pandana(roads: roadstar.Map, arcs: Any, nodes: Any, starts: Any, ends: Any) -> list[str]:
    peer = f"pandana {pandana.__version__}"
    their_build, network = timed(
        lambda: pandana.Network(
            nodes["x"], nodes["y"], arcs["from"], arcs["to"], arcs[["weight"]], twoway=False
        )
    )
    our_build, _ = timed(roads.build_index)
    origins, destinations = starts[:MATRIX_SIDE], ends[:MATRIX_SIDE]
    # pandana has no matrix call, so it is given every pair.
    every_pair = np.repeat(origins, MATRIX_SIDE), np.tile(destinations, MATRIX_SIDE)
    return [
        row("building the index", peer, their_build, our_build),
        race(
            f"`routes`, per pair of {BATCH_PAIRS:,}",
            peer,
            timed(lambda: network.shortest_path_lengths(starts, ends), ROUNDS),
            timed(lambda: roads.routes(starts, ends), ROUNDS),
            BATCH_PAIRS,
        ),
        race(
            f"`matrix`, {MATRIX_SIDE} x {MATRIX_SIDE}",
            peer,
            timed(lambda: network.shortest_path_lengths(*every_pair)),
            timed(lambda: roads.matrix(origins, destinations), ROUNDS),
        ),
    ]


def read_lines(path: str, kind: str, names: list[str]) -> Any:
    lines = pd.read_csv(path, sep=" ", comment="c", names=["kind", *names], usecols=range(4), dtype=str)
    return lines.loc[lines["kind"] == kind, names].astype(np.int64)


def main(graph: str, coordinates: str) -> None:
    # pandana prints its progress to the standard output, which is kept for the table.
    table = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    roads = roadstar.load([graph, coordinates])
    arcs = read_lines(graph, "a", ["from", "to", "weight"]).groupby(["from", "to"], as_index=False).min()
    nodes = read_lines(coordinates, "v", ["id", "x", "y"]).set_index("id") / 1e6
    starts, ends = np.random.default_rng(1).choice(roads.nodes, (2, BATCH_PAIRS))
    rows = against_networkx(roads, arcs, np.column_stack([starts, ends])[:SINGLE_PAIRS].tolist())
    rows += against_pandana(roads, arcs, nodes, starts, ends)
    with table:
        print(
            "| job | peer | peer's time | roadstar | faster by |\n| --- | --- | --- | --- | --- |", file=table
        )
        print(*rows, sep="\n", file=table)
        print(f"\nRandom pairs. Indexes and batches use {len(os.sched_getaffinity(0))} cores.", file=table)


if __name__ == "__main__":
    main(*sys.argv[1:])
