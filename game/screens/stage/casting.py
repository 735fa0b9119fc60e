"""The casting table: every role on its parchment, and the one on offer with its coins."""

import math
from functools import partial

from pygame import FRect

from game.core.text import counted, shortened
from game.screens.stage import dossiers, props, puppets, words
from game.screens.stage.scene import Scene
from game.screens.toys import portrait
from game.theatre.events.casting import RoleOffered, RoleTaken
from game.theatre.script import Role
from game.theatre.wording import label
from game.theatre.world import LOT, World
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import (
    Point,
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    overshoot,
    rows,
)

_MOST_ASPECTS = 5


def _halves(table: FRect) -> tuple[FRect, FRect]:
    return cut_right(around(table.center, 1640, min(table.h, 700)), 800, 16)


def kitty(table: FRect) -> Point:
    lot = _halves(table)[0]
    return lot.x + 250, lot.bottom - 70


def lot_height(table: FRect) -> float:
    """Of the puppet on offer."""
    return min(400, props.on_parchment(_halves(table)[0]).h - 50)


def draw_table(scene: Scene) -> None:
    world, beat = scene.world, scene.show.beat
    large, spread = _halves(scene.layout.stage)
    across = max(3, math.ceil(len(world.roles) / (2 if len(world.roles) <= 10 else 3)))
    cells = grid(spread, across, max(2, math.ceil(len(world.roles) / across)), 8)
    for role, cell in zip(world.roles.values(), cells, strict=False):
        _draw_role(scene, role, cell)
    pointed = scene.ui.focus.id.removeprefix("role:")
    lot = beat.before.lot if beat and isinstance(beat.event, RoleTaken) else world.lot
    if isinstance(scene.show.event, RoleOffered):
        large.y -= 50 * (1 - overshoot(scene.moved(0.4)))
    if pointed in world.roles or lot:
        who = lot.role if lot and pointed not in world.roles else pointed
        _draw_lot(scene, world.roles[who], large)
    else:
        draw_playbill(scene, props.parchment(scene.canvas, large))


def _draw_role(scene: Scene, role: Role, cell: FRect) -> None:
    canvas, world = scene.canvas, scene.world
    about = partial(dossiers.of_role, scene.show, role.id)
    scene.offer(f"role:{role.id}", inset(cell, 5), about, scene.page.roles.get(role.id))
    if world.lot and world.lot.role == role.id:
        canvas.panel(inset(cell, -2), theme.YELLOW, theme.ORANGE, drop=0)
    name, page = cut_bottom(props.parchment(canvas, cell), 52)
    puppet, tall = puppets.dress(world, role), min(page.h * 1.04, page.w * 1.7)
    puppets.stand(canvas, puppet, "calm", (page.centerx, page.bottom - tall * 0.06), tall)
    style = theme.BILLING.sized(28)
    canvas.text(words.brief_name(world, role.id, int(name.w / 11)), name, style, "centre")
    if role.id not in world.uncast:
        holder = scene.show.seats[world.seat_of(role.id)]
        portrait(canvas, holder.character, around((cell.right - 34, cell.y + 38), 64))


def draw_playbill(scene: Scene, box: FRect) -> None:
    canvas, play = scene.canvas, scene.show.play
    bill, page = cut_left(box, min(210, box.h * 0.8), 22)
    source = scene.show.match.game.setup.source or play.id
    canvas.picture(f"playbills/{source}", bill)
    parts = [
        (play.title, theme.BILLING.sized(44).coloured(props.WINE)),
        (f"A {play.genre} in five Acts", theme.ASIDE.sized(27).coloured(props.SEPIA)),
        (play.synopsis, theme.VERSE.sized(28)),
    ]
    canvas.stack(parts, page)


def _draw_lot(scene: Scene, role: Role, box: FRect) -> None:
    canvas, world = scene.canvas, scene.world
    left, page = cut_left(props.parchment(canvas, box), 230, 18)
    tall = lot_height(scene.layout.stage)
    puppets.stand(
        canvas, puppets.dress(world, role), "glad", (left.centerx, left.y + tall * 0.9), tall
    )
    head, page = cut_top(page, page.h * 0.4, 2)
    parts = [
        (words.name(world, role.id), theme.BILLING.sized(46).coloured(props.WINE)),
        (role.about, theme.ASIDE.sized(28)),
    ]
    canvas.stack(parts, head)
    foot, page = cut_bottom(page, 40, 2)
    _draw_aspects(canvas, world, role, page)
    beats = sum(role.id in beat.principals for beat in world.course if beat)
    fate = f"In {counted(beats, 'beat')}. {dossiers.fate(world, role.id)}"
    canvas.text(fate, inset(foot, 20, 0), theme.STRONG.sized(25).coloured(props.SEPIA), "centre")
    if world.lot and world.lot.role == role.id and world.points[LOT]:
        x, y = kitty(scene.layout.stage)
        props.pile(canvas, (x - 20, y), world.points[LOT])
        figure = FRect(left.x, y - 30, 90, 64)
        canvas.text(str(world.points[LOT]), figure, theme.BANNER.sized(52), "centre")


def _draw_aspects(canvas: Canvas, world: World, role: Role, box: FRect) -> None:
    """The newest are the ones being haggled over, so it is the oldest that give way."""
    hidden = max(0, len(role.aspects) - _MOST_ASPECTS)
    lines = [(words.emblem(aspect), label(world, aspect)) for aspect in role.aspects[hidden:]]
    if hidden:
        lines[0] = "icons/inspect", f"{hidden + 1} more on the sheet"
    for (picture, text), row in zip(lines, rows(box, len(lines), 0, 52), strict=True):
        icon, row = cut_left(row, 46, 8)
        canvas.picture(picture, inset(icon, 0, 2))
        canvas.text(shortened(text, 34), row, theme.BILLING.sized(30))
