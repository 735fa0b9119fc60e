"""The committee's story, a page at a time."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import columns, cut_bottom, inset
from game.ui.text import Block
from game.ui.theme import Style
from game.ui.widgets import Paragraph, Ui, button

_GAP = 14

Page = list[tuple[float, Block, Style]]
"""Runs of lines, each with how far down the page it starts."""


class Reader:
    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        self._paragraphs = paragraphs
        self._pages: list[Page] = []
        self._set_for: Canvas | None = None
        self._page = 0

    def turn(self, step: int) -> None:
        self._page = max(0, min(len(self._pages) - 1, self._page + step))

    def _set(self, canvas: Canvas, box: FRect) -> list[Page]:
        pages: list[Page] = [[]]
        y = 0.0
        for paragraph, following in pairwise([*self._paragraphs, Paragraph("")]):
            block = canvas.flow(paragraph.text, box.w, paragraph.style)
            leading, lines = block.leading / canvas.unit, block.lines
            # A heading is never left alone at the foot of a page.
            headings = [each.style.face == "heading" for each in (paragraph, following)]
            needed = leading * (len(lines) + 3 * sum(headings)) if headings[0] else leading
            while lines:
                if y and y + needed > box.h:
                    pages.append([])
                    y = 0
                room = int((box.h - y) // leading)
                pages[-1].append((y, block._replace(lines=lines[:room]), paragraph.style))
                y, lines = y + len(lines[:room]) * leading + _GAP, lines[room:]
        return pages

    def draw(self, ui: Ui, box: FRect) -> None:
        canvas = ui.canvas
        canvas.panel(box.move(8, 6), theme.CARDBOARD, radius=10)
        canvas.panel(box, radius=10, drop=0)
        foot, page = cut_bottom(inset(box, 40, 24), 56, 10)
        if canvas is not self._set_for:
            self._set_for, self._pages = canvas, self._set(canvas, page)
            self.turn(0)
        for y, block, style in self._pages[self._page]:
            canvas.block(block, FRect(page.x, page.y + y, page.w, page.h - y + 2), style)
        back, number, onward = columns(foot, 3, 20, 260)
        last = len(self._pages) - 1
        first_page = "" if self._page else "This is the first page."
        last_page = "" if self._page < last else "This is the last page."
        for name, place, step, ban in (
            ("left", back, -1, first_page),
            ("right", onward, 1, last_page),
        ):
            target = Target(f"page:{name}", place, partial(self.turn, step), ban, rank=2)
            button(ui, target, "Read on" if step > 0 else "Back", theme.CARDBOARD, name)
        canvas.text(f"Page {self._page + 1} of {last + 1}", number, theme.ASIDE, "centre")
