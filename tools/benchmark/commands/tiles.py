"""Tiles a DIMACS graph into a larger, connected one."""

import gzip
import itertools
import math
from pathlib import Path

LINKS_PER_SIDE = 30
TENTHS_OF_A_METRE_PER_MICRODEGREE = 1.12

Numbers = tuple[int, ...]


def rows(path: Path, kind: str) -> list[Numbers]:
    with gzip.open(path, "rt") as lines:
        return [tuple(map(int, line.split()[1:])) for line in lines if line.startswith(kind + " ")]


def facing_pairs(nodes: list[Numbers], axis: int) -> list[tuple[Numbers, Numbers]]:
    """In each of some strips along the axis, the last node and the first."""
    ordered = sorted(nodes, key=lambda node: node[3 - axis])
    size = len(ordered) // LINKS_PER_SIDE
    strips = (ordered[size * i : size * (i + 1)] for i in range(LINKS_PER_SIDE))
    return [(max(strip, key=lambda n: n[axis]), min(strip, key=lambda n: n[axis])) for strip in strips]


def tile(graph: Path, coordinates: Path, columns: int, lines: int, stem: Path) -> list[Path]:
    """Copies lie side by side, joined by straight roads."""
    nodes, arcs = rows(coordinates, "v"), rows(graph, "a")
    width, height = (max(n[axis] for n in nodes) - min(n[axis] for n in nodes) + 1000 for axis in (1, 2))
    copies = {
        cell: number * len(nodes)
        for number, cell in enumerate(itertools.product(range(columns), range(lines)))
    }
    links = []
    for axis, (right, up) in ((1, (1, 0)), (2, (0, 1))):
        for last, first in facing_pairs(nodes, axis):
            gap = math.dist(last[1:], (first[1] + right * width, first[2] + up * height))
            cost = math.ceil(gap * TENTHS_OF_A_METRE_PER_MICRODEGREE)
            for (column, line), offset in copies.items():
                if (other := copies.get((column + right, line + up))) is not None:
                    ends = offset + last[0], other + first[0]
                    links += [(*ends, cost), (*ends[::-1], cost)]

    paths = [stem.with_suffix(".gr"), stem.with_suffix(".co")]
    with paths[0].open("w") as graph_out, paths[1].open("w") as points_out:
        graph_out.write(f"p sp {len(copies) * len(nodes)} {len(copies) * len(arcs) + len(links)}\n")
        points_out.write(f"p aux sp co {len(copies) * len(nodes)}\n")
        graph_out.writelines(f"a {a} {b} {cost}\n" for a, b, cost in links)
        for (column, line), offset in copies.items():
            graph_out.writelines(f"a {a + offset} {b + offset} {cost}\n" for a, b, cost in arcs)
            points_out.writelines(
                f"v {n + offset} {x + column * width} {y + line * height}\n" for n, x, y in nodes
            )
    return paths
