"""Reads the tiles' own data: the paths through a sentence, and the phrases along them."""

from functools import cache
from typing import NamedTuple, TypeVar

from msgspec import Struct

from game.content.paths import shipped
from game.content.reading import read_record

T = TypeVar("T")


class Step(NamedTuple):
    """`share` of the tiles come from `pool`, and choosing one leads to the state `then`."""

    share: int
    pool: str
    then: str


Paths = dict[str, list[Step]]


class Extras(Struct, frozen=True):
    pirate: dict[str, list[str]]
    puns: dict[str, list[str]]


def _read(name: str, kind: type[T]) -> T:
    return read_record(shipped("assets", "language", "voices", "tiles", f"{name}.toml"), kind)


@cache
def common() -> dict[str, list[str]]:
    return _read("pools", dict[str, list[str]])


@cache
def extras() -> Extras:
    return _read("extras", Extras)


@cache
def written_endings() -> list[str]:
    return _read("endings", dict[str, list[str]])["endings"]


def _step(written: str) -> Step:
    share, pool, _, then = written.split()
    return Step(int(share), pool, then)


@cache
def forms() -> dict[str, Paths]:
    return {
        form: {state: [*map(_step, steps)] for state, steps in states.items()}
        for form, states in _read("paths", dict[str, dict[str, list[str]]]).items()
    }


@cache
def paths(*names: str) -> Paths:
    """Plain prose, with each named form laid over it in turn."""
    return {state: steps for name in ("prose", *names) for state, steps in forms()[name].items()}
