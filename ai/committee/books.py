"""The AI's phrase books, under `assets/committee`."""

from functools import cache

from msgspec import Struct

from game.content.paths import shipped
from game.content.reading import read_record

Frames = dict[str, tuple[str, ...]]


class Toy(Struct, frozen=True):
    """The last three texts are what the toy says of a line that it vetoes."""

    favours: tuple[str, ...]
    backs: tuple[str, ...]
    lines: Frames
    nonsense: str
    unrelated: str
    bare: str


@cache
def frames(name: str) -> Frames:
    return read_record(shipped("assets", "committee", f"{name}.toml"), Frames)


@cache
def _toys() -> dict[str, Toy]:
    return read_record(shipped("assets", "committee", "toys.toml"), dict[str, Toy])


def toy(character: str) -> Toy:
    return _toys().get(character) or next(iter(_toys().values()))
