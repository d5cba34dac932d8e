import pickle
import resource

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import roadstar

BAD_CALLS = {
    'did you mean "Bucharest': lambda m: m.route("Arad", "Bukarest"),
    'unknown place "Atlantis"': lambda m: m.routes(["Arad"] * 500, ["Iasi"] * 499 + ["Atlantis"]),
    'no node has the id "7"': lambda m: m.matrix(np.array([7])),
    "None is not a place": lambda m: m.route("Arad", None),
    "nan is not a place": lambda m: m.matrix(np.array([np.nan])),
    r"\[1, 2, 3\] is not a place": lambda m: m.matrix(np.array([[1, 2, 3]])),
    "not on the earth": lambda m: m.matrix(np.array([[np.nan, 21]])),
    "raise `snap_radius`": lambda m: m.route("Arad", (0, 0)),
    "swapped": lambda m: m.route("Arad", m.locate(["Iasi"])[0, ::-1]),
    "'Arad' is one place": lambda m: m.matrix("Arad"),
    "needs a column": lambda m: m.matrix(pd.DataFrame({"town": ["Arad"]})),
    "1 origins and 2 destinations": lambda m: m.routes(["Arad"], ["Iasi", "Sibiu"]),
    "fastest": lambda m: m.route("Arad", "Iasi", algorithm="fastest"),
    "minutes": lambda m: m.matrix(["Arad"], cost="minutes"),
    "`alternatives` needs a whole number from 0 to 1000": lambda m: m.route("Arad", "Iasi", alternatives=-1),
    "one leg at a time": lambda m: m.route("Arad", "Iasi", via=["Sibiu"], trace=True),
    "-5": lambda m: m.reach("Arad", -5),
    "from 2 to 1000 stops": lambda m: m.tour(["Arad"]),
    "png": lambda m: m.route("Arad", "Iasi").write("png"),
    "cannot be saved": lambda m: m.save("map.gpx"),
    "`threads` needs a whole number from 1": lambda _: roadstar.load("romania", threads=0),
    "`snap_radius` needs a number of at least 0": lambda _: roadstar.load("romania", snap_radius=-1),
    "record 2.*-1": lambda _: roadstar.from_edges({"from": [1, 2], "to": [2, 3], "cost": [1, -1]}),
    "record 2.*no number": lambda _: roadstar.from_edges({"from": [1, 2], "to": [2, 3], "cost": [1, np.nan]}),
    'no "to"': lambda _: roadstar.from_edges(pd.DataFrame({"from": [1, 2], "to": [2, None]})),
    "two ends": lambda _: roadstar.from_edges({"p": [1], "q": [2]}),
    "differ in length": lambda _: roadstar.from_edges({"from": [1, 2], "to": [2]}),
    "print alike": lambda _: roadstar.from_networkx(nx.Graph([(1, "1")])),
}


@pytest.mark.parametrize("message", BAD_CALLS)
def test_bad_input_is_a_value_error_that_quotes_it(romania, message):
    with pytest.raises(ValueError, match=message) as raised:
        BAD_CALLS[message](romania)
    assert type(pickle.loads(pickle.dumps(raised.value))) is roadstar.InputError
    assert romania.route("Arad", "Bucharest").cost == 418


def test_missing_files(romania, tmp_path):
    absent = tmp_path / "absent" / "roads.csv"
    calls = [
        lambda: roadstar.load(absent),
        lambda: roadstar.load("atlantis"),
        lambda: roadstar.load(""),
        lambda: roadstar.load("romania", places=absent),
        lambda: romania.route("Arad", "Iasi", delays=absent),
        lambda: romania.save(absent.with_suffix(".roadstar")),
    ]
    for call in calls:
        with pytest.raises(FileNotFoundError):
            call()


def test_a_damaged_compiled_map_is_refused(romania, tmp_path):
    path = tmp_path / "map.roadstar"
    romania.save(path)
    damaged = bytearray(path.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    path.write_bytes(damaged)
    with pytest.raises(roadstar.InputError, match="damaged"):
        roadstar.load(path)


def test_no_route_differs_from_a_search_that_stopped(romania):
    with pytest.raises(roadstar.NoRouteError, match="clos"):
        romania.route("Arad", "Giurgiu", avoid="Bucharest")
    with pytest.raises(roadstar.NoRouteError, match="Giurgiu"):
        romania.tour(["Arad", "Sibiu", "Giurgiu"], avoid="Bucharest")
    with pytest.raises(roadstar.SearchStoppedError):
        romania.route("Arad", "Giurgiu", max_expansions=1)
    with pytest.raises(roadstar.SearchStoppedError):
        romania.route("Iasi", "Fagaras", algorithm="hill")
    assert np.isnan(romania.routes(["Iasi"], ["Fagaras"], algorithm="hill"))


def test_a_failed_save_leaves_the_old_file(romania, tmp_path):
    path = tmp_path / "trip.json"
    path.write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    route = romania.route("Arad", "Iasi")
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        for saved in (route, romania):
            with pytest.raises(roadstar.InputError, match="cannot write"):
                saved.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_batch_names_every_bad_place_or_gives_nan_for_them():
    romania = roadstar.load("romania")
    places = ["Arad", "Atlantis", None, (0.0, 0.0)]
    calls = [
        lambda **how: romania.matrix(places, ["Sibiu"], **how)[:, 0],
        lambda **how: romania.matrix(["Sibiu"], places, **how)[0],
        lambda **how: romania.routes(places, ["Sibiu"] * 4, **how),
    ]
    for call in calls:
        with pytest.raises(roadstar.InputError, match=r"(?s)Atlantis.*None.*0,0"):
            call()
        assert str(call(errors="coerce").tolist()) == "[140.0, nan, nan, nan]"
    assert [len(path) for path in romania.paths(places, ["Sibiu"] * 4, errors="coerce")] == [2, 0, 0, 0]


def test_an_error_carries_the_keywords_that_it_names(romania):
    with pytest.raises(roadstar.InputError) as raised:
        romania.route("Arad", "Iasi", memory=5)
    assert raised.value.options == ("memory", "algorithm")
    with pytest.raises(TypeError, match="wieght"):
        romania.route("Arad", "Iasi", wieght=2)
