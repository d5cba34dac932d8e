"""Decides which towns are on the map."""

import math

from geodesy import geodesic_km, position_vectors
from geonames import MAJOR_POPULATION, NOT_TOWN_FEATURES, SEAT_FEATURES, Town
from names import fold, own_name
from network import Network, Node, Road, neighbours
from scipy.spatial import cKDTree

# How far a small town must be from all others on the map. One at a dead end costs more roads.
THROUGH_TOWN_SPACING_KM = 12.0
DEAD_END_SPACING_KM = 70.0
LONGEST_LINK_KM = 12.0
# A town missing from the network and nearer than this to one on it is taken for a part of that one.
SAME_TOWN_KM = 5.0


def link_nearby_seats(towns: list[Town], network: Network, matched: dict[int, Town]) -> dict[int, Town]:
    """Adds to the network, by a straight link, the large seats that it just misses, such as Venice."""
    nodes = cKDTree(position_vectors(network.nodes))
    present = list(matched.values())
    present_tree = cKDTree(position_vectors(present))
    missing = [town for town in towns if town.is_major and town.feature in SEAT_FEATURES]
    linked = {}
    for town, vector in zip(missing, position_vectors(missing), strict=True):
        km, nearest = nodes.query(vector)
        around = (present[found] for found in present_tree.query_ball_point(vector, 3 * LONGEST_LINK_KM))
        is_present = any(
            own_name(other) == own_name(town) or geodesic_km(town, other) < SAME_TOWN_KM for other in around
        )
        if km <= LONGEST_LINK_KM and not is_present:
            linked[len(network.nodes)] = town
            network.roads.append(Road(len(network.nodes), int(nearest), math.ceil(km * 10) / 10, ferry=False))
            network.nodes.append(Node((town.name,), town.lat, town.lon, town.population))
    return linked


def choose_towns(towns: list[Town], network: Network, matched: dict[int, Town]) -> dict[int, Town]:
    """Every major town, and smaller ones as waypoints on the roads between; by node, largest first."""
    chosen = {
        node: town
        for node, town in matched.items()
        if town.is_major or network.nodes[node].population >= MAJOR_POPULATION
    }
    # Lookup prefers an own name to an alias, so Naples in Florida would hide Napoli.
    reserved = {fold(name) for town in towns if town.is_major for name in (town.name, *town.other_names)}
    roads_at = neighbours(len(network.nodes), network.roads)
    nodes = list(matched)
    vectors = position_vectors(list(matched.values()))
    tree = cKDTree(vectors)
    for (node, town), vector in zip(matched.items(), vectors, strict=True):
        spacing_km = THROUGH_TOWN_SPACING_KM if len(roads_at[node]) > 1 else DEAD_END_SPACING_KM
        has_room = all(nodes[other] not in chosen for other in tree.query_ball_point(vector, spacing_km))
        if has_room and town.feature not in NOT_TOWN_FEATURES and fold(own_name(town)) not in reserved:
            chosen[node] = town
    return dict(sorted(chosen.items(), key=lambda item: (-item[1].population, item[0])))
