"""Routes on any road map.

>>> import roadstar
>>> romania = roadstar.load("romania")
>>> romania.route("Arad", "Bucharest").cost
418.0

`load`, `from_networkx` and `from_edges` each give a `Map`. `roadstar.dask` spreads a matrix over a cluster.
"""

from . import _native
from ._errors import InputError, NoRouteError, SearchStoppedError
from ._map import Map
from ._open import from_edges, from_networkx, load
from ._results import Reach, Route, Tour

__version__ = _native.version
__all__ = [
    "InputError",
    "Map",
    "NoRouteError",
    "Reach",
    "Route",
    "SearchStoppedError",
    "Tour",
    "from_edges",
    "from_networkx",
    "load",
]
