"""The tug of war: each side's cards, and the rope between them."""

import math

from pygame import FRect, Surface

from game.committee import events, measures, odds
from game.committee.measures import Forecast
from game.committee.world import AGAINST, FOR, Scene
from game.screens.cards.frame import Frame
from game.screens.cards.prospects import Prospects
from game.screens.cards.room import MAT
from game.screens.cards.words import aim
from game.screens.match.controls import draw_buttons
from game.screens.toys import toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, columns, cut_bottom, cut_top, grid, inset, rows

_HEAD = 256
_PULL = 6
_LIGHT = theme.STRONG.coloured(theme.PAPER)


def _forecast(frame: Frame, scene: Scene) -> Forecast:
    """After the roll they stay as they were, whatever the successes do to the cards."""
    if roll := scene.roll:
        dice = len(roll.hands[FOR]), len(roll.hands[AGAINST])
        return Forecast(dice, odds.chance(*dice), roll.points, roll.multiplier, roll.paid)
    return measures.forecast(frame.show.mode, frame.world, scene)


def slots(frame: Frame) -> dict[int, FRect]:
    """Where each of the scene's cards belongs."""
    places: dict[int, FRect] = {}
    if scene := frame.world.scene:
        for side, box in zip(scene.sides, frame.layout.sides, strict=True):
            cards = [card.id for card in measures.on_table(frame.world, side)]
            places |= zip(cards, _arranged(room_for_cards(box), len(cards)), strict=False)
    return places


def room_for_cards(side: FRect) -> FRect:
    return inset(cut_top(side, _HEAD, 8)[1], 10, 4)


def draw_mats(frame: Frame) -> None:
    if scene := frame.world.scene:
        for seat, box in zip(scene.seats, frame.layout.sides, strict=True):
            colour = toy(frame.toy(seat)).colour
            frame.canvas.panel(box, art.blend(MAT, theme.INK, 0.25), colour, 18, 5, 0)


class Tug:
    def __init__(self) -> None:
        self._knot, self._time = 0.5, 0.0
        self._heads = Prospects(FOR), Prospects(AGAINST)

    def draw(self, frame: Frame, scene: Scene) -> None:
        now = _forecast(frame, scene)
        then = _forecast(frame, frame.preview) if frame.preview else now
        if frame.menu.ways:
            title, row = cut_top(frame.layout.rope, frame.layout.rope.h - 84)
            frame.canvas.text("How will you change the story?", title, _LIGHT, "centre")
            draw_buttons(frame.ui, columns(inset(row, 6, 10), 5, 18), frame.menu.ways, 28)
        elif scene.roll and scene.roll.outcome and not isinstance(frame.show.event, events.Rolled):
            strip = inset(frame.layout.rope, 0, 4).move(0, -4)
            frame.canvas.panel(strip, radius=14)
            frame.canvas.text(
                scene.roll.outcome, inset(strip, 16, 3), theme.VERSE.sized(27), "centre"
            )
        else:
            self._draw_rope(frame, scene, now, then)
        for head, box in zip(self._heads, frame.layout.sides, strict=True):
            head.draw(frame, scene, cut_top(box, _HEAD)[0], now, then)

    def _draw_rope(self, frame: Frame, scene: Scene, now: Forecast, then: Forecast) -> None:
        canvas, time = frame.canvas, frame.ui.time
        self._knot += (now.chance - self._knot) * (1 - math.exp(_PULL * (self._time - time)))
        self._time = time
        line, words = cut_bottom(frame.layout.rope, 58)
        times = f" Points ×{now.multiplier}!" if now.multiplier > 1 else ""
        style = theme.Style("heading", 30, theme.PAPER, theme.INK)
        canvas.text(aim(scene) + times, inset(words, 8, 2), style, "centre")
        rope = around(line.move(0, -8).center, line.w + 36, 22)
        canvas.fill(around(rope.center, 4, 50), theme.PAPER)
        canvas.sprite(_rope(canvas, rope), rope.center)

        def at(chance: float) -> FRect:
            return around((line.right - 30 - chance * (line.w - 60), rope.centery + 11), 66)

        if then.chance != now.chance:
            ghost = art.picture("committee/knot", canvas.size(at(0)))
            canvas.sprite(ghost, at(then.chance).center, alpha=0.35 + 0.3 * frame.ui.wave())
        canvas.picture("committee/knot", at(self._knot))


def _rope(canvas: Canvas, box: FRect) -> Surface:
    def twist() -> Surface:
        strands = "".join(
            f'<path d="M{x} 20q2 -16 16 -18q9 0 10 2q-4 14 -16 17q-8 1 -10 -1Z" '
            f'fill="{("#e9c88a", "#d5a864")[x // 14 % 2]}" stroke="{theme.INK}" stroke-width="2"/>'
            for x in range(-14, round(box.w), 14)
        )
        return art.from_markup(f'<g transform="scale({canvas.unit})">{strands}</g>', size)

    size = canvas.size(box)
    return art.cached(("rope", size), twist)


def _arranged(room: FRect, count: int) -> list[FRect]:
    if count <= 3:
        return [around(row.center, 260, int(min(170, row.h - 4))) for row in rows(room, 3, 6, 180)]
    down = math.ceil(count / 2)
    cells = grid(cut_top(room, min(room.h, 146 * down))[0], 2, down, 8)
    return [around(cell.center, int(cell.w), int(min(cell.h, 134))) for cell in cells]
