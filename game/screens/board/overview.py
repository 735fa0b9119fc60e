"""Beside a board too large to see at once: all of it in small, and how to look around."""

from functools import partial

from pygame import FRect

from game.screens.board.preview import draw_preview
from game.screens.board.scene import Scene
from game.screens.toys import toy
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, bounds, inset
from game.ui.widgets import button, draw_legend

_HINT = "Go from space to space. The mouse can also drag the map, and its wheel zooms."


def draw_overview(scene: Scene) -> None:
    canvas, world, layout = scene.canvas, scene.world, scene.layout
    camera, steering = scene.fittings.camera, scene.fittings.steering
    fit, centres = steering.overview, camera.survey.centres
    canvas.panel(inset(layout.overview, -8), theme.NIGHT, theme.DUSK, 12, drop=0)
    draw_preview(canvas, camera.survey.board, layout.overview)

    def bead(space: str, side: float, colour: str, aside: float = 0) -> None:
        canvas.ring(around(fit.place(centres[space]), side).move(aside, 0), theme.INK, 2, colour)

    for land in world.fallen:
        bead(land, 9, theme.SLATE)
    for creature in world.creatures.values():
        bead(creature.space, 13, theme.RED, 3)
    for seat in world.in_play():
        colour = toy(scene.show.seats[seat].character).colour
        bead(world.believers[seat].space, 16, theme.WHITE, -3)
        bead(world.believers[seat].space, 10, colour, -3)
    corners = camera.view.topleft, camera.view.bottomright
    seen = bounds(fit.place(camera.surveyed(corner)) for corner in corners).clip(fit.box)
    canvas.panel(inset(seen, -2), "none", theme.WHITE, 6, 3, 0)
    target = Target("look", layout.look, partial(steering.toggle_looking, scene.ui.focus), rank=0)
    target.hint = _HINT
    label = "Stop looking (O)" if steering.looking else "Look around (O)"
    colour = theme.YELLOW if steering.looking else theme.CARDBOARD
    button(scene.ui, target, label, colour, style=theme.STRONG.sized(26))
    if steering.looking:
        strip = FRect(0, 0, 700 * canvas.text_scale, 56 * canvas.text_scale)
        strip.midbottom = inset(camera.view, 12).midbottom
        canvas.lift()
        canvas.panel(strip, theme.YELLOW, drop=3)
        uses = [("move", "Look"), ("scroll", "Zoom"), ("inspect", "Inspect"), ("back", "Done")]
        draw_legend(scene.ui, inset(strip, 16, 6), uses)
