"""Chooses the narration from the phrase book."""

import tomllib
from functools import cache
from importlib.resources import files

from game.core.dice import Dice


@cache
def phrases() -> dict[str, list[str]]:
    return tomllib.loads(files(__package__).joinpath("phrases.toml").read_text(encoding="utf-8"))


class Narrator:
    """No phrase returns until all of its kind are used, and a match always reads the same."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice.seeded("storybook", seed)
        self._unused: dict[str, list[str]] = {}
        self._last: dict[str, str] = {}

    def say(self, kind: str, **blanks: object) -> str:
        unused = self._unused[kind] = self._unused.get(kind) or phrases()[kind][:]
        fresh = [phrase for phrase in unused if phrase != self._last.get(kind)]
        phrase = self._last[kind] = self._dice.choice(fresh or unused)
        unused.remove(phrase)
        return phrase.format_map(blanks)
