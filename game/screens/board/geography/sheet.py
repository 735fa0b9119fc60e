"""The whole board laid out at one scale: where its spaces and their names go."""

import math
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.imagination.board import Path
from game.screens.board.geography.regions import PACE
from game.screens.board.geography.roads import along
from game.screens.board.geography.survey import Fit, Region, Survey
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, bounds, inset
from game.ui.text import Block

REALM_NAME = theme.HEADING.sized(31)._replace(colour=theme.WHITE, outline=theme.INK)

_LABEL_SIZES = (28, 25, 23, 21, 19)
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.9), (-0.7, 0.9), (0.7, -0.9), (-0.7, -0.9))
_COLLISION = 1000
# Spaces closer together than this are too small to be named.
_LEAST_PACE = 115


class Label(NamedTuple):
    box: FRect
    block: Block


class Sheet:
    def __init__(self, canvas: Canvas, survey: Survey, box: FRect) -> None:
        self._canvas, self.survey, self.board = canvas, survey, survey.board
        self.box, self.fit = box, Fit(survey.extent, box)
        self.pace = PACE * self.fit.scale
        self.radius = max(7.0, min(0.27 * self.pace, 60))
        self.centres = {name: self.fit.place(at) for name, at in survey.centres.items()}
        self.discs = {
            name: around(at, self.radius * (2.4 if name == self.board.heart else 2))
            for name, at in self.centres.items()
        }
        self._obstacles = [inset(disc, 2) for disc in self.discs.values()]
        self.roads = {path: [*map(self.fit.place, road)] for path, road in survey.roads.items()}
        self._roads = list(self.roads.values())
        self._road_boxes = [inset(bounds(road), -1) for road in self._roads]

    @property
    def readable(self) -> bool:
        """Whether every space has room for its name."""
        return len(self.labels) == len(self.centres)

    @cached_property
    def crossed(self) -> set[Path]:
        """The paths whose middle is also another's."""
        middles = [around(along(road, 0.5), self.radius * 0.8) for road in self._roads]
        pairs = zip(self.board.paths, middles, strict=True)
        return {path for path, middle in pairs if len(middle.collidelistall(middles)) > 1}

    @cached_property
    def realm_labels(self) -> dict[str, Label]:
        labels: dict[str, Label] = {}
        for region in self.survey.regions:
            if label := self._realm_label(region, [label.box for label in labels.values()]):
                labels[region.name] = label
        return labels

    @cached_property
    def labels(self) -> dict[str, Label]:
        """At the largest size, up to the text scale, at which all fit. Or else those that do."""
        if self.pace < _LEAST_PACE:
            return {}
        for size in _LABEL_SIZES[:-1]:
            wanted = size <= theme.LABEL.size * self._canvas.text_scale
            if wanted and (labels := self._place_labels(size, every=True)):
                return labels
        return self._place_labels(_LABEL_SIZES[-1], every=False)

    def _place_labels(self, size: int, every: bool) -> dict[str, Label]:
        style = theme.LABEL.sized(size / self._canvas.text_scale)
        taken = [label.box for label in self.realm_labels.values()]
        labels = {}
        for name in sorted(self.centres, key=len, reverse=True):
            blocks = [self._canvas.flow(name, size * ems, style) for ems in (7.2, 10)]
            options = [self._beside(name, block, side) for side in _SIDES for block in blocks]
            own = inset(self.discs[name], 2)
            others = [box for box in self._near(options, self._obstacles) if box != own]
            avoided = [inset(own, self.radius * 0.35), *others, *self._near(options, taken)]
            costs = [
                self._cost(option.box, avoided) + index / 8 + self._doubt(option.box, own, others)
                for index, option in enumerate(options)
            ]
            if min(costs) < _COLLISION:
                labels[name] = options[costs.index(min(costs))]
                taken.append(labels[name].box)
            elif every:
                return {}
        return labels

    def _realm_label(self, region: Region, taken: list[FRect]) -> Label | None:
        """Where its author put it, or else in a clearing among its Lands."""
        canvas, lands = self._canvas, [self.centres[n] for n in self.survey.lands[region.name]]
        shrink = min(1, self.pace / 175, math.sqrt(16 / len(region.name)))
        style = REALM_NAME.sized(max(21, REALM_NAME.size * shrink) / canvas.text_scale)
        block = canvas.flow(region.name, max(170, min(300, 1.7 * self.pace)), style)
        size = block.width / canvas.unit + 4, block.height / canvas.unit + 2

        def options(points: list[Point], reach: float) -> list[Label]:
            steps = (0, 0), *_SIDES
            spots = ((x + dx * reach, y + dy * reach) for x, y in points for dx, dy in steps)
            return [Label(around(spot, *size).clamp(self.box), block) for spot in spots]

        middle = bounds(lands).center
        wished = options([self.fit.place(region.label)], 14) if region.label else []
        if self.pace < _LEAST_PACE:
            # From afar the Realms' names are all there is to read, so they may lie on the spaces.
            afar = options([middle], 30)
            return next((each for each in afar if each.box.collidelist(taken) < 0), None)
        found = options([middle, *lands], min(0.62 * self.pace, self.radius + 75))
        discs = self._near(wished + found, self._obstacles)
        for each in wished:
            if each.box.collidelist(taken + discs) < 0:
                return each
        avoided, own = taken + discs, [d for d in discs if any(map(d.collidepoint, lands))]
        captions = [disc.move(0, disc.h * 0.4) for disc in discs]

        inland = inset(bounds(lands), -self.pace * 0.4, -self.pace * 0.2)

        def cost(option: Label) -> float:
            box = option.box
            if (hiding := self._cost(box, avoided)) >= _COLLISION:
                return hiding
            strays = sum(
                min(discs, key=lambda disc: math.dist(disc.center, end)) not in own
                for end in (box.midleft, box.center, box.midright)
            )
            far = math.dist(box.center, middle) / self.pace + 20 * (not inland.contains(box))
            strays += min(math.dist(box.center, land) for land in lands) > self.pace
            return hiding + 30 * strays + 12 * len(box.collidelistall(captions)) + far

        best = min(found, key=cost)
        return best if cost(best) < _COLLISION else None

    @staticmethod
    def _near(options: list[Label], boxes: list[FRect]) -> list[FRect]:
        reach = options[0].box.unionall([option.box for option in options])
        return [boxes[number] for number in reach.collidelistall(boxes)]

    def _beside(self, name: str, block: Block, side: Point) -> Label:
        unit, disc = self._canvas.unit, self.discs[name]
        width, height = block.width / unit + 18, block.height / unit + 6
        x = disc.centerx + side[0] * (disc.w + width - 8) / 2 * (0.75 if side[1] else 1)
        y = disc.centery + side[1] * (disc.h + height - 12) / 2
        return Label(around((x, y), width, height).clamp(self.box), block)

    def _doubt(self, box: FRect, own: FRect, others: list[FRect]) -> float:
        """Touching another space it could be that one's, and at the side pieces stand on it."""
        beside = abs(box.centery - own.centery) < self.radius / 2
        return 25 * (inset(box, -12).collidelist(others) >= 0) + 4 * beside

    def _cost(self, box: FRect, avoided: list[FRect]) -> float:
        """A label must not cover a thing, and should hide as little of a path as it can."""
        if box.collidelist(avoided) >= 0:
            return _COLLISION
        cost = 0.0
        for number in box.collidelistall(self._road_boxes):
            road = self._roads[number]
            parts = (box.clipline(*ends) for ends in pairwise(road))
            if hidden := sum(math.dist(*part) for part in parts if part):
                bare = max(20.0, math.dist(road[0], road[-1]) - 2 * self.radius)
                cost += 40 * (hidden / bare) ** 2 + 1
        return min(cost, _COLLISION / 2)
