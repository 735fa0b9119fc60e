"""Files that are over a limit or expand without bound, each with words that its refusal holds."""

import base64
import os
import zlib
from collections.abc import Callable
from pathlib import Path

from scripts.big_board import write_board

Maker = Callable[[Path], Path]

_CARD = '[[card]]\ntype = "usable-rule"\nid = "c{}"\nname = "C"\ntext = "T"\neffect = "doubt"\n'
_TEMPLATED = '<objectgroup><object id="1" template="link.tx"/></objectgroup>'
_TILESET = '<tileset firstgid="1" source="link.tsx"/>'
_PICTURE = '<imagelayer><image source="link.png"/></imagelayer>'


def _map(inside: str = "", side: int = 10) -> str:
    return f'<map width="{side}" height="{side}" tilewidth="8" tileheight="8">{inside}</map>'


def _laughs(root: str) -> str:
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return f'<!DOCTYPE {root} [<!ENTITY e0 "ha">{entities}]><{root} name="&e12;"/>'


def _layer(packed: bytes, compression: str) -> str:
    data = f'<data encoding="base64" compression="{compression}">'
    text = base64.b64encode(packed).decode()
    return _map(f'<layer name="Ground" width="10" height="10">{data}{text}</data></layer>')


def _deflated(compression: str) -> str:
    """Two gigabytes of zeros, by repeating the block for one megabyte."""
    packer = zlib.compressobj(wbits=31 if compression == "gzip" else 15)
    head, block = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return _layer(head + block * 2048, compression)


def _zstd(header: bytes) -> str:
    run = (128 * 1024 << 3 | 2).to_bytes(3, "little") + b"\0"
    return _layer(b"\x28\xb5\x2f\xfd" + header + run * 20_000, "zstd")


def _objects(one: str, count: int) -> str:
    return _map(f"<objectgroup>{one * count}</objectgroup>")


def _text(name: str, make: Callable[[], str | bytes]) -> Maker:
    def write(folder: Path) -> Path:
        made = make()
        (folder / name).write_bytes(made.encode() if isinstance(made, str) else made)
        return folder / name

    return write


def _special(name: str, make: Callable[[Path], object]) -> Maker:
    def write(folder: Path) -> Path:
        make(folder / name)
        return folder / name

    return write


def _hollow(path: Path) -> None:
    """Two gigabytes that take no room on the disk."""
    with path.open("wb") as file:
        file.truncate(2 << 30)


def _linking(inside: str, link: Maker) -> Maker:
    def write(folder: Path) -> Path:
        link(folder)
        return _board(lambda: _map(inside))(folder)

    return write


def _board(make: Callable[[], str]) -> Maker:
    return _text("board.tmx", make)


def _pack(make: Callable[[], str]) -> Maker:
    return _text("pack.toml", make)


def _pipe(path: Path) -> None:
    os.mkfifo(path)


def _device(path: Path) -> None:
    path.symlink_to("/dev/zero")


_HUGE_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + (90_000).to_bytes(4) * 2
_SPACE = '<object type="space" name="Shed"/>'
_TILE_LAYER = '<layer width="2000000000" height="2000000000"><data encoding="csv">0</data></layer>'

