"""Reads a road network from a table of lines, or from an OpenStreetMap file of any size."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from geodesy import Floats, Numbers
from network import WINDING, Kind, Network

# The classes of OpenStreetMap, and those of Natural Earth. Any other is a minor road.
KINDS = {
    "motorway": Kind.MOTORWAY,
    "trunk": Kind.TRUNK,
    "primary": Kind.PRIMARY,
    "major": Kind.PRIMARY,
    "ferry": Kind.FERRY,
}
MAIN_ROADS = "w/highway=motorway,motorway_link,trunk,trunk_link,primary,primary_link"


def read_network(path: Path) -> Network:
    return _read_openstreetmap(path) if ".osm" in path.suffixes else _read_table(path)


def _decode_polylines(texts: list[str]) -> tuple[Floats, Numbers]:
    """All the lines' points, and how many each has."""
    chunks = np.frombuffer("".join(texts).encode(), dtype=np.uint8).astype(np.int64) - 63
    lasts = np.flatnonzero(chunks < 32)
    firsts = np.concatenate([[0], lasts[:-1] + 1])
    shifts = 5 * (np.arange(len(chunks)) - np.repeat(firsts, lasts - firsts + 1))
    values = np.add.reduceat((chunks & 31) << shifts, firsts)
    sums = np.cumsum(np.where(values & 1, ~(values >> 1), values >> 1).reshape(-1, 2), axis=0)
    ends = np.searchsorted(lasts, np.cumsum([len(text) for text in texts])) // 2
    sizes = np.diff(ends, prepend=0)
    before = np.concatenate([[[0, 0]], sums[ends[:-1] - 1]])
    return (sums - np.repeat(before, sizes, axis=0)) / 1e5, sizes


def _read_table(path: Path) -> Network:
    table = pd.read_csv(path, usecols=["km", "kind", "geometry"], keep_default_na=False)
    kinds = table["kind"].map(KINDS).fillna(Kind.MINOR).to_numpy(np.int64)
    km = table["km"].to_numpy(np.float64) * np.where(table["kind"] == "link", WINDING, 1)
    return Network.of_lines(*_decode_polylines(table["geometry"].tolist()), kinds, km)


def _kind_of(tags: str) -> Kind | None:
    """From a way's tags as `osmium export` writes them."""
    values = dict(tag.partition("=")[::2] for tag in tags.split(","))
    cars = values.get("motorcar") or values.get("motor_vehicle") or values.get("access")
    if values.get("route") == "ferry":
        return Kind.FERRY if cars in ("yes", "designated") else None
    return None if cars in ("no", "private") else KINDS.get(values.get("highway", "").removesuffix("_link"))


def _read_openstreetmap(path: Path) -> Network:
    lines, kinds = [], []
    with tempfile.TemporaryDirectory() as folder:
        cut = Path(folder, "roads.osm.pbf")
        subprocess.run(["osmium", "tags-filter", path, MAIN_ROADS, "w/route=ferry", "-o", cut], check=True)
        export = ["osmium", "export", "--geometry-types=linestring", "-f", "text", str(cut)]
        with subprocess.Popen(export, stdout=subprocess.PIPE, encoding="utf-8") as osmium:
            for row in osmium.stdout or ():
                line, _, tags = row.rstrip("\n").removeprefix("LINESTRING(").partition(") ")
                if (kind := _kind_of(tags)) is not None:
                    lines.append(line)
                    kinds.append(kind)
        if osmium.returncode != 0:
            raise subprocess.CalledProcessError(osmium.returncode, export)
    points = np.fromstring(" ".join(lines).replace(",", " "), sep=" ").reshape(-1, 2)[:, ::-1]
    return Network.of_lines(points, np.array([line.count(",") + 1 for line in lines]), np.array(kinds))
