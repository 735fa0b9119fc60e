"""A six-sided die, at rest and tumbling."""

import math

from pygame import FRect, Surface

from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, between, clamp

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_QUERY = (
    '<path d="M36 34c0-18 28-18 28 0 0 10-14 10-14 21m0 15v.1" fill="none" '
    f'stroke="{theme.SLATE}" stroke-width="9" stroke-linecap="round"/>'
)
_TURNS = 7


def _face(value: int | None, side: int, colour: str) -> Surface:
    def make() -> Surface:
        pips = "".join(
            f'<circle cx="{27 + int(spot) % 3 * 23}" cy="{24 + int(spot) // 3 * 21}" '
            f'r="{13 if value == 1 else 8}" fill="{theme.INK}"/>'
            for spot in _PIPS.get(value or 0, "")
        )
        pips = _QUERY if value is None else pips
        shade = art.blend(colour, theme.INK, 0.3)
        edge = f'x="4" y="4" width="92" rx="20" stroke="{theme.INK}"'
        body = (
            f'<rect {edge} height="92" stroke-width="0" fill="{shade}"/>'
            f'<rect {edge} height="82" stroke-width="0" fill="{colour}"/>'
            f'<rect {edge} height="92" stroke-width="6" fill="none"/>'
        )
        return art.from_markup(f'<g transform="scale({side / 100})">{body}{pips}</g>', (side, side))

    return art.cached(("die", value, side, colour), make)


def die(canvas: Canvas, value: int | None, box: FRect, colour: str = theme.WHITE) -> None:
    """None is a die not yet rolled, and 0 a blank one to write on."""
    canvas.sprite(_face(value, canvas.px(min(box.size)), colour), box.center)


def tumble(
    canvas: Canvas, value: int, start: Point, box: FRect, progress: float, colour: str = theme.WHITE
) -> None:
    """Thrown from `start`, it bounces to rest in the box as `progress` reaches 1."""
    left = 1 - clamp(progress)
    if progress <= 0:
        return
    x, y = between(box.center, start, left * left)
    y -= 1.6 * box.h * left * abs(math.sin(3 * math.pi * left))
    shown = (value - 1 + 5 * int(left * _TURNS)) % 6 + 1
    spin = (540 + 40 * value) * left * left * (1 if start[0] < box.centerx else -1)
    canvas.sprite(_face(shown, canvas.px(min(box.size)), colour), (x, y), angle=spin)
