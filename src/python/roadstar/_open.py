"""The three ways to a map: from files, from a graph and from a table."""

import logging
import os
from collections.abc import Hashable, Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np

from . import _native
from ._errors import FilePath, InputError, existing
from ._map import Map
from ._places import by_text

Columns = list[tuple[str, Any]]

_log = logging.getLogger("roadstar")


class _Notes:
    """Logs a map's notes, and keeps those that come while it is read."""

    def __init__(self) -> None:
        self._kept: list[str] | None = []

    def __call__(self, message: bytes) -> None:
        text = message.decode(errors="replace")
        _log.info("%s", text)
        if self._kept is not None:
            self._kept.append(text)

    def take(self) -> list[str]:
        kept, self._kept = self._kept, None
        return kept or []


class _Opener:
    """Holds the options for one map."""

    def __init__(
        self,
        *,
        crs: Any,
        columns: Mapping[str, str] | None = None,
        encoding: str | Mapping[FilePath, str] | None = None,
        profile: FilePath | None = None,
        **keywords: Any,
    ) -> None:
        by_file = encoding.items() if isinstance(encoding, Mapping) else ()
        keywords["encoding"] = [f"{file}={name}" for file, name in by_file] or encoding
        keywords["columns"] = ",".join(f"{meaning}={name}" for meaning, name in (columns or {}).items())
        keywords |= {"crs": _crs_text(crs), "profile": os.fspath(profile or "")}
        self._notes = _Notes()
        self._options = _native.Opening(keywords, self._notes)

    def files(self, paths: list[str]) -> Map:
        return Map(_native.open_files(paths, self._options), self._notes.take(), {})

    def tables(self, edges: Columns, nodes: Columns, crs: Any, graph_is_directed: bool | None = None) -> Map:
        own: dict[Hashable, str] = {}
        session = _native.open_tables(edges, nodes, _crs_text(crs), graph_is_directed, self._options, own)
        return Map(session, self._notes.take(), own)


def _crs_text(crs: Any) -> str:
    return "" if crs is None else f"EPSG:{crs}" if isinstance(crs, int) else str(crs)


def load(
    source: FilePath | Sequence[FilePath] = "world",
    *,
    cost: str | None = None,
    profile: FilePath | None = None,
    directed: bool | None = None,
    columns: Mapping[str, str] | None = None,
    layer: str | None = None,
    crs: Any = None,
    encoding: str | Mapping[FilePath, str] | None = None,
    places: FilePath | None = None,
    join: float = 0,
    snap_radius: float | None = None,
    threads: int | None = None,
) -> Map:
    """Opens a map in any format that the command line reads.

    Args:
        source: a file, a folder, files that belong together, or "world", "romania" or "ivanovo".
        cost: the default cost: a field's name, or on streets "time" or "distance".
        profile: who travels on OpenStreetMap data: "car", "bike", "foot" or a profile's file.
        directed: whether roads run only as they are listed. By default the file decides.
        columns: which fields mean what, such as {"from": "A", "to": "B"}.
        layer: the GIS layer that holds the roads.
        crs: the coordinate system, such as "EPSG:32633", or "plane".
        encoding: that of the files which are not UTF-8, or a dict that gives it for each file.
        places: a file of towns to name.
        join: close gaps between lines up to this many metres wide.
        snap_radius: how many metres a point may be from a road.
        threads: how many each batch uses. By default, one for each core.

    Raises:
        FileNotFoundError: there is no such file or built-in map.
        InputError: the file or an option is wrong.
    """
    sources = [source] if isinstance(source, str | os.PathLike) else list(source)
    if not sources:
        raise InputError("the list of files is empty; name at least one")
    paths = [
        each if isinstance(each, str) and _native.is_builtin(each) else existing(each) for each in sources
    ]
    return _Opener(
        cost=cost,
        profile=profile,
        directed=directed,
        columns=columns,
        layer=layer,
        crs=crs,
        encoding=encoding,
        places=places,
        join=join,
        snap_radius=snap_radius,
        threads=threads,
    ).files(paths)


