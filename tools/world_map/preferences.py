"""Keeps each name of the previous map meaning the town that it meant, although new towns share it."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import roadstar
from geonames import Town
from names import fold

# A new town this many times as large takes the name: the old map only lacked it.
CLEARLY_LARGER = 10
MOST_PASSES = 4


@cache
def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name).translate(str.maketrans("łøđðħıə", "loddhia"))))


def _means(road_map: roadstar.Map, text: str, town: Town, number: int, *, on_a_trip: bool) -> bool:
    """Whether the text means that town: alone, or on a trip that stays on the town's network."""
    try:
        if on_a_trip:
            return bool(road_map.route(text, number + 1, max_expansions=0).cost == 0)
        return tuple(road_map.locate([text])[0]) == (town.lat, town.lon)
    except (roadstar.InputError, roadstar.NoRouteError, roadstar.SearchStoppedError):
        return False


def _uses(name: str, town: Town) -> Iterator[tuple[str, bool]]:
    yield name, True
    for text in (name, f"{name}, {town.country}", f"{name}, {town.region}"):
        yield text, False


def keep_meanings(
    previous: Path, successors: dict[Town, Town], towns: list[Town], draft: Callable[[], roadstar.Map]
) -> None:
    """Sets `preferred_for`. `successors` is in the previous map's order, and `draft` opens the new map."""
    bearers = Counter(key for town in towns for key in set(map(_letters, [town.name, *town.aliases])))
    kept = set(successors.values())
    largest_new: Counter[str] = Counter()
    for town in set(towns) - kept:
        largest_new[_letters(town.name)] = max(largest_new[_letters(town.name)], town.population)
    old_map = roadstar.load(previous)
    promises = [
        (town, name, text, on_a_trip)
        for number, (old, town) in enumerate(successors.items())
        for name in (old.name, *old.aliases)
        if bearers[_letters(name)] > 1 and largest_new[_letters(name)] < CLEARLY_LARGER * max(town.size, 1)
        for text, on_a_trip in _uses(name, old)
        if _means(old_map, text, old, number, on_a_trip=on_a_trip)
    ]
    numbers = {town: number for number, town in enumerate(towns)}
    owners: dict[str, Town] = {}
    preferring: set[tuple[Town, str]] = set()
    # One town's preference may take a name from another, which then needs one too.
    for _ in range(MOST_PASSES):
        new_map = draft()
        for town, name, text, on_a_trip in promises:
            if _means(new_map, text, town, numbers[town], on_a_trip=on_a_trip):
                continue
            if name not in town.preferred_for and _letters(name) not in owners:
                town.preferred_for.append(name)
            elif text == name and not on_a_trip and (town, name) in preferring:
                owners[_letters(name)] = town
        # Where several towns prefer a name and their populations have changed, one must have it alone.
        for town in towns:
            town.preferred_for = [n for n in town.preferred_for if owners.get(_letters(n), town) is town]
        preferring = {(town, name) for town in towns for name in town.preferred_for}
