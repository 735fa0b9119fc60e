"""Drawing in design units: the window is always at least 1920 by 1080 of them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.core.text import clean
from game.ui import art, theme
from game.ui.geometry import Point
from game.ui.text import Align, Block, lay_out, lay_out_stack, render_line, wrap
from game.ui.theme import Style

DESIGN = (1920, 1080)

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
    def __init__(self, surface: Surface, unit: float | None = None) -> None:
        self.surface = surface
        self.unit = unit or min(surface.width / DESIGN[0], surface.height / DESIGN[1])
        self.box = FRect(0, 0, surface.width / self.unit, surface.height / self.unit)
        self.text_scale = 1.0
        self.written: list[Written] = []
        self._layer = 0
        self.censor: Callable[[str], str] = str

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

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def size(self, box: FRect) -> art.Size:
        return round(box.w * self.unit) or 1, round(box.h * self.unit) or 1

    def rect(self, box: FRect) -> Rect:
        return Rect((round(box.x * self.unit), round(box.y * self.unit)), self.size(box))

    def fill(self, box: FRect, colour: str) -> None:
        self.surface.fill(colour, self.rect(box))

    def quilt(self) -> None:
        self.surface.blit(art.quilt(self.surface.size, self.unit))

    def backdrop(self, name: str) -> None:
        self.surface.blit(art.backdrop(name, self.surface.size))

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
        self.surface.blit(sprite, place)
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
        rect = self.rect(box)
        plate = art.plate(rect.size, fill, edge, line * self.unit, self.px(radius), self.px(drop))
        self.surface.blit(plate, rect)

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
                self.surface.blit(letters, (x, y))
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
