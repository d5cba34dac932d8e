"""The jobs that roadstar and its peers are both given."""

import time
from collections.abc import Callable
from typing import Any

SINGLE_PAIRS = 40
BATCH_PAIRS = 100_000
MATRIX_SIDE = 500
ROUNDS = 3

Timing = tuple[float, Any]


def timed(job: Callable[[], Any], rounds: int = 1) -> Timing:
    """The best time of some rounds, and the answer."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        answer = job()
        times.append(time.perf_counter() - start)
    return min(times), answer
