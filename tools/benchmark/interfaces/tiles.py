"""Makes a larger map from copies of one, which lie side by side and are joined by straight roads."""

import gzip
import itertools
import math
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

LINKS_PER_SIDE = 30
TENTHS_OF_A_METRE_PER_MICRODEGREE = 1.12
MAIN_ROAD = re.compile("highway=(primary|secondary|tertiary)[, ]")

Numbers = tuple[int, ...]


class Tiling:
    """A node is its id, and its x and y in millionths of a degree. Links end at the `gates`."""

    def __init__(self, nodes: list[Numbers], gates: list[Numbers], columns: int, lines: int) -> None:
        self.nodes, self.gates = nodes, gates
        self.size = [max(n[axis] for n in nodes) - min(n[axis] for n in nodes) + 1000 for axis in (1, 2)]
        self.stride = max(node[0] for node in nodes)
        cells = itertools.product(range(columns), range(lines))
        self.offsets = {cell: number * self.stride for number, cell in enumerate(cells)}

    def all_nodes(self) -> Iterator[Numbers]:
        for (column, line), offset in self.offsets.items():
            east, north = column * self.size[0], line * self.size[1]
            yield from ((node + offset, x + east, y + north) for node, x, y in self.nodes)

    def links(self) -> Iterator[tuple[int, int, float]]:
        """Each with its two nodes and its length."""
        for axis, (right, up) in ((1, (1, 0)), (2, (0, 1))):
            for last, first in self.facing_pairs(axis):
                gap = math.dist(last[1:], (first[1] + right * self.size[0], first[2] + up * self.size[1]))
                for (column, line), offset in self.offsets.items():
                    if (other := self.offsets.get((column + right, line + up))) is not None:
                        yield offset + last[0], other + first[0], gap

    def facing_pairs(self, axis: int) -> list[tuple[Numbers, Numbers]]:
        """In each of some strips along the axis, the last gate and the first."""
        ordered = sorted(self.gates, key=lambda node: node[3 - axis])
        size = len(ordered) // LINKS_PER_SIDE
        strips = (ordered[size * i : size * (i + 1)] for i in range(LINKS_PER_SIDE))
        return [(max(strip, key=lambda n: n[axis]), min(strip, key=lambda n: n[axis])) for strip in strips]


def dimacs_rows(path: Path, kind: str) -> list[Numbers]:
    with gzip.open(path, "rt") as lines:
        return [tuple(map(int, line.split()[1:])) for line in lines if line.startswith(kind + " ")]


def tile_dimacs(graph: Path, coordinates: Path, columns: int, lines: int, stem: Path) -> list[Path]:
    nodes, arcs = dimacs_rows(coordinates, "v"), dimacs_rows(graph, "a")
    tiling = Tiling(nodes, nodes, columns, lines)
    links = [(a, b, math.ceil(gap * TENTHS_OF_A_METRE_PER_MICRODEGREE)) for a, b, gap in tiling.links()]
    count = columns * lines
    paths = [stem.with_suffix(".gr"), stem.with_suffix(".co")]
    with paths[0].open("w") as out:
        out.write(f"p sp {count * len(nodes)} {count * len(arcs) + 2 * len(links)}\n")
        out.writelines(f"a {a} {b} {cost}\na {b} {a} {cost}\n" for a, b, cost in links)
        for offset in tiling.offsets.values():
            out.writelines(f"a {a + offset} {b + offset} {cost}\n" for a, b, cost in arcs)
    with paths[1].open("w") as out:
        out.write(f"p aux sp co {count * len(nodes)}\n")
        out.writelines(f"v {node} {x} {y}\n" for node, x, y in tiling.all_nodes())
    return paths


def tile_streets(extract: Path, columns: int, lines: int, stem: Path) -> list[Path]:
    """Copies the nodes and ways, through osmium's text format."""
    text = subprocess.check_output(["osmium", "cat", "-f", "opl,add_metadata=false", extract], text=True)
    nodes: dict[int, Numbers] = {}
    node_tags: dict[int, str] = {}
    ways: list[tuple[str, list[int]]] = []
    for name, tags, *rest in map(str.split, text.splitlines()):
        number = int(name[1:])
        if name[0] == "n":
            nodes[number] = (number, *(round(1e6 * float(word[1:])) for word in rest))
            node_tags[number] = tags
        elif name[0] == "w":
            ways.append((tags, [int(word) for word in re.findall(r"\d+", rest[0])]))
    gates = [nodes[n] for tags, way in ways if MAIN_ROAD.search(tags + " ") for n in way if n in nodes]
    tiling = Tiling(list(nodes.values()), gates, columns, lines)
    copies = [(tags, [n + offset for n in way]) for offset in tiling.offsets.values() for tags, way in ways]
    copies += [("Thighway=primary", [a, b]) for a, b, _ in tiling.links()]

    source, path = stem.with_suffix(".opl"), stem.with_suffix(".osm.pbf")
    with source.open("w") as out:
        for (node, x, y), tags in zip(tiling.all_nodes(), itertools.cycle(node_tags.values())):
            out.write(f"n{node} {tags} x{x / 1e6:.6f} y{y / 1e6:.6f}\n")
        for number, (tags, way) in enumerate(copies, 1):
            out.write(f"w{number} {tags} N{','.join(f'n{node}' for node in way)}\n")
    subprocess.run(["osmium", "cat", "--overwrite", "-o", path, source], check=True)
    source.unlink()
    return [path]
