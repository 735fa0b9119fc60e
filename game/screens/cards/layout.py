"""Where the parts of the committee room go, at any window shape and text scale."""

from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_bottom, cut_left, cut_right, cut_top, inset

_SIDE = 372


class Layout(NamedTuple):
    upper: FRect
    lower: FRect
    """Between them, these two cover the window."""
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
        width = min(400, (self.members.w - 12 * (count - 1)) / count)
        x = self.members.centerx + (seat - (count - 1) / 2) * (width + 12)
        return around((x, self.members.centery), width, self.members.h)

    def face(self, seat: int, count: int) -> FRect:
        box = self.member(seat, count)
        return FRect(box.x + 5, box.centery - 41, 82, 82)


def lay_out(canvas: Canvas, tool_count: int) -> Layout:
    enlarged = canvas.text_scale - 1
    top, rest = cut_top(inset(canvas.box, 14, 10), 92 + 20 * enlarged, 10)
    agenda, members = cut_left(top, 300, 14)
    foot, rest = cut_bottom(rest, 62, 12)
    prompt, table = cut_bottom(rest, 88 + 110 * enlarged, 8)
    felt = inset(table, 24, 22)
    left, rest = cut_left(felt, _SIDE, 14)
    right, centre = cut_right(rest, _SIDE, 14)
    rope, middle = cut_top(centre, 128 + 30 * enlarged, 6)
    tools, foot = cut_left(foot, 222 * tool_count, 20)
    pager, buttons = cut_left(foot, 290, 20)
    upper = FRect(0, 0, canvas.box.w, table.top)
    lower = FRect(0, table.top - 1, canvas.box.w, canvas.box.h)
    return Layout(
        upper,
        lower,
        members,
        agenda,
        table,
        felt,
        (left, right),
        rope,
        middle,
        prompt,
        tools,
        pager,
        buttons,
    )
