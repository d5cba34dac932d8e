"""The detailed road network on which distances are measured."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from scipy.sparse import csr_matrix


@dataclass(frozen=True)
class Node:
    names: tuple[str, ...]  # Empty for a junction.
    lat: float
    lon: float
    population: int


@dataclass(frozen=True)
class Road:
    start: int
    end: int
    km: float
    ferry: bool


@dataclass(frozen=True)
class Network:
    nodes: list[Node]
    roads: list[Road]


def read_network(nodes_file: Path, roads_file: Path) -> Network:
    with nodes_file.open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines))
    index = {row["id"]: number for number, row in enumerate(rows)}
    nodes = [
        Node(
            names=tuple(filter(None, [row["name"], *row["aliases"].split("|")])),
            lat=float(row["lat"]),
            lon=float(row["lon"]),
            population=int(row["population"] or 0),
        )
        for row in rows
    ]
    with roads_file.open(encoding="utf-8", newline="") as lines:
        roads = [
            Road(index[row["from"]], index[row["to"]], float(row["km"]), row["kind"] == "ferry")
            for row in csv.DictReader(lines)
        ]
    return Network(nodes, roads)


def neighbours(size: int, roads: Iterable[Road]) -> list[dict[int, float]]:
    """For each node, the length of the shortest road to each of its neighbours."""
    lengths: list[dict[int, float]] = [{} for _ in range(size)]
    for road in roads:
        if road.start != road.end:
            km = min(road.km, lengths[road.start].get(road.end, road.km))
            lengths[road.start][road.end] = lengths[road.end][road.start] = km
    return lengths


def as_matrix(lengths: list[dict[int, float]]) -> csr_matrix:
    arcs = [(km, node, other) for node, around in enumerate(lengths) for other, km in around.items()]
    kms, starts, ends = zip(*arcs, strict=True) if arcs else ((), (), ())
    return csr_matrix((kms, (starts, ends)), shape=(len(lengths), len(lengths)))
