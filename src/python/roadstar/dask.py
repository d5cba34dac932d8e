"""Cost matrices on a Dask cluster. It needs the extra: `pip install "roadstar[dask]"`."""

import functools
import operator
import os
import threading
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import FilePath, InputError, existing
from ._map import Avoided, Map
from ._open import load
from ._places import Places, batch_of, objects_of

try:
    import dask
    import dask.array as da
except ModuleNotFoundError as missing:
    missing.add_note('roadstar.dask needs Dask; install roadstar with its extra, as "roadstar[dask]"')
    raise

__all__ = ["matrix"]

_TRAILER_BYTES = 40  # the end of a compiled map, which holds its size and checksum
_MAPS_KEPT = 4
_opening = threading.Lock()


def _trailer_of(path: str) -> bytes:
    with Path(path).open("rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - _TRAILER_BYTES, 0))
        return file.read()


@functools.lru_cache(maxsize=_MAPS_KEPT)
def _open_once(path: str, trailer: bytes) -> Map:
    opened = load(path, threads=1)  # Dask runs a task on each core
    if _trailer_of(path) != trailer:
        raise InputError(
            f"{path!r} is not the file that the matrix was begun with; give each worker that one"
        )
    return opened


@dataclass(frozen=True)
class _Job:
    """What a worker is sent with each block."""

    path: str
    trailer: bytes
    cost: str | None
    avoid: list[str]

    def map(self) -> Map:
        with _opening:
            return _open_once(self.path, self.trailer)


def _block(origins: NDArray[Any], destinations: NDArray[Any], job: _Job) -> NDArray[np.float64]:
    return job.map().matrix(origins, destinations, cost=job.cost, avoid=job.avoid)


def _write_block(costs: NDArray[np.float64], origins: Any, destinations: Any, path: Path) -> None:
    import pyarrow
    import pyarrow.parquet

    rows, columns = np.indices(costs.shape).reshape(2, -1)
    table = {
        "origin": pyarrow.array(origins).take(rows),
        "destination": pyarrow.array(destinations).take(columns),
        "cost": costs.ravel(),
    }
    # Readers skip names that start with a dot, so a worker that dies here leaves no half of a block.
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    pyarrow.parquet.write_table(pyarrow.table(table), draft)
    draft.replace(path)


def _array_of(places: Places) -> NDArray[Any]:
    batch = batch_of(places)
    return objects_of(batch) if isinstance(batch, list) else batch


def _labels_of(places: NDArray[Any]) -> NDArray[Any]:
    """The places themselves if they are all ids or all names, and otherwise their positions."""
    if places.ndim == 1:
        for kind in (int | np.integer), str:
            if all(isinstance(place, kind) for place in places):
                return np.array(places.tolist())
    return np.arange(len(places))


def _write_parquet(costs: Any, origins: NDArray[Any], destinations: NDArray[Any], folder: Path) -> list[Path]:
    if folder.exists() and any(folder.iterdir()):
        raise FileExistsError(f"{str(folder)!r} is not empty, and its files would pass for blocks; clear it")
    folder.mkdir(parents=True, exist_ok=True)
    row_labels, column_labels = (
        da.from_array(_labels_of(places), chunks=(chunks,)).to_delayed()
        for places, chunks in zip((origins, destinations), costs.chunks, strict=True)
    )
    files = {at: folder / "block-{:05}-{:05}.parquet".format(*at) for at in np.ndindex(costs.numblocks)}
    blocks = costs.to_delayed()
    write = dask.delayed(_write_block)
    dask.compute(
        [write(blocks[i, j], row_labels[i], column_labels[j], file) for (i, j), file in files.items()]
    )
    for draft in folder.glob(".*.draft"):
        draft.unlink(missing_ok=True)
    return list(files.values())


@overload
def matrix(
    map_path: FilePath,
    origins: Places,
    destinations: Places | None = None,
    *,
    cost: str | None = None,
    avoid: Avoided = (),
    block: int | tuple[int, int] = 2000,
    parquet: None = None,
) -> da.Array: ...


@overload
def matrix(
    map_path: FilePath,
    origins: Places,
    destinations: Places | None = None,
    *,
    cost: str | None = None,
    avoid: Avoided = (),
    block: int | tuple[int, int] = 2000,
    parquet: FilePath,
) -> list[Path]: ...


def matrix(
    map_path: FilePath,
    origins: Places,
    destinations: Places | None = None,
    *,
    cost: str | None = None,
    avoid: Avoided = (),
    block: int | tuple[int, int] = 2000,
    parquet: FilePath | None = None,
) -> da.Array | list[Path]:
    """`Map.matrix` in blocks on the current Dask cluster, as a lazy Dask array.

    Each worker process reads the file once, and its threads share that copy.
    A block lost with its worker is computed again.

    Args:
        map_path: a compiled map, which this process and every worker see at the same path.
        block: the rows and columns of one task.
        parquet: instead, compute the matrix now into this new or empty folder, which the workers share, and
            return its files. Each holds a block, with the columns `origin`, `destination` and `cost`.
            Ids and names stand for themselves there, and points are numbered by their position.
    """
    path = str(Path(existing(map_path)).absolute())
    if not _native.is_compiled(path):
        raise InputError(f"{path!r} is not a compiled map; make one with `Map.save` or `roadstar build`")
    rows, columns = block if isinstance(block, tuple) else (block, block)
    for size in rows, columns:
        if operator.index(size) < 1:
            raise InputError(f"`block` is {size}; give a whole number from 1 up")
    avoided = [str(each) for each in ([avoid] if isinstance(avoid, str | int) else avoid)]
    job = _Job(path, _trailer_of(path), cost, avoided)
    starts = _array_of(origins)
    ends = starts if destinations is None else _array_of(destinations)

    # A mistake shows here, and not hours into the job.
    _block(starts[:0], ends[:0], job)
    for places in starts, ends:
        job.map().locate(places)

    costs: da.Array = da.blockwise(
        functools.partial(_block, job=job),
        "ij",
        da.from_array(starts, chunks=(rows, 2)[: starts.ndim]),
        "ia"[: starts.ndim],
        da.from_array(ends, chunks=(columns, 2)[: ends.ndim]),
        "jb"[: ends.ndim],
        concatenate=True,
        align_arrays=False,
        meta=np.empty((0, 0)),
        token="roadstar-matrix",
    )
    return costs if parquet is None else _write_parquet(costs, starts, ends, Path(parquet).absolute())
