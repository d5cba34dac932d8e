import doctest
import inspect
import re
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import roadstar


@pytest.mark.parametrize(
    "nodes",
    [
        [3, -1, 2**62],
        [1, 2**80, 3],
        ["1", "007", "3"],
        [(0, 0), (0, 1), (1.5, 1)],
        ["Bonn", "Bonn ", "id:Bonn"],
        [7, "50,10", frozenset([1])],
        [0.5, 1.5, 2.0],
    ],
    ids=str,
)
def test_nodes_come_back_as_the_users_own_objects(nodes):
    table = pd.DataFrame({"from": nodes[:2], "to": nodes[1:], "cost": [1, 2]})
    for roads in roadstar.from_networkx(nx.path_graph(nodes)), roadstar.from_edges(table):
        found = roads.route(nodes[0], nodes[2]).nodes
        assert found == roads.paths(nodes[:1], nodes[2:])[0].tolist() == nodes
        assert list(map(type, found)) == list(map(type, nodes))
        assert roads.reach(nodes[0], 9).nodes.tolist() == nodes


def test_a_grid_graphs_nodes_are_no_points():
    graph = nx.grid_2d_graph(4, 4)
    nx.set_node_attributes(graph, {node: node for node in graph}, "pos")
    roads = roadstar.from_networkx(graph)
    assert roads.matrix(np.array([[0, 0]]), [(3, 3), (0.5, 0.0)]).tolist() == [[6, 0.5]]
    with pytest.raises(roadstar.InputError, match=r"no node \(4, 4\)"):
        roads.route((0, 0), (4, 4))


def test_attributes_do_not_change_how_a_graph_is_joined():
    graph = nx.DiGraph()
    graph.add_node("b", id="x", through=False)
    graph.add_node("alone")
    graph.add_edge("a", "b", weight=1, oneway=False, source="survey", directed=False, reverse_weight=1)
    graph.add_edge("b", "c", weight=2, oneway=False, source="survey", directed=False, reverse_weight=1)
    costs = roadstar.from_networkx(graph).routes(["a", "c", "a"], ["c", "a", "alone"])
    assert costs.tolist() == [3, np.inf, np.inf]


def test_a_table_is_read_as_a_csv_file_is(tmp_path):
    table = pd.DataFrame(
        {
            "A": pd.Categorical(["x", "y", "z"]),
            "B": ["y", "z", "x"],
            "km": [1.125, 2.5, 10],
            "minutes": pd.array([9, 9, 1], dtype="Int64"),
            "oneway": pd.array([True, None, False], dtype="boolean"),
        }
    )
    table.to_csv(tmp_path / "roads.csv", index=False)
    columns = {"from": "A", "to": "B"}
    for roads in (
        roadstar.from_edges(table, columns=columns),
        roadstar.load(tmp_path / "roads.csv", columns=columns),
    ):
        assert roads.costs == {"km": "km", "minutes": "min"}
        assert roads.routes(["x", "z"], ["z", "x"]).tolist() == [3.625, 10]
        assert roads.route("x", "z", cost="minutes").cost == 1
        assert 'directions by "oneway"' in roads.notes[0]


def test_a_node_table_may_keep_its_ids_in_the_index():
    nodes = pd.DataFrame({"x": [10.001, 10.011], "y": [50.001, 50.001]}, index=[70, 80])
    roads = roadstar.from_edges(pd.DataFrame({"u": [70], "v": [80]}), nodes, crs=4326, directed=True)
    assert roads.route((50.001, 10.001), 80).cost == pytest.approx(717, abs=1)
    assert roads.routes([80], [70]) == np.inf


@pytest.mark.parametrize("name", ["map.roadstar", "map.json", "map.geojson"])
def test_a_saved_map_gives_the_same_costs(random_graph, tmp_path, name):
    roads = roadstar.from_networkx(random_graph(5))
    roads.save(tmp_path / name, costs=["minutes"])
    again = roadstar.load(tmp_path / name)
    assert sorted(again.nodes) == sorted(roads.nodes)
    np.testing.assert_array_equal(again.matrix(roads.nodes), roads.matrix(roads.nodes))
    indexed = again.route(roads.nodes[0], roads.nodes[0], cost="minutes").algorithm == "hierarchy"
    assert indexed == name.endswith(".roadstar")


def test_osmnx_graphs_and_frames(optional, streets):
    osmnx, shapely = optional("osmnx"), optional("shapely.geometry")
    # A dead end at two corners, so that simplifying merges streets and leaves lists of names.
    spurs = "".join(
        f'<node id="{node + 4}" lat="{lat}" lon="{lon}"/><way id="{node + 4}"><nd ref="{node}"/>'
        f'<nd ref="{node + 4}"/><tag k="highway" v="service"/></way>'
        for node, lat, lon in [(1, 49.999, 9.999), (2, 49.999, 10.011)]
    )
    streets.write_text(streets.read_text().replace("</osm>", spurs + "</osm>"))
    graph = osmnx.add_edge_travel_times(osmnx.add_edge_speeds(osmnx.graph_from_xml(streets), fallback=30))
    nodes, edges = osmnx.graph_to_gdfs(graph)
    maps = [roadstar.from_networkx(each) for each in (graph, osmnx.project_graph(graph))]
    for roads in *maps, roadstar.from_edges(edges, nodes):
        assert (roads.costs["length"], roads.costs["travel_time"]) == ("m", "s")
        for cost in "length", "travel_time":
            route = roads.route(6, 5, cost=cost)
            assert route.nodes == nx.shortest_path(graph, 6, 5, cost) == [6, 2, 1, 5]
            assert route.cost == pytest.approx(nx.shortest_path_length(graph, 6, 5, cost))
        assert shapely.shape(route).bounds == pytest.approx((9.999, 49.999, 10.011, 50.01))
        assert roads.route((49.999, 10.011), 2).nodes == [6, 2]


def test_the_gdal_module_lies_beside_the_extension():
    # Lambert-93 is a projection that only GDAL knows.
    nodes = {"id": [1, 2], "x": [700_000, 700_000], "y": [6_600_000, 6_601_000]}
    roads = roadstar.from_edges({"from": [1], "to": [2]}, nodes, crs="EPSG:2154")
    np.testing.assert_allclose(roads.locate([1]), [[46.5, 3]], atol=1e-6)


def test_the_package_is_typed_and_documented():
    assert {"py.typed", "_native.pyi"} <= {file.name for file in Path(roadstar.__file__).parent.iterdir()}
    for name in roadstar.__all__:
        thing = getattr(roadstar, name)
        members = [member for key, member in vars(thing).items() if not key.startswith("_")]
        assert all(inspect.getdoc(each) for each in (thing, *members)), name
    assert doctest.testmod(roadstar) == (0, 3)


def test_the_manuals_examples(tmp_path, monkeypatch):
    manual = (Path(__file__).resolve().parents[2] / "docs" / "python.md").read_text()
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, "manual", None, 0)
    )
    assert failed == 0 < tried
