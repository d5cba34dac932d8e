"""Other names for regions: the codes that people type, and the names that they had on the previous map."""

from collections import defaultdict
from pathlib import Path

from geonames import Town, read_json
from names import fold

RegionNames = dict[str, dict[str, list[str]]]

# Where addresses name the region by its code, as in "Portland, OR".
COUNTRIES_WITH_CODES = ("AU", "BR", "CA", "CH", "DE", "IN", "MX", "US")


def region_names(
    towns: list[Town], successors: dict[Town, Town], previous: RegionNames, iso_codes: Path
) -> RegionNames:
    codes = {
        (entry["code"][:2], fold(entry["name"])): entry["code"][3:]
        for entry in read_json(iso_codes / "iso_3166-2.json")["3166-2"]
        if entry["code"].startswith(COUNTRIES_WITH_CODES)
    }
    others: dict[tuple[str, str], set[str]] = defaultdict(set)
    for old, town in successors.items():
        others[town.country, town.region] |= {old.region, *previous.get(old.country, {}).get(old.region, [])}
    for town in towns:
        # The region proper follows any district.
        region = town.region.split(", ")[-1]
        others[town.country, town.region] |= {region, *others.get((town.country, region), ())}
    names: RegionNames = defaultdict(dict)
    for (country, region), known in sorted(others.items()):
        known |= {codes.get((country, fold(name)), "") for name in known}
        if extra := sorted(known - {"", region, *region.split(", ")}):
            names[country][region] = extra
    return names
