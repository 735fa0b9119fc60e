"""The colour that each toy wears. People choose theirs, and there is a safer palette."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from game.content.characters import characters
from game.core.seats import COLOURS, Seat
from game.ui import theme


@dataclass
class _Wardrobe:
    chosen: dict[str, str] = field(default_factory=dict)
    safe: bool = False


# One table is on screen at a time, and everything that draws a toy asks here.
wardrobe = _Wardrobe()


@cache
def own_colours() -> Mapping[str, str]:
    """The name of each toy's own colour."""
    return dict(zip(characters(), COLOURS, strict=True))


def wear(seats: Iterable[Seat]) -> None:
    wardrobe.chosen = {seat.character: seat.colour for seat in seats if seat.colour in COLOURS}


def worn(who: str) -> str:
    index = COLOURS.index(wardrobe.chosen.get(who) or own_colours()[who])
    return theme.SAFE[index] if wardrobe.safe else [*characters().values()][index].colour
