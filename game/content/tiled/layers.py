"""Tile layers are only decoration, but one that is too large or unpacks without end is refused."""

import binascii
import zlib
from contextlib import suppress
from xml.etree.ElementTree import Element

from game.content import limits
from game.content.reading import about

_BYTES_A_TILE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_ZSTD_BLOCK = 128 * 1024


def check_layers(root: Element) -> None:
    tiles = 0.0
    for layer in root.iter("layer"):
        with about(f"layer {layer.get('name', '')!r}"):
            for data in layer.findall("data"):
                for part in data.findall("chunk") or [data]:
                    sized = layer if part is data else part
                    stated = abs(int(sized.get("width", 0)) * int(sized.get("height", 0)))
                    unpacked = _unpacked(part.text or "", data.get("compression", ""))
                    tiles += max(min(stated, limits.TILES.most + 1), unpacked / _BYTES_A_TILE)
                    limits.TILES.check(tiles)


def _unpacked(text: str, compression: str) -> int:
    """How many bytes it holds, counted no further than the limit. A damaged layer does no harm."""
    most = limits.TILES.most * _BYTES_A_TILE + 1
    with suppress(ValueError, zlib.error):
        if compression == "zstd":
            return _zstd_bound(binascii.a2b_base64(text), most)
        if compression:
            unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
            return len(unpacker.decompress(binascii.a2b_base64(text), most))
    return 0


def _zstd_bound(data: bytes, most: int) -> int:
    """From the frame's headers alone (RFC 8878): its stated size, or else its count of blocks."""
    if not data.startswith(_ZSTD_MAGIC) or len(data) < 6:
        return 0
    flags = data[4]
    single = flags >> 5 & 1
    at = 6 - single + (0, 1, 2, 4)[flags & 3]
    if width := (single, 2, 4, 8)[flags >> 6]:
        return int.from_bytes(data[at : at + width], "little")
    total = 0
    while at < len(data) and total < most:
        header = int.from_bytes(data[at : at + 3], "little")
        if header & 1:
            break
        total += _ZSTD_BLOCK
        at += 3 + (1 if header >> 1 & 3 == 1 else header >> 3)
    return total
