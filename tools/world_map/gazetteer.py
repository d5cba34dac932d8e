"""Decides which towns the map is to hold, and what they are called."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from geodesy import Nearest, points_of
from geonames import Country, Town
from matching import match_towns
from names import fold, own_name, usable_aliases

LEAST_POPULATION = 5_000
# Two entries of one name that are nearer than this are one town.
SAME_TOWN_KM = 6.0
# A town farther than this from any larger one gains nothing more by it.
LONELY_KM = 150.0


def read_census(path: Path) -> list[Town]:
    table = pd.read_csv(path, keep_default_na=False, dtype=str)
    return [
        Town(row.name, float(row.lat), float(row.lon), row.country, size=int(row.population))
        for row in table[table["name"] != ""].itertuples()
    ]


def choose_towns(
    present: list[Town], dump: list[Town], census: list[Town], previous: list[Town]
) -> tuple[list[Town], dict[Town, Town]]:
    """The towns, and which of them each town of the previous map has become."""
    for known, town in match_towns([town for town in dump if town.population >= 1000], present).items():
        town.population = town.size = known.population
        town.is_capital, town.is_town, town.aliases = (
            known.is_capital,
            known.is_town,
            [known.name, *known.aliases],
        )
    for counted, town in match_towns(census, present).items():
        town.size = max(town.size, counted.size)
        town.is_town = True
    successors = match_towns(previous, present)
    for town in previous:
        if town not in successors:
            present.append(successors.setdefault(town, replace(town, aliases=[], preferred_for=[])))
        successor = successors[town]
        successor.population = successor.population or town.population
        successor.size = max(successor.size, successor.population)
    kept = set(successors.values())
    towns = [
        town
        for town in present
        if town in kept or town.is_capital or (town.is_town and town.size >= LEAST_POPULATION)
    ]
    return _without_repeats(sorted(towns, key=lambda town: (town not in kept, -town.size)), kept), successors


def _without_repeats(towns: list[Town], kept: set[Town]) -> list[Town]:
    points = points_of(towns)
    names = [fold(own_name(town.name)) for town in towns]
    return [
        town
        for number, (town, near) in enumerate(
            zip(towns, Nearest(points).around(points, SAME_TOWN_KM), strict=True)
        )
        if town in kept or not any(other < number and names[other] == names[number] for other in near)
    ]


def name_towns(towns: list[Town], successors: dict[Town, Town], countries: dict[str, Country]) -> None:
    """Sets each town's name and aliases. It keeps every name that it had on the previous map."""
    earlier = {town: [old.name, *old.aliases] for old, town in successors.items()}
    for town in towns:
        names = [*earlier.get(town, []), *usable_aliases(town, countries[town.country])]
        town.name = own_name(town.name)
        distinct = {fold(town.name): town.name}
        for name in names:
            distinct.setdefault(fold(name), name)
        town.aliases = list(distinct.values())[1:]


def by_prominence(towns: list[Town]) -> list[Town]:
    """A traveller knows a town by its size and by how far it is from any larger one, so suburbs come last."""
    towns = sorted(towns, key=lambda town: (-town.size, town.name, town.lat))
    points = points_of(towns)
    km, near = Nearest(points).to(points, LONELY_KM, 128)
    larger = near < np.arange(len(towns))[:, None]
    outskirts = np.array([town.radius_km for town in towns]).take(near, mode="clip")
    isolation = np.where(larger, np.maximum(km - outskirts, 1), LONELY_KM).min(axis=1)
    prominence = isolation * [town.size * (3 if town.is_capital else 1) for town in towns]
    return [towns[number] for number in np.argsort(-prominence, kind="stable")]


def distinguish_namesakes(towns: list[Town]) -> None:
    """Makes every full name differ, by adding a district or a larger town nearby to the region."""
    points = points_of(towns)
    neighbours = Nearest(points).to(points, count=min(len(towns), 40))[1].reshape(len(towns), -1)
    namesakes = defaultdict(list)
    for number in sorted(range(len(towns)), key=lambda number: -towns[number].size):
        namesakes[fold(towns[number].name), towns[number].country].append(number)
    for group in namesakes.values():
        taken: set[str] = set()
        for number in group:
            town = towns[number]
            # A full name leaves out a region that is called as its town, and so would mean the largest.
            if number != group[0] and town.region in ("", town.name):
                taken.add(fold(town.region))
            near = sorted(
                (towns[other] for other in neighbours[number, 1:]), key=lambda other: other.size < town.size
            )
            areas = filter(None, [town.district, *(f"near {other.name}" for other in near)])
            regions = (town.region, *(", ".join(filter(None, [area, town.region])) for area in areas))
            town.region = next(region for region in regions if fold(region) not in taken)
            taken.add(fold(town.region))
