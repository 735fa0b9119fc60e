"""The one function that lays out text."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface

from game.core.text import clean
from game.ui.art import cached
from game.ui.theme import Face, Style

Align = Literal["left", "centre", "right"]

_FILES: dict[Face, tuple[str, str]] = {
    "heading": ("fontpkg_titan_one", "TitanOne-Regular.ttf"),
    "text": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
    "hand": ("fontpkg_caveat", "Caveat[wght].ttf"),
    "roman": ("fontpkg_crimson_text", "CrimsonText-SemiBold.ttf"),
    "italic": ("fontpkg_crimson_text", "CrimsonText-SemiBoldItalic.ttf"),
    "roman-bold": ("fontpkg_crimson_text", "CrimsonText-Bold.ttf"),
}
_LEADING = 1.14
# Where a box is tight, text gives up its enlargement first, and then at most this much.
SMALLEST = 0.72


class Line(NamedTuple):
    start: int
    text: str


class Block(NamedTuple):
    """Laid-out text, in pixels. `fits` is false if lines were lost or a word had to be split."""

    lines: tuple[Line, ...]
    pixels: int
    width: int
    leading: int
    fits: bool

    @property
    def height(self) -> int:
        return self.leading * len(self.lines)


@cache
def _font_data(face: Face) -> bytes:
    package, name = _FILES[face]
    return files(package).joinpath("files", name).read_bytes()


@lru_cache(maxsize=64)
def font(face: Face, pixels: int) -> Font:
    pygame.font.init()
    return Font(BytesIO(_font_data(face)), max(4, pixels))


@lru_cache(maxsize=16384)
def advance(text: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(text)[0]


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, pixels: int, width: int) -> Block:
    """Every character lands on exactly one line, so that a caret can be placed."""
    lines: list[Line] = []
    start, whole = 0, True
    for paragraph in text.split("\n"):
        line = ""
        for index, word in enumerate(paragraph.split(" ")):
            if index and advance(f"{line} {word}", face, pixels) > width:
                lines.append(Line(start, line))
                start, line = start + len(line) + 1, word
            else:
                line = f"{line} {word}" if index else word
            while len(line) > 1 and advance(line[:200], face, pixels) > width:
                cut = 1
                while advance(line[: cut + 1], face, pixels) <= width:
                    cut += 1
                lines.append(Line(start, line[:cut]))
                start, line, whole = start + cut, line[cut:], False
        lines.append(Line(start, line))
        start += len(line) + 1
    widest = max(advance(line.text, face, pixels) for line in lines)
    return Block(tuple(lines), pixels, widest, round(pixels * _LEADING), whole)


@lru_cache(maxsize=2048)
def lay_out(text: str, face: Face, size: float, text_scale: float, box: tuple[int, int]) -> Block:
    """The text as large as `text_scale` asks, or the largest that the box allows."""
    text, pixels = clean(text), round(size * text_scale)
    smallest = min(pixels, round(size * SMALLEST))
    while True:
        block = wrap(text, face, pixels, box[0])
        if block.fits and block.height <= box[1]:
            return block
        if pixels == smallest:
            kept = block.lines[: max(1, box[1] // block.leading)]
            return block._replace(lines=kept, fits=False)
        pixels = max(smallest, pixels - max(1, pixels // 12))


@lru_cache(maxsize=512)
def lay_out_stack(
    parts: tuple[tuple[str, Face, float], ...], text_scale: float, box: tuple[int, int]
) -> tuple[Block, ...]:
    """Texts one under another, each with its face and size, which shrink together to fit."""
    scale = text_scale
    while True:
        blocks = [
            wrap(clean(text), face, round(size * scale), box[0]) for text, face, size in parts
        ]
        fits = all(b.fits for b in blocks) and sum(b.height for b in blocks) <= box[1]
        if fits or scale == SMALLEST:
            return tuple(block._replace(fits=fits) for block in blocks)
        scale = max(SMALLEST, scale * 0.93)


def render_line(text: str, style: Style, pixels: int) -> Surface:
    return cached(("letters", text, style, pixels), lambda: _letters(text, style, pixels))


def _letters(text: str, style: Style, pixels: int) -> Surface:
    typeface = font(style.face, pixels)
    # SDL refuses text with no width, such as a lone combining mark.
    text = text if typeface.size(text)[0] else " "
    letters = typeface.render(text, True, style.colour)
    if not style.outline:
        return letters
    edge, shadow = max(1, round(pixels / 16)), typeface.render(text, True, style.outline)
    surface = Surface(letters.get_rect().inflate(2 * edge, 4 * edge).size, pygame.SRCALPHA)
    surface.fblits([(shadow, (x * edge, y * edge)) for x in range(3) for y in range(1, 5)])
    surface.blit(letters, (edge, 2 * edge))
    return surface
