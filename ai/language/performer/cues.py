"""How plainly a text belongs to its place, to a listener who was not told which it is."""

import re
from functools import lru_cache

from ai.language.performer.books import Book
from game.core.improv import Prompt

# One cue gives a place away, and so do this many different hints.
PLAIN = 3


@lru_cache(maxsize=256)
def _pattern(lore: Book, pool: str) -> re.Pattern[str]:
    words = sorted((re.escape(cue.lower()) for cue in lore.pools[pool]), key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(words) or '(?!)'})(?:e?s|e?d|ers?|ing|n|y)?\b")


@lru_cache(maxsize=8192)
def strength(lore: Book, text: str) -> int:
    cues, hints = (set(_pattern(lore, pool).findall(text.lower())) for pool in ("cues", "hints"))
    return PLAIN * len(cues) + len(hints)


def shortfall(prompt: Prompt, lore: Book, text: str) -> int:
    """How far the text is from being unmistakable. A Rule's place competes for attention."""
    return max(0, PLAIN + (prompt.value("place") is not None) - strength(lore, text))
