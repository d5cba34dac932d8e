"""Places on their way to the extension, and nodes on their way back."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import InputError

Place = Hashable | Sequence[float] | NDArray[Any]
Places = Iterable[Place]
Batch = list[Any] | NDArray[Any]


def batch_of(places: Places) -> Batch:
    """The places as an array or a list, which both slice by position."""
    if isinstance(places, str | bytes):
        raise InputError(f"{places!r} is one place; give a list or an array of them")
    if hasattr(places, "columns"):
        return _batch_of_frame(places)
    return np.asarray(places) if hasattr(places, "__array__") else list(places)


def _batch_of_frame(frame: Any) -> Batch:
    names = {str(name).lower(): name for name in frame.columns}
    if "place" in names:
        return np.asarray(frame[names["place"]])
    for lat, lon in ("lat", "lon"), ("lat", "lng"), ("latitude", "longitude"):
        if lat in names and lon in names:
            return np.asarray(frame[[names[lat], names[lon]]], dtype=np.float64)
    raise InputError(f"a table of places needs a column `place`, or `lat` and `lon`; it has {list(names)}")


def objects_of(values: Sequence[Any]) -> NDArray[Any]:
    """One element for each value, even for tuples."""
    return np.fromiter(values, dtype=object, count=len(values))


def by_text(texts: Mapping[Hashable, str]) -> dict[str, Hashable]:
    """Refuses two nodes with one text, which the map would take for one node."""
    nodes = {text: node for node, text in texts.items()}
    if len(nodes) < len(texts):
        node, text = next((node, text) for node, text in texts.items() if nodes[text] is not node)
        raise InputError(f"the nodes {node!r} and {nodes[text]!r} print alike; rename one")
    return nodes


class NodeIds:
    """Translates between the map's numbering of its nodes and what the user calls them."""

    def __init__(self, session: _native.Session, texts: Mapping[Hashable, str]) -> None:
        """`texts` holds the user's own nodes, other than integers, each with its id in the map."""
        self._session = session
        self._own = by_text(texts)
        self.numbers: dict[Hashable, int] = {}
        if self._own:
            self.numbers = {node: number for number, node in enumerate(self.ids.tolist())}

    @cached_property
    def ids(self) -> NDArray[Any]:
        stored = self._session.node_ids()
        ids = objects_of([self._own_node(str(text)) for text in stored]) if self._own else stored
        ids = objects_of(ids) if isinstance(ids, list) else ids
        ids.flags.writeable = False
        return ids

    def _own_node(self, text: str) -> Hashable:
        if text not in self._own:
            with suppress(ValueError):
                return int(text)
        return self._own.get(text, text)
