"""Completes the network: fills its holes from an overview, joins stray parts to it, and links the towns."""

import numpy as np
from geodesy import Floats, Nearest, Numbers
from land import Land
from network import Kind, Network, components

POINT_SPACING_KM = 1.5
# An overview's line may lie this far from the road that it stands for.
SAME_ROAD_KM = 4.0
NEAR_A_ROAD_KM = 30.0
# Near towns are linked first, so that a farther one can go through them.
LINK_ROUNDS_KM = (8.0, NEAR_A_ROAD_KM)
# From a town's centre to the main road that runs through it.
STREETS_KM = 0.5


def fill_holes(network: Network, overview: Network) -> Network:
    """Adds the overview's roads where the network has none."""
    roads = network.road_points()
    km, nearest = Nearest(network.points[roads]).to(overview.points, SAME_ROAD_KM)
    covered = np.isfinite(km)
    ferry = overview.kinds == Kind.FERRY
    added = ferry | ~covered[overview.ends].all(axis=1)
    ashore = overview.degrees(ferry) != 2
    contacts = np.flatnonzero(covered & ashore & (overview.degrees(added) > 0))
    both = network.beside(overview.only(added))
    return both.with_links(contacts + len(network.points), roads[nearest[contacts]])


def _links_by_land(
    network: Network, starts: Numbers, targets: Numbers, most_km: Floats | float, land: Land
) -> tuple[Numbers, Numbers, Floats]:
    """Those of `starts` that have a target near them on the same land, with that target and its distance."""
    km, found = Nearest(network.points[targets]).to(network.points[starts], np.max(most_km, initial=0), 64)
    limits = np.broadcast_to(most_km, len(starts))
    choice = np.full(len(starts), -1)
    # The nearest road may lie across a strait, so farther ones are tried too.
    for rank in (0, 3, 15, 63):
        tried = np.flatnonzero((choice < 0) & (km[:, rank] <= limits))
        joined = land.joins(network.points[starts[tried]], network.points[targets[found[tried, rank]]])
        choice[tried[joined]] = rank
    linked = np.flatnonzero(choice >= 0)
    return starts[linked], targets[found[linked, choice[linked]]], km[linked, choice[linked]]


def link_piers(network: Network, land: Land) -> Network:
    """A cut of main roads lacks the streets that lead to a ferry."""
    ferry = network.kinds == Kind.FERRY
    piers = np.flatnonzero((network.degrees(ferry) == 1) & (network.degrees(~ferry) == 0))
    return network.with_links(
        *_links_by_land(network, piers, network.road_points(), NEAR_A_ROAD_KM, land)[:2]
    )


def join_stray_parts(network: Network, land: Land) -> Network:
    """Links each part to a far larger one that lies near it on the same land."""
    for most_points in (100, 3_000, 100_000):
        roads = network.road_points()
        parts = components(len(network.points), network.ends[network.kinds != Kind.FERRY])
        small = np.bincount(parts)[parts[roads]] <= most_points
        if small.all() or not small.any():
            continue
        km, nearest = Nearest(network.points[roads[~small]]).to(network.points[roads[small]], NEAR_A_ROAD_KM)
        order = np.argsort(km, kind="stable")[: np.isfinite(km).sum()]
        starts, ends = roads[small][order], roads[~small][nearest[order]]
        joined = land.joins(network.points[starts], network.points[ends])
        _, shortest = np.unique(parts[starts[joined]], return_index=True)
        network = network.with_links(starts[joined][shortest], ends[joined][shortest])
    return network


def link_towns(network: Network, towns: Floats, most_km: Floats, land: Land) -> tuple[Network, Numbers]:
    """Adds a point for each town, and links it to a road that lies within its `most_km`."""
    numbers = len(network.points) + np.arange(len(towns))
    network = network.with_points(towns)
    waiting = np.ones(len(towns), dtype=bool)
    for round_km in (*LINK_ROUNDS_KM, np.inf):
        limits = np.minimum(most_km[waiting], round_km)
        starts, ends, _ = _links_by_land(network, numbers[waiting], network.road_points(), limits, land)
        network = network.with_links(starts, ends, STREETS_KM)
        waiting[starts - numbers[0]] = False
    return network, numbers
