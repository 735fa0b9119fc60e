"""The map and the pieces on it."""

import math
from functools import partial

from game.imagination.events import board as happened
from game.screens.board import dossier
from game.screens.board.atlas import Piece
from game.screens.board.scene import Scene
from game.screens.toys import toy
from game.ui import art, theme
from game.ui.focus import Target
from game.ui.geometry import Point, around, hop, inset, overshoot, smooth
from game.ui.widgets import offer


def draw_map(scene: Scene) -> None:
    _ground(scene)
    atlas = scene.fittings.atlas
    for name in atlas.centres:
        about, pick = partial(dossier.of_space, scene.show, name), scene.menu.spaces.get(name)
        if scene.offer(f"space:{name}", atlas.disc(name), pick, about, True) or pick:
            # The halo has just been drawn over the baked label.
            scene.fittings.terrain.draw_label(
                scene.canvas.onto(scene.canvas.surface), name, name in scene.world.fallen
            )
    _markers(scene)
    _pieces(scene)


def _ground(scene: Scene) -> None:
    """A Fall, or its undoing, fades one baked map into the next."""
    canvas, terrain, fallen = scene.canvas, scene.fittings.terrain, scene.world.fallen
    earlier = scene.show.beat.before.fallen if scene.show.beat else fallen
    before, now = terrain.picture(earlier).surface, terrain.picture(fallen)
    canvas.adopt(now.written, canvas.surface.blit(now.surface))
    if earlier != fallen:
        area = terrain.changed(earlier, fallen)
        before.set_alpha(round(255 * (1 - smooth(scene.progress * 1.4))))
        canvas.surface.blit(before, area, area)
        before.set_alpha(None)


def _markers(scene: Scene) -> None:
    canvas, atlas, world = scene.canvas, scene.fittings.atlas, scene.world
    for lands in atlas.board.bronze.values():
        if len(left := [land for land in lands if land not in world.fallen]) == 1 < len(lands):
            # One more Fall here loses the Realm for good.
            disc = atlas.disc(left[0])
            sign = around((disc.right - 8, disc.top + 14), 36)
            canvas.ring(sign, theme.INK, 3, theme.YELLOW)
            canvas.picture("icons/warning", inset(sign, 5))
    for bar in world.bars:
        disc = atlas.disc(bar.space)
        canvas.picture("props/wall", around(disc.midtop, disc.w * 0.7, disc.w * 0.47))
    if world.tollbooth:
        moved = isinstance(scene.show.event, happened.TollboothMoved)
        box = around(atlas.midway(world.tollbooth), atlas.radius * 1.3)
        canvas.picture("props/tollbooth", box, zoom=overshoot(scene.progress * 2) if moved else 1)
    for path, pick in scene.menu.paths.items():
        box = around(atlas.midway(path), 30)
        target = Target(f"path:{path}", box, pick.press, hint=pick.hint, round=True, rank=3)
        offer(scene.ui, target, glow=True)
        canvas.ring(box, theme.INK, 3, theme.VIOLET)


def _pieces(scene: Scene) -> None:
    atlas, beat = scene.fittings.atlas, scene.show.beat
    spots = atlas.spots(scene.world)
    earlier = atlas.spots(beat.before) if beat else spots
    for piece, feet in spots.items():
        start, zoom = earlier.get(piece), 1.0
        if start is None:
            zoom = overshoot(scene.progress * 2)
        elif start != feet:
            distance = math.dist(start, feet)
            feet = hop(
                start,
                feet,
                1 if scene.ui.calm else scene.progress * 1.25,
                distance * 0.3 * (distance > 90),
            )
        _piece(scene, piece, feet, zoom)


def _piece(scene: Scene, piece: Piece, feet: Point, zoom: float) -> None:
    canvas, world, menu, (kind, number) = scene.canvas, scene.world, scene.menu, piece
    box = scene.fittings.atlas.piece_box(feet)
    if kind == "seat":
        picture, pick = (
            f"pieces/{toy(scene.show.seats[number].character).id}",
            menu.seats.get(number),
        )
        about, active = partial(dossier.of_seat, scene.show, number), number == world.active
    else:
        creature = world.creatures[number]
        picture, pick = f"creatures/{creature.kind}", menu.creatures.get(number)
        about = partial(dossier.of_creature, scene.show, creature)
        active = number == menu.selection.creature
    # A piece must not take the click that is meant for the glowing space beneath it.
    here = world.believers[number].space if kind == "seat" else world.creatures[number].space
    beneath = menu.spaces.get(here)
    spot = around(box.center, box.w * (0.6 if beneath and not beneath.barred else 1.05))
    chosen = active and kind == "creature"
    scene.offer(f"{kind}:{number}", spot, pick, about, True, 2, glow=not chosen)
    if kind == "creature" and zoom == 1:
        # Grey creatures would be lost against the grey Lands that they haunt.
        canvas.ring(around(box.center, box.h * 1.04), theme.INK, 3, theme.RED)
    lift = 5 * scene.ui.wave(1.4) if active else 0
    canvas.sprite(art.picture(picture, canvas.size(box)), (box.centerx, box.centery - lift), zoom)
    if kind == "creature" and world.creatures[number].held:
        canvas.picture("props/web", inset(box, -4))
    if active:
        # From the side, since a name label is often just above.
        arrow, side = ("right", -1) if kind == "seat" else ("left", 1)
        tip = box.centerx + side * (box.w / 2 + 16 + 2 * lift), box.centery
        canvas.picture(f"icons/{arrow}", around(tip, 38))
