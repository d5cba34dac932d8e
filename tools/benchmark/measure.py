"""Times calls and commands, and prints Markdown tables."""

import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = CHECKOUT / "build"
SAMPLES = CHECKOUT.parent / "shared" / "data"


def run(*command: object) -> None:
    """Runs it in silence. Status 1, for no route or a map with faults, is an answer too."""
    words = list(map(str, command))
    result = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if result.returncode not in (0, 1):
        raise SystemExit(f"this failed: {' '.join(words)}\n{result.stderr}")


def seconds_of(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def usual_seconds_of(job: Callable[[], object]) -> float:
    """The median of as many runs as fit in half a second."""
    times = [seconds_of(job)]
    while sum(times) < 0.5 and len(times) < 200:
        times.append(seconds_of(job))
    return statistics.median_low(times)


@dataclass
class Usage:
    seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{shown(self.seconds)}, {self.megabytes:.0f} MB"


def usage_of(*command: object) -> Usage:
    """GNU time measures the memory, because a child of this process would inherit its peak."""
    start = time.perf_counter()
    words = ["/usr/bin/time", "--format", "%M", *map(str, command)]
    result = subprocess.run(words, capture_output=True, text=True, check=True)
    return Usage(time.perf_counter() - start, int(result.stderr.split()[-1]) * 1024 / 1e6, result.stdout)


def shown(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "µs")
    value = seconds * scale
    return f"{value:.{1 if value < 9.95 else 0}f} {unit}"


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    print_row(*columns)
    print_row("---", *["---:"] * (len(columns) - 1))
