"""Whether a text is real language, whatever it is about."""

from collections import Counter
from collections.abc import Set
from itertools import pairwise
from typing import Literal

import numpy as np

from ai.language.judge import pairs
from ai.language.judge.finding import Finding
from ai.language.judge.reading import Pause, Word, Words, covered, quote
from ai.language.judge.weights import weigh
from ai.language.judge.wordlists import listed

Style = Literal["prose", "verse", "song", "relay"]

# How far below the bar for prose each style may fall. A relay is told a word at a time.
_SLACK: dict[Style, float] = {"prose": 0, "verse": 0.5, "song": 0.7, "relay": 2.5}
_WINDOW = 60
_PIRATE_GRAMMAR = {"me": "my", "be": "is"}


def spoken(words: Words) -> list[int]:
    """The places of the words that are not cries, such as "la la" and "arr"."""
    cries = covered(words, "cries", "pirate_cries")
    return [at for at in range(len(words)) if at not in cries]


def gibberish(words: Words) -> Finding | None:
    """Too few of the words are English, even allowing for typos and made-up names."""
    if not words:
        return Finding("empty")
    words = [words[at] for at in spoken(words)] or words
    odd = [word for word in words if word.state == "unknown"]
    mended = [word for word in words if word.state == "mended"]
    # A made-up name counts once, however often it returns.
    doubt = len({word.typed for word in odd}) + 0.55 * len(mended)
    letters = sum(len(word.typed) == 1 and word.text not in ("a", "i", "three") for word in words)
    if doubt + 0.5 * letters <= 0.42 * len(words) and 2 * len(odd) < len(words):
        return None
    worst = (odd or mended or words)[0]
    return Finding("mash" if worst.typed.isascii() else "foreign", worst.written)


def _repetition(words: Words, style: Style) -> Finding | None:
    texts = [word.text for word in words[:_WINDOW]]
    commonest, count = Counter(texts).most_common(1)[0]
    fresh = len(set(pairwise(texts))) / max(len(texts) - 1, 1)
    share, least = (0.55, 0.34) if style == "song" else (0.4, 0.55)
    few = len(set(texts)) < 4 and len(texts) > len(set(texts)) + 1
    if few or fresh < least or (count > 3 and count > share * len(texts)):
        return Finding("repeat", words[texts.index(commonest)].written)
    return None


def _is_verb(word: Word) -> bool:
    if not word.content:
        return word.text in listed("auxiliaries") or "'" in word.text
    return word.parts[:1] == "v" or ("v" in word.parts and word.text.endswith("ed"))


def _sentence(words: Words, excused: Set[int]) -> tuple[list[Word], list[bool]]:
    """The spoken words, and for each pair of them whether it should read as one phrase."""
    kept = spoken(words)[:_WINDOW]
    joined = [
        after == before + 1 and not words[after].pause and words[before].text != words[after].text
        for before, after in pairwise(kept)
    ]
    fair = [not (before in excused and after in excused) for before, after in pairwise(kept)]
    return [words[at] for at in kept], [a and b for a, b in zip(joined, fair, strict=True)]


def _best_links(words: Words) -> pairs.Links:
    """Links that allow "me hat be gone", which children say as well as pirates."""
    found = pairs.links(words)
    if not any(word.text in _PIRATE_GRAMMAR for word in words):
        return found
    other = pairs.links([w._replace(text=_PIRATE_GRAMMAR.get(w.text, w.text)) for w in words])
    by_kind, by_word = np.maximum(found[0], other[0]), np.maximum(found[1], other[1])
    return pairs.Links(by_kind, by_word, found.met | other.met)


def measures(words: Words, excused: Set[int] = frozenset()) -> dict[str, float]:
    """What tells a sentence from the same words in a heap. Needs a word that is not a cry."""
    said, joined = _sentence(words, excused)
    links = _best_links(said)
    by_kind, by_word, met = (values[np.array(joined, bool)] for values in links)
    by_kind, by_word = by_kind.clip(-1.5, 1), by_word.clip(-1.5, 1.5)
    # Totals over the root of the count, so that a long text is surer evidence than a short one.
    spread = (len(by_kind) + 1) ** 0.5
    opening, closing = pairs.edges(said).clip(-1.5, 0.3)
    nouns = [word.content and word.parts[:1] in ("n", "p", "") for word in said]
    grammar = sum(not word.content for word in said) / len(said)
    return {
        "kinds": float(by_kind.sum()) / spread,
        "words": float(by_word.sum()) / spread,
        "order": float((by_kind - pairs.shuffled(said)).sum()) / spread,
        "clashes": float((by_word <= -0.75).sum()) / spread,
        "unmet": float((~met).sum()) / spread,
        "length": spread,
        "opening": float(opening),
        "closing": float(closing),
        "grammar": min(grammar, 0.3),
        "verb": float(any(map(_is_verb, said))),
        "nouns": sum(a and b for a, b in pairwise(nouns)) / len(said),
        "pauses": max(sum(word.pause > Pause.NONE for word in said[1:]) / len(said) - 0.3, 0),
        "chiming": sum(a.text[0] == b.text[0] for a, b in pairwise(said)) / len(said),
    }


def _worst_stretch(words: Words) -> str:
    at = int(pairs.links(words).by_word.argmin()) if len(words) > 1 else 0
    return quote(words[max(at - 1, 0) : at + 3])


def flaw(words: Words, style: Style = "prose", excused: Set[int] = frozenset()) -> Finding | None:
    """Why this is not real language, if it is not. `excused` words were forced on the writer."""
    if found := gibberish(words):
        return found
    said = [words[at] for at in spoken(words)]
    if not said:
        return Finding("cries", quote(words[:3]))
    if found := _repetition(said, style):
        return found
    measured = measures(words, excused)
    if weigh("realness", measured) + _SLACK[style] > 0:
        return None
    if measured["grammar"] < 0.15:
        return Finding("list", quote(said[:3]))
    return Finding("salad", _worst_stretch(said[:_WINDOW]))
