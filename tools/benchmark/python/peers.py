"""Times NetworkX and pandana for run.py, in their own environment."""

import gc
import json
import sys
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
import pandana
import pandas as pd

from benchmark.python.jobs import MATRIX_SIDE, ROUNDS, SINGLE_PAIRS, Timing, timed

Result = tuple[str, str, Timing]  # the job, the peer, and how it did


def time_networkx(arcs: Any, starts: list[int], ends: list[int]) -> list[Result]:
    graph = nx.from_pandas_edgelist(arcs, "from", "to", "weight", create_using=nx.DiGraph)
    gc.freeze()  # so that the searches don't pay for collections that walk the graph
    pairs = list(zip(starts, ends, strict=True))[:SINGLE_PAIRS]

    def result(search: Any) -> Result:
        peer = f"NetworkX {nx.__version__} `{search.__name__}`"
        return "route", peer, timed(lambda: [search(graph, start, end)[0] for start, end in pairs])

    return [result(nx.single_source_dijkstra), result(nx.bidirectional_dijkstra)]


def time_pandana(arcs: Any, nodes: Any, starts: list[int], ends: list[int]) -> list[Result]:
    peer = f"pandana {pandana.__version__}"
    columns = nodes["x"], nodes["y"], arcs["from"], arcs["to"], arcs[["weight"]]
    seconds, network = timed(lambda: pandana.Network(*columns, twoway=False))
    pairs = np.array([starts, ends])
    # pandana has no matrix call, so it is given every pair.
    cells = np.repeat(starts[:MATRIX_SIDE], MATRIX_SIDE), np.tile(ends[:MATRIX_SIDE], MATRIX_SIDE)
    return [
        ("index", peer, (seconds, None)),
        ("routes", peer, timed(lambda: network.shortest_path_lengths(*pairs), ROUNDS)),
        ("matrix", peer, timed(lambda: network.shortest_path_lengths(*cells))),
    ]


def read_lines(path: str, kind: str, names: list[str]) -> Any:
    lines = pd.read_csv(path, sep=" ", comment="c", names=["kind", *names], usecols=range(4), dtype=str)
    return lines.loc[lines["kind"] == kind, names].astype(np.int64)


def main(graph: str, coordinates: str, exchange: str) -> None:
    starts, ends = json.loads(Path(exchange).read_text())
    arcs = read_lines(graph, "a", ["from", "to", "weight"]).groupby(["from", "to"], as_index=False).min()
    nodes = read_lines(coordinates, "v", ["id", "x", "y"]).set_index("id") / 1e6
    results = time_networkx(arcs, starts, ends) + time_pandana(arcs, nodes, starts, ends)
    Path(exchange).write_text(json.dumps(results))


if __name__ == "__main__":
    main(*sys.argv[1:])
