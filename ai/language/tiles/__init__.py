"""Word tiles: a way to perform with a pad alone, by choosing what comes next."""

from ai.language.tiles.phrases import LONGEST, append
from ai.language.tiles.rack import tiles, warm

__all__ = ["LONGEST", "append", "tiles", "warm"]
