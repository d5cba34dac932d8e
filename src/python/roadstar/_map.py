"""An open map and its queries."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import FilePath, InputError, existing
from ._places import NodeIds, Place, Places, batch_of
from ._results import Reach, Route, Tour

Avoided = str | int | Iterable[str | int]
Errors = Literal["raise", "coerce"]

# Bounds the memory that a batch needs beside its result, and the time for which it holds the GIL.
_PAIRS_AT_ONCE = 1 << 16


def _coerces(errors: Errors) -> bool:
    if errors not in ("raise", "coerce"):
        raise InputError(f'`errors` is {errors!r}; give "raise" or "coerce"')
    return errors == "coerce"


class Travel(TypedDict, total=False):
    """The keywords of every query."""

    cost: str | None
    avoid: Avoided
    delays: FilePath | None


class Search(Travel, total=False):
    """Those of a route."""

    algorithm: str | None
    heuristic: str | None
    weight: float
    memory: int | None
    max_expansions: int | None
    timeout: float | None
    estimates: FilePath | None
    solutions: int
    trace: bool


class Map:
    """A road map, from `load`, `from_networkx` or `from_edges`. Any number of threads may share it.

    A place is a node's id, a name such as "Birmingham, GB", or a point that snaps to the nearest road:
    (lat, lon), or on a plane (x, y). Many places are a list, an array of ids, an array of shape (n, 2), or
    a DataFrame with a column `place` or with `lat` and `lon`.

    Every query takes these keywords:
        cost: which of `costs` to minimise.
        avoid: roads (by id or name), towns, "id:7" for a node, or "toll", "ferry" or "motorway".
        delays: a CSV file of roads that cost more today.

    In a batch, bad places raise one `InputError` that names them all. With `errors="coerce"` they give NaN.
    """

    __module__ = "roadstar"

    notes: tuple[str, ...]
    """How the input was read: which fields were taken for what, and which way the roads run."""

    def __init__(self, session: _native.Session, notes: Iterable[str], own: Mapping[Hashable, str]) -> None:
        self._session = session
        self._ids = NodeIds(session, own)
        self.notes = tuple(notes)

    @property
    def nodes(self) -> NDArray[Any]:
        """The ids of all nodes: 64-bit integers if every one is an integer, and otherwise objects."""
        return self._ids.ids

    @property
    def costs(self) -> dict[str, str]:
        """The costs that a query can minimise, each with its unit. The default comes first."""
        return {self._session.cost: ""} | self._session.units()

    def route(
        self,
        origin: Place,
        destination: Place,
        *,
        via: Places = (),
        alternatives: int = 0,
        **keywords: Unpack[Search],
    ) -> Route:
        """The cheapest route between two places.

        Args:
            via: stops on the way, in order.
            alternatives: also find up to this many different routes.
            algorithm: "astar", "ucs", "greedy", "hill", "bfs", "dfs", "ids", "ida", "sma" or "hierarchy".
                The default is "hierarchy" if the cost has an index, and otherwise "astar".
            heuristic: "great-circle", "table" or "zero".
            weight: for weighted A*, which finds a route of at most this many times the best cost.
            memory: the nodes that "ids", "ida" or "sma" may hold.
            max_expansions: stop after this many expansions.
            timeout: stop after this many seconds.
            estimates: a CSV file with a heuristic table for the goal.
            solutions: with "bfs", list this many routes.
            trace: keep each expansion, for the route's text, picture and `to_dict`.

        Raises:
            NoRouteError: no road leads there.
            SearchStoppedError: the search ended at a limit or in a dead end.
            InputError: a place is unknown, ambiguous or far from every road, or an option is wrong.
        """
        stops = [origin, *batch_of(via), destination]
        request = {**keywords, "alternatives": alternatives or None}
        return Route(self._session.route(self._ids.numbers, stops, request), self._ids)

    def routes(
        self,
        origins: Places,
        destinations: Places,
        *,
        errors: Errors = "raise",
        **keywords: Unpack[Search],
    ) -> NDArray[np.float64]:
        """The cost from each origin to the destination at the same position, on all cores.

        It is `inf` where there is no route, and NaN where an `algorithm` such as "hill" gave up.
        For more than a few thousand pairs, call `build_index` first.
        """
        return np.concatenate(
            [costs for costs, _ in self._pairs(origins, destinations, keywords, errors, False)]
        )

    def paths(
        self,
        origins: Places,
        destinations: Places,
        *,
        errors: Errors = "raise",
        **keywords: Unpack[Search],
    ) -> list[NDArray[Any]]:
        """Like `routes`, but gives each route's node ids; the array is empty where there is no route."""
        parts = self._pairs(origins, destinations, keywords, errors, True)
        return [ids for _, paths in parts for ids in map(self.nodes.take, paths)]

    def _pairs(
        self, origins: Places, destinations: Places, keywords: Search, errors: Errors, with_paths: bool
    ) -> Iterator[tuple[NDArray[np.float64], list[NDArray[np.uint32]]]]:
        starts, ends = batch_of(origins), batch_of(destinations)
        if len(starts) != len(ends):
            raise InputError(
                f"there are {len(starts)} origins and {len(ends)} destinations; "
                "give as many of each, or use `matrix` for all pairs"
            )
        coerce = _coerces(errors)
        messages = []
        for first in range(0, max(len(starts), 1), _PAIRS_AT_ONCE):
            part = slice(first, first + _PAIRS_AT_ONCE)
            try:
                yield self._session.routes(
                    self._ids.numbers, starts[part], ends[part], keywords, coerce, with_paths
                )
            except InputError as error:
                messages.append(str(error))
        if messages:
            raise InputError("\n".join(dict.fromkeys(messages)))

    def matrix(
        self,
        origins: Places,
        destinations: Places | None = None,
        *,
        errors: Errors = "raise",
        **keywords: Unpack[Travel],
    ) -> NDArray[np.float64]:
        """The cost from every origin (a row) to every destination (a column), on all cores.

        It is `inf` where there is no route. The destinations default to the origins.
        """
        starts = batch_of(origins)
        ends = starts if destinations is None else batch_of(destinations)
        return self._session.matrix(self._ids.numbers, starts, ends, keywords, _coerces(errors))

    def reach(
        self,
        origin: Place,
        within: float | str | Iterable[float | str],
        *,
        reverse: bool = False,
        **keywords: Unpack[Travel],
    ) -> Reach:
        """Everything within a cost of a place.

        Args:
            within: one limit or several: numbers in the cost's unit, or texts such as "10min" and "5 km".
            reverse: what can reach the place, instead.
        """
        found = self._session.reach(
            self._ids.numbers, origin, {**keywords, "within": within, "reverse": reverse}
        )
        return Reach(found, self._ids)

    def tour(
        self,
        places: Places,
        *,
        round_trip: bool = True,
        keep_last: bool = False,
        **keywords: Unpack[Travel],
    ) -> Tour:
        """The cheapest order to visit up to 1000 places, starting at the first; exact for up to 16.

        Args:
            round_trip: return to the first place. Otherwise the tour ends wherever is cheapest.
            keep_last: end at the last place, and don't return.

        Raises:
            NoRouteError: some place cannot be reached or left.
        """
        returns = round_trip and not keep_last
        found = self._session.tour(self._ids.numbers, batch_of(places), keywords, returns, keep_last)
        return Tour(found, self._ids)

    def locate(self, places: Places, *, errors: Errors = "raise") -> NDArray[np.float64]:
        """Where each place lies on the roads: a row of (lat, lon), or on a plane (x, y); NaN if unknown."""
        return self._session.positions(self._ids.numbers, batch_of(places), _coerces(errors))

    def build_index(self, cost: str | None = None) -> None:
        """Builds the speed-up index for a cost in memory, unless it has one. Later queries use it."""
        self._session.build_index(cost or "")

    def save(self, path: FilePath, *, costs: str | Iterable[str] = ()) -> None:
        """Writes a compiled map, which opens at once; or, if the name ends so, .json or .geojson.

        A compiled map holds an index for the default cost and for each of `costs`. Ids are kept as text, so
        they load as integers if all are, and otherwise as strings.
        """
        existing(Path(path).parent)
        self._session.save(str(Path(path).absolute()), [costs] if isinstance(costs, str) else list(costs))

    def __repr__(self) -> str:
        session = self._session
        title = f"Map {session.name}".strip()
        costs = ", ".join(f"{name} ({unit})" if unit else name for name, unit in self.costs.items())
        return f"<{title}: {session.node_count} nodes, {session.road_count} roads; costs: {costs}>"
