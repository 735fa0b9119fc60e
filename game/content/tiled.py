"""Reads a Tiled map's objects with pytmx, after removing what pytmx misreads or crashes on."""

import math
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pytmx

from game.content.reading import decode_text, one_line
from game.core.errors import PlayerError, unknown

Point = tuple[float, float]

_READ = ("title", "ring", "power", "about", "art", "colour")
_SPELLINGS = {"color": "colour"}


@dataclass(frozen=True)
class Shape:
    """An object on the map. `points` are a polygon's or a line's; others have only a box."""

    id: int
    kind: str
    name: str
    centre: Point
    radius: float
    points: tuple[Point, ...]
    properties: dict[str, str]

    def __str__(self) -> str:
        return f"{self.kind or 'object'} {repr(self.name) if self.name else f'with id {self.id}'}"


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    properties: dict[str, str]
    shapes: tuple[Shape, ...]


def read_drawing(path: Path) -> Drawing:
    if not (text := decode_text(path.read_bytes()).strip()):
        raise PlayerError("it is empty")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise PlayerError(f"not a Tiled map: {error}") from error
    if root.tag != "map":
        raise PlayerError(f"not a Tiled map: it starts with <{root.tag}>, not <map>")
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise PlayerError(f"it is {root.get('orientation')}: set its orientation to Orthogonal")
    try:
        tiled = pytmx.TiledMap()
        tiled.parse_xml(_plain_map(root))
        return Drawing(
            tiled.width * tiled.tilewidth,
            tiled.height * tiled.tileheight,
            _texts(tiled.properties),
            tuple(map(_shape, tiled.objects)),
        )
    except (ValueError, TypeError, RecursionError) as error:
        raise PlayerError(f"not a valid Tiled map: {error}") from error


def _plain_map(root: Element) -> Element:
    """The visible objects in one layer. Tiles and pictures are decoration, and are left out."""
    sizes = {key: root.get(key, "0") for key in ("width", "height", "tilewidth", "tileheight")}
    plain = Element("map", sizes)
    plain.append(_plain_properties(root))
    layer = ElementTree.SubElement(plain, "objectgroup", name="objects")
    _gather(root, (0.0, 0.0), layer)
    return plain


def _gather(parent: Element, offset: Point, layer: Element) -> None:
    for node in parent:
        if node.get("visible") == "0":
            continue
        if node.tag in ("group", "objectgroup"):
            x, y = float(node.get("offsetx", 0)), float(node.get("offsety", 0))
            _gather(node, (offset[0] + x, offset[1] + y), layer)
        elif node.tag == "object":
            layer.append(_plain_object(node, offset))


def _plain_object(node: Element, offset: Point) -> Element:
    if node.get("template"):
        raise PlayerError(f"object {node.get('id')} uses a template: detach it in Tiled")
    plain = Element("object", {key: node.get(key, "0") for key in ("id", "width", "height")})
    plain.set("rotation", node.get("rotation", "0"))
    plain.set("name", node.get("name", ""))
    plain.set("type", node.get("type") or node.get("class", ""))
    # Tiled anchors a tile object at its bottom, and every other at its top.
    lift = float(node.get("height", 0)) if node.get("gid") else 0.0
    angle = math.radians(float(node.get("rotation", 0)))
    plain.set("x", str(float(node.get("x", 0)) + offset[0] + lift * math.sin(angle)))
    plain.set("y", str(float(node.get("y", 0)) + offset[1] - lift * math.cos(angle)))
    plain.append(_plain_properties(node))
    outlines = (shape for shape in node if shape.tag in ("polygon", "polyline"))
    plain.extend(outline for outline in outlines if outline.get("points"))
    return plain


def _plain_properties(node: Element) -> Element:
    plain = Element("properties")
    for found in node.findall("properties/property"):
        name, value = found.get("name", "").strip().lower(), found.get("value") or found.text
        name = _SPELLINGS.get(name, name)
        if name not in _READ:
            # Other properties are the author's own, but a near miss would silently get a default.
            if get_close_matches(name, _READ, cutoff=0.75):
                owner = node.get("name") or node.get("id", "map")
                raise PlayerError(f"object {owner!r}: {unknown('property', name, _READ)}")
        elif value and value.strip():
            ElementTree.SubElement(plain, "property", name=name, value=value)
    return plain


def _tidy(text: object) -> str:
    return one_line(str(text or ""))


def _texts(properties: dict[str, object]) -> dict[str, str]:
    return {name: _tidy(value) for name, value in properties.items()}


def _shape(found: pytmx.TiledObject) -> Shape:
    angle = math.radians(found.rotation)

    def turned(x: float, y: float) -> Point:
        across, down = x - found.x, y - found.y
        point = (
            found.x + across * math.cos(angle) - down * math.sin(angle),
            found.y + across * math.sin(angle) + down * math.cos(angle),
        )
        if not all(map(math.isfinite, point)):
            raise PlayerError(f"object {found.id} has no real position")
        return point

    points = tuple(turned(x, y) for x, y in getattr(found, "points", ()))
    centre = turned(found.x + found.width / 2, found.y + found.height / 2)
    if points:
        xs, ys = zip(*points, strict=True)
        centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return Shape(
        id=found.id,
        kind=_tidy(found.type).lower(),
        name=_tidy(found.name),
        centre=centre,
        radius=max(found.width, found.height) / 2,
        points=points,
        properties=_texts(found.properties),
    )
