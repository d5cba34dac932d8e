"""What a map's queries give."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import FilePath, InputError, NoRouteError, SearchStoppedError, existing
from ._places import NodeIds


class _Result:
    """A result points into its map, which `ids` keeps alive."""

    def __init__(self, written: _native.Route | _native.Tour | _native.Reach, ids: NodeIds) -> None:
        self._written = written
        self._ids = ids

    def write(self, format: str) -> str:  # noqa: A002
        """The result as the command line prints it: "text", "json", "csv", "geojson", "gpx" or "svg"."""
        return self._written.write(format)

    def save(self, path: FilePath) -> None:
        """Writes the result to a file, whole or not at all, in the format that its extension implies."""
        implied = _native.format_of_file(str(path))
        if not implied:
            raise InputError(f"the name {str(path)!r} implies no format; end it with .geojson, .gpx or .svg")
        existing(Path(path).parent)
        _native.write_file(str(Path(path).absolute()), self.write(implied))

    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON result, with each road and, on streets, the directions."""
        return dict(json.loads(self.write("json")))

    def __str__(self) -> str:
        return self.write("text")

    def _repr_svg_(self) -> str | None:
        try:
            return self.write("svg")
        except InputError:  # too large a map to lay out without coordinates: the notebook shows the text
            return None


class Route(_Result):
    """A route that was found. It draws itself in a notebook, and prints as directions."""

    __module__ = "roadstar"

    def __init__(self, route: _native.Route, ids: NodeIds) -> None:
        if not route.found:
            error = NoRouteError if route.unreachable else SearchStoppedError
            raise error(route.reason)
        super().__init__(route, ids)
        self._route = route

    @property
    def cost(self) -> float:
        """The total cost, in `unit`."""
        return self._route.cost

    @property
    def unit(self) -> str:
        """The cost's unit; empty if the map states none."""
        return self._route.unit

    @property
    def nodes(self) -> list[Any]:
        """The ids of the nodes on the way. An end in the middle of a road is not among them."""
        return list(self._ids.ids[self._route.nodes()].tolist())

    @property
    def coordinates(self) -> NDArray[np.float64]:
        """The route's line, a row of (lat, lon) for each point, or on a plane (x, y); NaN where unknown."""
        return self._route.line()

    @property
    def optimal(self) -> bool:
        """Whether it is guaranteed that nothing is cheaper."""
        return self._route.optimal

    @property
    def algorithm(self) -> str:
        """The search that found it."""
        return self._route.algorithm

    @property
    def expanded(self) -> int:
        """How many nodes the search expanded."""
        return self._route.expanded

    @property
    def alternatives(self) -> list["Route"]:
        """The other routes that were asked for, the cheapest first."""
        return [Route(other, self._ids) for other in self._route.alternatives]

    def measure(self, cost: str) -> float:
        """What the same roads come to in another of the map's costs, such as "distance"."""
        return self._route.measure(cost)

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """A GeoJSON feature, for Shapely, GeoPandas or Folium. Without coordinates its geometry is None."""
        feature = dict(json.loads(self._route.feature()))
        return feature | {"geometry": None} if np.isnan(self.coordinates).any() else feature

    def __repr__(self) -> str:
        start, end = self._route.ends
        return f"<{type(self).__name__} {start} to {end}: {f'{self.cost:.15g} {self.unit}'.strip()}>"


class Tour(Route):
    """A route through stops, in the cheapest order that was found."""

    __module__ = "roadstar"

    def __init__(self, tour: _native.Tour, ids: NodeIds) -> None:
        super().__init__(tour.route, ids)
        self._written = self._tour = tour

    @property
    def order(self) -> list[int]:
        """The stops as visited, each by its position in the list that was given."""
        return self._tour.order

    @property
    def exact(self) -> bool:
        """Whether it is guaranteed that no order is cheaper, as it is for up to 16 stops."""
        return self._tour.exact


class Reach(_Result):
    """Everything within a cost of a place. It draws itself in a notebook."""

    __module__ = "roadstar"

    nodes: NDArray[Any]
    """The ids of the nodes within the highest limit, the cheapest first."""
    costs: NDArray[np.float64]
    """The cost of each, in `unit`."""
    unit: str
    """The cost's unit; empty if the map states none."""

    def __init__(self, reach: _native.Reach, ids: NodeIds) -> None:
        super().__init__(reach, ids)
        self._reach = reach
        numbers, self.costs = reach.nodes()
        self.nodes = ids.ids[numbers]
        self.unit = reach.unit

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """A GeoJSON feature collection with the area of each limit."""
        return dict(json.loads(self._reach.areas()))

    def __repr__(self) -> str:
        return f"<Reach {self._reach.title}: {len(self.nodes)} nodes>"
