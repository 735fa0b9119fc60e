"""The storybook map itself, baked into one picture for each set of Fallen Lands."""

from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface

from game.imagination.board import Realm
from game.screens.board.atlas import REALM_NAME, Atlas
from game.screens.couch.colours import wardrobe
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, between, inset

_MOTIF_STEP = 74


def _rounded(points: list[Point], reach: float) -> str:
    """A closed SVG path whose corners are cut round, as with scissors."""
    parts = []
    for before, corner, after in zip(
        points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True
    ):
        start, end = (
            between(corner, to, min(0.5, reach / max(1, pygame.Vector2(corner).distance_to(to))))
            for to in (before, after)
        )
        parts.append("{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*start, *corner, *end))
    return "M" + "L".join(parts) + "Z"


class Terrain:
    def __init__(self, canvas: Canvas, atlas: Atlas) -> None:
        self._canvas, self._atlas = canvas, atlas
        self._regions = {realm.name: self._region(realm) for realm in atlas.board.realms}
        self._roads = self._draw_roads()
        self._baked: dict[tuple[str, ...], Canvas] = {}

    def picture(self, fallen: tuple[str, ...]) -> Canvas:
        """The whole window's ground. The last two are kept, to fade from one to the other."""
        if fallen not in self._baked:
            self._baked = dict(list(self._baked.items())[-1:]) | {fallen: self._bake(fallen)}
        return self._baked[fallen]

    def _pixels(self, point: Point, origin: Rect) -> Point:
        return point[0] * self._canvas.unit - origin.x, point[1] * self._canvas.unit - origin.y

    def _region(self, realm: Realm) -> tuple[Surface, Rect]:
        canvas, unit = self._canvas, self._canvas.unit
        corners = [self._atlas.point(point) for point in realm.outline]
        colour = realm.colour
        if wardrobe.safe:
            colour = theme.SAFE[self._atlas.board.realms.index(realm) % len(theme.SAFE)]
        bounds = FRect(corners[0], (1, 1)).unionall([FRect(point, (1, 1)) for point in corners])
        area = canvas.rect(inset(bounds, -10).clip(canvas.box))
        shape = _rounded([self._pixels(point, area) for point in corners], 56 * unit)
        paper = art.from_markup(f'<path d="{shape}" fill="{colour}"/>', area.size)
        step, side = canvas.px(_MOTIF_STEP), canvas.px(38)
        motif = art.picture(f"realms/{realm.art or 'unknown'}", (side, side))
        pattern = Surface(area.size)
        pattern.fill(colour)
        turned = [pygame.transform.rotozoom(motif, angle, 1) for angle in (-16, 12, 0)]
        for sprite in turned:
            sprite.set_alpha(62)
        for row, y in enumerate(range(0, area.h, step)):
            for column, x in enumerate(range(row % 2 * step // 2, area.w, step)):
                pattern.blit(turned[(row + column) % 3], (x, y))
        paper.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        paper.blit(pattern, special_flags=pygame.BLEND_RGB_ADD)
        edge = f'<path d="{shape}" fill="none" stroke="{theme.INK}" stroke-width="{5 * unit}"/>'
        light = art.blend(colour, theme.WHITE, 0.55)
        rim = f'<path d="{shape}" fill="none" stroke="{light}" stroke-width="{13 * unit}"/>'
        paper.blit(art.from_markup(rim + edge, area.size))
        return paper, area

    def _draw_roads(self) -> tuple[Surface, Rect]:
        atlas, unit = self._atlas, self._canvas.unit
        area, width = self._canvas.rect(atlas.box), atlas.radius * 0.27 * unit
        ends = [[self._pixels(atlas.centres[end], area) for end in p] for p in atlas.board.paths]
        body = ""
        for start, end in ends:
            line = 'd="M{:.1f} {:.1f}L{:.1f} {:.1f}"'.format(*start, *end)
            body += f'<path {line} stroke="{theme.INK}" stroke-width="{width + 7 * unit}"/>'
            body += f'<path {line} stroke="{theme.ORANGE}" stroke-width="{width}"/>'
            count = max(2, round(pygame.Vector2(start).distance_to(end) / (11 * unit)))
            marks = [between(start, end, index / count) for index in range(count + 1)]
            stitches = "".join(
                "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*a, *b) for a, b in list(pairwise(marks))[::2]
            )
            body += f'<path d="{stitches}" stroke="#ffd9a0" stroke-width="{2 * unit}"/>'
        return art.from_markup(body, area.size), area

    def _bake(self, fallen: tuple[str, ...]) -> Canvas:
        atlas, board = self._atlas, self._atlas.board
        ground = self._canvas.onto(Surface(self._canvas.surface.size))
        ground.quilt()
        for name, (paper, area) in self._regions.items():
            if all(land in fallen for land in board.bronze[name]):
                paper = art.cached(("grey realm", paper), partial(art.drained, paper))
            ground.surface.blit(paper, area)
        for name in fallen:
            ground.ring(inset(atlas.disc(name), -15), theme.GREY, 2, theme.GREY)
        ground.surface.blit(*self._roads)
        for space in board.spaces:
            disc, lost = atlas.disc(space.name), space.name in fallen
            ground.ring(disc.move(0, 5), theme.INK, 2, theme.INK)
            picture = f"spaces/{space.art or 'unknown'}"
            ground.medallion(picture, disc, theme.RINGS[space.ring], grey=lost)
            if lost:
                ground.picture("props/stamp", around(disc.center, disc.w * 0.86))
        for label in atlas.realm_labels.values():
            style = REALM_NAME._replace(colour=theme.WHITE, outline=theme.INK)
            ground.block(label.block, label.box, style, "centre", "middle")
        for name in atlas.labels:
            self.draw_label(ground, name, name in fallen)
        return ground

    def draw_label(self, canvas: Canvas, name: str, fallen: bool) -> None:
        label = self._atlas.labels[name]
        canvas.panel(label.box, theme.MIST if fallen else theme.PAPER, radius=9, line=2.5, drop=3)
        canvas.block(label.block, label.box, theme.LABEL, "centre", "middle")

    def changed(self, before: tuple[str, ...], now: tuple[str, ...]) -> Rect:
        """The part of the picture that differs between two sets of Fallen Lands."""
        atlas, areas = self._atlas, []
        for name in {*before} ^ {*now}:
            realm = atlas.board.named[name].realm
            areas.append(
                self._canvas.rect(inset(atlas.disc(name), -20).union(atlas.labels[name].box))
            )
            if all(land in now for land in atlas.board.bronze[realm]):
                areas.append(self._regions[realm][1])
        return areas[0].unionall(areas)
