"""Prints the cost of one route, as a NetworkX user would find it: networkx_peer.py FILE FROM TO."""

import csv
import importlib
import sys
from pathlib import Path


def main(path: str, start: str, goal: str) -> None:
    # NetworkX lives in the benchmark's own environment, where the type checker does not look.
    networkx = importlib.import_module("networkx")
    if path.endswith(".graphml"):
        graph = networkx.read_graphml(path)
        for _, _, edge in graph.edges(data=True):
            edge["length"] = float(edge["length"])
    else:
        graph = networkx.Graph()
        with Path(path).open(newline="") as file:
            rows = csv.reader(file)
            next(rows)
            graph.add_weighted_edges_from(((a, b, float(length)) for a, b, length in rows), weight="length")
    print(networkx.shortest_path_length(graph, start, goal, weight="length"))


if __name__ == "__main__":
    main(*sys.argv[1:])
