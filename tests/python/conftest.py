import importlib
import os
import random
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
import roadstar


def pytest_sessionfinish(session):
    """Where every optional package is installed, a test that skips for lack of one is a failure."""
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("ROADSTAR_NO_SKIPS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def optional():
    def module(name):
        try:
            return importlib.import_module(name)
        except ModuleNotFoundError:
            pytest.skip(f"{name} is not installed; tools/test-wheel runs this test")

    return module


@pytest.fixture(scope="session")
def romania():
    return roadstar.load("romania")


@pytest.fixture(scope="session")
def random_graph():
    def make(seed, kind=nx.MultiDiGraph, nodes=40, edges=90):
        """Has loops, parallel edges, free edges and nodes that cannot be reached."""
        draw = random.Random(seed)
        graph = kind()
        for node in draw.sample(range(-5, 1000), nodes):
            graph.add_node(node, lat=draw.uniform(50, 50.1), lon=draw.uniform(10, 10.1))
        ids = list(graph)
        for _ in range(edges):
            weight = draw.choice([0, draw.randint(1, 9), draw.uniform(0, 100)])
            graph.add_edge(draw.choice(ids), draw.choice(ids), weight=weight, minutes=draw.randint(1, 60))
        return graph

    return make


@pytest.fixture(scope="session")
def grid():
    def make(side, **options):
        """Two-way streets of random length between the nodes 0 to side * side - 1."""
        nodes = np.arange(side * side).reshape(side, side)
        starts = np.concatenate([nodes[:, :-1].ravel(), nodes[:-1].ravel()])
        ends = np.concatenate([nodes[:, 1:].ravel(), nodes[1:].ravel()])
        lengths = np.random.default_rng(side).integers(100, 200, len(starts))
        places = {
            "id": nodes.ravel(),
            "lat": 50 + nodes.ravel() // side / 1e3,
            "lon": 10 + nodes.ravel() % side / 1e3,
        }
        return roadstar.from_edges({"from": starts, "to": ends, "length_m": lengths}, places, **options)

    return make


@pytest.fixture
def streets(tmp_path) -> Path:
    """A square of streets, whose southern side is one-way to the east."""
    corners = {1: (50, 10), 2: (50, 10.01), 3: (50.01, 10.01), 4: (50.01, 10)}
    ways = {"South": (1, 2), "East": (2, 3), "North": (3, 4), "West": (4, 1)}
    text = "".join(f'<node id="{node}" lat="{lat}" lon="{lon}"/>' for node, (lat, lon) in corners.items())
    for number, (name, (start, end)) in enumerate(ways.items(), 1):
        tags = {"highway": "residential", "name": name, "oneway": "yes" if name == "South" else "no"}
        text += f'<way id="{number}"><nd ref="{start}"/><nd ref="{end}"/>'
        text += "".join(f'<tag k="{key}" v="{value}"/>' for key, value in tags.items()) + "</way>"
    path = tmp_path / "square.osm"
    path.write_text(f'<?xml version="1.0"?><osm version="0.6">{text}</osm>')
    return path
