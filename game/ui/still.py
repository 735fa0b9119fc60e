"""A part of the screen that is worked out again only when something in it changes."""

from collections.abc import Callable

from pygame import FRect

from game.ui.canvas import Canvas, Written
from game.ui.easel import Stroke


class Still:
    def __init__(self) -> None:
        self._key: object = None
        self._strokes: list[Stroke] = []
        self._written: list[Written] = []

    def draw(self, canvas: Canvas, area: FRect, key: object, paint: Callable[[], object]) -> None:
        """`paint` is kept within the area, and must depend on nothing but the key."""
        easel, rect = canvas.easel, canvas.rect(area)
        if (canvas, rect, key) == self._key:
            easel.add(self._strokes)
            canvas.written += self._written
            return
        strokes, written, exposures = len(easel.strokes), len(canvas.written), easel.exposures
        with canvas.clipped(rect):
            paint()
        self._key = (canvas, rect, key) if easel.exposures == exposures else None
        self._strokes, self._written = easel.strokes[strokes:], canvas.written[written:]