def from_networkx(
    graph: Any,
    *,
    cost: str | None = None,
    crs: Any = None,
    snap_radius: float | None = None,
    threads: int | None = None,
) -> Map:
    """Copies a NetworkX or OSMnx graph of any of the four kinds. Its nodes stay the same objects.

    A node's position is its `x` and `y`, its `lat` and `lon`, or its `pos` as (x, y). An edge may have a
    `geometry`. Each attribute that is a number on every edge is a cost that a query can pick.

    Args:
        cost: the attribute to minimise. By default it is `weight` or `cost`, else a length, else a time,
            else the distance between the positions; with no numbers at all, each edge costs 1.
        crs: the coordinate system, if `graph.graph["crs"]` does not give it.
        snap_radius: how many metres a point may be from a road.
        threads: how many each batch uses. By default, one for each core.
    """
    ids = list(graph.nodes)
    by_text({node: str(node) for node in ids})
    nodes = _columns_of_records([_with_x_and_y(data) for _, data in graph.nodes(data=True)])
    listed = list(graph.edges(data=True))
    starts, ends, records = ([edge[part] for edge in listed] for part in range(3))
    edges = [("source", starts), ("target", ends), *_columns_of_records(records)]
    opener = _Opener(cost=cost, crs=crs, snap_radius=snap_radius, threads=threads)
    return opener.tables(edges, [("node", ids), *nodes], graph.graph.get("crs"), graph.is_directed())


def _with_x_and_y(data: Mapping[Any, Any]) -> Mapping[Any, Any]:
    if not isinstance(data.get("pos"), tuple | list | np.ndarray) or len(data["pos"]) < 2:
        return data
    return {"x": float(data["pos"][0]), "y": float(data["pos"][1]), **data, "pos": None}


def _columns_of_records(records: list[Mapping[Any, Any]]) -> Columns:
    names = dict.fromkeys(chain.from_iterable(records))
    return [(str(name), [record.get(name) for record in records]) for name in names]


def from_edges(
    edges: Any,
    nodes: Any = None,
    *,
    cost: str | None = None,
    directed: bool | None = None,
    columns: Mapping[str, str] | None = None,
    crs: Any = None,
    join: float = 0,
    snap_radius: float | None = None,
    threads: int | None = None,
) -> Map:
    """Copies a table of roads, which is read as a CSV file with the same header is.

    Args:
        edges: a DataFrame, a GeoDataFrame or a dict of columns, with a row for each road. Its ends are
            columns such as `from` and `to`, `source` and `target`, or `u` and `v`, or else its geometry.
        nodes: likewise, the nodes' ids, names and positions. If no column names them, the index does.

    The keywords are those of `load`. `Map.notes` says how the table was read.
    """
    node_columns = [] if nodes is None else _columns_of_table(nodes)
    named = {"id", "name"} & set(columns or ()) or any(_native.names_nodes(name) for name, _ in node_columns)
    if not named and hasattr(nodes, "index"):
        node_columns.append(("id", _values_of(nodes.index)))
    opener = _Opener(
        cost=cost,
        directed=directed,
        columns=columns,
        crs=crs,
        join=join,
        snap_radius=snap_radius,
        threads=threads,
    )
    stated_crs = edges.crs if hasattr(type(edges), "crs") else None
    return opener.tables(_columns_of_table(edges), node_columns, stated_crs)


def _columns_of_table(table: Any) -> Columns:
    if not hasattr(table, "items"):
        raise TypeError(f"a table is a DataFrame or a dict of columns, not a {type(table).__name__}")
    found = [(str(name), _values_of(values)) for name, values in table.items()]
    # OSMnx keeps the ends and the ids in the index.
    levels = [name for name in table.index.names if name is not None] if hasattr(table, "index") else []
    found += [(str(name), _values_of(table.index.get_level_values(name))) for name in levels]
    if len({len(values) for _, values in found}) > 1:
        lengths = {name: len(values) for name, values in found}
        raise InputError(f"the columns differ in length: {lengths}; give each a value for every row")
    return found


def _values_of(column: Any) -> Any:
    """An array of numbers, or else a list with None for each of pandas' marks of a gap."""
    dtype = getattr(column, "dtype", None)
    if isinstance(dtype, np.dtype) and dtype.kind in "iuf":
        return np.asarray(column)
    if not hasattr(column, "isna"):
        return list(column)
    values = np.array(column.astype(object), dtype=object)
    values[np.asarray(column.isna())] = None
    return values.tolist()
