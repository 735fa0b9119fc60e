"""Where the parts of the committee room go, at any window shape and text scale."""

from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.geometry import columns, cut_bottom, cut_left, cut_right, cut_top, inset

_SIDE = 372


class Layout(NamedTuple):
    members: FRect
    agenda: FRect
    table: FRect
    felt: FRect
    """The cards have all of it between scenes. In a scene the next three share it."""
    sides: tuple[FRect, FRect]
    rope: FRect
    middle: FRect
    prompt: FRect
    tools: FRect
    pager: FRect
    buttons: FRect

    def member(self, seat: int, count: int) -> FRect:
        return columns(self.members, count, 12, 400)[seat]

    def face(self, seat: int, count: int) -> FRect:
        box = self.member(seat, count)
        return FRect(box.x + 5, box.centery - 41, 82, 82)


def lay_out(canvas: Canvas) -> Layout:
    enlarged = canvas.text_scale - 1
    top, rest = cut_top(inset(canvas.box, 14, 10), 92 + 20 * enlarged, 10)
    agenda, members = cut_left(top, 300, 14)
    foot, rest = cut_bottom(rest, 62, 12)
    prompt, table = cut_bottom(rest, 88 + 110 * enlarged, 8)
    felt = inset(table, 24, 22)
    left, rest = cut_left(felt, _SIDE, 14)
    right, centre = cut_right(rest, _SIDE, 14)
    rope, middle = cut_top(centre, 128 + 30 * enlarged, 6)
    tools, foot = cut_left(foot, 610, 20)
    pager, buttons = cut_left(foot, 290, 20)
    return Layout(
        members, agenda, table, felt, (left, right), rope, middle, prompt, tools, pager, buttons
    )
