"""A tile's text, and the pools that tiles are drawn from."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ai.language.lexicon import entry, fold
from ai.language.performer.grammar import first_sound, kind_of, singular

Tokens = tuple[str, ...]

LONGEST = 22
MARKS = ",.!?/:"
_TOKEN = re.compile(rf"[^\W_]+(?:['-][^\W_]+)*|[{MARKS}]")
_ARTICLE = re.compile(r"(?:an?|the|our) ")
# A plural this much rarer than its noun, in Zipf units, is a mistake such as "mouses".
_SELDOM = 1.0
_SMALL = ("article", "pronoun", "preposition", "joiner", "being", "helper", "degree", "filler")


def tokens(text: str) -> Tokens:
    """Folded words and punctuation. Quotation marks are dropped, and a new line is a slash."""
    return tuple(_TOKEN.findall(fold(text).replace("\n", "/")))


def append(draft: str, tile: str) -> str:
    """The draft with a tile added."""
    draft = draft.rstrip(" ")
    return draft + tile if not draft or tile in (",", ".", "!", "?") else f"{draft} {tile}"


def bare(noun: str) -> str:
    """A noun phrase without its article."""
    found = _ARTICLE.match(noun)
    return noun[found.end() :] if found else noun


def _commonness(word: str) -> float:
    found = entry(word)
    return found.zipf if found else 0


def plural(noun: str) -> list[str]:
    """The noun's plural, if it has a regular one."""
    forms = (f"{noun}s", f"{noun}es", f"{noun[:-1]}ies")
    usual = _commonness(noun) - _SELDOM
    return [form for form in forms if singular(form) == noun and _commonness(form) > usual][:1]


def _main_words(words: Iterable[str]) -> Tokens:
    return tuple(word for word in words if word not in MARKS and kind_of(word) not in _SMALL)


def pieces(text: str, *, wordwise: bool) -> list[str]:
    """The tiles that a phrase takes: more than one for a long title, or a word at a time."""
    parts: list[str] = []
    for word in text.split():
        if parts and not wordwise and len(parts[-1]) + len(word) < LONGEST:
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    return parts


class Phrase(NamedTuple):
    """`main` is its main words, and `sounds` is how each of those begins."""

    text: str
    tokens: Tokens
    main: Tokens
    sounds: Tokens


@lru_cache(maxsize=1 << 14)
def phrase(text: str) -> Phrase:
    said = tokens(text)
    main = _main_words(said)
    return Phrase(text, said, main, tuple(map(first_sound, main)))


class Pool:
    """Phrases to draw from. `also` are recognised in a draft, but never drawn."""

    def __init__(self, texts: Iterable[str], also: Iterable[str] = ()) -> None:
        self.phrases = [phrase(text) for text in dict.fromkeys(texts)]
        self._by_first: dict[str, list[Tokens]] = {}
        for known in (*self.phrases, *map(phrase, also)):
            if known.tokens:
                self._by_first.setdefault(known.tokens[0], []).append(known.tokens)

    def ends(self, said: Tokens, at: int) -> Iterator[int]:
        """Where each phrase of ours that starts at `at` ends."""
        for known in self._by_first.get(said[at], ()):
            if said[at : at + len(known)] == known:
                yield at + len(known)
