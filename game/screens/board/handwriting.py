"""A player's own card: blue ink, squeezed in to fit."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.text import SMALLEST, Align, lay_out

_BLUE = "#23398f"
_LEAST = 12


def ink(size: float) -> theme.Style:
    return theme.HAND.sized(size).coloured(_BLUE)


def squeeze(
    canvas: Canvas, text: str, box: FRect, style: theme.Style, align: Align = "centre"
) -> None:
    """Players' words have no set length, so they get smaller until they fit, as on a real card."""

    def fits(size: float) -> bool:
        shown, room = canvas.censor(text), canvas.size(box)
        return lay_out(shown, style.face, size * canvas.unit, canvas.text_scale, room).fits

    size = style.size
    while size > _LEAST and not fits(size):
        size *= SMALLEST
    canvas.text(text, box, style.sized(size), align)
