"""Starts `roadstar serve` on loopback, and asks it."""

import subprocess
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Proxies named in the environment have no place on loopback.
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def get(url: str) -> bytes:
    with OPENER.open(url, timeout=120) as reply:
        return bytes(reply.read())


@contextmanager
def serving(program: Path, compiled: Path) -> Iterator[tuple[str, int]]:
    """Yields the address and the process id of a server with one thread."""
    command = [str(program), "serve", "--map", str(compiled), "--port", "0", "--threads", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            yield server.stdout.readline().split()[-1], server.pid
        finally:
            server.terminate()
