"""The templates, tilesets and pictures that a map refers to."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content import limits
from game.content.reading import about, size_of
from game.content.tiled.markup import Markup
from game.core.errors import PlayerError

_FLIPS = 0xF0000000
_REMOTE = re.compile(r"//|\w{2,}:")
_PORTABLE = re.compile(r"\.(ts?[xj]|xml|json|png|jpe?g|gif|bmp|webp|svg)", re.IGNORECASE)
_PNG = b"\x89PNG"


class Tileset(NamedTuple):
    """`lost` is the name of its file, if that is missing."""

    first: int
    node: Element
    tiles: dict[str, Element]
    lost: str = ""


class Tile(NamedTuple):
    tileset: Tileset
    node: Element


class Template(NamedTuple):
    node: Element
    tilesets: list[Tileset]


def tile_of(gid: str, tilesets: list[Tileset]) -> Tile:
    number = int(gid) & ~_FLIPS
    holders = (tileset for tileset in tilesets if tileset.first <= number)
    holder = max(holders, key=lambda each: each.first, default=Tileset(0, Element("tileset"), {}))
    return Tile(holder, holder.tiles.get(str(number - holder.first), Element("tile")))


class Links:
    """Each file is read once. `found` lists those that must move if the map does."""

    def __init__(self, markup: Markup) -> None:
        self.found: dict[Path, None] = {}
        self._markup, self._links = markup, 0
        self._templates: dict[tuple[str, Path], Template] = {}

    def _locate(self, source: str, folder: Path) -> Path | None:
        self._links += 1
        limits.LINKS.check(self._links)
        source = source.replace("\\", "/")
        # Even to look for a file on another machine would be to use the network.
        if not source or _REMOTE.match(source):
            return None
        with suppress(OSError, ValueError):
            (path := Path(os.path.normpath(folder / source))).stat()
            if not Path(source).is_absolute() and _PORTABLE.fullmatch(path.suffix):
                self.found[path] = None
            return path
        return None

    def template(self, source: str, folder: Path) -> Template:
        if (source, folder) not in self._templates:
            with about(f"template {source!r}"):
                if not (path := self._locate(source, folder)):
                    raise PlayerError("it is missing: put it back, or detach the object in Tiled")
                root = self._markup.read(path, "template")
                if (node := root.find("object")) is None:
                    raise PlayerError("it holds no object: save it again in Tiled")
                if node.get("template"):
                    raise PlayerError("it uses a template itself, which could go on without end")
                self._templates[source, folder] = Template(node, self.tilesets(root, path.parent))
        return self._templates[source, folder]

    def tilesets(self, root: Element, folder: Path) -> list[Tileset]:
        """Those of a map or a template. All of its pictures are checked too."""
        self._check_pictures(root, folder)
        return [self._tileset(node, folder) for node in root.findall("tileset")]

    def _tileset(self, node: Element, folder: Path) -> Tileset:
        first, source = int(node.get("firstgid", 1)), node.get("source", "")
        with about(f"tileset {source or node.get('name', '')!r}"):
            if path := self._locate(source, folder):
                node = self._markup.read(path, "tileset")
                if node.get("source"):
                    raise PlayerError("it refers to another tileset, which could go on without end")
                self._check_pictures(node, path.parent)
            limits.TILES.check(int(node.get("tilecount", 0)))
        tiles = {tile.get("id", ""): tile for tile in node.findall("tile")}
        return Tileset(first, node, tiles, "" if path else source)

    def _check_pictures(self, root: Element, folder: Path) -> None:
        """No picture is ever drawn, so a missing one does not matter."""
        for image in root.iter("image"):
            with about(f"picture {image.get('source', '')!r}"):
                width, height = int(image.get("width", 0)), int(image.get("height", 0))
                limits.PICTURE_PIXELS.check(width * height)
                if path := self._locate(image.get("source", ""), folder):
                    limits.PICTURE_BYTES.check(size := size_of(path))
                    limits.PICTURE_PIXELS.check(size and _png_pixels(path))


def _png_pixels(path: Path) -> int:
    with path.open("rb") as file:
        head = file.read(24)
    return int.from_bytes(head[16:20]) * int.from_bytes(head[20:]) * head.startswith(_PNG)
