"""Finds the towns of one list in another, whose names and positions are of another year."""

from functools import cache

import numpy as np
from geodesy import Nearest, points_of
from geonames import Town
from names import fold, own_name

SAME_NAME_KM = 30.0
SHARED_ALIAS_KM = 12.0
RENAMED_KM = 1.5
MOST_CANDIDATES = 24


@cache
def _key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(own_name(name))))


def _doubt(a: Town, b: Town, km: float) -> int | None:
    """Ranks the evidence that two entries are one town: lower is surer, None is no match."""
    if _key(a.name) == _key(b.name):
        return 0
    if km <= SHARED_ALIAS_KM and (
        _key(a.name) in map(_key, b.aliases) or _key(b.name) in map(_key, a.aliases)
    ):
        return 1
    return 2 if km <= RENAMED_KM and a.country == b.country else None


def match_towns(sought: list[Town], towns: list[Town]) -> dict[Town, Town]:
    """For each of `sought` that has one, its entry among `towns`. No entry is taken twice."""
    kms, found = Nearest(points_of(towns)).to(points_of(sought), SAME_NAME_KM, MOST_CANDIDATES)
    candidates = []
    for number, town in enumerate(sought):
        near = np.isfinite(kms[number])
        for km, other in zip(kms[number, near].tolist(), found[number, near].tolist(), strict=True):
            if (doubt := _doubt(town, towns[other], km)) is not None:
                candidates.append((doubt, km, number, other))
            if doubt == 0:
                break
    matches: dict[Town, Town] = {}
    taken = set()
    for _, _, number, other in sorted(candidates):
        if sought[number] not in matches and other not in taken:
            matches[sought[number]] = towns[other]
            taken.add(other)
    return matches
