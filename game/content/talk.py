"""Table talk: what each toy says when something happens."""

from functools import cache
from typing import Literal, get_args

from game.content.paths import shipped
from game.content.reading import read_record

Moment = Literal[
    "greeting",
    "takes-tie",
    "land-falls",
    "realm-falls",
    "land-restored",
    "wins-battle",
    "beaten",
    "friend-beaten",
    "joins-group",
    "applauds",
    "bolsters",
    "destroyed",
    "victory",
    "defeat",
]

MOMENTS: tuple[Moment, ...] = get_args(Moment)


@cache
def lines() -> dict[str, dict[Moment, list[str]]]:
    """Every toy's lines, with the names still to fill in."""
    return read_record(shipped("assets", "talk.toml"), dict[str, dict[Moment, list[str]]])


def remark(character: str, moment: Moment, turn: int, **names: str) -> str:
    """The toy's line for a moment; counting `turn` up uses them all before any repeats.

    `names` gives the moment's place, realm, creature or friend. A stranger says nothing.
    """
    if character not in lines():
        return ""
    said = lines()[character][moment]
    return said[turn % len(said)].format_map(names)
