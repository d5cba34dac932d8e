"""Checks routes by car against an extract's one-way streets and turn restrictions.

It shares nothing with the importer: it reads the extract as text from osmium-tool, and sees only the
coordinates of each route.
"""

import random
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from benchmark.osm.routes import LatLon, routes

Line = tuple[LatLon, ...]
CAR_MODES = ("motorcar", "motor_vehicle", "vehicle")
STREETS = re.compile("(motorway|trunk|primary|secondary|tertiary)(_link)?|unclassified|residential")


@dataclass(frozen=True)
class Rule:
    """From one point before the via to one point after it."""

    relation: str
    line: Line
    only: bool

    def broken_by(self, route: Line) -> bool:
        """Whether a route that begins as the rule does breaks it."""
        if self.only:
            return any(here != there for here, there in zip(route, self.line, strict=False))
        return route[: len(self.line)] == self.line


@dataclass(frozen=True)
class Legality:
    restrictions: int
    routes: int
    faults: list[str]


def rounded(point: LatLon) -> LatLon:
    return round(point[0], 7), round(point[1], 7)


def elements(extract: Path) -> Iterator[tuple[str, dict[str, str], dict[str, str]]]:
    """The id, the tags and the other fields of each element."""
    command = ["osmium", "cat", "--output-format", "opl,add_metadata=false", str(extract)]
    for line in subprocess.run(command, check=True, capture_output=True, text=True).stdout.split("\n")[:-1]:
        name, *rest = line.split(" ")
        fields = {field[0]: field[1:] for field in rest}
        yield name, dict(tag.split("=") for tag in fields["T"].split(",") if tag), fields


def directions(tags: dict[str, str]) -> tuple[bool, bool]:
    implied = tags.get("junction") in ("roundabout", "circular") or tags.get("highway") == "motorway"
    keys = [f"oneway:{mode}" for mode in CAR_MODES] + ["oneway"]
    oneway = next((tags[key] for key in keys if key in tags), "yes" if implied else "no")
    return oneway not in ("-1", "reversible"), oneway not in ("yes", "true", "1", "reversible")


def holds_at_noon(tags: dict[str, str]) -> bool:
    """Hours in any other form than one plain range are taken to hold."""
    on, off = (re.fullmatch(r"(\d+)(:\d\d)?", tags.get(key, "")) for key in ("hour_on", "hour_off"))
    return not on or not off or int(on[1]) <= 12 < int(off[1])


class Streets:
    def __init__(self, extract: Path) -> None:
        read = list(elements(extract))
        self.points = {name: (float(f["y"]), float(f["x"])) for name, _, f in read if f.get("x")}
        self.ways: dict[str, Line] = {}
        self.allowed: set[tuple[LatLon, LatLon]] = set()
        self.street_segments: list[tuple[LatLon, LatLon]] = []
        for name, tags, fields in read:
            if name[0] == "w" and tags.get("highway", tags.get("route")) not in (None, "construction"):
                self.add_way(name, tags, fields["N"].split(","))
        self.rules = [
            rule for name, tags, f in read if "M" in f for rule in self.rules_of(name, tags, f["M"])
        ]
        self.rules_by_start: defaultdict[Line, list[Rule]] = defaultdict(list)
        for rule in self.rules:
            self.rules_by_start[rule.line[:2]].append(rule)

    def add_way(self, name: str, tags: dict[str, str], nodes: list[str]) -> None:
        self.ways[name] = line = tuple(self.points[node] for node in nodes if node in self.points)
        forward, backward = directions(tags)
        segments = [*(pairwise(line) if forward else ()), *(pairwise(line[::-1]) if backward else ())]
        self.allowed.update(segments)
        if STREETS.fullmatch(tags.get("highway", "")):
            self.street_segments += segments

    def from_end(self, way: str, end: LatLon) -> Line:
        """The way drawn from that end; empty if it has no such end."""
        line = self.ways.get(way, ())
        return next((drawn for drawn in (line, line[::-1]) if len(drawn) > 1 and drawn[0] == end), ())

    def rules_of(self, name: str, tags: dict[str, str], members: str) -> Iterator[Rule]:
        keys = [f"restriction:{mode}" for mode in CAR_MODES] + ["restriction"]
        kind = next((tags[key] for key in keys if key in tags), "")
        exempt = set(tags.get("except", "").replace("%20%", "").split(";")) & set(CAR_MODES)
        if tags.get("type") != "restriction" or exempt or not re.fullmatch("(no|only)_.*(?<!_on_red)", kind):
            return
        if not holds_at_noon(tags):
            return
        roles = defaultdict(list)
        for member, _, role in (text.partition("@") for text in members.split(",")):
            roles[role].append(member)
        for start in roles["from"]:
            for line in self.approaches(self.ways.get(start, ()), roles["via"]):
                for onward in (self.from_end(way, line[-1]) for way in roles["to"]):
                    # One that leads against a one-way street, or into road works, cannot be obeyed.
                    if onward[:2] in self.allowed and line[:2] in self.allowed:
                        yield Rule(name, (*line, onward[1]), kind.startswith("only_"))

    def approaches(self, start: Line, via: list[str]) -> Iterator[Line]:
        for line in (start[-2:], start[1::-1]) if len(start) > 1 and via else ():
            for member in via:
                onward = self.from_end(member, line[-1])
                if not onward and self.points.get(member) != line[-1]:
                    break
                line += onward[1:]
            else:
                yield line

    def faults(self, line: Line) -> Iterator[str]:
        """The line's ends are in mid-segment, where they are not points of the map."""
        for i in range(1, len(line) - 2):
            if (line[i], line[i + 1]) not in self.allowed:
                yield f"goes the wrong way or off the road at {line[i]}"
            for rule in self.rules_by_start.get(line[i : i + 2], ()):
                if rule.broken_by(line[i:-1]):
                    yield f"breaks the restriction {rule.relation}"


def middle(a: LatLon, b: LatLon) -> LatLon:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def tempting_pairs(streets: Streets, rng: random.Random) -> Iterator[tuple[LatLon, LatLon]]:
    """Trips from just before each restriction to just after each way on from it."""
    before, after = defaultdict(list), defaultdict(list)
    for a, b in sorted(streets.allowed):
        before[b].append(a)
        after[a].append(b)
    for rule in streets.rules:
        first, via = rule.line[0], rule.line[-2]
        starts = [point for point in before[first] if point != rule.line[1]]
        for onward in after[via] if rule.only else [rule.line[-1]]:
            ends = [point for point in after[onward] if point != via]
            if starts and ends:
                yield middle(rng.choice(starts), first), middle(onward, rng.choice(ends))


def legality(program: Path, extract: Path, random_pairs: int = 200) -> Legality:
    streets = Streets(extract)
    rng = random.Random(1)
    pairs = list(tempting_pairs(streets, rng))
    for _ in range(random_pairs):
        start, end = rng.sample(streets.street_segments, 2)
        pairs.append((middle(*start), middle(*end)))
    found = [
        route for cost in ("time", "distance") for route in routes(program, extract, pairs, cost) if route
    ]
    faults = [
        f"{route.line[0]} to {route.line[-1]} {fault}"
        for route in found
        for fault in streets.faults(tuple(map(rounded, route.line)))
    ]
    return Legality(len({rule.relation for rule in streets.rules}), len(found), faults)
