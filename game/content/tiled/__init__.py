"""Reads a Tiled map's objects with pytmx, after removing what pytmx misreads or crashes on."""

from game.content.tiled.drawing import read_drawing
from game.content.tiled.shapes import Drawing, Point, Shape

__all__ = ["Drawing", "Point", "Shape", "read_drawing"]
