"""Measures `roadstar serve` on one thread with wrk, on loopback, and prints a Markdown table."""

import argparse
import json
import random
import re
import statistics
import subprocess
import tempfile
import urllib.parse
from functools import partial
from pathlib import Path

from benchmark.measure import SAMPLES, print_head, print_row, run, seconds_of, usage_of
from benchmark.server import get, serving

HERE = Path(__file__).resolve().parent
MALTA = SAMPLES / "osm" / "malta.osm.pbf"
POINTS = 1000
STOPS = 100
ROUNDS = 3
ROUTES = {"no geometry": "overview=false", "overview": "steps=false", "steps": "steps=true&overview=full"}
MEMORY_ROUNDS = 4


def points_near_roads(address: str, chance: random.Random) -> list[str]:
    """Points as lon,lat: each up to about 20 m from a junction of a road drawn at random."""
    road_count = json.loads(get(f"{address}/api/map"))["roads"]
    points = []
    for _ in range(POINTS):
        road = json.loads(get(f"{address}/api/roads?called=%23{chance.randint(1, road_count)}"))[0]
        points.append(",".join(f"{degrees + chance.uniform(-2e-4, 2e-4):.6f}" for degrees in road["line"][0]))
    return points


def joined_points(addresses: list[str], points: list[str]) -> list[str]:
    """The most points that every server can reach from one of them, and get back from."""
    target = f"/table/v1/driving/{';'.join(points)}"
    tables = [json.loads(get(address + target))["durations"] for address in addresses]

    def joined_to(hub: int) -> list[str]:
        return [p for i, p in enumerate(points) if all(None not in (t[hub][i], t[i][hub]) for t in tables)]

    return max(map(joined_to, range(10)), key=len)


def wrk(address: str, targets: list[str], seconds: int, *count: str) -> str:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n".join(targets))
        file.flush()
        command = ["wrk", "-t1", "-c8", f"-d{seconds}s", "-s", str(HERE / "targets.lua"), address, "--"]
        report = subprocess.check_output([*command, file.name, *count], text=True)
    if "Non-2xx" in report:
        raise SystemExit(f"{address} refused some requests:\n{report}")
    return report


def requests_a_second(address: str, targets: list[str], seconds: int) -> float:
    return float(re.findall(r"Requests/sec:\s*(\S+)", wrk(address, targets, seconds))[0])


def milliseconds(address: str, service: str, points: list[str]) -> float:
    return 1000 * seconds_of(partial(get, f"{address}/{service}/v1/driving/{';'.join(points)}"))


def print_rounds(job: str, rounds: list[list[float]], unit: str) -> None:
    """Each round holds a figure for each server; they take turns, so a busy moment hurts both."""
    medians = [statistics.median(figures) for figures in zip(*rounds, strict=True)]
    cells = [f"{median:,.0f}{unit}" for median in medians]
    if len(medians) > 1:
        ratio = medians[0] / medians[1]
        cells.append(f"{ratio if unit == '/s' else 1 / ratio:.1f}x")
    print_row(job, *cells)


def print_trips(addresses: list[str], program: Path, compiled: Path, trips: list[list[str]]) -> None:
    """How much longer each server's order takes than that of `tour`, all by the first server's times."""
    excesses: list[list[float]] = [[] for _ in addresses]
    for points in trips:
        places = [",".join(point.split(",")[::-1]) for point in points]
        best = json.loads(usage_of(program, "tour", *places, "--map", compiled, "--format", "json").output)
        times = json.loads(get(f"{addresses[0]}/table/v1/driving/{';'.join(points)}"))["durations"]
        for address, own in zip(addresses, excesses, strict=True):
            stops = json.loads(get(f"{address}/trip/v1/driving/{';'.join(points)}"))["waypoints"]
            order = [i for _, i in sorted((stop["waypoint_index"], i) for i, stop in enumerate(stops))]
            own.append(sum(times[order[i - 1]][order[i]] for i in range(len(order))) / best["cost"] - 1)
    cells = (f"{statistics.mean(own):.2%}; {max(own):.2%}" for own in excesses)
    print_row(f"{len(trips)} such trips, above `tour`: mean; most", *cells)


def print_memory(address: str, process: int, routes: list[str], requests: int) -> None:
    targets = [f"{route}?{options}" for route in routes for options in ROUTES.values()]
    each = requests // MEMORY_ROUNDS
    print_head("The server's memory", "further route requests", "resident memory")
    for done in range(MEMORY_ROUNDS + 1):
        if done > 0 and "replies: all" not in wrk(address, targets, 300, str(each)):
            raise SystemExit(f"the server took over five minutes for {each:,} requests")
        kilobytes = int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0])
        print_row(f"{done * each:,}", f"{kilobytes / 1024:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the roadstar binary")
    parser.add_argument("--map", type=Path, default=MALTA, help="an OpenStreetMap extract (default: Malta)")
    parser.add_argument(
        "--peer", metavar="URL", help="an OSRM server on loopback, with that map and one thread"
    )
    parser.add_argument("--seconds", type=int, default=2, help="the length of each run of wrk")
    parser.add_argument("--requests", type=int, default=1_000_000, help="for the memory check; 0 skips it")
    options = parser.parse_args()
    if options.peer and urllib.parse.urlsplit(options.peer).hostname not in ("127.0.0.1", "localhost", "::1"):
        parser.error(f"--peer {options.peer} is not on loopback")

    program = options.program.resolve()
    with tempfile.TemporaryDirectory() as folder:
        compiled = Path(folder) / "map.roadstar"
        run(program, "build", "--map", options.map, "--output", compiled)
        with serving(program, compiled) as (address, process):
            addresses = [address, options.peer.rstrip("/")] if options.peer else [address]
            chance = random.Random(1)
            points = points_near_roads(address, chance)
            joined = joined_points(addresses, points)
            routes = [f"/route/v1/driving/{';'.join(chance.sample(joined, 2))}" for _ in range(5 * POINTS)]
            jobs = {f"route, {job}": [f"{r}?{query}" for r in routes] for job, query in ROUTES.items()}
            jobs["nearest"] = [f"/nearest/v1/driving/{point}" for point in points]
            print_head("The server", "job", "roadstar", *(("OSRM", "ratio") if options.peer else ()))
            for job, targets in jobs.items():
                rates = [
                    [requests_a_second(a, targets, options.seconds) for a in addresses] for _ in range(ROUNDS)
                ]
                print_rounds(job, rates, "/s")
            for service, asked in (("table", points), ("trip", joined[:STOPS])):
                times = [[milliseconds(a, service, asked) for a in addresses] for _ in range(2 * ROUNDS)]
                print_rounds(f"{service} of {len(asked):,} points", times, " ms")
            print_trips(addresses, program, compiled, [chance.sample(joined, STOPS) for _ in range(20)])
            if options.requests > 0:
                print_memory(address, process, routes, options.requests)


if __name__ == "__main__":
    main()
