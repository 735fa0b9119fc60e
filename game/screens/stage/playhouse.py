"""The building: a painted Set, the curtains round it, and the house in front."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.screens.stage import weather
from game.screens.stage.props import HOUSE
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.chores import Chore
from game.ui.geometry import smooth

_RAIL = 54
_SET_SOLES = 790 / 1080


def floor(stage: FRect) -> float:
    """Where the puppets' feet are."""
    return stage.bottom - _RAIL - 26


def _across(canvas: Canvas, name: str, width: float) -> Surface:
    return art.picture(f"theatre/{name}", (canvas.px(width) + 1, canvas.px(width)))


def _draw_dressing(canvas: Canvas, stage: FRect) -> None:
    area = canvas.rect(stage)
    size = area.h, canvas.px(stage.h - _RAIL + 6)
    right = art.mirrored("theatre/drape", size)
    canvas.blit(art.picture("theatre/drape", size), area)
    canvas.blit(right, right.get_rect(topright=area.topright))
    canvas.blit(_across(canvas, "valance", stage.w), area)
    _draw_footlights(canvas, stage)


def _draw_footlights(canvas: Canvas, stage: FRect) -> None:
    area = canvas.rect(stage)
    lights = _across(canvas, "footlights", stage.w)
    rail = area.bottom - canvas.px(_RAIL)
    canvas.cover(Rect(area.x, rail + 4, area.w, area.bottom - rail), HOUSE)
    canvas.blit(lights, (area.x, rail - round(lights.height * 108 / 160)))


def draw_house(
    canvas: Canvas, stage: FRect, where: str, effects: tuple[weather.Effect, ...], dim: bool = False
) -> None:
    """The whole window, with the Set in its place."""
    area = canvas.rect(stage)

    def shade() -> Surface:
        surface = art.cached(key, paint).copy()
        surface.fill((120, 116, 160), special_flags=pygame.BLEND_RGB_MULT)
        return surface

    def paint() -> Surface:
        scenery = weather.scenery(canvas, stage, floor(stage), effects)
        width = max(stage.w, (floor(stage) - stage.y) / _SET_SOLES * 16 / 9)
        painted = art.recoloured(f"sets/{where}", (canvas.px(width) + 2, canvas.px(width)), {})
        top = canvas.px(floor(stage)) - round(painted.height * _SET_SOLES)
        place = painted.get_rect(centerx=canvas.px(stage.centerx), top=top)
        surface = Surface(area.size)
        surface.fill(HOUSE)
        surface.blit(painted, place.move(-area.x, -area.y))
        surface.fblits([(each, (0, 0)) for each in scenery])
        _draw_dressing(canvas.onto(surface), stage.move(-stage.x, -stage.y))
        return surface

    key = "Set", where, effects, canvas.unit, tuple(stage)
    _draw_audience(canvas)
    canvas.blit(art.cached((*key, "dim"), shade) if dim else art.cached(key, paint), area)


def _draw_audience(canvas: Canvas) -> None:
    crowd = _across(canvas, "audience", canvas.box.w)
    canvas.cover(Rect((0, 0), canvas.pixels), HOUSE)
    canvas.blit(crowd, crowd.get_rect(bottom=canvas.pixels[1]))


def prepare(canvas: Canvas, stage: FRect) -> Iterator[Chore]:
    """All but the Set."""
    yield partial(_draw_audience, canvas)
    yield partial(_draw_dressing, canvas, stage)
    yield partial(_curtain, canvas.rect(stage), False)
    yield partial(_curtain, canvas.rect(stage), True)
    yield partial(draw_spotlight, canvas, stage, 0)


def draw_front(canvas: Canvas, stage: FRect, closed: float = 0, wings: bool = True) -> None:
    """What stands between the puppets and the house. `closed` runs from 0 to 1.

    The Set already has its drapes, so they are needed again only if anything is in the `wings`.
    """
    area = canvas.rect(stage)
    with canvas.clipped(area):
        if closed > 0:
            left, right = _curtain(area, False), _curtain(area, True)
            gap = round(left.width * (1 - smooth(closed)))
            canvas.blit(left, area.move(-gap, 0))
            canvas.blit(right, (area.centerx + gap, area.y))
        (_draw_dressing if wings or closed else _draw_footlights)(canvas, stage)
    frame, line = area.inflate(4, 4), max(2, canvas.px(4))
    for x in (frame.x, frame.right - line):
        canvas.cover(Rect(x, frame.y, line, frame.h), theme.INK)
    for y in (frame.y, frame.bottom - line):
        canvas.cover(Rect(frame.x, y, frame.w, line), theme.INK)


def _curtain(stage: Rect, right: bool) -> Surface:
    def make() -> Surface:
        if right:
            return pygame.transform.flip(_curtain(stage, False), True, False)
        picture, cloth = art.stretched("theatre/curtain", size), Surface(size)
        cloth.blit(picture)
        return cloth

    size = stage.w // 2 + 1, stage.h
    return art.cached(("curtain", size, right), make)


def draw_spotlight(canvas: Canvas, stage: FRect, x: float) -> None:
    height = (floor(stage) - stage.y) * 900 / 832
    beam = art.picture("theatre/spotlight", (canvas.px(height), canvas.px(height)))
    canvas.sprite(beam, (x, stage.y + height / 2))
