"""Drawing the toys."""

from functools import cache

from msgspec.structs import replace
from pygame import FRect

from game.content.characters import Character, characters
from game.screens.couch.colours import worn
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around


def toy(character: str) -> Character:
    """In the colour that it wears at this table."""
    who = character if character in characters() else next(iter(characters()))
    return _dyed(who, worn(who))


@cache
def _dyed(who: str, colour: str) -> Character:
    return replace(characters()[who], colour=colour)


def tie_box(face: FRect) -> FRect:
    return around((face.centerx, face.y + face.h * 0.9), face.w * 0.2, face.h * 0.45)


def portrait(
    canvas: Canvas, character: str, box: FRect, stern: bool = False, faded: bool = False
) -> None:
    """The Realist turns grey and stern; the tie is drawn apart, since it flies."""
    who = toy(character)
    if stern:
        canvas.medallion(f"portraits/{who.id}-stern", box, theme.SLATE, theme.MIST)
    else:
        ground = art.blend(who.colour, theme.WHITE, 0.65)
        canvas.medallion(f"portraits/{who.id}", box, who.colour, ground, faded)
