"""How readily one word follows another, in log10 units: above 0 is likelier than chance."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.language import lexicon
from ai.language.judge.reading import Word, Words
from game.content.paths import shipped

Floats = NDArray[np.float64]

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
def table() -> _Table:
    with np.load(shipped("assets", "language", "pairs.npz")) as stored:
        keys = np.cumsum(stored["steps"].T.copy().view("<u4"), dtype=np.uint32)
        return _Table(keys, stored["pull"], stored["kinds"], stored["kind_pull"] / 16)


def _rank(text: str) -> int:
    """A word we do not know is taken for a name."""
    found = lexicon.entry(_PLAINLY.get(text, text)) or lexicon.entry("tom")
    return found.rank if found else 0


def _leading(word: Word) -> int:
    """To the word after it, "Santa's" is "his" and "she's" is "is"."""
    if word.text.endswith("'s"):
        return _rank("his" if word.content else "is")
    return _rank(word.text)


def _links(first: list[int], second: list[int]) -> Links:
    keys, pull, kinds, kind_pull = table()
    wanted = np.array(first, np.uint32) << np.uint32(16) | np.array(second, np.uint32)
    at = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    met = keys[at] == wanted
    by_kind = kind_pull[kinds[first], kinds[second]]
    return Links(by_kind, np.where(met, pull[at] / 4, np.minimum(by_kind, 0.25) - 0.25), met)


def links(words: Words) -> Links:
    """One link between each word and the next."""
    first, second = [*map(_leading, words[:-1])], [_rank(word.text) for word in words[1:]]
    return _links(first, second)


def edges(words: Words) -> Floats:
    """How well the first word opens a sentence, and how well the last one closes it."""
    edge = len(table().kinds) - 1
    return _links([edge, _rank(words[-1].text)], [_rank(words[0].text), edge]).by_kind


def shuffled(words: Words) -> float:
    """The usual link between these words' kinds, were they in any order."""
    _, _, kinds, kind_pull = table()
    first, second = kinds[[*map(_leading, words)]], kinds[[_rank(word.text) for word in words]]
    grid = kind_pull[np.ix_(first, second)].clip(-1.5, 1)
    return float(grid.sum() - grid.trace()) / max(len(words) * (len(words) - 1), 1)
