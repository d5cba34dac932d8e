"""Reads the GeoNames dumps of towns, regions and countries."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MAJOR_POPULATION = 50_000
CAPITAL_FEATURES = {"PPLC", "PPLG"}
# Seats of a region, a province or a municipality.
SEAT_FEATURES = {"PPLA", "PPLA2", "PPLA3"}
# Sections of a city, and historical, abandoned or destroyed places.
NOT_TOWN_FEATURES = {"PPLX", "PPLH", "PPLQ", "PPLW"}


@dataclass(frozen=True)
class Town:
    name: str
    other_names: tuple[str, ...]
    lat: float
    lon: float
    country: str
    region: str
    population: int
    feature: str

    @property
    def is_major(self) -> bool:
        return self.population >= MAJOR_POPULATION or (
            self.feature in CAPITAL_FEATURES and self.population > 0
        )


@dataclass(frozen=True)
class Country:
    names: tuple[str, ...]
    languages: tuple[str, ...]


def _rows(path: Path) -> Iterator[list[str]]:
    with path.open(encoding="utf-8-sig") as lines:
        yield from (line.rstrip("\n").split("\t") for line in lines if not line.startswith("#"))


def read_towns(folder: Path) -> list[Town]:
    """The towns, largest first."""
    regions = {row[0]: row[1] for row in _rows(folder / "admin1Codes.txt")}
    towns = [
        Town(
            name=row[1],
            other_names=tuple(filter(None, [row[2], *map(str.strip, row[3].split(","))])),
            lat=float(row[4]),
            lon=float(row[5]),
            country=row[8],
            region=regions.get(f"{row[8]}.{row[10]}", ""),
            population=int(row[14]),
            feature=row[7],
        )
        for row in _rows(folder / "cities15000.txt")
    ]
    return sorted(towns, key=lambda town: -town.population)


def read_countries(folder: Path) -> dict[str, Country]:
    """The countries by two-letter code."""
    countries = {}
    for row in _rows(folder / "countryInfo.txt"):
        code, long_code, name, domain = row[0], row[1], row[4].strip(), row[9].lstrip(".").upper()
        # The internet domain is what makes "UK" a name of GB.
        names = (name, long_code) if domain in (code, "") else (name, long_code, domain)
        languages = tuple(tag.split("-")[0] for tag in row[15].split(","))
        countries[code] = Country(names, languages)
    return countries
