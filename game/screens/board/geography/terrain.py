"""A sheet's pictures. Its ground is painted in tiles as they come into view, and few are kept."""

from collections.abc import Collection, Iterator
from functools import lru_cache, partial

from pygame import FRect, Rect, Surface

from game.content.pictures import picture_of
from game.screens.board.geography.atlas import Atlas
from game.screens.board.geography.ground import Ground
from game.screens.board.geography.sheet import REALM_NAME, Label, Sheet
from game.ui import art, theme
from game.ui.canvas import Canvas, Written
from game.ui.chores import Chore
from game.ui.geometry import around, inset

_TILE, _QUILT_REPEAT = 224, 300
_VIEWS_KEPT, _VIEWS_KEPT_ROAMING = 1.5, 3


class Terrain:
    """The ground lies on the window's own quilt, unless it is `roaming` under a camera."""

    def __init__(self, canvas: Canvas, sheet: Sheet, view: FRect, roaming: bool) -> None:
        self._canvas, self._sheet, self._roaming = canvas, sheet, roaming
        self._side, unit = canvas.px(_TILE), canvas.unit
        self._ground = Ground(
            sheet.survey,
            lambda at: (sheet.fit.place(at)[0] * unit, sheet.fit.place(at)[1] * unit),
            unit * min(1, sheet.radius / 42),
            unit * sheet.radius * 0.27,
        )
        in_view = int((view.w / _TILE + 2) * (view.h / _TILE + 2))
        views = _VIEWS_KEPT_ROAMING if roaming else _VIEWS_KEPT
        self._tile = lru_cache(int(views * in_view))(self._paint_tile)
        self._realms_in = lru_cache(4 * in_view)(
            lambda x, y: self._ground.realms_in(Rect(x, y, self._side, self._side))
        )
        self._tags: dict[tuple[str, bool], tuple[Surface, list[Written]]] = {}

    def draw(self, atlas: Atlas, lost: Collection[str], was: Collection[str], share: float) -> None:
        """The Realms that are `lost` are grey. Their colour drains from the top, by this share."""
        canvas = self._canvas
        dx, dy = canvas.px(atlas.shift[0]), canvas.px(atlas.shift[1])
        top, bottom = self._ground.span(set(lost) ^ set(was))
        level = round(top + (bottom - top) * share)
        with canvas.clipped(canvas.rect(atlas.view)):
            for x, y in self._corners(canvas.rect(atlas.window)):
                now, before = self._among(x, y, lost), self._among(x, y, was)
                drained = self._side if before == now else max(0, min(self._side, level - y))
                if drained:
                    part = Rect(0, 0, self._side, drained)
                    canvas.blit(self._tile(x, y, now), (x + dx, y + dy), part)
                if drained < self._side:
                    part = Rect(0, drained, self._side, self._side - drained)
                    canvas.blit(self._tile(x, y, before), (x + dx, y + dy + drained), part)

    def prepare(self, atlas: Atlas, lost: Collection[str]) -> Iterator[Chore]:
        """The tiles in view as they will be, and under a camera those just out of it."""
        near = self._canvas.rect(atlas.window.inflate(2 * _TILE, 2 * _TILE).clip(self._sheet.box))
        for x, y in self._corners(near):
            yield partial(self._tile, x, y, self._among(x, y, lost))

    def _among(self, x: int, y: int, realms: Collection[str]) -> tuple[str, ...]:
        """Those that reach into a tile."""
        return tuple(realm for realm in self._realms_in(x, y) if realm in realms)

    def _corners(self, area: Rect) -> Iterator[tuple[int, int]]:
        side = self._side
        for y in range(area.top // side * side, area.bottom, side):
            for x in range(area.left // side * side, area.right, side):
                yield x, y

    def _paint_tile(self, x: int, y: int, lost: tuple[str, ...]) -> Surface:
        tile, area = Surface((self._side, self._side)), Rect(x, y, self._side, self._side)
        if self._roaming:
            tile.blit(art.quilt(tile.size, self._side / _QUILT_REPEAT))
        else:
            tile.blit(art.quilt(self._canvas.pixels, self._canvas.unit), (0, 0), area)
        self._ground.paint(tile, area, lost)
        return tile

    def token(self, name: str, fallen: bool) -> Surface:
        """A space's picture in its ring, over its shadow."""
        space, width = self._sheet.board.named[name], self._sheet.discs[name].w
        picture, drop = picture_of(space), width / 20

        def paint() -> Surface:
            token = self._canvas.scratch(width + 2, width + 2 + 2 * drop)
            disc = around(token.box.center, width)
            token.ring(disc.move(0, drop), theme.INK, 2, theme.INK)
            token.medallion(picture, disc, theme.RINGS[space.ring], grey=fallen)
            if fallen:
                token.picture("props/stamp", around(disc.center, width * 0.86))
            return token.surface

        return art.cached(("token", picture, space.ring, fallen, width, self._canvas.unit), paint)

    def draw_names(self, atlas: Atlas, fallen: Collection[str]) -> None:
        for labels in (self._sheet.realm_labels, self._sheet.labels):
            for name, label in labels.items():
                if atlas.window.colliderect(label.box):
                    self._draw_tag(atlas, name, label, name in fallen)

    def _draw_tag(self, atlas: Atlas, name: str, label: Label, fallen: bool) -> None:
        if (name, fallen) not in self._tags:
            tag = self._canvas.scratch(label.box.w + 12, label.box.h + 16)
            box = around(tag.box.center, *label.box.size)
            if name in self._sheet.labels:
                tag.panel(box, theme.MIST if fallen else theme.PAPER, radius=9, line=2.5, drop=3)
            style = theme.LABEL if name in self._sheet.labels else REALM_NAME
            tag.block(label.block, box, style, "centre", "middle")
            self._tags[name, fallen] = tag.surface, tag.written
        picture, written = self._tags[name, fallen]
        place = self._canvas.sprite(picture, label.box.move(atlas.shift).center)
        if inset(atlas.window, -1).contains(label.box):
            self._canvas.adopt(written, place)
