"""Tiles made of what the performers have said, for questions and for carrying a story on."""

import re
from functools import lru_cache
from itertools import pairwise

from ai.language.family import is_clean
from ai.language.performer.grammar import kind_of, present
from ai.language.performer.listening import mentions
from ai.language.tiles.phrases import LONGEST, Pool, tokens

_QUOTED = re.compile(r'["“][^"”]*["”]')
_SOLID = ("creature", "noun", "plural", "stuff", "name")
# Verbs that leave "why did the elf ... the hat?" unfinished or odd.
_NEEDY = ("be", "do", "have", "give", "put", "say", "go", "tell")


@lru_cache(maxsize=16)
def echoes(text: str) -> dict[str, Pool]:
    told = _QUOTED.sub(".", text)
    nouns = [found.phrase for found in mentions(told) if found.kind in _SOLID]
    verbs = [
        verb
        for word, following in pairwise(tokens(told))
        if kind_of(following) == "article" and (verb := present(word)) and verb not in _NEEDY
    ]
    return {
        "echo": Pool(noun for noun in nouns if len(noun) <= LONGEST),
        "echo-verb": Pool(filter(is_clean, verbs)),
    }
