"""A whole board in a small box, without words: for the lobby, and to steer a large board by."""

from functools import partial

from pygame import FRect, Surface

from game.content.pictures import picture_of
from game.imagination.board import Board
from game.screens.board.geography.ground import Ground
from game.screens.board.geography.regions import PACE
from game.screens.board.geography.survey import Fit, survey
from game.screens.couch.colours import wardrobe
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around

# In pixels. A smaller space is a plain bead.
_SMALLEST_PICTURE = 22


def draw_preview(canvas: Canvas, board: Board, box: FRect) -> None:
    size = canvas.size(box)
    key = "preview", board, size, wardrobe.safe
    canvas.sprite(art.cached(key, partial(_paint, board, size)), box.center)


def _paint(board: Board, size: art.Size) -> Surface:
    picture, shape = art.blank(size), survey(board)
    fit = Fit(shape.extent, FRect((0, 0), size))
    side = max(4.0, min(0.6 * PACE * fit.scale, min(size) / 4))
    ground = Ground(shape, fit.place, side / 90, max(1.0, side / 7))
    ground.paint(picture, picture.get_rect())
    pixels = Canvas(picture, 1)
    for space in board.spaces:
        disc = around(fit.place(shape.centres[space.name]), side * (1.25 if not space.realm else 1))
        if side < _SMALLEST_PICTURE:
            fill = theme.PAPER if space.ring == "bronze" else theme.RINGS[space.ring]
            pixels.ring(disc, theme.INK, max(1.0, side / 10), fill)
        else:
            pixels.medallion(picture_of(space), disc, theme.RINGS[space.ring])
    return picture
