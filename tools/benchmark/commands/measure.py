"""Runs a command and measures it."""

import os
import subprocess
import time
from dataclasses import dataclass


@dataclass
class Run:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        shown = f"{self.seconds:.1f} s" if self.seconds >= 1 else f"{1000 * self.seconds:.3g} ms"
        return f"{shown}, {self.megabytes:.0f} MB"


def measure(*command: object, runs: int = 1) -> Run:
    """The median wall time of the runs, with the peak memory of that run."""
    results = []
    for _ in range(runs):
        start = time.perf_counter()
        child = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(child.pid, 0)
        results.append(Run(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6))
        if status != 0:
            raise RuntimeError(f"{command} ended with status {os.waitstatus_to_exitcode(status)}")
    return sorted(results, key=lambda run: run.seconds)[runs // 2]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    print_row(*columns)
    print_row("---", *["---:"] * (len(columns) - 1))
