"""Red thread, from each Relationship to its characters."""

import math
from collections.abc import Iterable, Mapping
from itertools import pairwise

from pygame import FRect

from game.committee.world import Card
from game.screens.cards.room import THREAD
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, between

_STEPS = 10

Thread = tuple[Point, Point]


def strung(cards: Iterable[Card], boxes: Mapping[int, FRect]) -> list[Thread]:
    """Between the cards that have boxes."""
    return [
        (_pin(boxes[card.id]), _pin(boxes[other]))
        for card in cards
        for other in card.of
        if card.id in boxes and other in boxes
    ]


def draw_pins(canvas: Canvas, threads: Iterable[Thread]) -> None:
    for end in {end for thread in threads for end in thread}:
        canvas.picture("committee/pin", around(end, 17))


def _pin(box: FRect) -> Point:
    return box.x + box.w * 0.7, box.y - 1


def draw_thread(canvas: Canvas, start: Point, end: Point) -> None:
    """It bows upward, so that it shows even between cards in one row."""
    bow, points = min(40.0, 8 + math.dist(start, end) / 14), []
    for step in range(_STEPS + 1):
        share = step / _STEPS
        x, y = between(start, end, share)
        points.append((x * canvas.unit, (y - 4 * bow * share * (1 - share)) * canvas.unit))
    width = max(2, canvas.px(4.2))
    for one, other in pairwise((int(x), int(y + 1.5)) for x, y in points):
        canvas.line(one, other, theme.INK, width)
    for start, end in pairwise(points):
        canvas.line(start, end, THREAD, width, smooth=True)
