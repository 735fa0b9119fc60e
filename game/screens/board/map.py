"""The map: its ground, its spaces, and what marks them."""

import math
from functools import partial
from itertools import pairwise

from game.content.pictures import picture_of
from game.imagination.events import board as happened
from game.screens.board.action import spotlit, whereabouts
from game.screens.board.effects import stamp
from game.screens.board.pieces import draw_pieces
from game.screens.board.prologue import Greying, head_start
from game.screens.board.scene import Scene
from game.screens.board.signposts import Far, draw_signposts, out_of_sight
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, inset, overshoot, smooth
from game.ui.widgets import offer


def draw_map(scene: Scene) -> None:
    canvas, camera, far = scene.canvas, scene.fittings.camera, list[Far]()
    if camera.roams:
        scene.fittings.steering.follow(*whereabouts(scene), scene.ui.focus)
        camera.glide(scene.ui.time, scene.ui.calm)
    canvas.quilt()
    before = scene.show.beat.before if scene.show.beat else scene.world
    opening = head_start(scene)
    grey = opening or Greying(scene.world.fallen, before.fallen, smooth(scene.progress * 1.4))
    lost, was_lost = (_lost(scene, fallen) for fallen in (grey.now, grey.was))
    with canvas.clipped(canvas.rect(camera.view if camera.roams else canvas.box)):
        camera.terrain.draw(camera.atlas, lost, was_lost, grey.share)
        _route(scene)
        _spaces(scene, grey, lost, far)
        camera.terrain.draw_names(camera.atlas, set(grey.now))
        _markers(scene, grey.now)
        draw_pieces(scene, far, set(scene.world.fallen).difference(grey.now))
        _pointer(scene)
        if opening and opening.now:
            stamp(scene, opening.now[-1], opening.share * 1.5)
    if camera.roams:
        canvas.panel(inset(camera.view, -3), "none", theme.CARDBOARD, 12, 7, 0)
        draw_signposts(scene, far)


def _lost(scene: Scene, lands: tuple[str, ...]) -> set[str]:
    board, fallen = scene.show.content.board, set(lands)
    realms = {board.named[land].realm for land in fallen}
    return {realm for realm in realms if realm and fallen.issuperset(board.bronze[realm])}


def _aimed_at(scene: Scene) -> str:
    """The space that a press would choose, or ""."""
    space = scene.ui.focus.id.removeprefix("space:")
    pick = scene.menu.spaces.get(space) if space != scene.ui.focus.id else None
    return space if pick and not pick.barred else ""


def _route(scene: Scene) -> None:
    """Beads march along the way that a piece would take."""
    atlas, march = scene.fittings.atlas, 0 if scene.ui.calm else scene.ui.time * 1.6 % 1
    side, route = max(10.0, atlas.radius * 0.46), scene.menu.routes.get(_aimed_at(scene), [])
    for start, end in pairwise(route):
        beads = max(1, round(math.dist(atlas.centres[start], atlas.centres[end]) / side / 1.4))
        for bead in range(beads):
            spot = around(atlas.on_road(start, end, (bead + march) / beads), side)
            scene.canvas.ring(spot, theme.INK, 2.5, theme.WHITE)


def _pointer(scene: Scene) -> None:
    if space := _aimed_at(scene):
        disc = scene.fittings.atlas.disc(space)
        tip = disc.centerx, disc.top + disc.h * 0.38 - 10 * scene.ui.wave(1.6)
        scene.canvas.picture("props/pointer", around(tip, 48))


def _spaces(scene: Scene, greying: Greying, lost: set[str], far: list[Far]) -> None:
    """A Fall drains a space's picture, and Faith floods it back."""
    canvas, atlas, terrain = scene.canvas, scene.fittings.atlas, scene.fittings.camera.terrain
    fallen, had_fallen, lit = set(greying.now), set(greying.was), spotlit(scene)
    wanted = {*atlas.in_view, *scene.menu.spaces, scene.ui.focus.id.removeprefix("space:")}
    for space in (space for space in atlas.board.spaces if space.name in wanted):
        name, about = space.name, partial(scene.dossiers.space, scene.show, space.name)
        pick, disc, grey = scene.menu.spaces.get(name), atlas.disc(name), name in fallen
        if grey and space.realm not in lost:
            canvas.ring(disc.scale_by(1.28), theme.SLATE, 2, theme.GREY)
        if name == lit:
            canvas.ring(inset(disc, -14 - round(6 * scene.ui.wave(2))), theme.INK, 3, theme.RED)
        if atlas.shows(disc):
            scene.offer(f"space:{name}", disc, pick, about, True)
        else:
            out_of_sight(scene, f"space:{name}", name, pick)
            far += [Far(f"space:{name}", name, picture_of(space), pick, about)] if pick else []
        if name in atlas.in_view:
            canvas.sprite(terrain.token(name, grey), disc.center)
            if grey != (name in had_fallen) and greying.share < 1:
                canvas.sprite(terrain.token(name, not grey), disc.center, alpha=1 - greying.share)


def _markers(scene: Scene, fallen: tuple[str, ...]) -> None:
    canvas, atlas, world = scene.canvas, scene.fittings.atlas, scene.world
    for realm in sorted({atlas.board.named[land].realm for land in fallen} - {""}):
        if len(left := [land for land in atlas.board.bronze[realm] if land not in fallen]) == 1:
            # One more Fall here loses the Realm for good.
            disc = atlas.disc(left[0])
            label = atlas.sheet.labels.get(left[0])
            low = label is not None and label.box.centery < atlas.sheet.centres[left[0]][1]
            at = disc.right - disc.w / 12, disc.centery + disc.h * (0.36 if low else -0.36)
            sign = around(at, min(36, disc.w * 0.6))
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
