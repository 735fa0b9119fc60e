"""Whether a text is real language, whatever it is about."""

from collections import Counter
from collections.abc import Set
from itertools import pairwise
from typing import Literal

from ai.language.judge import grammar
from ai.language.judge.finding import Finding
from ai.language.judge.grammar import spoken
from ai.language.judge.reading import Pause, Word, Words, quote, split

Style = Literal["prose", "bent", "terse", "chiming", "verse", "song", "relay"]

# The odds of being a jumble that each style may reach. A relay is told a word at a time.
_TOLERATED: dict[Style, float] = {
    "prose": 0.7,
    "bent": 1.5,
    "verse": 2.5,
    "song": 2,
    "relay": 4,
    "terse": 3,
    "chiming": 4.5,
}
_WINDOW = 60
_ARTICLES = ("a", "an", "the")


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
    worst = max(odd or mended or words, key=lambda word: len(word.typed))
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


def _itemised(words: Words) -> bool:
    """A tidy list is good grammar, but says nothing: "elves, snow, toys and a sleigh"."""
    items = sum(bool(word.pause) or word.text == "and" for word in words)
    named = [word for word in words if word.text != "and" and word.text not in _ARTICLES]
    distinct = len({word.text for word in named})
    return min(items, distinct) > 3 and len(named) < 1.4 * items


def _sung_once(words: Words) -> list[Word]:
    """One line for each opening, because a refrain looks like a list to the network."""
    lines = {
        tuple(word.text for word in line[:2]): line for line in split(words, Pause.COMMA)[::-1]
    }
    return [word for line in reversed(lines.values()) for word in line]


def jumble(words: Words, excused: Set[int] = frozenset()) -> float:
    """Log odds that the words are a heap. Needs at least one word."""
    odds = grammar.fit(words).jumbled
    said = spoken(words[: len(odds)]) or [0]
    return round(float(odds[[at for at in said if at not in excused] or said].mean()), 3)


def flaw(words: Words, style: Style = "prose", excused: Set[int] = frozenset()) -> Finding | None:
    """Why this is not real language, if it is not. `excused` words were forced on the writer."""
    if found := gibberish(words):
        return found
    said = [words[at] for at in spoken(words)]
    if not said:
        return Finding("cries", quote(words[:3]))
    if _itemised(said):
        return Finding("list", quote(said[:3]))
    if found := _repetition(said, style):
        return found
    if jumble(words, excused) < _TOLERATED[style]:
        return None
    if style == "song" and jumble(_sung_once(words)) < _TOLERATED[style]:
        return None
    if sum(not word.content for word in said) < 0.15 * len(said):
        return Finding("list", quote(said[:3]))
    worst = int(grammar.fit(words).jumbled.argmax())
    return Finding("salad", quote(words[max(worst - 2, 0) : worst + 2]))
