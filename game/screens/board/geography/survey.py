"""A board's shape, whatever units it was drawn in and whatever its author left out."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import FRect

from game.imagination.board import Board, Realm
from game.screens.board.geography.regions import PACE, grow_regions
from game.screens.board.geography.roads import lay_roads
from game.ui import theme
from game.ui.geometry import Point, around, bounds, inset

_COLOURS = ("#f2b53a", "#f0788f", "#4fb56a", "#9572e0", "#4aa8ea", "#2fb5b0", "#e0735a", "#a5c04a")
_PATTERNS = ("unknown", "leaf", "wave", "eventopia", "flower", "toyland", "moon", "metaphoria")
_CLOSEST, _MARGIN, _FARTHEST_OUTLINE = 0.72 * PACE, 0.46 * PACE, 1.5 * PACE
# In paces: how much of a board each space may have before the whole is drawn smaller.
_ROOM_A_SPACE, _WIDEST_GAP = 1.1, 2.5
_ASPECT, _MOST_PULL = 2.0, 2.0
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class Region(NamedTuple):
    """A Realm on the map. It has several `outlines` if its Lands lie apart."""

    name: str
    outlines: list[list[Point]]
    colour: str
    safe_colour: str
    pattern: str
    label: Point | None


class Fit:
    """An extent fitted into a box. Positions may stretch a little to fill it."""

    def __init__(self, extent: FRect, box: FRect) -> None:
        across, down = box.w / extent.w, box.h / extent.h
        self._across, self._down = min(across, down * 1.3), min(down, across * 1.3)
        self._from, self._to = extent.center, box.center
        self.scale = min(self._across, self._down)
        self.box = around(box.center, extent.w * self._across, extent.h * self._down)

    def place(self, at: Point) -> Point:
        x, y = at[0] - self._from[0], at[1] - self._from[1]
        return self._to[0] + x * self._across, self._to[1] + y * self._down

    def unplace(self, at: Point) -> Point:
        x, y = at[0] - self._to[0], at[1] - self._to[1]
        return self._from[0] + x / self._across, self._from[1] + y / self._down


class Survey:
    """Scaled so that a typical space is one PACE from its nearest neighbour."""

    def __init__(self, board: Board) -> None:
        self.board = board
        drawn = np.array([complex(space.x, space.y) for space in board.spaces])
        # Where its author drew the Realms, the spaces must stay inside them.
        if free := not any(realm.outline or realm.label for realm in board.realms):
            drawn = _tidied(drawn)
        room = math.sqrt(np.ptp(drawn.real) * np.ptp(drawn.imag) / len(drawn)) / _ROOM_A_SPACE
        self._scale = PACE / max(_typical_gap(drawn), room * free)
        spots = _spread(drawn * self._scale, PACE * 0.95 if free else _CLOSEST)
        self.centres: dict[str, Point] = {
            space.name: (spot.real, spot.imag)
            for space, spot in zip(board.spaces, spots.tolist(), strict=True)
        }
        self.roads = lay_roads(board, self.centres)
        self.lands: dict[str, list[str]] = {realm.name: [] for realm in board.realms}
        for space in board.spaces:
            self.lands.get(space.realm, []).append(space.name)
        settled = bounds(self.centres.values())
        limits = inset(settled, -_FARTHEST_OUTLINE)
        outlines = {r.name: [self._outline(r, limits)] for r in board.realms if r.outline}
        if len(outlines) < len(board.realms):
            outlines = grow_regions(board, self.centres) | outlines
        corners = [point for shapes in outlines.values() for shape in shapes for point in shape]
        self.extent = inset(settled, -_MARGIN).union(inset(bounds(corners), -3))
        self.regions = self._regions(outlines)

    def _outline(self, realm: Realm, limits: FRect) -> list[Point]:
        """A Realm drawn far larger than its Lands need is trimmed, or they would be tiny."""
        points = np.array(realm.outline) * self._scale
        return [(x, y) for x, y in points.clip(limits.topleft, limits.bottomright).tolist()]

    def _regions(self, outlines: dict[str, list[list[Point]]]) -> list[Region]:
        """The largest first, since it may have a smaller one inside it."""
        realms = self.board.realms
        boxes = [bounds(self.centres[land] for land in self.lands[r.name]) for r in realms]
        colours = _unlike_neighbours([realm.colour for realm in realms], boxes, _COLOURS)
        safe = _unlike_neighbours([""] * len(realms), boxes, theme.SAFE)
        patterns = _unlike_neighbours([realm.art for realm in realms], boxes, _PATTERNS)
        labels = [r.label and (r.label[0] * self._scale, r.label[1] * self._scale) for r in realms]
        regions = [
            Region(realm.name, outlines[realm.name], colours[n], safe[n], patterns[n], labels[n])
            for n, realm in enumerate(realms)
        ]
        return sorted(regions, key=lambda region: -math.prod(bounds(region.outlines[0]).size))


survey = lru_cache(maxsize=16)(Survey)


def _gaps(spots: np.ndarray) -> np.ndarray:
    """From each spot to the nearest other."""
    apart = np.abs(spots[:, None] - spots)
    np.fill_diagonal(apart, np.inf)
    return np.asarray(apart.min(axis=1))


def _typical_gap(spots: np.ndarray) -> float:
    gaps = _gaps(np.unique(spots))
    return float(np.median(gaps)) if np.isfinite(gaps).all() else PACE


def _tidied(spots: np.ndarray) -> np.ndarray:
    """Wide empty stretches are closed up, and the whole is pulled towards the screen's shape."""
    widest = _WIDEST_GAP * _typical_gap(spots)

    def closed(values: np.ndarray) -> np.ndarray:
        stops, which = np.unique(values, return_inverse=True)
        return np.asarray(np.append(0, np.minimum(np.diff(stops), widest).cumsum())[which])

    across, down = closed(spots.real), closed(spots.imag)
    pull = _ASPECT * down.max() / across.max() if down.max() and across.max() else 1
    return np.asarray(across * np.clip(pull, 1 / _MOST_PULL, _MOST_PULL) + 1j * down)


def _spread(spots: np.ndarray, closest: float) -> np.ndarray:
    """Spaces drawn on top of one another are nudged apart. The rest stay where they are."""
    # Each leans its own way, so that even two on the very same spot can part.
    lean = 1e-3 * np.exp(1j * _GOLDEN_ANGLE * np.arange(len(spots)))
    for _ in range(80):
        if not (crowded := np.flatnonzero(_gaps(spots) < closest - 1)).size:
            break
        away = (spots + lean)[crowded, None] - (spots + lean)
        length = np.maximum(np.abs(away), 1e-9)
        spots[crowded] += (away / length * np.maximum(0, closest - length)).sum(axis=1) / 2
    return spots


def _unlike_neighbours(given: list[str], boxes: list[FRect], choices: tuple[str, ...]) -> list[str]:
    """Fills each blank with the choice whose nearest wearer is farthest away."""
    chosen = list(given)
    for index, box in enumerate(boxes):
        if not chosen[index]:
            nearest = dict.fromkeys(choices, math.inf)
            for worn, other in zip(chosen, boxes, strict=True):
                if worn in nearest:
                    nearest[worn] = min(nearest[worn], math.dist(box.center, other.center))
            chosen[index] = max(choices, key=nearest.__getitem__)
    return chosen
