"""Makes the built-in world map. data/maps/SOURCES.md describes the inputs and the method."""

import argparse
from pathlib import Path

from geodesy import geodesic_km
from geonames import read_countries, read_towns
from map_file import map_text
from matching import match_towns
from network import read_network
from positions import at, pull_together
from selection import choose_towns, link_nearby_seats
from spanner import Spanner


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="world_map", description=__doc__)
    parser.add_argument("--geonames", type=Path, required=True, help="the folder with cities15000.txt")
    parser.add_argument("--nodes", type=Path, required=True, help="CSV of the network's nodes")
    parser.add_argument("--roads", type=Path, required=True, help="CSV of the network's roads")
    parser.add_argument("--output", type=Path, required=True, help="the JSON map to write")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    listed = [at(town, town.lat, town.lon) for town in read_towns(arguments.geonames)]
    network = read_network(arguments.nodes, arguments.roads)
    matched = match_towns(listed, network.nodes)
    matched |= link_nearby_seats(listed, network, matched)
    chosen = choose_towns(listed, network, matched)
    spanner = Spanner(chosen)
    spanner.cover(network)
    doubts_km = [geodesic_km(town, network.nodes[node]) for node, town in chosen.items()]
    towns = pull_together(list(chosen.values()), spanner.roads, doubts_km)
    text = map_text(towns, spanner.roads, read_countries(arguments.geonames))
    size = arguments.output.write_bytes(text.encode())
    print(f"{arguments.output}: {len(towns)} towns, {len(spanner.roads)} roads, {size} bytes")


if __name__ == "__main__":
    main()
