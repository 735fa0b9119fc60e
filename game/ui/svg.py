"""The SVG renderer. It lets go of the interpreter lock, so it can work beside the frames."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO

import pygame
from pygame import Surface


class NotReadyError(Exception):
    """The picture has been ordered, and will be there once `order` is done."""

    def __init__(self, order: Future[Surface]) -> None:
        self.order = order


def _load(data: bytes, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(data), (max(1, size[0]), max(1, size[1])))


class _Renderer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "svg")
        self._orders: dict[tuple[bytes, tuple[int, int]], Future[Surface]] = {}
        self._patient = True

    def rasterise(self, data: bytes, size: tuple[int, int]) -> Surface:
        """As large as fits the size. The caller may alter what it gets."""
        order = self._orders.get((data, size))
        if not self._patient:
            order = self._orders[data, size] = order or self._thread.submit(_load, data, size)
            if not order.done():
                raise NotReadyError(order)
        drawn = order.result() if order else _load(data, size)
        return drawn.convert(Surface((1, 1), pygame.SRCALPHA))

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """Within it, `rasterise` raises NotReadyError for a picture that is not yet drawn."""
        self._patient = False
        try:
            yield
        finally:
            self._patient = True

    def forget(self) -> None:
        self._orders.clear()


renderer = _Renderer()
