"""One thing the judge noticed, before it is put into a character's words."""

from typing import NamedTuple

from ai.language.judge.reading import Words
from game.core.improv import Piece


class Performance(NamedTuple):
    """What the Rules are checked against.

    `given` words were asked for, and `forced` ones had no alternative. `turns` are a Group's
    sentences or lines, or else the whole piece.
    """

    piece: Piece
    words: Words
    given: set[int]
    forced: set[int]
    turns: tuple[str, ...]


class Finding(NamedTuple):
    """`kind` names a set of notes; `quote` is the player's words and `detail` fills the rest."""

    kind: str
    quote: str = ""
    detail: str = ""


class Shape(NamedTuple):
    """Whether a piece has its Game's form, with what is missing or what was done well."""

    kept: bool
    finding: Finding | None = None
