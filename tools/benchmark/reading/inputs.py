"""Writes made-up street grids in three formats. The same size always gives the same files."""

import math
import random
from collections.abc import Iterator
from pathlib import Path

Point = tuple[float, float]
STEP = 0.001


def point(side: int, node: int) -> Point:
    """A junction's longitude and latitude, a little off its place in the grid."""
    row, column = divmod(node, side)
    east, north = math.sin(node * 12.9898) / 4, math.sin(node * 78.233) / 4
    return round(10 + (column + east) * STEP, 7), round(50 + (row + north) * STEP, 7)


def streets(side: int) -> Iterator[tuple[int, int]]:
    for node in range(side * side):
        if node % side < side - 1:
            yield node, node + 1
        if node // side < side - 1:
            yield node, node + side


def winding_line(start: Point, end: Point, bends: int, chance: random.Random) -> list[Point]:
    def bend(share: float) -> Point:
        x, y = (
            a + (b - a) * share + chance.uniform(-1, 1) * STEP / 40 for a, b in zip(start, end, strict=True)
        )
        return round(x, 7), round(y, 7)

    return [start, *(bend((i + 1) / (bends + 1)) for i in range(bends)), end]


def write_csv(path: Path, side: int) -> None:
    chance = random.Random(1)
    with path.open("w") as out:
        out.write("source,target,length\n")
        for a, b in streets(side):
            out.write(f"{a},{b},{chance.uniform(70, 200):.2f}\n")


def write_graphml(path: Path, side: int) -> None:
    """Laid out as OSMnx saves a graph: every value is text, and a street is two edges."""
    chance = random.Random(2)
    node_keys = ["y", "x", "street_count"]
    edge_keys = ["osmid", "highway", "name", "oneway", "length", "geometry"]

    def data(keys: list[str], values: list[object]) -> str:
        return "".join(
            f'      <data key="{key}">{value}</data>\n' for key, value in zip(keys, values, strict=True)
        )

    with path.open("w") as out:
        out.write(
            '<?xml version="1.0" encoding="utf-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
        )
        for domain, keys in (("graph", ["crs"]), ("node", node_keys), ("edge", edge_keys)):
            for key in keys:
                out.write(f'  <key id="{key}" for="{domain}" attr.name="{key}" attr.type="string" />\n')
        out.write('  <graph edgedefault="directed">\n')
        for node in range(side * side):
            lon, lat = point(side, node)
            out.write(f'    <node id="{node}">\n{data(node_keys, [lat, lon, 4])}    </node>\n')
        for number, (a, b) in enumerate(streets(side)):
            line = winding_line(point(side, a), point(side, b), 2, chance)
            length = round(chance.uniform(170, 250), 3)
            for source, target, points in ((a, b, line), (b, a, line[::-1])):
                shape = "LINESTRING (" + ", ".join(f"{x} {y}" for x, y in points) + ")"
                values = data(edge_keys, [number, "residential", f"Street {a // side}", False, length, shape])
                out.write(f'    <edge source="{source}" target="{target}" id="0">\n{values}    </edge>\n')
        out.write('    <data key="crs">epsg:4326</data>\n  </graph>\n</graphml>\n')


def write_geojson(path: Path, side: int) -> None:
    chance = random.Random(3)
    with path.open("w") as out:
        out.write('{"type":"FeatureCollection","features":[')
        for number, (a, b) in enumerate(streets(side)):
            line = ",".join(f"[{x},{y}]" for x, y in winding_line(point(side, a), point(side, b), 4, chance))
            out.write(",\n" if number else "\n")
            out.write(f'{{"type":"Feature","properties":{{"id":{number},"name":"Street {a // side}"}},')
            out.write(f'"geometry":{{"type":"LineString","coordinates":[{line}]}}}}')
        out.write("\n]}\n")
