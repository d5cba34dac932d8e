"""The map in roadstar's JSON format, gzipped, with a town or a road to a line."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path

from geonames import Country, Town
from regions import RegionNames
from roads import Roads

HEADING = {
    "name": "World",
    "overview": True,
    "unit": "km",
    "units": {"time": "min"},
    "note": "An overview of main roads: distances and times are approximate, and not for navigation.",
    "credit": "Towns from GeoNames (geonames.org), CC BY 4.0, filtered and modified. "
    "Measured on roads (c) OpenStreetMap contributors (ODbL), OpenMapTiles, MapTiler and Natural Earth.",
}
TOWN_MEMBERS = ("name", "lat", "lon", "region", "country", "population", "aliases", "preferred_for")


def read_map(path: Path) -> tuple[list[Town], RegionNames]:
    content = json.loads(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())
    towns = [Town(**{key: town[key] for key in TOWN_MEMBERS if key in town}) for town in content["towns"]]
    return towns, content.get("region_names", {})


_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _town_line(number: int, town: Town) -> str:
    members = {key: getattr(town, key) for key in TOWN_MEMBERS if getattr(town, key) or key in ("lat", "lon")}
    return _compact({"id": number + 1, **members})


def _road_lines(roads: Roads) -> Iterable[str]:
    for (start, end), (km, minutes), ferry in zip(
        (roads.ends + 1).tolist(), roads.costs.tolist(), roads.ferry.tolist(), strict=True
    ):
        mark = ',"ferry":true' if ferry else ""
        yield f'{{"from":{start},"to":{end},"cost":{km:g},"time":{minutes:g}{mark}}}'


def _block(key: str, brackets: str, lines: Iterable[str]) -> str:
    return f'"{key}":{brackets[0]}\n' + ",\n".join(lines) + f"\n{brackets[1]}"


def map_bytes(towns: list[Town], roads: Roads, countries: dict[str, Country], regions: RegionNames) -> bytes:
    codes = sorted({town.country for town in towns})
    members = [
        *(f'"{key}":{_compact(value)}' for key, value in HEADING.items()),
        _block("countries", "{}", (f'"{code}":{_compact(countries[code].names)}' for code in codes)),
        _block("region_names", "{}", (f'"{code}":{_compact(names)}' for code, names in regions.items())),
        _block("towns", "[]", (_town_line(number, town) for number, town in enumerate(towns))),
        _block("roads", "[]", _road_lines(roads)),
    ]
    return ("{\n" + ",\n".join(members) + "\n}\n").encode()
