"""The map and the pieces on it."""

import math
from functools import partial

from pygame import FRect

from game.content.pictures import picture_of
from game.imagination.events import board as happened
from game.imagination.world import World
from game.screens.board.action import spotlit, whereabouts
from game.screens.board.geography.atlas import Piece
from game.screens.board.scene import Scene
from game.screens.board.signposts import Far, draw_signposts, out_of_sight
from game.ui import art, theme
from game.ui.focus import Target
from game.ui.geometry import around, hop, inset, overshoot, smooth
from game.ui.widgets import offer


def draw_map(scene: Scene) -> None:
    canvas, camera, far = scene.canvas, scene.fittings.camera, list[Far]()
    if camera.roams:
        scene.fittings.steering.follow(*whereabouts(scene), scene.ui.focus)
        camera.glide(scene.ui.time, scene.ui.calm)
    canvas.quilt()
    before = scene.show.beat.before if scene.show.beat else scene.world
    share = smooth(scene.progress * 1.4)
    with canvas.clipped(canvas.rect(camera.view if camera.roams else canvas.box)):
        camera.terrain.draw(camera.atlas, _lost(scene, scene.world), _lost(scene, before), share)
        _spaces(scene, before, share, far)
        camera.terrain.draw_names(camera.atlas, scene.world.fallen)
        _markers(scene)
        _pieces(scene, far)
    if camera.roams:
        canvas.panel(inset(camera.view, -3), "none", theme.CARDBOARD, 12, 7, 0)
        draw_signposts(scene, far)


def _lost(scene: Scene, world: World) -> set[str]:
    board, fallen = scene.show.content.board, set(world.fallen)
    realms = {board.named[land].realm for land in fallen}
    return {realm for realm in realms if realm and fallen.issuperset(board.bronze[realm])}


def _spaces(scene: Scene, before: World, share: float, far: list[Far]) -> None:
    """A Fall drains a space's picture, and Faith floods it back."""
    canvas, atlas, terrain = scene.canvas, scene.fittings.atlas, scene.fittings.camera.terrain
    fallen, had_fallen, lit = set(scene.world.fallen), set(before.fallen), spotlit(scene)
    for name, space in atlas.board.named.items():
        pick, disc, grey = scene.menu.spaces.get(name), atlas.disc(name), name in fallen
        about, changing = (
            partial(scene.dossiers.space, scene.show, name),
            grey != (name in had_fallen),
        )
        if grey and name in atlas.in_view:
            canvas.ring(disc.scale_by(1.28), theme.GREY, 2, theme.GREY)
        if name == lit:
            canvas.ring(inset(disc, -14 - round(6 * scene.ui.wave(2))), theme.INK, 3, theme.RED)
        if atlas.shows(disc):
            scene.offer(f"space:{name}", disc, pick, about, True)
        else:
            out_of_sight(scene, f"space:{name}", name, pick)
            far += [Far(f"space:{name}", name, picture_of(space), pick, about)] if pick else []
        if name in atlas.in_view:
            canvas.sprite(terrain.token(name, grey), disc.center)
            if changing and share < 1:
                canvas.sprite(terrain.token(name, not grey), disc.center, alpha=1 - share)


def _markers(scene: Scene) -> None:
    canvas, atlas, world = scene.canvas, scene.fittings.atlas, scene.world
    for realm in {atlas.board.named[land].realm for land in world.fallen} - {""}:
        if (
            len(left := [land for land in atlas.board.bronze[realm] if land not in world.fallen])
            == 1
        ):
            # One more Fall here loses the Realm for good.
            disc = atlas.disc(left[0])
            sign = around((disc.right - disc.w / 12, disc.top + disc.h / 7), min(36, disc.w * 0.6))
            canvas.ring(sign, theme.INK, 3, theme.YELLOW)
            canvas.picture("icons/warning", sign.scale_by(0.72))
    for bar in world.bars:
        disc = atlas.disc(bar.space)
        canvas.picture("props/wall", around(disc.midtop, disc.w * 0.7, disc.w * 0.47))
    if world.tollbooth:
        moved = isinstance(scene.show.event, happened.TollboothMoved)
        box = around(atlas.midway(world.tollbooth), atlas.radius * 1.3)
        canvas.picture("props/tollbooth", box, zoom=overshoot(scene.progress * 2) if moved else 1)
    for path, pick in scene.menu.paths.items():
        box = around(atlas.midway(path), min(30, atlas.radius * 0.7))
        if atlas.shows(box):
            target = Target(f"path:{path}", box, pick.press, hint=pick.hint, round=True, rank=3)
            offer(scene.ui, target, glow=True)
            canvas.ring(box, theme.INK, 3, theme.VIOLET)
        else:
            out_of_sight(scene, f"path:{path}", path[0], pick)


def _pieces(scene: Scene, far: list[Far]) -> None:
    atlas, beat = scene.fittings.atlas, scene.show.beat
    spots = atlas.spots(scene.world)
    earlier = atlas.spots(beat.before) if beat else spots
    for piece, feet in spots.items():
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
        about, active = partial(scene.dossiers.seat, scene.show, number), number == world.active
        here = world.believers[number].space
    else:
        creature = world.creatures[number]
        picture, pick = f"creatures/{creature.kind}", menu.creatures.get(number)
        about, here = partial(scene.dossiers.creature, scene.show, creature), creature.space
        active = number == menu.selection.creature
    # A piece must not take the click that is meant for the glowing space beneath it.
    name, beneath = f"{kind}:{number}", menu.spaces.get(here)
    spot = around(box.center, box.w * (0.6 if beneath and not beneath.barred else 1.05))
    if scene.fittings.atlas.shows(spot):
        scene.offer(name, spot, pick, about, True, 2, glow=not (active and kind == "creature"))
    else:
        out_of_sight(scene, name, here, pick)
        far[:0] = [Far(name, here, picture, pick, about)] if pick else []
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
