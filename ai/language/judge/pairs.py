"""How readily one word follows another, in log10 units: above 0 is likelier than chance."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.language import lexicon
from ai.language.judge.meaning import Floats
from ai.language.judge.reading import Word, Words
from game.content.paths import shipped

# Pirates' words, and the plain ones whose company they keep.
_PLAINLY = {"ye": "you", "yer": "your", "thar": "there", "o": "of"}


class _Table(NamedTuple):
    keys: NDArray[np.uint32]
    pull: NDArray[np.int8]
    kinds: NDArray[np.uint8]
    kind_pull: Floats


class Links(NamedTuple):
    """For each neighbouring pair: by their kinds, by the very words, and whether those are met."""

    by_kind: Floats
    by_word: Floats
    met: NDArray[np.bool_]


@cache
def _table() -> _Table:
    with np.load(shipped("assets", "language", "pairs.npz")) as stored:
        keys = np.cumsum(stored["steps"].T.copy().view("<u4"), dtype=np.uint32)
        return _Table(keys, stored["pull"], stored["kinds"], stored["kind_pull"] / 16)


@lru_cache(maxsize=1 << 14)
def rank(text: str) -> int:
    """A word's place in the lexicon. One we do not know is taken for a name."""
    found = lexicon.entry(_PLAINLY.get(text, text)) or lexicon.entry("tom")
    return found.rank if found else 0


def kind(text: str) -> int:
    """Which of 250 groups of words that keep the same company holds this one."""
    return int(_table().kinds[rank(text)])


def _leading(word: Word) -> int:
    """To the word after it, "Santa's" is "his" and "she's" is "is"."""
    if word.text.endswith("'s"):
        return rank("his" if word.content else "is")
    return rank(word.text)


def links(words: Words) -> Links:
    """One link between each word and the next."""
    keys, pull, kinds, kind_pull = _table()
    first = np.array([*map(_leading, words[:-1])], np.uint32)
    second = np.array([rank(word.text) for word in words[1:]], np.uint32)
    wanted = first << np.uint32(16) | second
    at = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    met = keys[at] == wanted
    by_kind = kind_pull[kinds[first], kinds[second]]
    return Links(by_kind, np.where(met, pull[at] / 4, np.minimum(by_kind, 0.25) - 0.25), met)


def pull(first: Word, second: Word) -> float:
    """`Links.by_word` for a single pair, without the cost of building arrays."""
    keys, pulls, kinds, kind_pull = _table()
    one, other = _leading(first), rank(second.text)
    wanted = np.uint32(one << 16 | other)
    at = min(int(keys.searchsorted(wanted)), len(keys) - 1)
    if keys[at] == wanted:
        return int(pulls[at]) / 4
    return min(float(kind_pull[kinds[one], kinds[other]]), 0.25) - 0.25
