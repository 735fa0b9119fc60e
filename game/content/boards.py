"""Turns a Tiled drawing into a Board."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby, pairwise
from pathlib import Path

from game.content import limits
from game.content.board_check import check_board
from game.content.board_parts import Finder, Parts, is_heart, sort_shapes
from game.content.board_realms import homes
from game.content.reading import FORMAT, about, one_line, one_of
from game.content.tiled import Drawing, Point, Shape, read_drawing
from game.core.errors import PlayerError, unknown
from game.core.storage import refuse_newer
from game.core.text import shortened
from game.imagination import board
from game.imagination.board import POWERS, RINGS, Board, Realm, Space, path_between

_MARGIN = 80


def load_board(path: Path) -> Board:
    with about(path):
        drawing = read_drawing(path)
        try:
            return _build(drawing, shortened(one_line(path.stem), limits.NAME.most))
        except PlayerError as error:
            hider = next((s.hidden for s in drawing.shapes if s.hidden and s.kind), "")
            if not hider or hider in str(error):
                raise
            raise PlayerError(f"{error} (the {hider} is hidden, and so was not read)") from error


def _build(drawing: Drawing, untitled: str) -> Board:
    if re.fullmatch(r"[0-9]{1,9}", version := drawing.properties.get("format", "")):
        refuse_newer(int(version), FORMAT)
    with about("the map"):
        _check_spelling(drawing.properties, ("title", "about"))
        title, blurb = drawing.properties.get("title", untitled), _about(drawing.properties)
        limits.NAME.check(len(title))
    parts = sort_shapes([shape for shape in drawing.shapes if not shape.hidden])
    for shape in parts.spaces:
        _check_space(shape)
    _check_heart(parts.spaces)
    origin, (width, height) = _frame(drawing, parts.spaces)
    drawn = [_realm(shape, parts.labels, origin) for shape in parts.realms]
    hidden = [shape for shape in drawing.shapes if shape.hidden and shape.kind == "realm"]
    home = homes(parts.spaces, parts.realms, hidden)
    undrawn = sorted({*home.values()} - {realm.name for realm in drawn})
    realms = (*drawn, *map(Realm, undrawn))
    limits.REALMS.check(len(realms))
    spaces = tuple(_space(shape, home.get(shape, ""), origin) for shape in parts.spaces)
    paths = tuple(sorted(set(_paths(parts))))
    limits.PATHS.check(len(paths))
    built = Board(title, width, height, realms, spaces, paths, about=blurb)
    check_board(built)
    return built


def _check_spelling(properties: dict[str, str], read: Sequence[str]) -> None:
    """Other properties are the author's own, but a near miss would silently get a default."""
    unset = [name for name in read if name not in properties]
    for name in properties:
        if name not in read and get_close_matches(name[:20], unset, 1, 0.75):
            raise PlayerError(unknown("property", name, unset))


def _about(properties: dict[str, str]) -> str:
    limits.ABOUT.check(len(words := properties.get("about", "")))
    return words


def _check_space(shape: Shape) -> None:
    with about(str(shape)):
        if not shape.name:
            raise PlayerError("give it a name")
        limits.NAME.check(max(len(shape.name), len(shape.properties.get("realm", ""))))
        _check_spelling(shape.properties, ("ring", "power", "about", "art", "realm"))
        one_of("ring", shape.properties.get("ring", "bronze"), RINGS)


def _check_heart(spaces: list[Shape]) -> None:
    match [space.name for space in spaces if is_heart(space)]:
        case []:
            raise PlayerError("it has no Heart: give one space the property ring, set to gold")
        case [one, other, *_]:
            raise PlayerError(
                f"{one!r} and {other!r} are both the Heart: only one space's ring may be gold"
            )


def _frame(drawing: Drawing, spaces: list[Shape]) -> tuple[Point, tuple[int, int]]:
    """The map, grown to hold any space that is off it, as on an infinite map."""
    spans = []
    for axis, side in enumerate((drawing.width, drawing.height)):
        centres = [space.centre[axis] for space in spaces]
        start = 0 if min(centres) >= 0 else round(min(centres) - _MARGIN)
        end = side if 0 < side >= max(centres) else round(max(centres) + _MARGIN)
        spans.append((start, end - start))
    (x, width), (y, height) = spans
    return (x, y), (width, height)


def _rounded(point: Point, origin: Point = (0, 0)) -> tuple[int, int]:
    return round(point[0] - origin[0]), round(point[1] - origin[1])


def _art(shape: Shape) -> str:
    art = shape.properties.get("art", "").lower()
    if not re.fullmatch(r"[a-z0-9-]{,40}", art):
        raise PlayerError(f"art {art[:60]!r} must be the name of one of the game's pictures")
    return art


def _realm(shape: Shape, labels: list[Shape], origin: Point) -> Realm:
    with about(str(shape)):
        if not shape.name or len(shape.points) < 3:
            raise PlayerError("a Realm must be a polygon, rectangle or ellipse with a name")
        limits.NAME.check(len(shape.name))
        _check_spelling(shape.properties, ("colour", "art"))
        colour = shape.properties.get("colour", "").lower()
        if colour and not re.fullmatch(r"#?([0-9a-f]{2})?[0-9a-f]{6}", colour):
            raise PlayerError(f"colour {colour[:60]!r} must look like #rrggbb")
        spots = (_rounded(at.centre, origin) for at in labels if shape.encloses(at.centre))
        outline = tuple(_rounded(point, origin) for point in shape.points)
        colour = colour and "#" + colour[-6:]
        return Realm(shape.name, colour, outline, next(spots, None), _art(shape))


def _space(shape: Shape, realm: str, origin: Point) -> Space:
    with about(str(shape)):
        ring = one_of("ring", shape.properties.get("ring", "bronze"), RINGS)
        power = one_of("power", shape.properties.get("power", "draw"), POWERS)
        x, y = _rounded(shape.centre, origin)
        return Space(shape.name, ring, realm, power, x, y, _about(shape.properties), _art(shape))


def _paths(parts: Parts) -> Iterator[board.Path]:
    """A line joins each space that it starts, bends or ends on to the next."""
    spaces = Finder(parts.spaces)
    for shape in parts.paths:
        with about(str(shape)):
            if shape.form not in ("polyline", "polygon") or len(shape.points) < 2:
                raise PlayerError("a path must be a line from one space to another")
            points = shape.points + shape.points[:1] * (shape.form == "polygon")
            for end in points[0], points[-1]:
                if not spaces.at(end):
                    raise PlayerError(_nowhere(end, parts.notes))
            stops = [space.name for space, _ in groupby(filter(None, map(spaces.at, points)))]
            if len(stops) < 2:
                raise PlayerError(f"both its ends are on {stops[0]!r}: drag one onto another space")
        yield from (path_between(one, other) for one, other in pairwise(stops))


def _nowhere(end: Point, notes: list[Shape]) -> str:
    note = Finder(note for note in notes if note.name).at(end)
    if note and note.lost:
        return f"it ends on {note}, whose tileset {note.lost!r} is missing: put that back"
    other = f", or set the type of {note.name[:60]!r} to space" if note else ""
    return f"its end at {_rounded(end)} leads nowhere: drag it onto a space{other}"
