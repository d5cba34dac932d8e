"""The exceptions, and the checks that turn a bad argument into one."""

import errno
import os
from pathlib import Path

FilePath = str | os.PathLike[str]


class InputError(ValueError):
    """A map, a place or an option is wrong. The message says where, and what to do."""

    __module__ = "roadstar"

    options: tuple[str, ...] = ()
    """The keywords that the message names."""


class NoRouteError(LookupError):
    """No road leads there. The message says why."""

    __module__ = "roadstar"


class SearchStoppedError(RuntimeError):
    """The search ended at a limit or in a dead end, so a route may still exist."""

    __module__ = "roadstar"


def input_error(message: bytes, options: list[str]) -> InputError:
    """What the extension raises."""
    error = InputError(message.decode(errors="replace"))
    error.options = tuple(options)
    return error


def existing(path: FilePath | None) -> str:
    """The path as the extension takes it, which for none is empty."""
    if path is None:
        return ""
    if not os.fspath(path) or not Path(path).exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))
    return os.fspath(path)
