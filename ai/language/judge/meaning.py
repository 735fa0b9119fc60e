"""Vectors for words and short texts. Those near in meaning have a large dot product."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ai.language import lexicon
from game.content.paths import shipped

Floats = NDArray[np.float64]


@cache
def _table() -> tuple[dict[str, int], NDArray[np.int8]]:
    with np.load(shipped("assets", "language", "meanings.npz")) as stored:
        words = stored["words"].tobytes().decode().split()
        return {word: row for row, word in enumerate(words)}, stored["vectors"]


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def vectors(roots: Iterable[str]) -> Floats:
    """A row of length 1 for each root, or of zeros for one with no known meaning."""
    rows, stored = _table()
    found = np.array([rows.get(root, -1) for root in roots], np.intp)
    return _unit(stored[found].astype(np.float64) * (found >= 0)[:, None])


@lru_cache(maxsize=1 << 12)
def weight(root: str) -> float:
    """How much a word says about its text: little for "thing", and 1 for "sleigh"."""
    found = lexicon.entry(root)
    return min(max((6.3 - found.zipf) / 2.3, 0.1), 1.0) if found else 1.0


def gist(roots: Iterable[str]) -> Floats:
    """One vector for a whole text."""
    distinct = list(dict.fromkeys(roots))
    return _unit(np.array([*map(weight, distinct)]) @ vectors(distinct))


def centre(rows: Floats) -> Floats:
    return _unit(rows.sum(axis=0))
