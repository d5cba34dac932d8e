"""Writes data/countries/borders.txt from the borders.json of npm's @rapideditor/country-coder."""

import json
import sys
from pathlib import Path
from typing import Any

# Codes that ISO only reserves, for parts of countries whose laws they share.
PART_OF = {"FX": "FR", "CP": "FR", "EA": "ES", "IC": "ES", "CQ": "GG", "DG": "IO"}


def code_of(area: dict[str, Any]) -> str:
    """The area's own ISO code, or that of the territory or the country that it is part of."""
    territories = [group for group in area.get("groups", []) if len(group) == 2 and group not in ("EU", "UN")]
    code = str(area.get("iso1A2") or next(iter(territories), area.get("country", "-")))
    return PART_OF.get(code, code)


def main(source: Path) -> None:
    lines = []
    for feature in json.loads(source.read_text())["features"]:
        area = feature["properties"]
        for outline, *_holes in feature["geometry"]["coordinates"] if feature["geometry"] else ():
            ring = [(round(lon * 1e4), round(lat * 1e4)) for lon, lat in outline]
            lons, lats = zip(*ring, strict=True)
            numbers = [min(lons), min(lats), max(lons), max(lats), *(n for point in ring for n in point)]
            size = (max(lons) - min(lons)) * (max(lats) - min(lats))
            lines.append(
                (size, " ".join([code_of(area), area.get("driveSide", "right"), *map(str, numbers)]))
            )
    # An enclave comes before the country around it, so the holes are not needed.
    print(*(line for _, line in sorted(lines)), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
