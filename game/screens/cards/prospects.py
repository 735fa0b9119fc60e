"""The head of a side: who it is, its dice, odds and points, and what a card would change."""

from pygame import FRect

from game.committee.measures import Forecast
from game.committee.world import FOR, Scene
from game.core.text import shortened
from game.screens.cards.frame import Frame
from game.screens.cards.lettering import fitting
from game.screens.cards.words import percent, standing
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.still import Still

_MEANINGS = {
    "Dice": "One die for each bead and each permanent die on this side's cards.",
    "To win": "The chance of winning the roll. The winner gets to change the story.",
    "Points": "Win or lose, the side with fewer dice scores that many; the other, half as many.",
}


class Prospects:
    def __init__(self, side: int) -> None:
        self._side, self._still = side, Still()

    def draw(self, frame: Frame, scene: Scene, head: FRect, now: Forecast, then: Forecast) -> None:
        canvas, side = frame.canvas, self._side
        seat, role, inside = scene.seats[side], _role(frame, scene, side), inset(head, 10, 6)
        ground = art.blend(toy(frame.toy(seat)).colour, theme.PAPER, 0.72)
        who, rest = cut_top(inside, 68, 4)
        verdict, row = cut_bottom(rest, 56, 3)
        cells = dict(zip(_MEANINGS, columns(row, 3, 6), strict=True))
        lit = [
            label
            for label, cell in cells.items()
            if frame.ui.focus.add(Target(f"{label}:{side}", cell, hint=_MEANINGS[label]))
        ]
        words = standing(then.dice[side], then.dice[1 - side], then.multiplier)
        words = words if then is now else f"With this card: {words.partition(': ')[2]}"

        def paint() -> None:
            canvas.fill(head, ground)
            _draw_member(frame, seat, role, who)
            figures = zip(_figures(now, side, seat), _figures(then, side, seat), strict=True)
            for (label, cell), pair in zip(cells.items(), figures, strict=True):
                canvas.panel(
                    cell, theme.YELLOW if label in lit else theme.WHITE, radius=10, line=2, drop=0
                )
                _draw_figure(canvas, label, *pair, cell)
            canvas.text(words, verdict, theme.LABEL.sized(22), "centre")

        canvas.panel(head, ground, drop=4)
        self._still.draw(canvas, inset(inside, -1), (seat, role, now, then, words, lit), paint)


def _draw_member(frame: Frame, seat: int, role: str, box: FRect) -> None:
    canvas, name = frame.canvas, frame.show.names[seat]
    face, words = cut_left(box, 68, 8)
    portrait(canvas, frame.toy(seat), face)
    top, under = cut_top(words, 36)
    canvas.text(name, top, fitting(canvas, name, top, theme.BUTTON))
    canvas.text(shortened(role, 32), under, theme.LABEL.sized(24))


def _figures(forecast: Forecast, side: int, seat: int) -> list[tuple[float, str]]:
    chance = forecast.chance if side == FOR else 1 - forecast.chance
    dice, points = forecast.dice[side], forecast.points[seat]
    return [(dice, str(dice)), (chance, percent(chance)), (points, str(points))]


def _draw_figure(
    canvas: Canvas, label: str, now: tuple[float, str], then: tuple[float, str], box: FRect
) -> None:
    """Under the figure is what it would become with the focused card."""
    top, rest = cut_top(inset(box, 4, 2), 26)
    canvas.text(label, top, theme.LABEL.sized(22).coloured(theme.SLATE), "centre")
    if then[1] == now[1]:
        canvas.text(now[1], rest, theme.HEADING.sized(39), "centre")
        return
    figure, change = cut_top(rest, rest.h - 40)
    canvas.text(now[1], figure, theme.HEADING.sized(34), "centre")
    rising = then[0] > now[0]
    canvas.panel(change, "#226b36" if rising else theme.DARK_RED, radius=8, line=1, drop=0)
    arrow, change = cut_left(inset(change, 3, 1), 24)
    canvas.picture("icons/up" if rising else "icons/down", around(arrow.center, 24))
    canvas.text(then[1], change, theme.BUTTON.coloured(theme.WHITE), "centre")


def _role(frame: Frame, scene: Scene, side: int) -> str:
    """Somebody who opposes with another card is not playing their own character."""
    card = frame.world.cards.get(scene.sides[side][0])
    return f"playing {card.text}" if card else f"as {scene.names[side]}"
