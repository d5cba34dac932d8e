import os
import signal

import numpy as np
import pandas as pd
import pytest
import roadstar
import roadstar.dask
from distributed import Client, LocalCluster, WorkerPlugin

LOOPBACK = "127.0.0.1"


class DieMidway(WorkerPlugin):
    """The first worker to start its twelfth task is killed, with the blocks that it holds."""

    name = "die-midway"

    def __init__(self, grave):
        self.grave = grave
        self.started = 0

    def transition(self, key, start, finish, **details):
        self.started += finish == "executing"
        if self.started == 12 and not self.grave.exists():
            self.grave.write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    options = {
        "host": LOOPBACK,
        "scheduler_port": 0,
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"},
        "worker_dashboard_address": None,
        "local_directory": str(tmp_path_factory.mktemp("workers")),
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=2, processes=True, **options) as cluster,
        Client(cluster) as user,
    ):
        yield user


@pytest.fixture
def compiled(random_graph, tmp_path):
    path = tmp_path / "map.roadstar"
    roadstar.from_networkx(random_graph(7, nodes=200, edges=500)).save(path, costs="minutes")
    return path


@pytest.fixture
def grave(client, tmp_path):
    """Holds the process id of the worker that was killed."""
    plugin = DieMidway(tmp_path / "grave")
    register = getattr(client, "register_plugin", None) or client.register_worker_plugin  # its older name
    register(plugin)
    yield plugin.grave
    client.wait_for_workers(2)
    client.unregister_worker_plugin(plugin.name)


def times_opened():
    return roadstar.dask._open_once.cache_info().misses


def test_the_array_equals_one_machines(client, compiled):
    roads = roadstar.load(compiled)
    ids, points = roads.nodes, roads.locate(roads.nodes[:70]) + 1e-4
    assert np.isinf(roads.matrix(ids)).any()
    before = client.run(times_opened)
    for origins, destinations, options in [
        (ids, None, {}),
        (points, ids.tolist(), {"cost": "minutes"}),
        (ids[:50], points.tolist(), {"avoid": f"id:{ids[60]}"}),
    ]:
        costs = roadstar.dask.matrix(compiled, origins, destinations, block=(30, 45), **options)
        expected = roads.matrix(origins, destinations, **options)
        assert (costs.shape, costs.chunksize) == (expected.shape, (30, 45))
        np.testing.assert_array_equal(costs.compute(), expected)
    assert [count - before[worker] for worker, count in client.run(times_opened).items()] == [1, 1]


def test_a_worker_is_killed_midway(client, compiled, grave):
    workers = set(client.run(os.getpid).values())
    roads = roadstar.load(compiled)
    costs = roadstar.dask.matrix(compiled, roads.nodes, block=25).compute()
    assert int(grave.read_text()) in workers
    np.testing.assert_array_equal(costs, roads.matrix(roads.nodes))


def test_parquet_files_survive_a_killed_worker(optional, client, compiled, grave, tmp_path):
    optional("pyarrow")
    roads = roadstar.load(compiled)
    points = roads.locate(roads.nodes[:60])
    files = roadstar.dask.matrix(compiled, roads.nodes, points, block=25, parquet=tmp_path / "costs")
    assert grave.exists()
    assert files == sorted((tmp_path / "costs").iterdir())
    table = pd.read_parquet(tmp_path / "costs").pivot(index="origin", columns="destination", values="cost")
    np.testing.assert_array_equal(table.loc[roads.nodes, range(60)], roads.matrix(roads.nodes, points))
    with pytest.raises(FileExistsError):
        roadstar.dask.matrix(compiled, roads.nodes, parquet=tmp_path / "costs")


def test_a_map_that_is_replaced_is_not_mixed_with_the_old(client, compiled, random_graph):
    ids = roadstar.load(compiled).nodes
    begun = roadstar.dask.matrix(compiled, ids)
    other = roadstar.from_networkx(random_graph(7, nodes=200, edges=900))
    other.save(compiled)
    with pytest.raises(roadstar.InputError, match="not the file"):
        begun.compute()
    np.testing.assert_array_equal(roadstar.dask.matrix(compiled, ids).compute(), other.matrix(ids))


def test_mistakes_show_before_any_work(compiled, streets):
    with pytest.raises(roadstar.InputError, match="Atlantis"):
        roadstar.dask.matrix(compiled, ["Atlantis"])
    with pytest.raises(roadstar.InputError, match="hours"):
        roadstar.dask.matrix(compiled, [], cost="hours")
    with pytest.raises(roadstar.InputError, match="`block` is 0"):
        roadstar.dask.matrix(compiled, [], block=0)
    with pytest.raises(roadstar.InputError, match="not a compiled map"):
        roadstar.dask.matrix(streets, [1])
    with pytest.raises(FileNotFoundError):
        roadstar.dask.matrix(compiled.with_name("absent.roadstar"), [1])
