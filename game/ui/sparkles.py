"""Bursts of stars and dust."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from pygame import Surface

from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point

_MOST = 240
_STAR = "M10 0 13 7 20 10 13 13 10 20 7 13 0 10 7 7Z"


@lru_cache(maxsize=128)
def _star(colour: str, side: int) -> Surface:
    body = f'<path d="{_STAR}" fill="{colour}" transform="scale({side / 20})"/>'
    return art.from_markup(body, (side, side))


class Sparkles:
    def __init__(self) -> None:
        self.calm = False
        """Reduced motion: nothing bursts."""
        self._random = np.random.default_rng(0)
        # One row each: x, y, speed across, speed down, seconds left.
        self._motes = np.zeros((0, 5))
        self._colours: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._colours)

    def burst(
        self,
        at: Point,
        count: int = 30,
        colours: Sequence[str] = theme.CONFETTI,
        speed: float = 420,
    ) -> None:
        if self.calm:
            return
        angle = self._random.uniform(0, 2 * np.pi, count)
        push = self._random.uniform(0.25, 1, count) * speed
        life = self._random.uniform(0.5, 1.2, count)
        x, y = np.full(count, at[0]), np.full(count, at[1])
        fresh = np.column_stack([x, y, np.cos(angle) * push, np.sin(angle) * push - 120, life])
        self._motes = np.vstack([self._motes, fresh])[-_MOST:]
        self._colours = (self._colours + [colours[i % len(colours)] for i in range(count)])[-_MOST:]

    def update(self, seconds: float) -> None:
        if self:
            motes = self._motes
            motes[:, :2] += motes[:, 2:4] * seconds
            motes[:, 3] += 600 * seconds
            motes[:, 4] -= seconds
            alive = motes[:, 4] > 0
            self._motes = motes[alive]
            self._colours = [c for c, kept in zip(self._colours, alive, strict=True) if kept]

    def draw(self, canvas: Canvas) -> None:
        for (x, y, _, _, left), colour in zip(self._motes.tolist(), self._colours, strict=True):
            side = canvas.px(8 + 6 * min(3, int(left * 5)))
            star = _star(colour, side)
            canvas.blit(star, (canvas.px(x) - side // 2, canvas.px(y) - side // 2))
