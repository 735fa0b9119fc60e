"""The family filter. It matches whole words, so "classic" and "Scunthorpe" are safe."""

import re
from functools import cache, lru_cache

from ai.language.lexicon import fold
from game.content.paths import shipped

# Combining accents and zero-width marks stay inside a word, so that they cannot hide one.
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad\u200b-\u200d]|[@$!*]+(?=[^\W_]))*\$*")
_PLAIN_WORD = re.compile(r"[^\W_]+")
_DISGUISES = str.maketrans("013457@$!", "oieastasi")
_STRETCH = re.compile(r"(.)\1{2,}")


@cache
def _blocked() -> frozenset[str]:
    lines = shipped("assets", "language", "blocked.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


@lru_cache(maxsize=1 << 12)
def _rude(written: str) -> bool:
    word = fold(written)
    if not any(letter.isalpha() for letter in word):
        return False
    word = word.translate(_DISGUISES)
    return not _blocked().isdisjoint((word, _STRETCH.sub(r"\1", word), _STRETCH.sub(r"\1\1", word)))


def _starred(match: re.Match[str]) -> str:
    return "*" * len(match[0]) if _rude(match[0]) else match[0]


def mask(text: str) -> str:
    """The text with each rude word replaced by as many asterisks."""
    return _PLAIN_WORD.sub(_starred, _WORD.sub(_starred, text))


def is_clean(text: str) -> bool:
    return mask(text) == text
