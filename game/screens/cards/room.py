"""The committee room: oak panels, and a table covered in green felt."""

import random

import pygame
from pygame import FRect, Surface

from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset

FELT = "#27744c"
MAT = "#1f6040"
STITCH = "#4f9a6e"
OAK = "#a8693c"
WALNUT = "#5a331f"
THREAD = "#ff4048"


def draw_room(canvas: Canvas, table: FRect) -> None:
    key = "committee table", canvas.pixels, tuple(table)
    canvas.blit(art.cached(key, lambda: _paint(canvas, table)))


def draw_chamber(canvas: Canvas) -> None:
    """The room from the door, with the lamps turned down so that words stand out on it."""

    def paint() -> Surface:
        view = art.backdrop("committee/room", canvas.pixels).copy()
        view.fill((150, 142, 156), special_flags=pygame.BLEND_RGB_MULT)
        return view

    canvas.blit(art.cached(("committee chamber", canvas.pixels), paint))


def _rect(box: FRect, radius: float, paint: str) -> str:
    return f'<rect x="{box.x}" y="{box.y}" width="{box.w}" height="{box.h}" rx="{radius}" {paint}/>'


def _paint(canvas: Canvas, table: FRect) -> Surface:
    room, felt, grain = canvas.box, inset(table, 15), random.Random(1)
    ink = f'stroke="{theme.INK}" stroke-width="4"'
    shapes = [
        '<defs><radialGradient id="lamp" cx="50%" cy="45%" r="70%">'
        f'<stop offset="0%" stop-color="#36935f"/><stop offset="60%" stop-color="{FELT}"/>'
        '<stop offset="100%" stop-color="#1a5639"/></radialGradient></defs>'
    ]
    for x in range(-60, round(room.w), 170):
        shade = art.blend(WALNUT, OAK, grain.uniform(0, 0.22))
        shapes.append(_rect(FRect(x, -9, 170, room.h + 18), 0, f'fill="{shade}" {ink}'))
        shapes += [
            f'<path d="M{x + grain.uniform(15, 155)} 0q{grain.uniform(-25, 25)} {room.h / 2} 0 '
            f'{room.h}" fill="none" stroke="{theme.INK}" stroke-width="2" opacity="0.14"/>'
            for _ in range(4)
        ]
    shapes += [
        _rect(table.move(0, 7), 40, f'fill="{theme.INK}" opacity="0.5"'),
        _rect(table, 40, f'fill="{OAK}" {ink}'),
        _rect(inset(table, 6), 35, 'fill="none" stroke="#d59a5c" stroke-width="3"'),
        _rect(felt, 27, f'fill="url(#lamp)" {ink}'),
    ]
    surface = Surface(canvas.pixels)
    body = f'<g transform="scale({canvas.unit})">{"".join(shapes)}</g>'
    surface.blit(art.from_markup(body, surface.size))
    _raise_nap(surface.subsurface(canvas.rect(inset(felt, 9))), grain)
    return surface


def _raise_nap(felt: Surface, grain: random.Random) -> None:
    """Short pale fibres, without which it is only green paint."""
    tile = Surface((128, 128))
    for _ in range(1500):
        x, y, light = grain.randrange(128), grain.randrange(128), grain.randrange(3, 11)
        end = x + grain.randint(-2, 2), y + grain.randint(-2, 2)
        pygame.draw.line(tile, (light, light + 2, light), (x, y), end)
    spots = [(x, y) for x in range(0, felt.width, 128) for y in range(0, felt.height, 128)]
    felt.fblits([(tile, spot) for spot in spots], pygame.BLEND_RGB_ADD)
