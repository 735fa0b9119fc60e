"""The small sets of words that the judge looks for, read from `wordlists.toml`."""

import tomllib
from functools import cache
from typing import Any

from game.content.paths import shipped

_GRAMMAR = ("determiners", "prepositions", "pronouns", "auxiliaries", "joiners", "particles")


@cache
def table(*path: str) -> dict[str, Any]:
    """A TOML file under `assets/language`."""
    return tomllib.loads(shipped("assets", "language", *path).read_text(encoding="utf-8"))


@cache
def listed(*names: str) -> frozenset[str]:
    """The entries of these lists together. A phrase has spaces between its words."""
    lists = table("wordlists.toml")
    return frozenset(entry.replace("_", " ") for name in names for entry in lists[name].split())


def grammar_words() -> frozenset[str]:
    return listed(*_GRAMMAR)
