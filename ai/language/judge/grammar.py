"""A small convolutional network that hears whether each word fits among its neighbours.

It sees kinds of word and pauses, never meaning. `scripts/language_grammar.py` trains it.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.language.judge import pairs
from ai.language.judge.meaning import Floats
from ai.language.judge.reading import Pause, Word, Words, covered
from game.content.paths import shipped

# Each layer looks this many words to either side.
REACHES = (1, 1, 2, 4, 1)
_NAMED, _KINDS = 600, 250
_PARTS = ("n", "v", "a", "r", "p", "")
_ENDINGS = ("'s", "s", "ed", "ing", "")
_SHAPES = len(_PARTS) * (len(_ENDINGS) + 1)
SYMBOLS = _NAMED + 1 + _KINDS + _SHAPES + len(Pause)
MEASURES = 12
WINDOW = 120


class Fit(NamedTuple):
    """Log odds, for each word, that it is part of a jumble and that it was dropped in."""

    jumbled: Floats
    dropped: Floats


def spoken(words: Words) -> list[int]:
    """The places of the words that are not cries, such as "la la" and "arr"."""
    cries = covered(words, "cries", "pirate_cries")
    return [at for at in range(len(words)) if at not in cries]


def sentence(words: Words, places: list[int]) -> list[Word]:
    """The words at these places, with a pause wherever something was left out."""
    kept: list[Word] = []
    for last, at in zip([-1, *places], places, strict=False):
        word = words[at]
        if at > last + 1:
            pause = max(Pause.COMMA, *(skipped.pause for skipped in words[last + 1 : at + 1]))
            word = word._replace(pause=pause)
        kept.append(word)
    return kept


@lru_cache(maxsize=1 << 11)
def _described(text: str, root: str, parts: str, zipf: float) -> tuple[list[int], list[float]]:
    ending = 0 if text == root else 1 + [*map(text.endswith, _ENDINGS)].index(True)
    shape = _PARTS.index(parts[:1]) * (len(_ENDINGS) + 1) + ending
    symbols = [min(pairs.rank(text), _NAMED), _NAMED + 1 + pairs.kind(text)]
    symbols.append(_NAMED + 1 + _KINDS + shape)
    return symbols, [zipf / 2 - 2, *(float(part in parts) for part in "nvar")]


def inputs(words: Words) -> tuple[NDArray[np.int64], Floats]:
    """For each word, four symbols and a row of measures."""
    described = [_described(word.text, word.root, word.parts, word.zipf) for word in words]
    pauses = [SYMBOLS - 1 - word.pause for word in words]
    symbols = np.array([[*row[0], pause] for row, pause in zip(described, pauses, strict=True)])
    measures = np.zeros((len(words), MEASURES))
    measures[:, :5] = [row[1] for row in described]
    measures[1:, 5:8] = measures[:-1, 8:11] = np.array(pairs.links(words)).T
    measures[-1, 11] = 1
    return symbols, measures


@cache
def _weights() -> dict[str, Floats]:
    with np.load(shipped("assets", "language", "grammar.npz")) as stored:
        return {name: stored[name].astype(np.float64) for name in stored.files}


def _run(words: Words) -> Floats:
    weights = _weights()
    symbols, measures = inputs(words)
    state = weights["symbols"][symbols].sum(axis=1) + measures @ weights["measures"]
    for layer, reach in enumerate(REACHES):
        padded = np.zeros((len(words) + 2 * reach, state.shape[1]))
        padded[reach:-reach] = state
        around = np.hstack([padded[: -2 * reach], state, padded[2 * reach :]])
        state = state + np.maximum(around @ weights[f"layer{layer}"] + weights[f"bias{layer}"], 0)
    return np.asarray(state @ weights["out"] + weights["out_bias"])


@lru_cache(maxsize=8)
def _fit(words: tuple[Word, ...]) -> Fit:
    odds = np.zeros((len(words), 2))
    if places := spoken(words):
        odds[places] = _run(sentence(words, places)).round(3)
    return Fit(odds[:, 0], odds[:, 1])


def fit(words: Words) -> Fit:
    """The fit of the first `WINDOW` words. A cry scores 0."""
    return _fit(tuple(words[:WINDOW]))
