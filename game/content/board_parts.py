"""Which of a drawing's shapes are spaces, paths, Realms and labels, with or without a type."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from game.content import limits
from game.content.tiled import Point, Shape
from game.core.errors import PlayerError, unknown

_KINDS = ("realm", "label", "space", "path", "note")
_OF_A_SPACE = {"ring", "power", "about"}
_AREAS = ("polygon", "ellipse", "box")
_SMALLEST_REACH = 24


class Finder:
    """Finds shapes by their centres, without trying them all."""

    def __init__(self, shapes: Iterable[Shape]) -> None:
        self._shapes = sorted(shapes, key=lambda shape: shape.centre)
        self._xs = [shape.centre[0] for shape in self._shapes]
        self._reach = max([_SMALLEST_REACH, *(shape.radius for shape in self._shapes)])

    def _between(self, left: float, right: float) -> list[Shape]:
        return self._shapes[bisect_left(self._xs, left) : bisect_right(self._xs, right)]

    def at(self, point: Point) -> Shape | None:
        near = self._between(point[0] - self._reach, point[0] + self._reach)
        under = (
            shape
            for shape in near
            if shape.away(point) <= max(shape.radius, _SMALLEST_REACH) or shape.encloses(point)
        )
        return min(under, key=lambda shape: shape.away(point), default=None)

    def inside(self, area: Shape) -> Iterator[Shape]:
        near = self._between(area.bounds[0], area.bounds[2])
        return (shape for shape in near if shape is not area and area.encloses(shape.centre))


class Parts(NamedTuple):
    spaces: list[Shape]
    paths: list[Shape]
    realms: list[Shape]
    labels: list[Shape]
    notes: list[Shape]


def sort_shapes(shapes: Sequence[Shape]) -> Parts:
    """An object with no type is a note, unless it was plainly meant to be played on."""
    typed: dict[str, list[Shape]] = {kind: [] for kind in (*_KINDS, "")}
    for shape in shapes:
        typed[_kind(shape)].append(shape)
    loose = [shape for shape in typed[""] if shape.form != "text"]
    places = {shape: replace(shape, kind="space") for shape in _spaces_among(loose, typed["space"])}
    spaces = [*typed["space"], *places.values()]
    limits.SPACES.check(len(spaces))
    finder = Finder(spaces)
    paths = typed["path"] + _paths_among(loose, typed["path"], finder)
    limits.PATHS.check(len(paths))
    limits.REALMS.check(len(typed["realm"]))
    notes = [shape for shape in loose if shape.form != "polyline" and shape not in places]
    realms = typed["realm"] + _realms_among(notes, typed["realm"], finder)
    limits.REALMS.check(len(realms))
    # By id, so that moving an object to another layer does not change how the cards are dealt.
    spaces, realms = (sorted(each, key=lambda shape: shape.id) for each in (spaces, realms))
    return Parts(spaces, paths, realms, typed["label"], notes)


def _kind(shape: Shape) -> str:
    """A type that is not ours is the author's own, unless it looks like a slip."""
    if not shape.kind or shape.kind in _KINDS:
        return shape.kind
    if _OF_A_SPACE & shape.properties.keys() or get_close_matches(shape.kind[:20], _KINDS, 1, 0.7):
        raise PlayerError(f"{shape}: {unknown('type', shape.kind[:60], _KINDS)}")
    return ""


def _spaces_among(loose: list[Shape], spaces: list[Shape]) -> list[Shape]:
    """Those with a space's properties, but for areas drawn round other spaces."""
    likely = [s for s in loose if _OF_A_SPACE & s.properties.keys() and s.form != "polyline"]
    limits.SPACES.check(len(spaces) + len(likely) - limits.REALMS.most)
    finder = Finder(spaces + likely)
    for shape in likely:
        if shape.lost:
            raise PlayerError(f"{shape}: its tileset {shape.lost!r} is missing: put it back")
    return [
        shape
        for shape in likely
        if not any(other.radius < shape.radius / 2 for other in finder.inside(shape))
    ]


def _paths_among(loose: list[Shape], paths: list[Shape], spaces: Finder) -> list[Shape]:
    """Lines that join two spaces, and those in a layer of paths that touch even one."""
    lines = [shape for shape in loose if shape.form == "polyline"]
    ends = {line: {spaces.at(line.points[at]) for at in (0, -1)} - {None} for line in lines}
    layers = {line.layer for line in paths + lines if line not in ends or len(ends[line]) == 2}
    return [replace(line, kind="path") for line in lines if ends[line] and line.layer in layers]


def _realms_among(notes: list[Shape], realms: list[Shape], spaces: Finder) -> list[Shape]:
    """Named areas drawn round spaces that have no other Realm, the smallest first."""
    housed = {space for realm in realms for space in spaces.inside(realm)}
    found = []
    for area in sorted(notes, key=lambda shape: shape.radius):
        if area.name and area.form in _AREAS:
            lands = {space for space in spaces.inside(area) if not is_heart(space)}
            if lands and housed.isdisjoint(lands):
                housed |= lands
                found.append(replace(area, kind="realm"))
    return found


def is_heart(space: Shape) -> bool:
    return space.properties.get("ring", "").lower() == "gold"
