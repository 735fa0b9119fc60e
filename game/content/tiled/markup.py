"""Parses Tiled's files within the limits. Those that it saved as JSON come out as XML would."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, TreeBuilder
from xml.parsers import expat

from game.content import limits
from game.content.reading import file_text, read_bytes
from game.core.errors import PlayerError

_DECLARED = re.compile(rb"""\s*<\?xml[^>]{,40}encoding=["']([\w-]{,30})["']""")


class Markup:
    """One board's files share one allowance of bytes and elements."""

    def __init__(self) -> None:
        self._bytes = self._elements = 0

    def read(self, path: Path, tag: str) -> Element:
        data = read_bytes(path, limits.BOARD_BYTES)
        self._bytes += len(data)
        limits.BOARD_BYTES.check(self._bytes)
        if not (text := _text(data).strip()):
            raise PlayerError("it is empty")
        if text[0] == "{" and tag == "map":
            raise PlayerError("it is JSON: in Tiled, choose Save As and the TMX format")
        try:
            root = self._json(tag, json.loads(text)) if text[0] == "{" else self._xml(text)
        except (expat.ExpatError, ValueError, TypeError, LookupError, RecursionError) as error:
            raise PlayerError(f"not a Tiled {tag}: {error}") from error
        if root.tag != tag:
            raise PlayerError(f"not a Tiled {tag}: it starts with <{root.tag}>, not <{tag}>")
        return root

    def _count(self, depth: int) -> None:
        self._elements += 1
        limits.ELEMENTS.check(self._elements)
        limits.NESTING.check(depth)

    def _xml(self, text: str) -> Element:
        builder, parser = TreeBuilder(), expat.ParserCreate()
        inside: list[str] = [""]

        def start(tag: str, attributes: dict[str, str]) -> None:
            # A layer saved as XML has an element for each tile, and none of them matters.
            if tag == "tile" and inside[-1] in ("data", "chunk"):
                inside.append("")
                return
            self._count(len(inside))
            inside.append(tag)
            builder.start(tag, attributes)

        def end(tag: str) -> None:
            if inside.pop():
                builder.end(tag)

        def doctype(name: str, system: str | None, public: str | None, declares: int) -> None:
            if declares:
                raise PlayerError("it declares XML entities, which can expand without end")

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
        parser.Parse(text, True)
        return builder.close()

    def _json(self, tag: str, fields: Any, depth: int = 1) -> Element:
        self._count(depth)
        node = Element(tag)
        for key, value in dict(fields).items():
            match key, value:
                case "object" | "tileset" | "text", dict():
                    node.append(self._json(key, value, depth + 1))
                case "tiles", list():
                    node.extend([self._json("tile", each, depth + 1) for each in value])
                case "properties", list():
                    found = [self._json("property", each, depth + 1) for each in value]
                    SubElement(node, key).extend(found)
                case "value", dict():
                    members = [{"name": name, "value": each} for name, each in value.items()]
                    node.extend(self._json(tag, {"properties": members}, depth + 1))
                case "polygon" | "polyline", list():
                    SubElement(node, key, points=" ".join(f"{p['x']},{p['y']}" for p in value))
                case "ellipse" | "point", True:
                    SubElement(node, key)
                case "image", str():
                    SubElement(node, key, source=value)
                case _, bool():
                    node.set(key, str(int(value)))
                case _, str() | int() | float():
                    node.set(key, str(value))
        return node


def _text(data: bytes) -> str:
    """An editor that changes the encoding leaves the declaration, so UTF-8 is tried first."""
    declared = _DECLARED.match(data)
    for encoding in ("utf-8", declared[1].decode()) if declared else ():
        with suppress(LookupError, ValueError):
            if (text := data.decode(encoding)).lstrip().startswith("<?xml"):
                return text
    return file_text(data)
