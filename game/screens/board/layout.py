"""Where the parts of the match screen go, at any window shape and text scale."""

from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.geometry import cut_bottom, cut_left, cut_right, cut_top, inset, rows


class Layout(NamedTuple):
    top: FRect
    """All above the prompt: the stage fills it, or else the next four share it."""
    seats: FRect
    map: FRect
    tracks: FRect
    log: FRect
    prompt: FRect
    hand: FRect
    buttons: FRect
    tools: FRect

    @property
    def overview(self) -> FRect:
        """Of a board too large to see at once. It and its button take the top of the log's room."""
        return inset(cut_top(self.log, 180)[0], 8)

    @property
    def look(self) -> FRect:
        return FRect(self.log.x, self.overview.bottom + 16, self.log.w, 52)

    def seat(self, index: int, count: int) -> FRect:
        return rows(self.seats, count, 12, 180)[index]

    def face(self, index: int, count: int) -> FRect:
        box = self.seat(index, count)
        side = min(104, box.h - 8)
        return FRect(box.x + 4, box.y + 4, side, side)


def lay_out(canvas: Canvas) -> Layout:
    enlarged = canvas.text_scale - 1
    prompt_height = 88 + 130 * enlarged
    bottom, top = cut_bottom(inset(canvas.box, 14, 12), prompt_height + 216, 8)
    seats, rest = cut_left(top, 272, 8)
    side, board = cut_right(rest, 280, 8)
    tracks, log = cut_top(side, 330, 14)
    buttons, rest = cut_right(bottom, 340 + 120 * enlarged, 18)
    prompt, rest = cut_top(rest, prompt_height, 16)
    tools, hand = cut_left(rest, 214 + 70 * enlarged, 16)
    return Layout(top, seats, board, tracks, log, prompt, hand, buttons, tools)
