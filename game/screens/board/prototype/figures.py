"""Characters and creatures with their numbers, as every Prototype screen shows them."""

from collections.abc import Mapping

from pygame import FRect

from game.imagination import measures
from game.screens.board.scene import Scene
from game.screens.toys import toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_left, cut_right, rows

_ICONS = {"Painful Truth": "truth"}


def draw_stats(canvas: Canvas, box: FRect, stats: Mapping[str, int]) -> None:
    for (name, number), row in zip(stats.items(), rows(box, len(stats), 2), strict=True):
        icon, row = cut_left(row, min(row.h, 44), 10)
        figure, label = cut_right(row, 50)
        canvas.picture(f"icons/{_ICONS.get(name, name.lower())}", icon)
        canvas.text(name, label, theme.STRONG)
        canvas.text(str(number), figure, theme.HEADING.sized(32), "right")


def draw_figure(scene: Scene, seat: int, face: FRect) -> None:
    """In a seat's panel: the piece as it stands on the board, and its Courage."""
    canvas, me = scene.canvas, scene.world.believers[seat]
    colour = toy(scene.show.seats[seat].character).colour if me.alive else theme.GREY
    ground = theme.YELLOW if me.inspired else art.blend(colour, theme.WHITE, 0.55)
    canvas.ring(face.scale_by(0.94), colour, 5, ground)
    canvas.picture(scene.show.piece(seat), face, grey=not me.alive)
    if me.alive:
        badge = around((face.right - 24, face.y + 19), 44)
        canvas.picture("icons/courage", badge)
        canvas.ring(badge.scale_by(0.68), theme.INK, 1.5, theme.YELLOW)
        courage = measures.limits(scene.show.content, me).courage
        canvas.text(str(courage), badge.scale_by(0.68), theme.BUTTON.sized(21), "centre")
