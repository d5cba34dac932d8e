from collections.abc import Callable, Hashable
from typing import Any

import numpy as np
from numpy.typing import NDArray

_Numbers = dict[Hashable, int]
_Batch = list[Any] | NDArray[Any]
_Columns = list[tuple[str, Any]]

version: str

class Query:
    def __init__(
        self,
        cost: str,
        avoid: list[str],
        delays: str,
        algorithm: str = "",
        heuristic: str = "",
        weight: float = 1,
        memory: int | None = None,
        max_expansions: int | None = None,
        timeout: float | None = None,
        trace: bool = False,
        coerce: bool = False,
    ) -> None: ...

class Reading:
    def __init__(
        self,
        cost: str,
        directed: bool | None,
        columns: str,
        layer: str,
        crs: str,
        encodings: list[str],
        places: str,
        traveller: str,
        join: float,
    ) -> None: ...

class Opening:
    def __init__(
        self,
        reading: Reading,
        profile: str,
        snap_radius: float | None,
        threads: int,
        note: Callable[[bytes], None],
    ) -> None: ...

class Route:
    found: bool
    unreachable: bool
    reason: str
    cost: float
    unit: str
    optimal: bool
    algorithm: str
    expanded: int
    ends: tuple[str, str]
    alternatives: list[Route]
    def nodes(self) -> NDArray[np.uint32]: ...
    def line(self) -> NDArray[np.float64]: ...
    def measure(self, cost: str, /) -> float: ...
    def feature(self) -> str: ...
    def write(self, kind: str, /) -> str: ...

class Tour:
    route: Route
    order: list[int]
    exact: bool
    def write(self, kind: str, /) -> str: ...

class Reach:
    unit: str
    title: str
    def nodes(self) -> tuple[NDArray[np.uint32], NDArray[np.float64]]: ...
    def areas(self) -> str: ...
    def write(self, kind: str, /) -> str: ...

class Session:
    name: str
    node_count: int
    road_count: int
    cost: str
    def units(self) -> dict[str, str]: ...
    def node_ids(self) -> NDArray[np.int64] | list[str]: ...
    def route(self, own: _Numbers, stops: _Batch, query: Query, alternatives: int, /) -> Route: ...
    def tour(
        self, own: _Numbers, stops: _Batch, query: Query, round_trip: bool, first: bool, last: bool, /
    ) -> Tour: ...
    def reach(
        self, own: _Numbers, origin: object, within: list[str], query: Query, reverse: bool, /
    ) -> Reach: ...
    def routes(
        self, own: _Numbers, origins: _Batch, destinations: _Batch, query: Query, with_paths: bool, /
    ) -> tuple[NDArray[np.float64], list[NDArray[np.uint32]]]: ...
    def matrix(
        self, own: _Numbers, origins: _Batch, destinations: _Batch, query: Query, /
    ) -> NDArray[np.float64]: ...
    def positions(self, own: _Numbers, places: _Batch, coerce: bool, /) -> NDArray[np.float64]: ...
    def build_index(self, cost: str, /) -> None: ...
    def save(self, path: str, costs: list[str], /) -> None: ...

def open_files(paths: list[str], options: Opening, /) -> Session: ...
def open_tables(
    edges: _Columns,
    nodes: _Columns,
    crs: str,
    graph_is_directed: bool | None,
    options: Opening,
    ids: dict[Hashable, str],
    /,
) -> Session: ...
def write_file(path: str, text: str) -> None: ...
def is_builtin(name: str, /) -> bool: ...
def is_compiled(path: str, /) -> bool: ...
def names_nodes(field: str, /) -> bool: ...
def format_of_file(path: str, /) -> str: ...
