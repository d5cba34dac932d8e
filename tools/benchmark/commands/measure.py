"""Runs a command and measures it."""

import statistics
import subprocess
import time


def seconds_of(*command: object, runs: int = 1) -> float:
    """The median wall time."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(
            list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True
        )
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def shown(seconds: float) -> str:
    if seconds < 1e-4:
        return f"{1e6 * seconds:.1f} µs"
    return f"{seconds:.1f} s" if seconds >= 1 else f"{1e3 * seconds:.3g} ms"


def time_and_memory(*command: object) -> str:
    """GNU time measures the memory, because a child of this process would inherit its peak."""
    arguments = ["/usr/bin/time", "--format", "%e %M", *map(str, command)]
    result = subprocess.run(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    seconds, kibibytes = map(float, result.stderr.split()[-2:])
    return f"{shown(seconds)}, {kibibytes * 1024 / 1e6:.0f} MB"


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    print_row(*columns)
    print_row("---", *["---:"] * (len(columns) - 1))
