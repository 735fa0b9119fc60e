"""The roll: two hands of dice, high to low, with the tied pairs dropping out."""

import math

from pygame import FRect

from game.committee.world import Roll
from game.core.text import counted
from game.screens.cards.captions import RESULT_SECONDS, THROW_SECONDS, tie_seconds
from game.screens.cards.frame import Frame
from game.screens.match.dice import die, tumble
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.geometry import around, clamp, cut_bottom, cut_left, cut_top, inset, overshoot, rows

_LEATHER = "#4a2530"
_LARGEST, _READABLE = 104, 48
_TITLE = theme.Style("heading", 40, theme.YELLOW, theme.INK)


def settled(roll: Roll, elapsed: float) -> bool:
    return elapsed >= THROW_SECONDS + tie_seconds(roll)


def draw_tray(frame: Frame, roll: Roll, elapsed: float) -> None:
    canvas, scene = frame.canvas, frame.world.staged
    title, rest = cut_top(frame.sheet(2000, 2000, _LEATHER), 62, 4)
    story, hands = cut_bottom(rest, rest.h * 0.38, 8)
    dropped = roll.tied * clamp((elapsed - THROW_SECONDS) / (tie_seconds(roll) or 1))
    over = settled(roll, elapsed)
    for side, row in enumerate(rows(hands, 2, 6)):
        face, row = cut_left(row, 84, 12)
        portrait(canvas, frame.toy(scene.seats[side]), around(face.center, 84))
        _draw_hand(frame, roll, side, row, elapsed, dropped)
    if over:
        name = frame.show.names[scene.seats[roll.winner]]
        words = f"{name} wins: {counted(roll.successes, 'success', 'successes')}!"
    else:
        words = "The highest die wins" if elapsed < THROW_SECONDS else "Tied pairs drop out"
    canvas.text(words, title, _TITLE, "centre")
    if roll.outcome and elapsed >= THROW_SECONDS + tie_seconds(roll) + RESULT_SECONDS / 2:
        canvas.panel(story, radius=14)
        canvas.text(roll.outcome, inset(story, 22, 8), theme.VERSE.sized(34), "centre")


def _packing(dice: int, row: FRect) -> tuple[int, float]:
    """How many to a line, and how far apart. One line is best, while its dice can be read."""
    if row.w / dice >= _READABLE:
        return dice, min(_LARGEST, row.w / dice, row.h - 12)
    step, across = max(
        (min(_LARGEST, row.w / across, (row.h - 12) / math.ceil(dice / across)), across)
        for across in range(1, dice + 1)
    )
    return across, step


def _draw_hand(
    frame: Frame, roll: Roll, side: int, row: FRect, elapsed: float, dropped: float
) -> None:
    """Both hands are laid out alike, so that each die faces the one that it is matched with."""
    canvas, hand, most = frame.canvas, roll.hands[side], max(map(len, roll.hands))
    across, step = _packing(most, row)
    size, top = step * 0.88, row.centery - (math.ceil(most / across) - 1) * step / 2
    colour = art.blend(toy(frame.toy(frame.world.staged.seats[side])).colour, theme.WHITE, 0.5)
    thrower = row.midright if side else row.midleft
    left = row.x + step / 2 + max(0.0, (row.w - across * step) / 2 - 48)
    lit = elapsed - THROW_SECONDS - tie_seconds(roll)
    for index, value in enumerate(hand):
        box = around((left + index % across * step, top + index // across * step), size)
        fall = clamp((dropped - index) * 1.5) if index < roll.tied else 0
        if elapsed < THROW_SECONDS and not frame.ui.calm:
            progress = elapsed / THROW_SECONDS * 1.5 - 0.35 * (index * 7 % most) / most
            tumble(canvas, value, thrower, box, progress, colour)
        elif fall:
            gone = around(box.move(0, 16 * fall * fall).center, size * (0.7 if fall > 0.5 else 1))
            die(canvas, value, gone, theme.GREY)
            canvas.picture("icons/cross", around(gone.topright, size * 0.42), zoom=overshoot(fall))
        elif lit >= 0 and side == roll.winner and index < roll.tied + roll.successes:
            canvas.panel(inset(box, -size * 0.06), theme.YELLOW, theme.YELLOW, size * 0.26, 1, 0)
            die(canvas, value, box, colour)
            canvas.picture("icons/star", around(box.topright, size * 0.46), zoom=overshoot(lit * 4))
        else:
            die(canvas, value, box, colour)
