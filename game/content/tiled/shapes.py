"""What a map holds, once Tiled's ways of saving it are out of the way."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

Point = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Shape:
    """An object on the map.

    `form` is polygon, polyline, ellipse, box, point, text or tile. `points` are its line or its
    outline. `hidden` names the layer or object that hides it, and `lost` the missing tileset that
    might have given it a type.
    """

    id: int
    kind: str
    name: str
    form: str
    points: tuple[Point, ...]
    properties: dict[str, str]
    layer: int
    hidden: str
    lost: str

    def __str__(self) -> str:
        label = repr(self.name[:60]) if self.name else f"with id {self.id}"
        return f"{self.kind[:60] or 'object'} {label}"

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @cached_property
    def centre(self) -> Point:
        left, top, right, bottom = self.bounds
        return (left + right) / 2, (top + bottom) / 2

    @cached_property
    def radius(self) -> float:
        return max(self.bounds[2] - self.bounds[0], self.bounds[3] - self.bounds[1]) / 2

    def encloses(self, point: Point) -> bool:
        (x, y), (left, top, right, bottom) = point, self.bounds
        if not (left <= x <= right and top <= y <= bottom):
            return False
        edges = zip(self.points, self.points[1:] + self.points[:1], strict=True)
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in edges
        )
        return crossings % 2 == 1

    def away(self, point: Point) -> float:
        return math.dist(self.centre, point)


@dataclass(frozen=True)
class Drawing:
    """`links` are the other files that it uses."""

    width: int
    height: int
    properties: dict[str, str]
    shapes: tuple[Shape, ...]
    links: tuple[Path, ...]
