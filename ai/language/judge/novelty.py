"""Whether a piece has been heard before in this match."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from ai.language import lexicon
from ai.language.judge.places import content_roots
from ai.language.judge.wordlists import listed
from game.core.improv import MAX_TEXT

RECYCLED = 0.7
_FRAMES = ("bars", "bar_staff", "joke_frame", "cries", "pirate_cries", "pirate_talk")


@lru_cache(maxsize=1024)
def _marks(text: str) -> frozenset[tuple[str, ...]]:
    """The main words and their pairs, which survive a new "arr" or a swapped word."""
    text = text[:MAX_TEXT]
    roots = [root for root in content_roots(text) if root not in listed(*_FRAMES) and root[1:]]
    if len(roots) < 3:
        return frozenset({tuple(lexicon.words(text))})
    return frozenset((*((root,) for root in roots), *pairwise(roots)))


def staleness(text: str, heard: Iterable[str]) -> float:
    """From 0 for all new to 1 for a copy, or an old piece with a little added."""
    new = _marks(text)
    shares = (
        len(new & old) / max(min(len(new), len(old)), 0.6 * len(new)) for old in map(_marks, heard)
    )
    return round(max(shares, default=0), 3)
