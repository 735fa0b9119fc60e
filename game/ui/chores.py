"""Pictures that will soon be wanted, made in the time that frames leave over."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future

from pygame import Surface

from game.ui.svg import NotReadyError, renderer

Chore = Callable[[], object]
"""It only fills caches, so it may be dropped, or stopped at any SVG and begun again."""

# A chore begins only this early in a frame. Where no frame is so quick, the limit creeps up.
_EARLY, _LATEST, _CREEP = 0.002, 0.008, 1.03


class Chores:
    def __init__(self) -> None:
        self._planned: Iterator[Chore] | None = None
        self._begun: Chore | None = None
        self._order: Future[Surface] | None = None
        self._limit = _EARLY

    def __bool__(self) -> bool:
        return bool(self._begun or self._planned)

    def plan(self, chores: Iterable[Chore]) -> None:
        """They are read one at a time, and replace all that have not been begun."""
        self._planned = iter(chores)

    def work(self, frame_began: float) -> None:
        """`frame_began` is by `time.perf_counter`."""
        if not self or (self._order and not self._order.done()):
            return
        spent = time.perf_counter() - frame_began
        self._limit = max(_EARLY, min(_LATEST, _CREEP * min(self._limit, spent)))
        while self and time.perf_counter() - frame_began <= self._limit:
            if not self._step():
                return

    def _step(self) -> bool:
        """False if it must wait for a picture."""
        if self._begun is None:
            renderer.forget()
            self._begun = next(self._planned, None) if self._planned else None
        if self._begun is None:
            self._planned = None
            return True
        try:
            with renderer.without_waiting():
                self._begun()
        except NotReadyError as wait:
            self._order = wait.order
            return False
        self._begun = self._order = None
        return True