FILES: dict[str, tuple[Maker, str]] = {
    "entities": (_board(lambda: _laughs("map")), "entities"),
    "nested groups": (_board(lambda: _map("<group>" * 99_999 + "</group>" * 99_999)), "nesting"),
    "elements": (_board(lambda: _map("<a/>" * 900_000)), "50,000 XML elements"),
    "objects": (_board(lambda: _objects("<object/>", 5001)), "5,000 objects"),
    "spaces": (_special("board.tmx", lambda path: write_board(path, 401)), "400 spaces"),
    "heaped spaces": (_board(lambda: _objects(_SPACE, 4999)), "400 spaces"),
    "paths": (_board(lambda: _objects('<object type="path"/>', 2001)), "2,000 paths"),
    "Realms": (_board(lambda: _objects('<object type="realm"/>', 101)), "100 Realms"),
    "corners": (
        _board(lambda: _objects(f'<object><polygon points="{"1,1 " * 900_000}"/></object>', 1)),
        "20,000 corners",
    ),
    "a long name": (
        _board(lambda: _objects(_SPACE.replace("Shed", "é" * 1_900_000), 1)),
        "40 characters",
    ),
    "a far object": (_board(lambda: _objects('<object x="1e300"/>', 1)), "100,000 pixels"),
    "a huge map": (_board(lambda: _map(side=2_000_000_000)), "100,000 pixels"),
    "a huge layer": (_board(lambda: _map(_TILE_LAYER)), "4,000,000 tiles"),
    "a zlib layer": (_board(lambda: _deflated("zlib")), "4,000,000 tiles"),
    "a gzip layer": (_board(lambda: _deflated("gzip")), "4,000,000 tiles"),
    "a zstd layer": (_board(lambda: _zstd(b"\xa0\0\0\x40\x9c")), "4,000,000 tiles"),
    "a zstd stream": (_board(lambda: _zstd(b"\0\x58")), "4,000,000 tiles"),
    "many links": (_board(lambda: _map(_PICTURE * 2001)), "2,000 tilesets"),
    "a template of itself": (
        _linking(
            _TEMPLATED,
            _text("link.tx", lambda: '<template><object template="link.tx"/></template>'),
        ),
        "without end",
    ),
    "a tileset of itself": (
        _linking(_TILESET, _text("link.tsx", lambda: '<tileset source="link.tsx"/>')),
        "without end",
    ),
    "template entities": (
        _linking(_TEMPLATED, _text("link.tx", lambda: _laughs("template"))),
        "entities",
    ),
    "tileset entities": (
        _linking(_TILESET, _text("link.tsx", lambda: _laughs("tileset"))),
        "entities",
    ),
    "one tileset many times": (
        _linking(_TILESET * 99, _text("link.tsx", lambda: f"<tileset>{' ' * 999_999}</tileset>")),
        "4,000,000 bytes",
    ),
    "a huge tileset": (
        _board(lambda: _map('<tileset tilecount="2000000000"/>')),
        "4,000,000 tiles",
    ),
    "a huge PNG": (_linking(_PICTURE, _text("link.png", lambda: _HUGE_PNG)), "200,000,000 pixels"),
    "cards": (_pack(lambda: "".join(map(_CARD.format, range(2001)))), "2,000 cards"),
    "copies": (
        _pack(lambda: "".join(f"{_CARD.format(n)}copies = 99\n" for n in range(21))),
        "2,000 cards",
    ),
    "values": (_pack(lambda: f"a = [{'1,' * 490_000}]"), "20,000 keys"),
    "texts": (_pack(lambda: "a = [" + '"",' * 300_000 + "]"), "20,000 keys"),
    "nested lists": (_pack(lambda: "a = " + "[" * 9_999 + "]" * 9_999), "nesting"),
    "a dotted key": (_pack(lambda: "a." * 490_000 + "a = 1"), "nesting"),
    "a long number": (_pack(lambda: "a = " + "9" * 900_000), "not valid TOML"),
}
_ODD = {
    "2 GB": (_hollow, "bytes"),
    "a pipe": (_pipe, "a pipe"),
    "a device": (_device, "a device"),
}
_LINKS = {"link.tx": _TEMPLATED, "link.tsx": _TILESET, "link.png": _PICTURE}
for _what, (_make, _words) in _ODD.items() if os.name == "posix" else ():
    for _name in "board.tmx", "pack.toml":
        FILES[f"{_name} is {_what}"] = _special(_name, _make), _words
    for _name, _inside in _LINKS.items():
        FILES[f"{_name} is {_what}"] = _linking(_inside, _special(_name, _make)), _words
