"""The exceptions, and the checks that turn a bad argument into one."""

import errno
import operator
import os
import re
from pathlib import Path

FilePath = str | os.PathLike[str]


class InputError(ValueError):
    """A map, a place or an option is wrong. The message says where, and what to do."""

    __module__ = "roadstar"


class NoRouteError(LookupError):
    """No road leads there. The message says why."""

    __module__ = "roadstar"


class SearchStoppedError(RuntimeError):
    """The search ended at a limit or in a dead end, so a route may still exist."""

    __module__ = "roadstar"


_QUOTED_OR_OPTION = re.compile(r'"(?:[^"\\]|\\.)*"|--([a-z][a-z-]*)')
_KEYWORDS = {"directed": "directed=True", "undirected": "directed=False", "map": "map"}


def in_python_terms(message: bytes) -> str:
    """Names each of the command line's options by its keyword, and leaves the user's quoted text alone."""

    def keyword(match: re.Match[str]) -> str:
        return match[0] if match[1] is None else f"`{_KEYWORDS.get(match[1], match[1].replace('-', '_'))}`"

    return _QUOTED_OR_OPTION.sub(keyword, message.decode(errors="replace"))


def input_error(message: bytes) -> InputError:
    """What the extension raises."""
    return InputError(in_python_terms(message))


def existing(path: FilePath | None) -> str:
    """The path as the extension takes it, which for none is empty."""
    if path is None:
        return ""
    if not os.fspath(path) or not Path(path).exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))
    return os.fspath(path)


def counted(keyword: str, value: int | None, least: int, most: int) -> int | None:
    if value is not None and not least <= operator.index(value) <= most:
        raise InputError(f"`{keyword}` is {value}; give a whole number from {least} to {most}")
    return value
