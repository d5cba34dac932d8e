import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

SIDE = 300
FAR = SIDE * SIDE - 1

# Each would run for seconds or minutes, and none returns to Python on the way.
LONG_CALLS = {
    "route": lambda m: m.route(0, FAR, algorithm="ida", heuristic="zero", memory=1000, timeout=600),
    "routes": lambda m: m.routes([0] * 60_000, [FAR] * 60_000, algorithm="ucs"),
    "routes of slow searches": lambda m: m.routes([0] * 200, [FAR] * 200, algorithm="ida"),
    "matrix": lambda m: m.matrix([0] * 60_000, [FAR], avoid="id:1"),
    "index": lambda m: m.build_index(),
}


@pytest.fixture(scope="module")
def city(grid):
    roads = grid(SIDE, threads=2)
    roads.route(0, FAR)
    return roads


def press_ctrl_c_once_busy():
    """This is Python code, so it gets to run only if the call has released the GIL."""
    start = time.process_time()
    while time.process_time() < start + 0.2:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_stops_a_long_call(city, call):
    before = city.route(0, FAR).cost
    # A shell's background job starts with the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    user = threading.Thread(target=press_ctrl_c_once_busy)
    with pytest.raises(KeyboardInterrupt):
        user.start()
        LONG_CALLS[call](city)
    user.join()
    signal.signal(signal.SIGINT, handler)
    after = city.route(0, FAR)
    assert (after.cost, after.algorithm) == (before, "astar"), "no index was finished"


def test_threads_share_a_map_even_while_its_index_is_built(grid):
    starts, ends = np.random.default_rng(2).integers(0, 900, (2, 50))
    expected = grid(30).matrix(starts, ends)
    roads = grid(30)

    def work(number):
        if number % 8 == 3:
            roads.build_index()
        singles = [roads.route(start, end).cost for start, end in zip(starts, ends, strict=True)]
        return singles, roads.routes(starts, ends), roads.matrix(starts, ends)

    with ThreadPoolExecutor(8) as pool:
        for singles, pairs, matrix in pool.map(work, range(24)):
            assert singles == pairs.tolist() == expected.diagonal().tolist()
            np.testing.assert_array_equal(matrix, expected)
