"""Glass beads, and how they lie on a card."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.characters import characters
from game.screens.match.dice import die
from game.screens.toys import toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around
from game.ui.text import render_line

_LOOSEST = 0.72


def bead(canvas: Canvas, character: str, centre: Point, size: float) -> None:
    """Its shape is the toy's own, and its glass is whatever colour the toy is wearing."""
    who, pixels = toy(character), canvas.size(around(centre, size))
    dye = {characters()[who.id].colour: who.colour}
    glass = partial(art.recoloured, f"committee/bead-{who.id}", pixels, dye)
    canvas.sprite(art.cached(("bead", who, pixels), glass), centre)


def scatter(
    sheet: Canvas, dice: int, beads: tuple[str, ...], row: FRect, turned: Callable[[Point], Point]
) -> None:
    """Permanent dice, then beads. Too many to lay out are piled, each pile with its count."""
    side, pieces = row.h - 1, [("", 1)] * dice + [(who, 1) for who in beads]
    if len(pieces) * side * _LOOSEST > row.w:
        pieces = list(Counter(who for who, _ in pieces).items())
    step = min(side, (row.w - side) / max(1, len(pieces) - 1))
    for index, (who, count) in enumerate(pieces):
        spot = turned((row.x + side / 2 + index * step, row.centery))
        numbered = count > 1 and step > side * _LOOSEST
        if who:
            bead(sheet, who, spot, side)
        else:
            die(sheet, 0 if numbered else 5 - index % 3, around(spot, side - 3))
        if numbered:
            pixels = sheet.px(side * (0.78 if count < 10 else 0.62))
            sheet.sprite(render_line(str(count), theme.LABEL, pixels), (spot[0], spot[1] - 1))
