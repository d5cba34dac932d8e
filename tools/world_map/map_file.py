"""Writes the map in roadstar's JSON format, a town or a road to a line."""

import json
from collections.abc import Iterable

from geonames import Country, Town
from names import aliases, own_name
from network import Road

HEADING = {
    "name": "World",
    "unit": "km",
    "note": "An overview of main roads: distances are approximate, and not for navigation.",
    "credit": "Towns from GeoNames (geonames.org), CC BY 4.0, filtered and modified. "
    "Distances measured on roads from Natural Earth (public domain).",
}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _town_id(index: int) -> str:
    return str(index + 1)


def _town_line(index: int, town: Town, country: Country) -> str:
    fields = {
        "id": _town_id(index),
        "name": own_name(town),
        "lat": town.lat,
        "lon": town.lon,
        "region": town.region,
        "country": town.country,
        "population": town.population,
        "aliases": aliases(town, country),
    }
    return _compact({key: value for key, value in fields.items() if value not in ("", [])})


def _road_line(road: Road) -> str:
    cost = int(road.km) if road.km.is_integer() else road.km
    fields = {"from": _town_id(road.start), "to": _town_id(road.end), "cost": cost}
    return _compact({**fields, "ferry": True} if road.ferry else fields)


def _block(key: str, brackets: str, lines: Iterable[str]) -> str:
    return f'"{key}":{brackets[0]}\n' + ",\n".join(lines) + f"\n{brackets[1]}"


def map_text(towns: list[Town], roads: list[Road], countries: dict[str, Country]) -> str:
    codes = sorted({town.country for town in towns})
    members = [
        *(f'"{key}":{_compact(value)}' for key, value in HEADING.items()),
        _block("countries", "{}", (f'"{code}":{_compact(countries[code].names)}' for code in codes)),
        _block("towns", "[]", (_town_line(i, town, countries[town.country]) for i, town in enumerate(towns))),
        _block("roads", "[]", map(_road_line, sorted(roads, key=lambda road: (road.start, road.end)))),
    ]
    return "{\n" + ",\n".join(members) + "\n}\n"
