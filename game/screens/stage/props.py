"""Scrolls, parchment and coins."""

from pygame import FRect

from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, cut_left, inset

SEPIA = "#6b4a33"
WINE = "#7c1f3a"
HOUSE = "#1b1638"


def scroll(canvas: Canvas, box: FRect) -> FRect:
    """Returns where to write."""
    canvas.sprite(art.stretched("theatre/scroll", canvas.size(box), 0.06), box.center)
    return inset(box, box.h * 0.5, box.h * 0.17)


def parchment(canvas: Canvas, box: FRect) -> FRect:
    """Returns where to write."""
    canvas.sprite(art.stretched("theatre/parchment", canvas.size(box)), box.center)
    return on_parchment(box)


def on_parchment(box: FRect) -> FRect:
    return inset(box, box.w * 0.085, box.h * 0.075)


def pile(canvas: Canvas, foot: Point, count: int, side: float = 74) -> None:
    for coin in range(count):
        stack, level = divmod(coin, 6)
        x = foot[0] - stack * side * 0.55 + (coin * 7 % 5 - 2) * 2
        canvas.picture("theatre/coin", around((x, foot[1] - level * side * 0.2), side))


def tally(canvas: Canvas, picture: str, figure: int, box: FRect, colour: str = theme.INK) -> None:
    icon, rest = cut_left(box, min(box.h, 38), 4)
    canvas.picture(picture, icon)
    canvas.text(str(figure), rest, theme.BUTTON.sized(26).coloured(colour))
