"""Driving times by road class and country. The figures are model-labelled, from general knowledge."""

import numpy as np
from geodesy import Floats, Nearest, between, points_of
from geonames import Town
from network import Kind, Network

# Average km/h outside towns on a motorway, a trunk road, a primary road and a minor road. They follow each
# country's speed limits, less what bends, villages, traffic and the state of the road take away.
SPEEDS = {
    (118, 85, 70, 55): "DE",
    (114, 85, 68, 55): "AT BG CZ DK ES FR HR HU LT LU PL PT RS SI SK",
    (110, 75, 60, 48): "GR IT MK RO",
    (103, 75, 62, 50): "BE CH CY GB IE IL NL",
    (105, 85, 75, 60): "BY EE FI IS LV SE",
    (95, 72, 63, 52): "NO NZ",
    (108, 92, 80, 65): "US",
    (102, 92, 82, 65): "AU CA",
    (110, 95, 85, 65): "AE BW KW NA OM QA SA ZA",
    (105, 85, 72, 55): "AR CL IR TR UY",
    (98, 78, 68, 50): "BR DZ EG IQ JO KZ LY MA MX MY RU TH TN UA",
    (98, 62, 52, 42): "CN KR TW",
    (85, 48, 42, 35): "HK JP MO SG",
    (85, 55, 45, 35): "IN KH LK MM PK VN",
    (75, 45, 38, 30): "AF BD BT HT ID LA NP PG PH",
    (80, 55, 48, 38): "AL AM BA BO CO CR EC GE GT HN KG ME PE SV TJ XK",
}
OTHER_COUNTRIES = (90, 72, 62, 45)
IN_TOWN = (90, 50, 35, 28)
FERRY_SPEED = 32
# Checking in, waiting and boarding, for each crossing.
FERRY_MINUTES = 40


def driving_minutes(network: Network, towns: list[Town]) -> Floats:
    """For each segment. It lies in the country of the nearest town."""
    by_country = {code: row for row, codes in SPEEDS.items() for code in codes.split()}
    open_road = np.array([(*by_country.get(town.country, OTHER_COUNTRIES), FERRY_SPEED) for town in towns])
    radius = np.array([town.radius_km for town in towns])
    starts, ends = network.points[network.ends.T]
    middles = between(starts, ends, np.full(len(network.km), 0.5))
    km, town = Nearest(points_of(towns)).to(middles)
    speeds = open_road[town, network.kinds]
    in_town = np.minimum(speeds, np.array([*IN_TOWN, FERRY_SPEED])[network.kinds])
    minutes = 60 * network.km / np.where(km < radius[town], in_town, speeds)
    ferry = network.kinds == Kind.FERRY
    piers = network.degrees(~ferry)[network.ends] > 0
    return np.asarray(minutes + ferry * piers.sum(axis=1) * FERRY_MINUTES / 2, dtype=np.float64)
