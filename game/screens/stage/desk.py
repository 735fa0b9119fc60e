"""Draws a page of choices: on the desk under the stage, or laid out over it."""

import math
from functools import partial

from pygame import FRect

from game.screens.stage import casting, contest, outline, props, puppets
from game.screens.stage.pages.page import Card
from game.screens.stage.scene import Scene
from game.ui import art, theme
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.still import Still
from game.ui.widgets import Paragraph, Scroller, offer

_GAP = 16
_TAG = theme.LABEL.sized(23).coloured(props.WINE)
_CHOSEN = art.blend(theme.GREEN, theme.WHITE, 0.6)
_STARRED = art.blend(theme.YELLOW, theme.WHITE, 0.45)
_BARRED = art.blend(theme.GREY, theme.MIST, 0.5)


def draw_desk(scene: Scene, still: Still) -> None:
    page, show = scene.page, scene.show
    if page.prompt:
        _paint(scene)
    else:
        key = show.script[-1:], show.viewer, scene.world.copy()
        still.draw(scene.canvas, inset(scene.layout.desk, -7), key, partial(_paint, scene))


def _paint(scene: Scene) -> None:
    page, box, canvas = scene.page, scene.layout.desk, scene.canvas
    if page.writer:
        canvas.panel(box)
        page.writer.draw(scene.ui, inset(box, 16, 14))
        return
    if page.heading and scene.show.casting and not scene.world.lot:
        canvas.panel(box)
        casting.draw_playbill(scene, inset(box, 20, 12))
        return
    if page.cut:
        spot, box = cut_left(box, 340, 8)
        focused = scene.ui.focus.add(page.cut.target("cut", spot, 3))
        if focused:
            canvas.panel(inset(spot, 2, 14), theme.WHITE, radius=40)
        swell = 0 if page.cut.barred or scene.still else 8 * round(2 * scene.ui.wave())
        shout = around(spot.center, 384, 240)
        contest.burst(canvas, shout.move(0, -swell / 4), "Cut!", grey=bool(page.cut.barred))
    cards = [] if page.heading else page.cards
    script = not (page.cards or page.cut) and bool(scene.show.script)
    if script or (page.outlook and cards):
        beside, box = cut_right(box, 520, _GAP)
        outline.draw_outlook(scene, beside)
    if cards:
        _draw_cards(scene, box)
    elif script:
        _draw_script(scene, box)
    else:
        outline.draw_outlook(scene, box)


def _draw_script(scene: Scene, box: FRect) -> None:
    """The last few lines and directions, for anyone who blinked."""
    scene.canvas.panel(box, theme.WHITE)
    spoken, direction = theme.VERSE.sized(28), theme.ASIDE.sized(28).coloured(props.SEPIA)
    lines = [Paragraph(x.text, spoken if x.spoken else direction) for x in scene.show.script[-7:]]
    Scroller().draw(scene.canvas, inset(box, 20, 10), lines, gap=4)


def draw_spread(scene: Scene) -> None:
    canvas, page = scene.canvas, scene.page
    head, box = cut_top(inset(scene.layout.stage, 16, 6), 92, 8)
    words = props.scroll(canvas, around(head.center, min(head.w, 1500), head.h))
    canvas.text(page.heading, words, theme.BILLING.sized(36), "centre")
    _draw_cards(scene, inset(around(box.center, min(box.w, 1620), min(box.h, 700)), 0, 6))


def _draw_cards(scene: Scene, box: FRect) -> None:
    cards, across = scene.page.cards, scene.page.across
    down = math.ceil(len(cards) / across)
    brief = not scene.page.heading and not any(card.note or card.foot for card in cards)
    for index, row in enumerate(rows(box, down, _GAP, 124 if brief else math.inf)):
        held = cards[index * across :][:across]
        widest = (box.w + _GAP) / across - _GAP if down > 1 else 620
        for card, cell in zip(held, columns(row, len(held), _GAP, widest), strict=True):
            _draw_card(scene, card, cell)


def _draw_card(scene: Scene, card: Card, box: FRect) -> None:
    canvas, barred = scene.canvas, bool(card.pick.barred)
    target = card.pick.target(f"card:{card.name}", box, card.rank)
    if card.dossier:
        target.inspect = partial(scene.inspect, card.dossier)
    focused = offer(scene.ui, target)
    fill = _CHOSEN if card.chosen else _STARRED if card.starred else theme.PAPER
    fill = _BARRED if barred and not card.chosen else fill
    canvas.panel(box, art.blend(fill, theme.WHITE, 0.4 * (focused and not barred)))
    page = inset(box, 14, 5)
    if card.foot:
        foot, page = cut_bottom(page, 40, 2)
        canvas.panel(inset(foot, -4, 2), theme.SLATE if barred else props.WINE, theme.INK, 12, 2, 0)
        canvas.text(
            card.foot, inset(foot, 4, 2), theme.LABEL.sized(24).coloured(theme.WHITE), "centre"
        )
    upright = page.h > 0.55 * page.w and page.w < 440
    if card.tag:
        head, page = cut_top(page, 54, 0)
        icon, head = cut_left(head, 52, 8)
        canvas.picture(card.picture, icon)
        canvas.stack([(line, _TAG) for line in card.tag.split("\n")], head)
    else:
        page = _draw_picture(scene, card, page, upright)
    if card.chosen:
        canvas.picture("icons/tick", around((box.right - 14, box.y + 14), 40))
    note = theme.BODY.coloured("#3f4252" if barred else props.SEPIA)
    parts = [(card.title, theme.BILLING.sized(31)), *((x, note) for x in card.note.split("\n"))]
    canvas.stack(parts, page, "centre" if upright else "left", "top" if box.h > 340 else "middle")


def _draw_picture(scene: Scene, card: Card, page: FRect, upright: bool) -> FRect:
    """Returns the room that is left for words."""
    if upright:
        icon, page = cut_top(page, min(150, page.h * 0.28), 2)
    else:
        icon, page = cut_left(page, min(page.h, page.w * 0.2, 96), 10)
    icon = around(icon.center, min(icon.size))
    if card.role:
        puppets.cameo(scene.canvas, scene.world, card.role, icon)
    else:
        scene.canvas.picture(card.picture, icon, grey=bool(card.pick.barred))
    return page
