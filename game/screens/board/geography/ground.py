"""The regions and the roads, painted a piece at a time at any scale."""

import cmath
import math
from collections.abc import Callable, Collection
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.screens.board.geography.survey import Region, Survey
from game.screens.couch.colours import wardrobe
from game.ui import art, theme
from game.ui.geometry import Point, around, between, bounds, inset

_MOTIF_STEP, _MOTIF_SIDE, _MOTIF_TURNS = 74, 38, (-16, 12, 0)
_STITCH = "#ffd9a0"
_RAYS = 14


class _Patch(NamedTuple):
    region: Region
    colour: str
    path: str


class Ground:
    """`place` turns a surveyed point into pixels, and `pen` is the pixels in a unit of line."""

    def __init__(
        self, survey: Survey, place: Callable[[Point], Point], pen: float, road: float
    ) -> None:
        self._pen, self._road = pen, road
        self._patches: list[_Patch] = []
        self._patch_boxes: list[FRect] = []
        for region in survey.regions:
            shapes = [[place(point) for point in outline] for outline in region.outlines]
            path = "".join(_rounded(shape, 56 * pen) for shape in shapes)
            colour = region.safe_colour if wardrobe.safe else region.colour
            self._patches.append(_Patch(region, colour, path))
            self._patch_boxes.append(inset(bounds(p for shape in shapes for p in shape), -8 * pen))
        self._halo = around(place(survey.centres[survey.board.heart]), road * 15.5)
        self._roads = [[place(point) for point in points] for points in survey.roads.values()]
        self._road_boxes = [inset(bounds(points), -road - 4 * pen) for points in self._roads]

    def realms_in(self, area: Rect) -> list[str]:
        return [self._patches[n].region.name for n in FRect(area).collidelistall(self._patch_boxes)]

    def span(self, realms: Collection[str]) -> tuple[float, float]:
        """The top and the bottom of them all."""
        pairs = zip(self._patches, self._patch_boxes, strict=True)
        boxes = [box for patch, box in pairs if patch.region.name in realms] or [FRect()]
        return min(box.top for box in boxes), max(box.bottom for box in boxes)

    def paint(self, onto: Surface, area: Rect, lost: Collection[str] = ()) -> None:
        """That area of the map, with the `lost` Realms in grey."""

        def drawn(body: str) -> Surface:
            moved = f'<g transform="translate({-area.x} {-area.y})" fill="none">{body}</g>'
            return art.from_markup(moved, area.size)

        lines = ""
        for number in FRect(area).collidelistall(self._patch_boxes):
            region, colour, path = self._patches[number]
            colour = _drained(colour) if region.name in lost else colour
            paper = drawn(f'<path d="{path}" fill="{colour}"/>')
            self._print_pattern(paper, area, region.pattern, colour)
            onto.blit(paper)
            lines += _stroke(path, art.blend(colour, theme.WHITE, 0.55), 13 * self._pen)
            lines += _stroke(path, theme.INK, 5 * self._pen)
        if self._halo.colliderect(area):
            lines += _rays(self._halo)
        near = inset(FRect(area), -self._road - 4 * self._pen)
        for number in FRect(area).collidelistall(self._road_boxes):
            if any(near.clipline(*ends) for ends in pairwise(self._roads[number])):
                lines += self._road_markup(self._roads[number])
        if lines:
            onto.blit(drawn(lines))

    def _road_markup(self, points: list[Point]) -> str:
        pen, path = self._pen, "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        road = _stroke(path, theme.INK, self._road + 7 * pen)
        road += _stroke(path, theme.ORANGE, self._road)
        return road + _stroke(path, _STITCH, 2 * pen, f'stroke-dasharray="{11 * pen:.1f}"')

    def _print_pattern(self, paper: Surface, area: Rect, pattern: str, colour: str) -> None:
        """Light is added, which leaves the paper's shape as it is."""
        step, side = round(_MOTIF_STEP * self._pen), round(_MOTIF_SIDE * self._pen)
        if side < 6:
            return
        motifs = [_motif(pattern, side, turn, colour) for turn in _MOTIF_TURNS]
        for row in range(area.top // step - 1, area.bottom // step + 1):
            for column in range(area.left // step - 1, area.right // step + 1):
                at = column * step + row % 2 * step // 2 - area.x, row * step - area.y
                paper.blit(motifs[(row + column) % 3], at, special_flags=pygame.BLEND_RGB_ADD)


def _rays(box: FRect) -> str:
    """The Heart shines on what lies around it."""
    rays, middle = "", complex(*box.center)
    for reach, colour, edge in ((1.0, theme.VIOLET, theme.INK), (0.84, theme.PINK, "none")):
        lengths = enumerate([box.w / 2 * reach, box.w / 2 * reach * 0.78] * _RAYS)
        tips = (middle + cmath.rect(length, n * math.pi / _RAYS) for n, length in lengths)
        points = " ".join(f"{tip.real:.1f},{tip.imag:.1f}" for tip in tips)
        rays += _stroke(f"M{points}Z", edge, box.w / 70, f'fill="{colour}" stroke-linejoin="round"')
    return rays


def _motif(pattern: str, side: int, turn: float, colour: str) -> Surface:
    def make() -> Surface:
        shape = pygame.transform.rotozoom(art.picture(f"realms/{pattern}", (side, side)), turn, 1)
        light = Surface(shape.size)
        light.blit(shape)
        lift = pygame.Color(art.blend(colour, theme.WHITE, 0.24)) - pygame.Color(colour)
        light.fill(lift, special_flags=pygame.BLEND_RGB_MULT)
        return light

    return art.cached(("motif", pattern, side, turn, colour), make)


def _drained(colour: str) -> str:
    swatch = Surface((1, 1))
    swatch.fill(colour)
    return "#{:02x}{:02x}{:02x}".format(*art.drained(swatch).get_at((0, 0)))


def _stroke(path: str, colour: str, width: float, extra: str = "") -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width:.2f}" {extra}/>'


def _rounded(points: list[Point], reach: float) -> str:
    """A closed SVG path whose corners are cut round, as with scissors."""
    parts = []
    for before, corner, after in zip(
        points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True
    ):
        start, end = (
            between(corner, to, min(0.5, reach / max(1, math.dist(corner, to))))
            for to in (before, after)
        )
        parts.append("{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*start, *corner, *end))
    return "M" + "L".join(parts) + "Z"
