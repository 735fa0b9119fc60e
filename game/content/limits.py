"""How large a player's files may be. Each limit is far above real use, and is in the docs."""

from typing import NamedTuple

from game.core.errors import PlayerError


class Limit(NamedTuple):
    most: int
    of: str
    fix: str

    def check(self, count: float) -> None:
        if count > self.most:
            raise PlayerError(f"it is over the limit of {self.most:,} {self.of}: {self.fix}")


BOARD_BYTES = Limit(4_000_000, "bytes, with its tilesets and templates", "remove tile layers")
TOML_BYTES = Limit(1_000_000, "bytes", "shorten it, or split it in two")
PICTURE_BYTES = Limit(50_000_000, "bytes", "use a smaller picture")
NESTING = Limit(32, "levels of nesting", "put fewer things inside one another")

ELEMENTS = Limit(50_000, "XML elements", "remove objects, properties or tilesets")
LINKS = Limit(2_000, "tilesets, templates and pictures", "remove some")
TILES = Limit(4_000_000, "tiles", "make the map smaller, or remove tile layers")
PIXELS = Limit(100_000, "pixels across or down", "make it smaller, or move it nearer the map")
PICTURE_PIXELS = Limit(200_000_000, "pixels", "use a smaller picture")
OBJECTS = Limit(5_000, "objects", "remove some")
CORNERS = Limit(20_000, "corners in its lines and polygons", "draw simpler shapes")
PROPERTIES = Limit(100, "properties", "remove some")

SPACES = Limit(400, "spaces", "remove some")
REALMS = Limit(100, "Realms", "join some together")
PATHS = Limit(2_000, "paths", "remove some")
NAME = Limit(40, "characters in a name", "shorten it")
ABOUT = Limit(400, "characters in `about`", "shorten it")

VALUES = Limit(20_000, "keys, values and tables", "split it in two")
CARDS = Limit(2_000, "cards, counting copies", "split the pack in two")
