"""Under the tracks: what the match is for, and the latest of the log."""

from pygame import FRect

from game.content.campaign import Aim
from game.core.text import shortened
from game.screens.board.overview import draw_overview
from game.screens.board.scene import Scene
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_left, cut_top, inset, rows

_LINE = theme.LABEL.sized(22).coloured(theme.PAPER)
_OLDER = art.blend(theme.PAPER, theme.DUSK, 0.35)
_LEAST_LOG = 70


def draw_notes(scene: Scene) -> None:
    box, enlarged = scene.layout.log, scene.canvas.text_scale - 1
    if scene.fittings.camera.roams:
        _, box = cut_top(box, scene.layout.look.bottom - box.top, 14)
    if aims := scene.show.aims():
        card, box = cut_top(box, min(box.h, (84 + 20 * enlarged) * len(aims)), 14)
        _draw_aims(scene.canvas, card, aims)
    elif not scene.fittings.camera.roams:
        card, box = cut_top(box, 116 + 50 * enlarged, 14)
        _draw_goal(scene, card)
    if box.h > _LEAST_LOG:
        _draw_latest(scene, box)
    if scene.fittings.camera.roams:
        draw_overview(scene)


def _draw_goal(scene: Scene, box: FRect) -> None:
    heading, goal = scene.show.goal()
    scene.canvas.panel(box, theme.CARDBOARD)
    parts = [(heading, theme.BUTTON.sized(25)), (goal, theme.LABEL.sized(22))]
    scene.canvas.stack(parts, inset(box, 12, 6), "centre")


def _draw_aims(canvas: Canvas, box: FRect, aims: tuple[Aim, ...]) -> None:
    canvas.panel(box, theme.CARDBOARD)
    for aim, row in zip(aims, rows(inset(box, 10, 4), len(aims)), strict=True):
        star, words = cut_left(row, 42, 8)
        canvas.picture(
            "icons/cross" if aim.lost else "icons/star", around(star.center, 42), not aim.met
        )
        figure = theme.BUTTON.sized(21).coloured(theme.DARK_RED if aim.lost else theme.INK)
        canvas.stack([(aim.text, theme.LABEL), (aim.figure, figure)], words)


def _draw_latest(scene: Scene, box: FRect) -> None:
    """The newest line is at the top, where the eye finds it however many there are."""
    canvas, page = scene.canvas, inset(box, 14, 10)
    canvas.panel(box, theme.NIGHT, theme.DUSK, drop=0)
    opening = "The grey Lands have already Fallen." if scene.world.fallen else "Once upon a time…"
    lines = [line.text for line in reversed(scene.show.log[-8:])] or [opening]
    for index, line in enumerate(lines):
        block = canvas.flow(shortened(line, 70), page.w, _LINE)
        if (height := block.height / canvas.unit) > page.h:
            break
        place, page = cut_top(page, height, 9)
        canvas.block(block, place, _LINE.coloured(_OLDER) if index else _LINE)
