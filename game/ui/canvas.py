"""Drawing in design units: the window is always at least 1920 by 1080 of them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.core.text import clean
from game.ui import art, theme
from game.ui.easel import Easel
from game.ui.geometry import Point
from game.ui.text import Align, Block, lay_out, lay_out_stack, render_line, wrap
from game.ui.theme import Style

DESIGN = (1920, 1080)
_LARGE_PANEL = 40_000

VAlign = Literal["top", "middle", "bottom"]
_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Written(NamedTuple):
    """Where text went, in pixels, so that a test can find clipping and overlaps."""

    text: str
    rect: Rect
    pixels: int
    fits: bool
    layer: int


class Canvas:
    """A picture is known by its identity, so one that has been drawn must never be altered."""

    def __init__(self, surface: Surface, unit: float | None = None) -> None:
        self.easel, self.pixels = Easel(surface), surface.size
        self.clip = surface.get_rect()
        self.unit = unit or min(surface.width / DESIGN[0], surface.height / DESIGN[1])
        self.box = FRect(0, 0, surface.width / self.unit, surface.height / self.unit)
        self.text_scale = 1.0
        self.written: list[Written] = []
        self._layer = 0
        self.censor: Callable[[str], str] = str

    @property
    def surface(self) -> Surface:
        """On the window's canvas this is slow: it costs two frames painted whole."""
        return self.easel.expose()

    def censor_with(self, censor: Callable[[str], str]) -> None:
        self.censor = lru_cache(maxsize=1024)(censor)

    def begin(self) -> None:
        self.written, self._layer = [], 0

    def lift(self) -> None:
        """What is drawn next floats above the rest, and may cover its text."""
        self._layer += 1

    def scratch(self, width: float, height: float) -> "Canvas":
        """A transparent canvas at the same scale, for things that are drawn once and kept."""
        return self.onto(art.blank(self.size(FRect(0, 0, width, height))))

    def onto(self, surface: Surface) -> "Canvas":
        other = Canvas(surface, self.unit)
        other.text_scale, other.censor = self.text_scale, self.censor
        return other

    def unseen(self) -> "Canvas":
        """One like this that shows nothing. Drawing on it fills the caches."""
        other = copy(self)
        other.easel, other.clip, other.written = Easel(art.blank((1, 1))), Rect(0, 0, 0, 0), []
        return other

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def size(self, box: FRect) -> art.Size:
        return round(box.w * self.unit) or 1, round(box.h * self.unit) or 1

    def rect(self, box: FRect) -> Rect:
        return Rect((round(box.x * self.unit), round(box.y * self.unit)), self.size(box))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer, self.clip = self.clip, self.clip.clip(rect)
        try:
            yield
        finally:
            self.clip = outer

    def blit(self, picture: Surface, at: Point | Rect = (0, 0), part: Rect | None = None) -> Rect:
        """In pixels. Returns what it covers."""
        left, top, width, height = part or picture.get_rect()
        place = Rect(at[0], at[1], width, height)
        if seen := place.clip(self.clip):
            x, y, w, h = seen
            source = left + x - place.x, top + y - place.y, w, h
            self.easel.add([(picture, (x, y, w, h), source)])
        return seen

    def cover(self, rect: Rect, colour: str) -> None:
        """In pixels."""
        if seen := rect.clip(self.clip):
            self.easel.add([(colour, (seen.x, seen.y, seen.w, seen.h), None)])

    def line(self, start: Point, end: Point, colour: str, width: int, smooth: bool = False) -> None:
        """In pixels. It is kept as a picture of its bounding box, so it should be short."""
        x, y = (int(min(pair)) - width - 1 for pair in zip(start, end, strict=True))
        ends = (start[0] - x, start[1] - y), (end[0] - x, end[1] - y)
        self.blit(art.line(*ends, colour, width, smooth), (x, y))

    def fill(self, box: FRect, colour: str) -> None:
        self.cover(self.rect(box), colour)

    def quilt(self) -> None:
        self.blit(art.quilt(self.pixels, self.unit))

    def backdrop(self, name: str) -> None:
        self.blit(art.backdrop(name, self.pixels))

    def sprite(
        self, sprite: Surface, centre: Point, zoom: float = 1, angle: float = 0, alpha: float = 1
    ) -> Rect:
        """Zooming and turning cost a copy, so they are for things in motion."""
        if zoom != 1 or angle:
            sprite = pygame.transform.rotozoom(sprite, angle, max(0.02, zoom))
        place = sprite.get_rect(center=(self.px(centre[0]), self.px(centre[1])))
        if alpha < 1:
            sprite = sprite.copy()
            sprite.set_alpha(round(255 * max(0.0, alpha)))
        self.blit(sprite, place)
        return place

    def picture(
        self, name: str, box: FRect, grey: bool = False, zoom: float = 1, angle: float = 0
    ) -> None:
        self.sprite(art.picture(name, self.size(box), grey), box.center, zoom, angle)

    def medallion(
        self, name: str, box: FRect, rim: str, ground: str = theme.PAPER, grey: bool = False
    ) -> None:
        diameter = 2 * self.px(min(box.size) / 2)
        self.sprite(art.medallion(name, diameter, rim, ground, grey), box.center)

    def ring(self, box: FRect, colour: str, width: float, fill: str = "none") -> None:
        self.sprite(art.ring(self.px(box.w), colour, width * self.unit, fill), box.center)

    def panel(
        self,
        box: FRect,
        fill: str = theme.PAPER,
        edge: str = theme.INK,
        radius: float = 18,
        line: float = 3.5,
        drop: float = 6,
    ) -> None:
        rect, corner = self.rect(box), max(2, self.px(radius))
        look = fill, edge, line * self.unit, corner, self.px(drop)
        middle = rect.inflate(-2 * corner, -2 * corner)
        plain = line < radius and (fill != "none" or not drop)
        if not plain or min(middle.size) < 1 or middle.w * middle.h < _LARGE_PANEL:
            self.blit(art.plate(rect.size, *look), rect)
            return
        # Blending is slow, so a large panel is four thin edges round a plain middle.
        wide = art.plate((rect.w, 2 * corner + 1), *look)
        tall = art.plate((2 * corner + 1, rect.h), *look)
        foot = Rect(0, corner + 1, rect.w, wide.height - corner - 1)
        self.blit(wide, rect, Rect(0, 0, rect.w, corner))
        self.blit(wide, (rect.x, middle.bottom), foot)
        self.blit(tall, (rect.x, middle.y), Rect(0, corner, corner, middle.h))
        self.blit(tall, middle.topright, Rect(corner + 1, corner, corner, middle.h))
        if fill != "none":
            self.cover(middle, fill)

    def text(
        self,
        text: str,
        box: FRect,
        style: Style = theme.BODY,
        align: Align = "left",
        valign: VAlign = "middle",
    ) -> None:
        """Wrap the text into the box, as large as the text scale and the box allow."""
        if text:
            size = style.size * self.unit
            block = lay_out(self.censor(text), style.face, size, self.text_scale, self.size(box))
            self.block(block, box, style, align, valign)

    def stack(
        self,
        parts: Sequence[tuple[str, Style]],
        box: FRect,
        align: Align = "left",
        valign: VAlign = "middle",
    ) -> None:
        """Several texts down one box, sharing its room. Empty ones are left out."""
        parts = [(self.censor(text), style) for text, style in parts if text]
        sized = tuple((text, style.face, style.size * self.unit) for text, style in parts)
        blocks = lay_out_stack(sized, self.text_scale, self.size(box))
        spare = max(0.0, box.h - sum(block.height for block in blocks) / self.unit)
        gap = min(8.0, spare / (len(parts) + 1))
        y = box.y + (spare - gap * (len(parts) - 1)) * _SHARE[valign]
        for block, (_, style) in zip(blocks, parts, strict=True):
            self.block(block, FRect(box.x, y, box.w, block.height / self.unit), style, align)
            y += block.height / self.unit + gap

    def flow(self, text: str, width: float, style: Style, censored: bool = True) -> Block:
        """Text at its full size and any height, for boxes that grow or scroll."""
        text = clean(self.censor(text) if censored else text)
        pixels = self.px(style.size * self.text_scale)
        return wrap(text, style.face, pixels, self.px(width))._replace(fits=True)

    def block(
        self, block: Block, box: FRect, style: Style, align: Align = "left", valign: VAlign = "top"
    ) -> None:
        area, share = self.rect(box), _SHARE[align]
        top = area.y + round((area.h - block.height) * _SHARE[valign])
        for index, line in enumerate(block.lines):
            if line.text:
                letters = render_line(line.text, style, block.pixels)
                x = area.x + round((area.w - letters.width) * share)
                y = top + index * block.leading + (block.leading - letters.height) // 2
                self.blit(letters, (x, y))
        left = area.x + round((area.w - block.width) * share)
        used = Rect(left, top, block.width, block.height)
        fits = block.fits and area.inflate(2, 2).contains(used)
        words = " ".join(line.text for line in block.lines)
        self.written.append(Written(words, used, block.pixels, fits, self._layer))

    def adopt(self, written: list[Written], at: Rect) -> None:
        """Record text that was drawn on a scratch canvas and has now been placed."""
        self.written += [
            Written(text, rect.move(at.topleft), pixels, fits, self._layer)
            for text, rect, pixels, fits, _ in written
        ]
