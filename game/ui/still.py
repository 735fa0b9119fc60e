"""A part of the screen that is drawn again only when something in it changes."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.ui.canvas import Canvas, Written


class Still:
    def __init__(self) -> None:
        self._key: object = None
        self._picture = Surface((1, 1))
        self._written: list[Written] = []

    def draw(self, canvas: Canvas, area: FRect, key: object, paint: Callable[[], object]) -> None:
        """`paint` must cover the area, and depend on nothing but the key."""
        rect = canvas.rect(area).clip(canvas.surface.get_rect())
        if (canvas, key) == self._key:
            canvas.surface.blit(self._picture, rect)
            canvas.written += self._written
            return
        earlier = len(canvas.written)
        canvas.surface.set_clip(rect)
        paint()
        canvas.surface.set_clip(None)
        if self._picture.size != rect.size:
            self._picture = Surface(rect.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), rect)
        self._key, self._written = (canvas, key), canvas.written[earlier:]
