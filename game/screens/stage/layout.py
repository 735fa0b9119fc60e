"""Where the parts of the theatre's screen go, at any window shape and text scale."""

from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.geometry import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows


class Layout(NamedTuple):
    stage: FRect
    """The stage, or the roles on the casting table. A page of cards may cover it."""
    seats: list[FRect]
    prompt: FRect
    tools: FRect
    desk: FRect
    buttons: FRect


def lay_out(canvas: Canvas, seats: int, casting: bool) -> Layout:
    prompt_height = 88 + 100 * (canvas.text_scale - 1)
    bottom, top = cut_bottom(inset(canvas.box, 14, 12), prompt_height + 16 + 264, 12)
    prompt, rest = cut_top(bottom, prompt_height, 16)
    tools, rest = cut_left(rest, 214, 16)
    buttons, desk = cut_right(rest, 330, 18)
    if casting:
        row, stage = cut_bottom(top, 104, 10)
        return Layout(stage, columns(row, seats, 12, 340), prompt, tools, desk, buttons)
    column, stage = cut_left(top, 306, 12)
    return Layout(stage, rows(column, seats, 10, 150), prompt, tools, desk, buttons)
