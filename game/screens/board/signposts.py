"""Choices that lie beyond the edge of the map."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.screens.board import dossier
from game.screens.board.scene import Scene
from game.screens.match.controls import Pick
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import Point, around, inset

_SIGNPOST, _MOST_SIGNPOSTS = 60, 8


class Far(NamedTuple):
    """A choice that is out of sight."""

    name: str
    space: str
    picture: str
    pick: Pick
    about: Callable[[], dossier.Dossier]


def out_of_sight(scene: Scene, name: str, space: str, pick: Pick | None) -> None:
    """Keys can still reach it, and the camera then goes there. The mouse cannot."""
    atlas, focused = scene.fittings.atlas, scene.ui.focus.id == name
    if focused:
        scene.fittings.steering.reveal(space)
    if focused or (pick and not pick.barred):
        edge = around(atlas.centres[space], 0).clamp(atlas.view)
        scene.ui.focus.add(pick.target(name, edge, 1) if pick else Target(name, edge))


def draw_signposts(scene: Scene, far: list[Far]) -> None:
    """The nearest choices that are out of sight wait at the edge, on the side where they lie."""
    atlas, taken = scene.fittings.atlas, list[FRect]()
    rim, middle = inset(atlas.view, _SIGNPOST), atlas.view.center

    def order(each: Far) -> tuple[bool, float]:
        return each.name.startswith("space:"), math.dist(atlas.centres[each.space], middle)

    for name, space, picture, pick, about in sorted(far, key=order):
        ends: tuple[Point, ...] = rim.clipline(middle, atlas.centres[space])
        box = around(ends[1], _SIGNPOST)
        if pick.barred or len(taken) == _MOST_SIGNPOSTS or box.scale_by(2).collidelist(taken) >= 0:
            continue
        taken.append(box)
        way = complex(*atlas.centres[space]) - complex(*middle)
        tip = complex(*box.center) + way / abs(way) * _SIGNPOST * 0.8
        scene.offer(name, box, pick, about, True, 1)
        turn = 15 * round(-math.degrees(math.atan2(way.imag, way.real)) / 15)
        scene.canvas.picture("icons/right", around((tip.real, tip.imag), 32), angle=turn)
        scene.canvas.medallion(picture, box, theme.PAPER)
