"""The toys and the creatures on the map."""

import math
from functools import partial

from pygame import FRect

from game.screens.board.geography.atlas import Piece
from game.screens.board.scene import Scene
from game.screens.board.signposts import Far, out_of_sight
from game.ui import art, theme
from game.ui.geometry import around, hop, inset, overshoot


def _active(scene: Scene, piece: Piece) -> bool:
    return piece in (("seat", scene.world.active), ("creature", scene.menu.selection.creature))


def draw_pieces(scene: Scene, far: list[Far], unfallen: set[str]) -> None:
    """Whichever is to move stands in front. No creature shows on a Land that is yet to Fall."""
    atlas, beat = scene.fittings.atlas, scene.show.beat
    spots = atlas.spots(scene.world)
    earlier = atlas.spots(beat.before) if beat else spots
    for piece, feet in sorted(spots.items(), key=lambda spot: _active(scene, spot[0])):
        if piece[0] == "creature" and scene.world.creatures[piece[1]].space in unfallen:
            continue
        start, zoom = earlier.get(piece), 1.0
        if start is None:
            zoom = overshoot(scene.progress * 2)
        elif start != feet:
            distance, done = math.dist(start, feet), 1 if scene.ui.calm else scene.progress * 1.25
            feet = hop(
                start, feet, done, min(200, distance * 0.3) * (distance > 1.8 * atlas.radius)
            )
        _piece(scene, piece, atlas.piece_box(feet), zoom, far)


def _piece(scene: Scene, piece: Piece, box: FRect, zoom: float, far: list[Far]) -> None:
    canvas, world, menu, (kind, number) = scene.canvas, scene.world, scene.menu, piece
    if kind == "seat":
        picture, pick = scene.show.piece(number), menu.seats.get(number)
        about = partial(scene.dossiers.seat, scene.show, number)
        here = world.believers[number].space
    else:
        creature = world.creatures[number]
        picture, pick = f"creatures/{creature.kind}", menu.creatures.get(number)
        about, here = partial(scene.dossiers.creature, scene.show, creature), creature.space
    # A piece must not take the click that is meant for the glowing space beneath it.
    name, beneath, active = f"{kind}:{number}", menu.spaces.get(here), _active(scene, piece)
    spot = around(box.center, box.w * (0.6 if beneath and not beneath.barred else 1.05))
    if scene.fittings.atlas.shows(spot):
        scene.offer(name, spot, pick, about, True, 2, glow=not (active and kind == "creature"))
    else:
        out_of_sight(scene, name, here, pick)
        far[:0] = [Far(name, here, picture, pick, about)] if pick else []
    if active:
        canvas.picture("props/rosette", around(box.center, box.h * 1.28).move(0, box.h / 12))
    if kind == "creature" and zoom == 1:
        # Grey creatures would be lost against the grey Lands that they haunt.
        canvas.ring(around(box.center, box.h * 1.04), theme.INK, 3, theme.RED)
    lift = 7 * scene.ui.wave(1.4) if active else 0
    canvas.sprite(art.picture(picture, canvas.size(box)), (box.centerx, box.centery - lift), zoom)
    if kind == "creature" and world.creatures[number].held:
        canvas.picture("props/web", inset(box, -4))
