import gc
import itertools
import json
import logging
import math
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import roadstar

KINDS = [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph]


def oracle(graph, weight="weight"):
    lengths = dict(nx.all_pairs_dijkstra_path_length(graph, weight=weight))
    return np.array([[lengths[start].get(end, math.inf) for end in graph] for start in graph])


@pytest.mark.parametrize("indexed", [False, True])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_every_query_agrees_with_networkx(random_graph, seed, kind, indexed):
    graph = random_graph(seed, kind, edges=60)
    roads = roadstar.from_networkx(graph)
    if indexed:
        roads.build_index()
    ids, expected = np.array(graph), oracle(graph)
    starts, ends = np.repeat(ids, len(ids)), np.tile(ids, len(ids))
    assert np.isinf(expected).any()

    np.testing.assert_allclose(roads.matrix(ids), expected, atol=1e-6)
    np.testing.assert_allclose(roads.matrix(ids, cost="minutes"), oracle(graph, "minutes"))
    np.testing.assert_array_equal(roads.routes(starts, ends), roads.matrix(ids).ravel())
    for start, end, cost, path in zip(starts, ends, expected.ravel(), roads.paths(starts, ends), strict=True):
        if math.isinf(cost):
            assert len(path) == 0
            with pytest.raises(roadstar.NoRouteError):
                roads.route(start, end)
            continue
        route = roads.route(start, end)
        assert route.algorithm == ("hierarchy" if indexed else "astar")
        assert route.nodes == path.tolist()
        assert (route.nodes[0], route.nodes[-1]) == (start, end)
        assert [route.cost, nx.path_weight(graph, route.nodes, "weight")] == pytest.approx(
            [cost] * 2, abs=1e-6
        )


@pytest.mark.parametrize("reverse", [False, True])
def test_reach_agrees_with_networkx(random_graph, reverse):
    graph = random_graph(1, edges=160)
    start = next(iter(graph))
    expected = nx.single_source_dijkstra_path_length(
        graph.reverse() if reverse else graph, start, 70, "minutes"
    )
    reach = roadstar.from_networkx(graph).reach(start, 70, cost="minutes", reverse=reverse)
    assert 3 < len(expected) < len(graph)
    assert dict(zip(reach.nodes, reach.costs, strict=True)) == expected


@pytest.mark.parametrize("shape", [{}, {"round_trip": False}, {"keep_last": True}])
def test_a_tour_is_the_cheapest_of_all_orders(romania, shape):
    stops = ["Sibiu", "Iasi", "Arad", "Craiova", "Oradea", "Bucharest"]
    costs = romania.matrix(stops)

    def cost_of(order):
        return sum(costs[step] for step in itertools.pairwise(order if shape else (*order, 0)))

    orders = [(0, *rest) for rest in itertools.permutations(range(1, 6))]
    orders = [order for order in orders if "keep_last" not in shape or order[-1] == 5]
    tour = romania.tour(stops, **shape)
    assert tour.exact
    assert tuple(tour.order) in orders
    assert tour.cost == cost_of(tour.order) == min(map(cost_of, orders))
    assert tour.to_dict()["order"] == [stops[stop] for stop in tour.order]


def test_the_textbook_route_and_its_options(romania, tmp_path):
    route = romania.route("arad", "Bucharest")
    assert (route.cost, route.unit, route.optimal) == (418, "km", True)
    assert route.nodes == ["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"]
    assert repr(route) == "<Route Arad to Bucharest: 418 km>"
    assert "Pitesti" in str(route)

    greedy = romania.route("Arad", "Bucharest", algorithm="greedy", trace=True)
    assert (greedy.cost, greedy.optimal) == (450, False)
    assert [step["node"] for step in greedy.to_dict()["trace"]] == ["Arad", "Sibiu", "Fagaras"]
    assert romania.route("Arad", "Bucharest", via=["Fagaras"]).cost == 450
    assert romania.route("Arad", "Bucharest", avoid="Pitesti").cost == 450
    assert [other.cost for other in romania.route("Arad", "Bucharest", alternatives=1).alternatives] == [450]
    (tmp_path / "delays.csv").write_text("from,to,delay\nPitesti,Bucharest,10\n")
    assert romania.matrix(["Arad"], ["Bucharest"], delays=tmp_path / "delays.csv") == 428
    assert romania.route("Arad", "Bucharest").cost == 418, "a router keeps nothing of an earlier call"


