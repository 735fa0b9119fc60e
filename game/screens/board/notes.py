"""Under the tracks: what the match is for, and the latest of the log."""

from functools import partial

from pygame import FRect

from game.core.text import shortened
from game.screens.board.goals import draw_aims, draw_goal, draw_realms, draw_scores
from game.screens.board.overview import draw_overview
from game.screens.board.scene import Scene
from game.ui import art, theme
from game.ui.geometry import cut_top, inset

_LINE = theme.LABEL.sized(22).coloured(theme.PAPER)
_OLDER = art.blend(theme.PAPER, theme.DUSK, 0.35)
_LEAST_LOG, _LATEST, _REALMS = 70, 8, 54


def draw_notes(scene: Scene) -> None:
    """As many as there is room for, the most needed first."""
    box, enlarged, show = scene.layout.log, scene.canvas.text_scale - 1, scene.show
    if roams := scene.fittings.camera.roams:
        _, box = cut_top(box, scene.layout.look.bottom - box.top, 14)
    if aims := show.aims():
        card, box = cut_top(box, min(box.h, (84 + 20 * enlarged) * len(aims)), 14)
        draw_aims(scene.canvas, card, aims)
    elif show.game.setup.mode == "arcade":
        card, box = cut_top(box, min(box.h, 116 if len(show.game.setup.people) == 1 else 150), 14)
        draw_scores(scene, card)
    elif not roams:
        card, box = cut_top(box, 116 + 50 * enlarged, 14)
        draw_goal(scene, card)
    if box.h > _REALMS:
        card, box = cut_top(box, _REALMS, 14)
        draw_realms(scene, card)
    if box.h > _LEAST_LOG:
        scene.still("log", show.log[-_LATEST:], partial(_draw_latest, scene, box))
    if roams:
        draw_overview(scene)


def _draw_latest(scene: Scene, box: FRect) -> None:
    """The newest line is at the top, where the eye finds it however many there are."""
    canvas, page = scene.canvas, inset(box, 14, 10)
    canvas.panel(box, theme.NIGHT, theme.DUSK, drop=0)
    lines = [line.text for line in reversed(scene.show.log[-_LATEST:])] or ["Once upon a time…"]
    for index, line in enumerate(lines):
        block = canvas.flow(shortened(line, 70), page.w, _LINE)
        if (height := block.height / canvas.unit) > page.h:
            break
        place, page = cut_top(page, height, 9)
        canvas.block(block, place, _LINE.coloured(_OLDER) if index else _LINE)
