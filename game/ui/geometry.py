"""Rectangles and easing, in the canvas's own units."""

import math
from collections.abc import Iterable

from pygame import FRect

Point = tuple[float, float]


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def bounds(points: Iterable[Point]) -> FRect:
    xs, ys = zip(*points, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def inset(box: FRect, across: float, down: float | None = None) -> FRect:
    return box.inflate(-2 * across, -2 * (across if down is None else down))


def cut_top(box: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """The top part, and what is left under it."""
    rest = FRect(box.x, box.y + height + gap, box.w, box.h - height - gap)
    return FRect(box.x, box.y, box.w, height), rest


def cut_bottom(box: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest, part = cut_top(box, box.h - height - gap, gap)
    return part, rest


def cut_left(box: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(box.x + width + gap, box.y, box.w - width - gap, box.h)
    return FRect(box.x, box.y, width, box.h), rest


def cut_right(box: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest, part = cut_left(box, box.w - width - gap, gap)
    return part, rest


def rows(box: FRect, count: int, gap: float = 0, most: float = math.inf) -> list[FRect]:
    """Equal rows from the top, none taller than `most`."""
    height = min(most, (box.h - gap * (count - 1)) / max(1, count))
    return [FRect(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]


def columns(box: FRect, count: int, gap: float = 0, most: float = math.inf) -> list[FRect]:
    """Equal columns, centred, none wider than `most`."""
    width = min(most, (box.w - gap * (count - 1)) / max(1, count))
    left = box.centerx - (count * (width + gap) - gap) / 2
    return [FRect(left + index * (width + gap), box.y, width, box.h) for index in range(count)]


def grid(box: FRect, across: int, down: int, gap: float) -> list[FRect]:
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def hop(start: Point, end: Point, progress: float, height: float) -> Point:
    x, y = between(start, end, smooth(progress))
    return x, y - height * math.sin(math.pi * clamp(progress))


def clamp(value: float) -> float:
    return max(0.0, min(1.0, value))


def smooth(progress: float) -> float:
    progress = clamp(progress)
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """From 0 to 1, passing a little beyond before it settles."""
    left = clamp(progress) - 1
    return 1 + left * left * (2.7 * left + 1.7)
