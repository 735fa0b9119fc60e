"""One object as Tiled shows it: with what it takes from its template and its tile."""

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.reading import one_line
from game.content.tiled.links import Links, Tile, Tileset, tile_of
from game.content.tiled.shapes import Point
from game.core.errors import PlayerError

_FORMS = ("polygon", "polyline", "ellipse", "point", "text")
_SPELLINGS = {"color": "colour", "description": "about"}
_BOX = ("id", "width", "height", "rotation")
_LONGEST = 2000
"""Texts are cut here, far past any limit, before the work of cleaning them."""


class Plain(NamedTuple):
    """`node` has only what pytmx reads rightly. `lost` is a missing tileset that it needs."""

    node: Element
    form: str
    properties: dict[str, str]
    lost: str


@lru_cache(maxsize=256)
def _tidy(text: str) -> str:
    return one_line(text.strip()[:_LONGEST])


def properties_of(node: Element) -> dict[str, str]:
    """Under lower-case names. A class property lends the texts among its members."""
    own = node.findall("properties/property")
    members = [
        member
        for each in own
        for member in each.iterfind(".//property")
        if member.get("type", "string") in ("string", "color")
    ]
    limits.PROPERTIES.check(len(own) + len(members))
    found = {
        _tidy(each.get("name", "")).lower(): _tidy(each.get("value") or each.text or "")
        for each in (*members, *own)
    }
    return {right: found[other] for other, right in _SPELLINGS.items() if other in found} | found


class Objects:
    def __init__(self, root: Element, folder: Path, links: Links) -> None:
        self._folder, self._links = folder, links
        self._tilesets = links.tilesets(root, folder)
        self._read: dict[Element, tuple[dict[str, str], Element | None]] = {}

    def _parts(self, node: Element) -> tuple[dict[str, str], Element | None]:
        """Its properties and its form, found once however many objects share it."""
        if node not in self._read:
            form = next((child for child in node if child.tag in _FORMS), None)
            self._read[node] = properties_of(node), form
        return self._read[node]

    def _lineage(self, node: Element) -> tuple[list[Element], Tile | None]:
        """The object, then whatever it inherits from."""
        owners: list[tuple[Element, list[Tileset]]] = [(node, self._tilesets)]
        if source := node.get("template"):
            owners.append(self._links.template(source, self._folder))
        tiles = (tile_of(gid, sets) for each, sets in owners if (gid := each.get("gid")))
        tile = next(tiles, None)
        return [each for each, _ in owners] + ([tile.node] if tile else []), tile

    def plain(self, node: Element, offset: Point) -> Plain:
        lineage, tile = self._lineage(node)

        def given(*keys: str) -> str:
            owners = lineage if "type" in keys or not tile else lineage[:-1]
            return next((value for each in owners for key in keys if (value := each.get(key))), "")

        properties: dict[str, str] = {}
        for each in reversed(lineage):
            properties |= self._parts(each)[0]
        plain = Element("object", {key: given(key) or "0" for key in _BOX})
        plain.set("name", _tidy(given("name")))
        plain.set("type", _tidy(given("type", "class")).lower())
        x, y = float(node.get("x", 0)) + offset[0], float(node.get("y", 0)) + offset[1]
        across, down = _anchor(plain, tile) if tile else (0, 0)
        if not math.isfinite(angle := math.radians(float(plain.attrib["rotation"]))):
            raise PlayerError("it has no real position")
        plain.set("x", str(x - across * math.cos(angle) + down * math.sin(angle)))
        plain.set("y", str(y - across * math.sin(angle) - down * math.cos(angle)))
        forms = (form for each in lineage if (form := self._parts(each)[1]) is not None)
        form = next(forms, Element("tile" if tile else "box"))
        if form.tag in ("polygon", "polyline") and form.get("points", "").strip():
            SubElement(plain, form.tag, points=form.attrib["points"])
        lost = tile.tileset.lost if tile and not plain.get("type") else ""
        return Plain(plain, form.tag, {k: v for k, v in properties.items() if v}, lost)


def _anchor(plain: Element, tile: Tile) -> Point:
    """A tile object may leave out its size, and is not held by its top left as others are."""
    image, sides = tile.node.find("image"), []
    for side in "width", "height":
        natural = image.get(side) if image is not None else None
        natural = natural or tile.tileset.node.get(f"tile{side}", "0")
        sides.append(float(plain.attrib[side]) or float(natural))
        plain.set(side, str(sides[-1]))
    held = tile.tileset.node.get("objectalignment", "unspecified")
    held = "bottomleft" if held == "unspecified" else held
    across = 0 if "left" in held else 1 if "right" in held else 0.5
    down = 0 if "top" in held else 1 if "bottom" in held else 0.5
    return across * sides[0], down * sides[1]
