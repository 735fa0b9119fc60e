"""Chooses the narration from the phrase book."""

import tomllib
from functools import cache
from importlib.resources import files

from game.core.dice import Dice


@cache
def phrases(*extra: str) -> dict[str, list[str]]:
    """The phrase book. A list in an `extra` book takes the place of the one with its name."""
    books = (files(__package__).joinpath(f"{name}.toml") for name in ("phrases", *extra))
    read = (tomllib.loads(book.read_text(encoding="utf-8")) for book in books)
    return {kind: lines for book in read for kind, lines in book.items()}


class Narrator:
    """No phrase returns until all of its kind are used, and a match always reads the same."""

    def __init__(self, seed: int, *extra: str) -> None:
        self._phrases = phrases(*extra)
        self._dice = Dice.seeded("storybook", seed)
        self._unused: dict[str, list[str]] = {}
        self._last: dict[str, str] = {}

    def say(self, kind: str, **blanks: object) -> str:
        unused = self._unused[kind] = self._unused.get(kind) or self._phrases[kind][:]
        fresh = [phrase for phrase in unused if phrase != self._last.get(kind)]
        phrase = self._last[kind] = self._dice.choice(fresh or unused)
        unused.remove(phrase)
        return phrase.format_map(blanks)
