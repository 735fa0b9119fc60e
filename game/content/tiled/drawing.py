"""A whole map: its objects gathered into one plain layer, which pytmx then reads."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.reading import about
from game.content.tiled.layers import check_layers
from game.content.tiled.links import Links
from game.content.tiled.markup import Markup
from game.content.tiled.objects import Objects, Plain, properties_of
from game.content.tiled.shapes import Drawing, Point, Shape
from game.core.errors import PlayerError

if TYPE_CHECKING:
    from pytmx import TiledObject

_ELLIPSE_CORNERS = 24


class _Placed(NamedTuple):
    node: Element
    offset: Point
    layer: int
    hidden: str


def read_drawing(path: Path) -> Drawing:
    markup = Markup()
    root, links = markup.read(path, "map"), Links(markup)
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise PlayerError(f"it is {root.get('orientation')}: set its orientation to Orthogonal")
    try:
        return _drawing(root, Objects(root, path.parent, links), links)
    except (ValueError, TypeError, OverflowError) as error:
        raise PlayerError(f"not a valid Tiled map: {str(error)[:120]}") from error


def _drawing(root: Element, objects: Objects, links: Links) -> Drawing:
    # It imports pygame, which the AI's process can do without.
    import pytmx

    sizes = {key: root.get(key, "0") for key in ("width", "height", "tilewidth", "tileheight")}
    columns, rows, across, down = map(int, sizes.values())
    limits.PIXELS.check(max(columns * across, rows * down))
    check_layers(root)
    placed = list(_gather(root, (0.0, 0.0), ""))
    limits.OBJECTS.check(len(placed))
    plains, corners = [], 0
    for node, offset, *_ in placed:
        with about(_called(node)):
            plains.append(plain := objects.plain(node, offset))
        corners += sum(line.attrib["points"].count(",") for line in plain.node)
        limits.CORNERS.check(corners)
    plain_map = Element("map", sizes)
    SubElement(plain_map, "objectgroup", name="objects").extend(plain.node for plain in plains)
    tiled = pytmx.TiledMap()
    tiled.parse_xml(plain_map)
    shapes = tuple(_shape(*each) for each in zip(tiled.objects, plains, placed, strict=True))
    properties = {name: value for name, value in properties_of(root).items() if value}
    return Drawing(columns * across, rows * down, properties, shapes, tuple(links.found))


def _called(node: Element) -> str:
    what, name = "object" if node.tag == "object" else "layer", node.get("name", "")[:60]
    return f"{what} {name!r}" if name else f"{what} with id {node.get('id', '0')[:12]}"


def _gather(parent: Element, offset: Point, hidden: str) -> Iterator[_Placed]:
    for node in parent:
        hider = hidden or _called(node) * (node.get("visible") == "0")
        if node.tag in ("group", "objectgroup"):
            x, y = float(node.get("offsetx", 0)), float(node.get("offsety", 0))
            yield from _gather(node, (offset[0] + x, offset[1] + y), hider)
        elif node.tag == "object":
            yield _Placed(node, offset, id(parent), hider)


def _outline(form: str, width: float, height: float) -> list[Point]:
    if form == "ellipse":
        angles = (math.tau * step / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
        return [(width * (1 + math.cos(a)) / 2, height * (1 + math.sin(a)) / 2) for a in angles]
    return [(0, 0), (width, 0), (width, height), (0, height)] if width or height else [(0, 0)]


def _shape(found: "TiledObject", plain: Plain, placed: _Placed) -> Shape:
    line = [(x - found.x, y - found.y) for x, y in getattr(found, "points", ())]
    cos, sin = math.cos(math.radians(found.rotation)), math.sin(math.radians(found.rotation))
    points = tuple(
        (found.x + x * cos - y * sin, found.y + x * sin + y * cos)
        for x, y in line or _outline(plain.form, found.width, found.height)
    )
    name, kind = found.name or "", found.type or ""
    with about(_called(placed.node)):
        if not all(math.isfinite(x + y) for x, y in points):
            raise PlayerError("it has no real position")
        limits.PIXELS.check(max(abs(number) for point in points for number in point))
    return Shape(
        found.id,
        kind,
        name,
        plain.form,
        points,
        plain.properties,
        placed.layer,
        placed.hidden,
        plain.lost,
    )
