"""Builds the pair table: how readily one word, or one kind of word, follows another."""

from pathlib import Path

import language_sources as sources
import numpy as np
from numpy.typing import NDArray

from ai.language import lexicon

# The commonest words, mostly grammar, are each a kind of their own.
LONERS, KINDS, ROUNDS = 110, 250, 14
# A rare word's few pairs are topped up with those of words of the same shape.
PRIOR = 2e-7
_SUFFIXES = ("ing", "ed", "ly", "est", "er", "s", "")

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]


def _shape(word: str) -> str:
    found = lexicon.entry(word)
    assert found
    inflected = found.root != word
    suffix = next(end for end in _SUFFIXES if word.endswith(end)) if inflected else ""
    return f"{found.parts[:2]} {inflected} {suffix}"


def _totals(rows: Indices, columns: Indices, mass: Floats, height: int) -> Floats:
    sums = np.bincount(rows * KINDS + columns, mass, height * KINDS)
    return np.asarray(sums, np.float64).reshape(height, KINDS)


def _kinds(first: Indices, second: Indices, mass: Floats, words: tuple[str, ...]) -> Indices:
    """Groups words that keep the same company. The last word stands for a sentence's edge."""
    size = len(words) + 1
    shapes = np.unique([*map(_shape, words), "edge"], return_inverse=True)[1]
    kinds = LONERS + 1 + (shapes * 3 + np.arange(size) % 3) % (KINDS - LONERS - 1)
    kinds[:LONERS], kinds[-1] = np.arange(LONERS), LONERS
    for _ in range(ROUNDS):
        before = _totals(second, kinds[first], mass, size)
        company = np.hstack([before, _totals(first, kinds[second], mass, size)])
        typical = np.zeros((shapes.max() + 1, 2 * KINDS))
        np.add.at(typical, shapes[1000:], company[1000:])
        company += PRIOR * (typical / (typical.sum(1, keepdims=True) + 1e-30))[shapes]
        centres = np.full((KINDS, 2 * KINDS), 1e-10)
        np.add.at(centres, kinds, company)
        fit = company @ np.log(centres / centres.sum(1, keepdims=True))[LONERS + 1 :].T
        kinds[LONERS:-1] = LONERS + 1 + fit[LONERS:-1].argmax(1)
    return kinds


def build(folder: Path) -> None:
    model, words = sources.bigrams(), lexicon.vocabulary()
    ranks = {word: rank for rank, word in enumerate(words)} | dict.fromkeys(
        ("<s>", "</s>"), len(words)
    )
    ours = np.array([ranks.get(word, -1) for word in model.words])
    alone = model.alone.copy()
    alone[model.words.index("<s>")] = alone[model.words.index("</s>")]
    usable = (ours[model.first] >= 0) & (ours[model.second] >= 0)
    first, second = ours[model.first][usable], ours[model.second][usable]
    mass = 10 ** (alone[model.first] + model.after)[usable]
    pull = (model.after - alone[model.second])[usable]

    kinds = _kinds(first, second, mass, words)
    joint = _totals(kinds[first], kinds[second], mass, KINDS)
    expected = np.outer(joint.sum(1), joint.sum(0)) / joint.sum()
    kind_pull = np.log10((joint + 1e-8) / (expected + 1e-8))

    order = np.lexsort((second, first))
    steps = np.diff(first[order] << 16 | second[order], prepend=0).astype("<u4")
    np.savez_compressed(
        folder / "pairs.npz",
        # Byte planes of the gaps between sorted keys compress far better than the keys.
        steps=steps.view(np.uint8).reshape(-1, 4).T.copy(),
        pull=np.round(4 * pull[order].clip(-3, 3)).astype(np.int8),
        kinds=kinds.astype(np.uint8),
        kind_pull=np.round(16 * kind_pull.clip(-3, 3)).astype(np.int8),
    )
