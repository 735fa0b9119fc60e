"""The start of a match: the five character sheets, and who has taken which."""

from pygame import FRect

from game.core.text import counted
from game.imagination.mode import Character
from game.imagination.prototype.events import CharacterChosen
from game.screens.board.prototype.figures import draw_stats
from game.screens.board.scene import Scene
from game.screens.board.show import Show
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, inset, overshoot
from game.ui.widgets import offer


def choosing(show: Show) -> bool:
    waiting = any(not show.world.believers[seat].character for seat in show.world.in_play())
    return waiting or isinstance(show.event, CharacterChosen)


def sheet_boxes(scene: Scene) -> dict[str, FRect]:
    area, characters = scene.layout.top, scene.show.content.mode.characters
    _, row = cut_top(inset(around(area.center, area.w, min(area.h, 860)), 16, 14), 70, 14)
    return dict(zip(characters, columns(row, len(characters), 26, 380), strict=True))


def draw_sheets(scene: Scene) -> None:
    canvas, show, boxes = scene.canvas, scene.show, sheet_boxes(scene)
    canvas.quilt()
    title = FRect(0, min(box.top for box in boxes.values()) - 90, canvas.box.w, 72)
    realist = show.seats[scene.world.realist].name
    fallen = len(scene.world.fallen)
    news = f"{counted(fallen, 'Land')} Fallen already! " if fallen else ""
    words = f"{news}Who will stand against {realist}?"
    canvas.text(words, inset(title, 20, 0), theme.BANNER.sized(54), "centre")
    takers = {me.character: seat for seat, me in enumerate(scene.world.believers)}
    for key, box in boxes.items():
        _draw_sheet(scene, key, show.content.mode.characters[key], box, takers.get(key))


def _draw_sheet(scene: Scene, key: str, sheet: Character, box: FRect, taker: int | None) -> None:
    canvas, event, pick = scene.canvas, scene.show.event, scene.menu.props.get(f"sheet:{key}")
    focused = False
    if pick:
        target = pick._replace(hint=f"{sheet.name}: {sheet.special}").target(f"sheet:{key}", box)
        focused = offer(scene.ui, target, glow=target.live)
    seat = None if taker is None else scene.show.seats[taker]
    tint = art.blend(toy(seat.character).colour, theme.PAPER, 0.6) if seat else theme.PAPER
    canvas.panel(box, tint, radius=24)
    enlarged = canvas.text_scale - 1
    special, rest = cut_bottom(inset(box, 16, 12), 132 + 50 * enlarged, 6)
    stats, rest = cut_bottom(rest, 164, 6)
    name, figure = cut_bottom(rest, 76, 2)
    fresh = isinstance(event, CharacterChosen) and event.character == key and not scene.ui.calm
    zoom = 0.7 + 0.3 * overshoot(scene.progress * 3) if fresh else 1
    canvas.picture(f"characters/{key}", figure.move(0, -8 * scene.ui.wave() * focused), zoom=zoom)
    canvas.text(sheet.name, name, theme.HEADING.sized(31), "centre")
    has = sheet.stats
    numbers = {"Courage": has.courage, "Love": has.love, "Truth": has.truth, "Move": has.move}
    draw_stats(canvas, inset(stats, 30, 0), numbers)
    canvas.text(sheet.special, special, theme.BODY, "centre")
    if seat:
        tag = around((box.centerx, figure.bottom - 24), box.w - 70, 54)
        canvas.panel(tag, theme.WHITE, radius=26)
        face, words = cut_left(inset(tag, 4, 2), 50, 4)
        portrait(canvas, seat.character, around(face.center, 64))
        canvas.text(seat.name, words, theme.BUTTON, "centre")
