"""Where the paths run. One that passed under a space would seem to lead there, so it bends."""

from collections.abc import Mapping

import numpy as np

from game.imagination.board import Board, Path
from game.screens.board.geography.regions import PACE
from game.ui.geometry import Point, between

_CLEAR = 0.33 * PACE
_BOWS = np.array([0.25, -0.25, 0.45, -0.45, 0.65, -0.65]) * PACE
_SHARES = np.linspace(0, 1, 13)


def lay_roads(board: Board, centres: Mapping[str, Point]) -> dict[Path, list[Point]]:
    """Each runs from its path's first space to its second."""
    spots = np.array([complex(*centre) for centre in centres.values()])
    roads = {}
    for path in board.paths:
        ends = np.array([complex(*centres[space]) for space in path])
        others = spots[(spots != ends[0]) & (spots != ends[1])]
        road = ends if _clearance(ends, others) >= _CLEAR else _bent(ends, others)
        roads[path] = [(point.real, point.imag) for point in road.tolist()]
    return roads


def along(road: list[Point], share: float) -> Point:
    reached = share * (len(road) - 1)
    leg = min(int(reached), len(road) - 2)
    return between(road[leg], road[leg + 1], reached - leg)


def _bent(ends: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The gentlest bow that keeps clear, or else the one that comes nearest to it."""
    way = ends[1] - ends[0]
    arch = 4 * _SHARES * (1 - _SHARES) * 1j * way / abs(way)
    bows = [ends[0] + way * _SHARES + bow * arch for bow in _BOWS]
    return np.asarray(max(bows, key=lambda road: min(_CLEAR, _clearance(road, others))))


def _clearance(road: np.ndarray, spots: np.ndarray) -> float:
    starts, ways = road[:-1, None], np.diff(road)[:, None]
    along = np.clip(((spots - starts) / ways).real, 0, 1)
    return float(np.abs(starts + along * ways - spots).min(initial=np.inf))
