"""Turns a Tiled drawing into a Board, and refuses one that cannot be played."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.content.reading import about, one_of
from game.content.tiled import Drawing, Point, Shape, read_drawing
from game.core.errors import PlayerError
from game.core.text import fold
from game.imagination import board
from game.imagination.board import POWERS, RINGS, Board, Realm, Space, path_between

_KINDS = ("realm", "label", "space", "path")
_SMALLEST_REACH = 24


def load_board(path: Path) -> Board:
    with about(path):
        drawing = read_drawing(path)
        built = _build(drawing, drawing.properties.get("title", path.stem))
        _check(built)
        return built


def _build(drawing: Drawing, name: str) -> Board:
    shapes: dict[str, list[Shape]] = {kind: [] for kind in _KINDS}
    for shape in drawing.shapes:
        if shape.kind:
            with about(str(shape)):
                shapes[one_of("type", shape.kind, _KINDS)].append(shape)
    realms = tuple(_realm(shape, shapes["label"]) for shape in shapes["realm"])
    spaces = tuple(_space(shape, shapes["realm"]) for shape in shapes["space"])
    _check_names([*spaces, *realms])
    for shape in drawing.shapes:
        if not shape.kind:
            _check_decoration(shape, shapes["space"])
    paths = {_path(shape, shapes["space"]) for shape in shapes["path"]}
    return Board(name, drawing.width, drawing.height, realms, spaces, tuple(sorted(paths)))


def _check_decoration(shape: Shape, spaces: list[Shape]) -> None:
    """An object with no type is ignored, unless it was plainly meant to be played on."""
    if shape.properties.keys() & {"ring", "power"}:
        raise PlayerError(f"{shape}: it has no type: set its type to space")
    ends = {_space_at(point, spaces) for point in shape.points[:1] + shape.points[-1:]}
    if len(ends - {None}) == 2:
        raise PlayerError(f"{shape}: it joins two spaces but has no type: set its type to path")


def _space_at(point: Point, spaces: list[Shape]) -> str | None:
    nearest = min(spaces, key=lambda space: math.dist(space.centre, point), default=None)
    if nearest and math.dist(nearest.centre, point) <= max(nearest.radius, _SMALLEST_REACH):
        return nearest.name
    return None


def _inside(point: Point, outline: Sequence[Point]) -> bool:
    x, y = point
    edges = zip(outline, [*outline[1:], *outline[:1]], strict=True)
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in edges
    )
    return crossings % 2 == 1


def _rounded(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def _art(shape: Shape) -> str:
    art = shape.properties.get("art", "").lower()
    if not re.fullmatch(r"[a-z0-9-]*", art):
        raise PlayerError(f"art {art!r} must be the name of one of the game's pictures")
    return art


def _realm(shape: Shape, labels: list[Shape]) -> Realm:
    with about(str(shape)):
        if not shape.name or len(shape.points) < 3:
            raise PlayerError("a Realm must be a polygon with a name")
        colour = shape.properties.get("colour", "#8f6ad8").lower()
        if not re.fullmatch(r"#([0-9a-f]{2})?[0-9a-f]{6}", colour):
            raise PlayerError(f"colour {colour!r} must look like #rrggbb")
        xs, ys = zip(*shape.points, strict=True)
        middle = sum(xs) / len(xs), sum(ys) / len(ys)
        label = next((at.centre for at in labels if _inside(at.centre, shape.points)), middle)
        outline = tuple(map(_rounded, shape.points))
        return Realm(shape.name, "#" + colour[-6:], outline, _rounded(label), _art(shape))


def _space(shape: Shape, realms: list[Shape]) -> Space:
    with about(str(shape)):
        if not shape.name:
            raise PlayerError("give it a name")
        ring = one_of("ring", shape.properties.get("ring", "bronze"), RINGS)
        power = one_of("power", shape.properties.get("power", "draw"), POWERS)
        homes = [realm.name for realm in realms if _inside(shape.centre, realm.points)]
        if ring != "gold" and len(homes) != 1:
            raise PlayerError(f"it must lie inside exactly one Realm, not {len(homes)}")
        realm = "" if ring == "gold" else homes[0]
        x, y = _rounded(shape.centre)
        about_it = shape.properties.get("about", "")
        return Space(shape.name, ring, realm, power, x, y, about_it, _art(shape))


def _path(shape: Shape, spaces: list[Shape]) -> board.Path:
    def end(point: Point) -> str:
        if (name := _space_at(point, spaces)) is None:
            raise PlayerError(f"its end at {_rounded(point)} leads nowhere: drag it onto a space")
        return name

    with about(str(shape)):
        if len(shape.points) < 2:
            raise PlayerError("a path must be a line from one space to another")
        one, other = end(shape.points[0]), end(shape.points[-1])
        if one == other:
            raise PlayerError(f"both its ends are on {one!r}: drag one onto another space")
        for bend in shape.points[1:-1]:
            if (crossed := _space_at(bend, spaces)) not in (None, one, other):
                raise PlayerError(f"it bends on {crossed!r}: draw one line for each pair of spaces")
        return path_between(one, other)


def _check_names(places: Sequence[Space | Realm]) -> None:
    counts = Counter(fold(place.name) for place in places)
    for place in places:
        if (count := counts[fold(place.name)]) > 1:
            raise PlayerError(f"{count} spaces or Realms are called {place.name!r}: rename one")


def _check(built: Board) -> None:
    if built.width <= 0 or built.height <= 0:
        raise PlayerError("the map has no size: give it a width and a height")
    for spot in built.spaces:
        if not (0 <= spot.x <= built.width and 0 <= spot.y <= built.height):
            raise PlayerError(f"space {spot.name!r} lies off the map: move it, or resize the map")
    if (hearts := sum(space.ring == "gold" for space in built.spaces)) != 1:
        raise PlayerError(f"a board needs one Heart (a space whose ring is gold), not {hearts}")
    if not built.realms:
        raise PlayerError("a board needs at least one Realm")
    for realm, lands in built.bronze.items():
        if not lands:
            raise PlayerError(f"realm {realm!r} has no Bronze Land inside it")
    reached = [built.heart]
    for space in reached:
        reached += [other for other in built.neighbours[space] if other not in reached]
    for name in built.named:
        if name not in reached:
            raise PlayerError(f"space {name!r} cannot be reached from the Heart: draw it a path")
