"""Reads the phrase books: named pools of templates, and the word tables behind them."""

import tomllib
from dataclasses import dataclass
from functools import cache

import msgspec
from msgspec import Struct

from game.content.paths import shipped

VOICES = ("bramble", "sprocket", "marigold", "fizz", "wisp", "socks")


@dataclass(frozen=True, eq=False)
class Book:
    """Pools of templates by name. Compared by identity, so that it is a cheap cache key."""

    pools: dict[str, list[str]]


_NO_VOICE = Book({})


class Sound(Struct, frozen=True):
    """Words that begin alike, for tongue-twisters."""

    adjectives: str
    verbs: str
    objects: str


class Tables(Struct, frozen=True):
    """Everything in words.toml."""

    kinds: dict[str, str]
    described: dict[str, str]
    roles: dict[str, str]
    complements: dict[str, str]
    past: dict[str, str]
    settings: dict[str, str]
    swaps: dict[str, list[str]]
    pirate: dict[str, str]
    sounds: dict[str, Sound]
    initials: dict[str, tuple[str, str]]
    misspellings: list[tuple[str, str]]


@cache
def book(name: str) -> Book:
    """The Book in one file, or in all the files that a pattern such as "frames/*" matches."""
    pools: dict[str, list[str]] = {}
    for path in sorted(shipped("assets", "language", "phrases").glob(f"{name}.toml")):
        pools |= msgspec.convert(tomllib.loads(path.read_text("utf-8")), dict[str, list[str]])
    return Book(pools)


@cache
def tables() -> Tables:
    path = shipped("assets", "language", "phrases", "words.toml")
    return msgspec.convert(tomllib.loads(path.read_text("utf-8")), Tables)


def place_key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold().strip().removeprefix("the ")))


@cache
def places() -> dict[str, Book]:
    """Each classic place under every name that it answers to."""
    folder = shipped("assets", "language", "phrases", "places")
    books = [book(f"places/{path.stem}") for path in sorted(folder.glob("*.toml"))]
    return {place_key(name): lore for lore in books for name in lore.pools["names"]}


@cache
def further_places() -> dict[str, str]:
    """The other boards' books, unread until needed. Each file is named after its place."""
    paths = sorted(shipped("assets", "language", "phrases", "places").glob("*/*.toml"))
    return {place_key(path.stem): f"places/{path.parent.name}/{path.stem}" for path in paths}


def place_book(name: str) -> Book | None:
    """The book of a place on any shipped board."""
    key = place_key(name)
    return book(further_places()[key]) if key in further_places() else places().get(key)


def voice(character: str) -> Book:
    """A character's own phrases. A stranger speaks plainly."""
    return book(f"voices/{character}") if character in VOICES else _NO_VOICE
