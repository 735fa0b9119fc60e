"""Fits a board into a box: where its spaces, pieces and name labels go."""

import math
from collections import defaultdict
from typing import NamedTuple

from pygame import FRect

from game.imagination.board import Board, Path
from game.imagination.world import World
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, between, inset
from game.ui.text import Block

Piece = tuple[str, int]
"""("seat", its number) or ("creature", its id)."""

_LABEL_SIZES = (28, 25, 23, 21, 19, 17, 15, 13)
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.9), (-0.7, 0.9), (0.7, -0.9), (-0.7, -0.9))
_COLLISION = 1000
REALM_NAME = theme.HEADING.sized(31)


class Label(NamedTuple):
    box: FRect
    block: Block


class Atlas:
    def __init__(self, canvas: Canvas, board: Board, box: FRect) -> None:
        self.board = board
        across, down = box.w / board.width, box.h / board.height
        # Positions may stretch a little to fill the box; spaces stay round.
        self._scale = min(across, down * 1.3), min(down, across * 1.3)
        self.box = around(box.center, board.width * self._scale[0], board.height * self._scale[1])
        self.centres = {space.name: self.point((space.x, space.y)) for space in board.spaces}
        points = list(self.centres.values())
        nearest = min(math.dist(a, b) for i, a in enumerate(points) for b in points[:i])
        self.radius = max(14.0, min(52 * min(self._scale), 62, nearest * 0.36))
        self.realm_labels = {
            realm.name: self._realm_label(canvas, realm.name, self.point(realm.label))
            for realm in board.realms
        }
        self.labels = self._place_labels(canvas)

    def point(self, at: Point) -> Point:
        return self.box.x + at[0] * self._scale[0], self.box.y + at[1] * self._scale[1]

    def disc(self, space: str) -> FRect:
        size = 2.4 if space == self.board.heart else 2
        return around(self.centres[space], self.radius * size)

    def midway(self, path: Path) -> Point:
        """Off centre where another path crosses at the middle, so that each can be told apart."""
        middle = between(self.centres[path[0]], self.centres[path[1]], 0.5)
        for one, other in self.board.paths:
            crossing = between(self.centres[one], self.centres[other], 0.5)
            if (one, other) != path and math.dist(middle, crossing) < self.radius:
                return between(self.centres[path[0]], self.centres[path[1]], 0.33)
        return middle

    def piece_box(self, feet: Point) -> FRect:
        height = self.radius * 1.6
        return FRect(feet[0] - height * 0.4, feet[1] - height, height * 0.8, height)

    def spots(self, world: World) -> dict[Piece, Point]:
        """Where each piece's feet are: toys from the left of a space, creatures from the right."""
        crowds: dict[str, list[Piece]] = defaultdict(list)
        for seat in sorted(world.in_play()):
            crowds[world.believers[seat].space].append(("seat", seat))
        for creature in world.creatures.values():
            crowds[creature.space].append(("creature", creature.id))
        spots = {}
        for space, crowd in crowds.items():
            x, y = self.centres[space]
            reach = self.radius * min(1.5, 0.62 + 0.22 * max(0, len(crowd) - 2))
            for index, piece in enumerate(crowd):
                share = index / (len(crowd) - 1) if len(crowd) > 1 else piece[0] == "creature"
                spots[piece] = x + reach * (2 * share - 1), y + self.radius * 0.72
        return spots

    def _realm_label(self, canvas: Canvas, name: str, at: Point) -> Label:
        style = REALM_NAME.sized(REALM_NAME.size * min(1, *self._scale) / canvas.text_scale)
        block = canvas.flow(name, 300, style)
        box = around(at, block.width / canvas.unit + 4, block.height / canvas.unit + 2)
        return Label(box.clamp(self.box), block)

    def _place_labels(self, canvas: Canvas) -> dict[str, Label]:
        """At the largest size, up to the text scale, at which no label covers another thing."""
        wanted = theme.LABEL.size * canvas.text_scale
        for size in (size for size in _LABEL_SIZES if size <= wanted):
            style = theme.LABEL.sized(size / canvas.text_scale)
            taken = [label.box for label in self.realm_labels.values()]
            labels, worst = {}, 0.0
            for name in sorted(self.centres, key=len, reverse=True):
                blocks = [canvas.flow(name, size * ems, style) for ems in (7.2, 10)]
                options = [self._beside(canvas, name, b, side) for side in _SIDES for b in blocks]
                costs = [self._cost(name, o.box, taken) + i / 8 for i, o in enumerate(options)]
                labels[name] = options[costs.index(min(costs))]
                taken.append(labels[name].box)
                worst = max(worst, min(costs))
            if worst < _COLLISION:
                break
        return labels

    def _beside(self, canvas: Canvas, name: str, block: Block, side: Point) -> Label:
        width, height = block.width / canvas.unit + 18, block.height / canvas.unit + 6
        disc = self.disc(name)
        x = disc.centerx + side[0] * (disc.w + width - 8) / 2 * (0.75 if side[1] else 1)
        y = disc.centery + side[1] * (disc.h + height - 12) / 2
        return Label(around((x, y), width, height).clamp(self.box), block)

    def _cost(self, name: str, box: FRect, taken: list[FRect]) -> float:
        discs = [inset(self.disc(other), 20 if other == name else 2) for other in self.centres]
        cost: float = _COLLISION * len(box.collidelistall(taken + discs))
        for one, other in self.board.paths:
            start, end = self.centres[one], self.centres[other]
            if hidden := box.clipline(start, end):
                bare = max(20.0, math.dist(start, end) - 2 * self.radius)
                cost += 40 * (math.dist(*hidden) / bare) ** 2 + 1
        return cost
