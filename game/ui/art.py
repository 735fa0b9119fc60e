"""Pictures, drawn from SVG at their real size and cached."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from weakref import WeakValueDictionary

import pygame
from pygame import Color, Surface

from game.content.paths import gallery
from game.ui import memory, theme
from game.ui.geometry import Point
from game.ui.svg import renderer

Size = tuple[int, int]

_LEAST_ROOM = 8_000_000
# One frame shows up to three screens' worth, and chores prepare the next.
_SCREENS = 5


class _Cache:
    """Least recently used first, and bounded by pixels: a few screens' worth."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        # One that is still on the screen, though nobody has asked for it, need not be made again.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._pixels = self._largest = self._freed = 0

    def __call__(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        kept = self._dropped.pop(key, None)
        surface = self._surfaces[key] = kept or make()
        self._pixels += surface.width * surface.height
        self._largest = max(self._largest, surface.width * surface.height)
        while self._pixels > max(_LEAST_ROOM, _SCREENS * self._largest):
            self._drop_oldest()
        if self._freed > self._largest:
            self._freed = 0
            memory.give_back()
        return surface

    def _drop_oldest(self) -> None:
        key, oldest = self._surfaces.popitem(last=False)
        self._dropped[key] = oldest
        self._pixels -= oldest.width * oldest.height
        self._freed += oldest.width * oldest.height


cached = _Cache()


@lru_cache(maxsize=512)
def blend(colour: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*Color(colour).lerp(other, share))


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def from_markup(body: str, size: Size) -> Surface:
    """Shapes given in pixels, which gain smooth edges by going through the SVG renderer."""
    width, height = max(1, size[0]), max(1, size[1])
    markup = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    return renderer.rasterise(f"{markup}{body}</svg>".encode(), size)


@cache
def _source(name: str) -> bytes:
    """A picture that we do not ship, as on a player's board, gets its folder's stand-in."""
    path = gallery().get(name) or gallery()[f"{name.partition('/')[0]}/unknown"]
    return path.read_bytes()


def picture(name: str, size: Size, grey: bool = False) -> Surface:
    """As large as fits the size, keeping its shape."""
    if grey:
        return cached((name, size, grey), lambda: drained(picture(name, size)))
    return cached((name, size), lambda: renderer.rasterise(_source(name), size))


def recoloured(name: str, size: Size, swaps: Mapping[str, str]) -> Surface:
    """A picture with its key colours replaced. It is not cached."""
    data = _source(name)
    for key, colour in swaps.items():
        data = data.replace(key.encode(), colour.encode())
    return renderer.rasterise(data, size)


def stretched(name: str, size: Size, ends: float = 0) -> Surface:
    """A picture pulled to fill the size. This share of its width at each end keeps its shape."""

    def make() -> Surface:
        source, surface = picture(name, (16 * size[1], size[1])), blank(size)
        end = min(round(source.width * ends), (surface.width - 1) // 2)
        middle = source.subsurface(end, 0, source.width - 2 * end, source.height)
        pulled = pygame.transform.smoothscale(middle, (surface.width - 2 * end, surface.height))
        surface.blit(pulled, (end, 0))
        surface.blit(source, (0, 0), (0, 0, end, source.height))
        surface.blit(source, (surface.width - end, 0), (source.width - end, 0, end, source.height))
        return surface

    return cached(("stretched", name, size, ends), make)


def mirrored(name: str, size: Size) -> Surface:
    return cached(
        ("mirrored", name, size), lambda: pygame.transform.flip(picture(name, size), True, False)
    )


def drained(surface: Surface) -> Surface:
    """Office grey: no colour, and little contrast."""
    grey = pygame.transform.grayscale(surface)
    grey.fill((165, 165, 170), special_flags=pygame.BLEND_RGB_MULT)
    grey.fill((52, 54, 62), special_flags=pygame.BLEND_RGB_ADD)
    return grey


def backdrop(name: str, size: Size) -> Surface:
    """A 16:9 scene covering the size."""

    def make() -> Surface:
        scale = max(size[0] / 16, size[1] / 9)
        scene = renderer.rasterise(_source(name), (round(16 * scale) + 2, round(9 * scale) + 2))
        surface = Surface(size)
        surface.blit(scene, ((size[0] - scene.width) // 3, (size[1] - scene.height) // 2))
        return surface

    return cached(("backdrop", name, size), make)


def ring(diameter: int, colour: str, width: float, fill: str = "none") -> Surface:
    middle = diameter / 2
    body = (
        f'<circle cx="{middle}" cy="{middle}" r="{middle - width / 2 - 0.5}" fill="{fill}" '
        f'stroke="{colour}" stroke-width="{width}"/>'
    )
    return cached(
        ("ring", diameter, colour, width, fill), lambda: from_markup(body, (diameter, diameter))
    )


def line(start: Point, end: Point, colour: str, width: int, smooth: bool) -> Surface:
    def make() -> Surface:
        right, bottom = (int(max(pair)) + width + 2 for pair in zip(start, end, strict=True))
        surface = blank((right, bottom))
        surface.fill((*Color(colour)[:3], 0))
        (pygame.draw.aaline if smooth else pygame.draw.line)(surface, colour, start, end, width)
        return surface

    return cached(("line", start, end, colour, width, smooth), make)


def medallion(name: str, diameter: int, rim: str, ground: str, grey: bool = False) -> Surface:
    """A picture cropped to a circle, in a coloured ring with an ink edge."""

    def make() -> Surface:
        if grey:
            return drained(medallion(name, diameter, rim, ground))
        edge, band = max(1.5, diameter * 0.028), diameter * 0.095
        inner = 2 * round(diameter / 2 - band + edge)
        face = blank((inner, inner))
        face.fill(ground)
        face.blit(renderer.rasterise(_source(name), (inner, inner)))
        face.blit(ring(inner, "#ffffff", 1, "#ffffff"), special_flags=pygame.BLEND_RGBA_MIN)
        surface = ring(diameter, theme.INK, edge, rim).copy()
        for part in (face, ring(inner + 1, theme.INK, edge * 0.8)):
            surface.blit(part, part.get_rect(center=(diameter // 2, diameter // 2)))
        return surface

    return cached(("medallion", name, diameter, rim, ground, grey), make)


def plate(size: Size, fill: str, edge: str, line: float, radius: int, drop: int) -> Surface:
    """A rounded panel with its shadow under it. Only the corners are drawn; the rest stretches."""

    def corners() -> Surface:
        box = (
            f'x="{line / 2}" width="{side - line}" height="{side - line}" rx="{radius - line / 2}"'
        )
        shadow = (
            f'<rect {box} y="{line / 2 + drop}" fill="#0c1028" opacity="0.45"/>' if drop else ""
        )
        face = f'<rect {box} y="{line / 2}" fill="{fill}" stroke="{edge}" stroke-width="{line}"/>'
        return from_markup(shadow + face, (side, side + drop))

    def make() -> Surface:
        small = cached(("corners", fill, edge, line, radius, drop), corners)
        surface = blank((size[0], size[1] + drop))
        for x, w, to_x, to_w in _slices(small.width, surface.width, radius):
            for y, h, to_y, to_h in _slices(small.height, surface.height, radius):
                if to_w > 0 and to_h > 0:
                    target = surface.subsurface(to_x, to_y, to_w, to_h)
                    pygame.transform.scale(small.subsurface(x, y, w, h), (to_w, to_h), target)
        return surface

    size = max(6, size[0]), max(6, size[1])
    radius = max(2, min(radius, (min(size) - 1) // 2))
    drop = min(drop, radius)
    side = 2 * radius + 1
    return cached(("plate", size, fill, edge, line, radius, drop), make)


def _slices(source: int, target: int, head: int) -> list[tuple[int, int, int, int]]:
    tail = source - head - 1
    middle = target - head - tail
    return [(0, head, 0, head), (head, 1, head, middle), (head + 1, tail, head + middle, tail)]


def quilt(size: Size, unit: float) -> Surface:
    """The night-blue patchwork that everything lies on."""

    def make() -> Surface:
        side = max(16, round(150 * unit))
        tile, stitch = Surface((2 * side, 2 * side)), blend(theme.QUILT, theme.SKY, 0.16)
        for index, shade in enumerate((0.0, 0.55, 0.8, 0.25)):
            patch = pygame.Rect(index % 2 * side, index // 2 * side, side, side)
            tile.fill(blend(theme.NIGHT, theme.QUILT, shade), patch)
            dash, thread = side / 12, max(1, round(2 * unit))
            for step in range(1, 11, 2):
                for near in (dash * 0.6, side - dash * 0.6):
                    tile.fill(stitch, (patch.x + (step + 0.5) * dash, patch.y + near, dash, thread))
                    tile.fill(stitch, (patch.x + near, patch.y + (step + 0.5) * dash, thread, dash))
            if index in (0, 3):
                star = picture("realms/unknown", (side // 3, side // 3)).copy()
                star.set_alpha(18)
                tile.blit(star, star.get_rect(center=patch.center))
        surface = Surface(size)
        across, down = range(0, size[0], 2 * side), range(0, size[1], 2 * side)
        surface.fblits([(tile, (x, y)) for x in across for y in down])
        return surface

    return cached(("quilt", size), make)


def dimmed(surface: Surface) -> Surface:
    dim = surface.copy()
    dim.fill((170, 170, 190), special_flags=pygame.BLEND_RGB_MULT)
    return dim
