"""A player's name may be far wider than a toy's."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.text import lay_out
from game.ui.theme import Style


def fitting(canvas: Canvas, name: str, box: FRect, style: Style) -> Style:
    """The style, or a narrower one if the name would not fit the box in it."""
    narrow = theme.STRONG.sized(style.size)
    for each in (style, narrow):
        if lay_out(name, each.face, each.size * canvas.unit, 1, canvas.size(box)).fits:
            return each
    return narrow.sized(style.size * 0.8)
