"""Finds each GeoNames town on the network, whose names and positions are of another year."""

from geodesy import geodesic_km, position_vectors
from geonames import NOT_TOWN_FEATURES, Town
from names import fold, own_name
from network import Node
from scipy.spatial import cKDTree

SAME_NAME_KM = 30.0
SHARED_ALIAS_KM = 12.0
RENAMED_KM = 3.0


def _keys(names: tuple[str, ...]) -> list[str]:
    return ["".join(filter(str.isalnum, fold(name))) for name in names]


def _doubt(town: Town, town_keys: list[str], node_keys: list[str], km: float) -> int | None:
    """Ranks the evidence that a town is a node: lower is surer, None is no match."""
    if town_keys[0] == node_keys[0] and km <= SAME_NAME_KM:
        return 0
    if node_keys[0] in town_keys and km <= SAME_NAME_KM:
        return 1
    if not set(town_keys).isdisjoint(node_keys) and km <= SHARED_ALIAS_KM:
        return 2
    return 3 if km <= RENAMED_KM and town.is_major and town.feature not in NOT_TOWN_FEATURES else None


def match_towns(towns: list[Town], nodes: list[Node]) -> dict[int, Town]:
    """The town at each node that has one, in the order of `towns`. No town is at two nodes."""
    named = [number for number, node in enumerate(nodes) if node.names]
    node_keys = {number: _keys(nodes[number].names) for number in named}
    tree = cKDTree(position_vectors([nodes[number] for number in named]))
    candidates = []
    for rank, nearby in enumerate(tree.query_ball_point(position_vectors(towns), SAME_NAME_KM)):
        town = towns[rank]
        town_keys = _keys((town.name, *town.other_names))
        for node in (named[found] for found in nearby):
            km = geodesic_km(town, nodes[node])
            doubt = _doubt(town, town_keys, node_keys[node], km)
            if doubt is not None:
                # Of a town listed twice, the entries are about equally near: take the larger.
                candidates.append((doubt, km // SHARED_ALIAS_KM, rank, km, node))
    node_of: dict[int, int] = {}
    taken: set[int] = set()
    namesakes: dict[str, list[Town]] = {}
    for doubt, _, rank, _, node in sorted(candidates):
        town = towns[rank]
        placed = namesakes.setdefault(fold(own_name(town)), [])
        # A second entry, such as "City of London", must not settle on a suburb's node.
        is_repeat = doubt > 0 and any(geodesic_km(town, other) <= SAME_NAME_KM for other in placed)
        if rank not in node_of and node not in taken and not is_repeat:
            node_of[rank] = node
            taken.add(node)
            placed.append(town)
    return {node: towns[rank] for rank, node in sorted(node_of.items())}