def test_places_in_every_form(grid):
    roads = grid(5)
    ids = [0, 7, 24]
    points = roads.locate(ids)
    np.testing.assert_allclose(points, [[50, 10], [50.001, 10.002], [50.004, 10.004]])
    forms = [
        np.array(ids, dtype=np.uint16),
        np.array(ids, dtype=np.int32)[::-1][::-1],
        np.array(ids, dtype=float),
        np.array(["0", "id:7", "24"]),
        pd.Series(ids, index=[5, 3, 1]),
        pd.DataFrame({"place": ids}),
        pd.DataFrame({"Lon": points[:, 1], "Lat": points[:, 0]}),
        points,
        np.asfortranarray(points),
        points.tolist(),
        [0, "50.001,10.002", (50.004, 10.004)],
    ]
    for places in forms:
        np.testing.assert_array_equal(roads.matrix(places), roads.matrix(ids))
        np.testing.assert_array_equal(roads.routes(places, [24] * 3), roads.matrix(ids)[:, 2])
    assert roads.route(points[0], "24").cost == roads.route(0, 24).cost
    assert roads.routes([], []).shape == (0,)
    assert roads.matrix([], ids).shape == (0, 3)


def test_a_batch_longer_than_one_part_keeps_its_order(grid):
    roads = grid(6)
    roads.build_index()
    starts, ends = np.random.default_rng(1).integers(0, 36, (2, 70_000))
    np.testing.assert_array_equal(roads.routes(starts, ends), roads.matrix(range(36))[starts, ends])


def test_streets_have_profiles_directions_and_mid_road_ends(streets):
    east, west = (50, 10.008), (50, 10.002)
    car = roadstar.load(streets)
    back = car.route(east, west)
    assert car.costs == {"time": "s", "distance": "m"}
    assert back.nodes == [2, 3, 4, 1]
    assert back.measure("distance") == back.to_dict()["distance"] > 3000
    assert "North" in str(back)
    np.testing.assert_allclose(back.coordinates[[0, -1]], [east, west], atol=1e-6)
    assert roadstar.load(streets, profile="foot").route(east, west, cost="distance").cost == pytest.approx(
        430, abs=1
    )
    assert car.reach(1, "1km").unit == "m"


def test_results_are_geojson_and_pictures(romania, tmp_path):
    route = romania.route("Arad", "Bucharest")
    feature = route.__geo_interface__
    assert (feature["type"], feature["geometry"]["type"]) == ("Feature", "LineString")
    assert feature["geometry"]["coordinates"] == route.coordinates[:, ::-1].tolist()
    assert feature["properties"]["cost"] == 418

    reach = romania.reach("Arad", [100, "200km"])
    assert reach.nodes.tolist() == ["Arad", "Zerind", "Timisoara", "Sibiu", "Oradea"]
    assert len(reach.__geo_interface__["features"]) == 2
    for result in route, reach, romania.tour(["Arad", "Iasi", "Craiova"]):
        picture = ElementTree.fromstring(result._repr_svg_())
        assert picture.tag.endswith("svg")
        assert "Arad" in "".join(picture.itertext())
    route.save(tmp_path / "trip.geojson")
    assert json.loads((tmp_path / "trip.geojson").read_text())["features"][0] == feature


def test_a_route_without_coordinates_still_draws_and_names_stay_text():
    route = roadstar.from_edges({"from": ["<b>&"], "to": ["z"], "cost": [1]}).route("<b>&", "z")
    assert route.__geo_interface__["geometry"] is None
    assert "<b>&" in ElementTree.fromstring(route._repr_svg_()).itertext()


def test_a_result_outlives_its_map(streets):
    route = roadstar.load(streets).route(1, 3)
    gc.collect()
    assert route.to_dict()["cost"] == route.cost


def test_the_choice_between_namesakes_is_logged(caplog):
    with caplog.at_level(logging.INFO, "roadstar"):
        costs = roadstar.load().routes(["London"] * 2, ["Birmingham"] * 2)
    assert costs.max() < 300
    assert "Birmingham" in caplog.text
