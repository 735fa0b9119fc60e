"""Grows an outline round the Lands of each Realm, like ink spreading until it meets other ink."""

import math
from collections.abc import Iterator, Mapping

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view

from game.imagination.board import Board
from game.ui.geometry import Point, between, bounds, inset

PACE = 100.0
_CELL, _MOST_CELLS = 0.05 * PACE, 700
_REACH, _SHORE = 0.95 * PACE, 0.62 * PACE
# A path holds its Realm together, but yields to another Realm's Land that it passes.
_PATH_HANDICAP, _LONGEST_PATH = 0.3 * PACE, 3.5 * PACE
_HEART_HANDICAP = 0.08 * PACE
_BLUR = 7


def grow_regions(board: Board, centres: Mapping[str, Point]) -> dict[str, list[list[Point]]]:
    """Each Realm's outlines, the largest first."""
    area = inset(bounds(centres.values()), -_SHORE)
    cell = max(_CELL, math.sqrt(area.w * area.h) / _MOST_CELLS)
    # A cell is only ever coarser for a board that is nearly all empty.
    reach = _REACH / _CELL
    shape = math.ceil(area.w / cell) + 1, math.ceil(area.h / cell) + 1
    nearest, owner = np.full(shape, reach), np.full(shape, -1)
    numbers = {realm.name: number for number, realm in enumerate(board.realms)}
    for realm, (x, y), handicap in _seeds(board, centres):
        x, y = (x - area.x) / cell, (y - area.y) / cell
        xs = slice(max(0, int(x - reach)), min(shape[0], int(x + reach) + 2))
        ys = slice(max(0, int(y - reach)), min(shape[1], int(y + reach) + 2))
        across, down = np.ogrid[xs, ys]
        distance = np.hypot(across - x, down - y) + handicap / cell
        owner[xs, ys][distance < nearest[xs, ys]] = numbers.get(realm, -1)
        nearest[xs, ys] = np.minimum(distance, nearest[xs, ys])
    return {
        name: [
            [(area.x + x * cell, area.y + y * cell) for x, y in outline]
            for outline in _outlines(owner == number)
        ]
        or [[centres[board.bronze[name][0]]] * 3]
        for name, number in numbers.items()
    }


def _seeds(board: Board, centres: Mapping[str, Point]) -> Iterator[tuple[str, Point, float]]:
    for space in board.spaces:
        yield space.realm, centres[space.name], 0 if space.realm else _HEART_HANDICAP
    for one, other in board.paths:
        realm, length = board.named[one].realm, math.dist(centres[one], centres[other])
        if realm == board.named[other].realm and length < _LONGEST_PATH:
            steps = math.ceil(3 * length / PACE)
            for step in range(1, steps):
                yield realm, between(centres[one], centres[other], step / steps), _PATH_HANDICAP


def _outlines(cells: np.ndarray) -> list[list[Point]]:
    """Blurring rounds the corners, and a high threshold leaves a gap between Realms."""
    xs, ys = np.flatnonzero(cells.any(axis=1)), np.flatnonzero(cells.any(axis=0))
    if not xs.size:
        return []
    blurred = np.pad(cells[xs[0] : xs[-1] + 1, ys[0] : ys[-1] + 1], _BLUR // 2).astype(float)
    for axis in (0, 1):
        blurred = sliding_window_view(blurred, _BLUR, axis).mean(axis=-1)
    paper = pygame.surfarray.make_surface((blurred > 0.62).astype(np.uint8))
    paper.set_colorkey(0)
    islands = pygame.mask.from_surface(paper).connected_components(12)
    islands.sort(key=lambda island: -island.count())
    return [_smoothed(np.add(island.outline(), (xs[0], ys[0]))) for island in islands]


def _smoothed(steps: np.ndarray) -> list[Point]:
    averaged = np.mean([np.roll(steps, shift, axis=0) for shift in range(-3, 4)], axis=0)
    return [(x, y) for x, y in averaged[::3].tolist()]
