"""One thing the judge noticed, before it is put into a character's words."""

from typing import NamedTuple


class Finding(NamedTuple):
    """`kind` names a set of notes; `quote` is the player's words and `detail` fills the rest."""

    kind: str
    quote: str = ""
    detail: str = ""


class Shape(NamedTuple):
    """Whether a piece has its Game's form, with what is missing or what was done well."""

    kept: bool
    finding: Finding | None = None
