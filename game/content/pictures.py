"""Which picture shows a place: the one that its board names, or the one that its words suggest."""

import re
import zlib
from collections import defaultdict
from functools import cache, lru_cache

from msgspec import Struct

from game.content.paths import gallery, shipped
from game.content.reading import read_record
from game.core.text import fold
from game.imagination.board import Space

_IN_NAME, _IN_ABOUT = 10.0, 1.0
# "The Pond behind the School" is a pond, and "School Pond" is too.
_LEADS_AWAY = frozenset({"of", "at", "in", "on", "by", "behind", "beside", "under", "near", "with"})


class _Index(Struct):
    anywhere: tuple[str, ...]
    words: dict[str, str]


@cache
def _index() -> _Index:
    return read_record(shipped("assets", "art", "spaces.toml"), _Index)


@cache
def _suggestions() -> dict[str, str]:
    return {word: art for art, words in _index().words.items() for word in words.split()}


@lru_cache(maxsize=2048)
def picture_of(space: Space) -> str:
    """Its name under assets/art, without the suffix."""
    if f"spaces/{space.art}" in gallery():
        return f"spaces/{space.art}"
    votes = defaultdict[str, float](float)
    for text, weight in ((space.name, _IN_NAME), (space.about, _IN_ABOUT)):
        for word in re.findall(r"[a-z]+", fold(text).replace("'s", "")):
            if weight > _IN_ABOUT:
                weight = weight / 3 if word in _LEADS_AWAY else weight + 0.1
            if art := _suggested(word):
                votes[art] += weight
    if space.ring == "gold" and max(votes.values(), default=0) < _IN_NAME:
        return "spaces/heart"
    anywhere = _index().anywhere
    by_lot = anywhere[zlib.crc32(fold(space.name).encode()) % len(anywhere)]
    return f"spaces/{max(votes, key=votes.__getitem__, default=by_lot)}"


def _suggested(word: str) -> str:
    """By the word, its singular, or its last part, as in "duckpond"."""
    known = _suggestions()
    forms = [word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y"]
    forms += [forms[1][start:] for start in range(3, len(forms[1]) - 3)]
    return next((known[form] for form in forms if form in known), "")
