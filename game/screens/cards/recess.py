"""The sheets that open the meeting and each later sitting."""

from pygame import FRect

from game.core.text import counted, shortened
from game.screens.cards.covers import draw_covers
from game.screens.cards.frame import Frame
from game.screens.cards.show import Show
from game.screens.cards.words import sitting_rule
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows

_OWN_STORY = (
    "You all know how it goes. What would make it better? Its people, "
    "its secrets and its ending are now in the hands of the committee."
)
_STEPS = (
    ("committee/bead-marigold", "Put beads on the cards you like. Every bead is a die."),
    ("committee/knot", "In each scene, pull cards to your side, then roll."),
    ("icons/star", "The winner changes the story. The underdog scores more."),
)


def draw_call_to_order(frame: Frame) -> None:
    canvas, story = frame.canvas, frame.show.story
    steps, top = cut_bottom(frame.sheet(1500, 660), 150, 16)
    covers, words = cut_left(top, 520, 36)
    draw_covers(canvas, story, inset(covers, 10))
    lead, words = cut_top(words, 50)
    canvas.text("The committee meets to retell", lead, theme.ASIDE.sized(34))
    title, words = cut_top(words, 130)
    canvas.text(story.title, title, theme.HEADING.sized(54 if len(story.title) < 44 else 36))
    canvas.text(story.opening or _OWN_STORY, words, theme.VERSE.sized(34), valign="top")
    for (picture, step), cell in zip(_STEPS, columns(steps, 3, 16), strict=True):
        canvas.panel(cell, theme.CARDBOARD, line=2, drop=0)
        emblem, cell = cut_left(inset(cell, 14, 6), 84, 14)
        canvas.picture(picture, around(emblem.center, 84))
        canvas.text(step, cell, theme.STRONG)


def draw_recess(frame: Frame) -> None:
    canvas, show, sitting = frame.canvas, frame.show, frame.world.sitting
    words, scores = cut_left(frame.sheet(1400, 620), 620, 30)
    gavel, words = cut_top(words, 150, 6)
    canvas.picture("committee/gavel", around(gavel.center, 150))
    title, words = cut_top(words, 84)
    canvas.text(
        f"Sitting {sitting} of {show.mode.sittings}", title, theme.HEADING.sized(60), "centre"
    )
    rule, note = cut_top(words, words.h * 0.55)
    canvas.text(sitting_rule(show.mode, sitting), rule, theme.SCRIPT, "centre")
    if show.viewer is not None:
        saved = "A good place to stop, if you need to. The match is saved, and Continue resumes it."
        canvas.text(saved, note, theme.ASIDE, "centre")
    draw_standings(canvas, show, scores)


def draw_standings(canvas: Canvas, show: Show, box: FRect, share: float = 1) -> None:
    """`share` is how far the scores have counted up."""
    world = show.world
    order = sorted(range(len(show.seats)), key=lambda seat: -world.members[seat].points)
    box = around(box.center, box.w, min(box.h, 162 * len(order)))
    for seat, row in zip(order, rows(box, len(order), 12), strict=True):
        who, leads = show.seats[seat].character, seat in world.winners() and share == 1
        canvas.panel(row, theme.YELLOW if leads else art.blend(toy(who).colour, theme.PAPER, 0.72))
        face, rest = cut_left(inset(row, 8, 4), row.h - 8, 12)
        portrait(canvas, who, face)
        figure, rest = cut_right(rest, 130, 4)
        icon, rest = cut_right(rest, 52, 4)
        canvas.picture("icons/trophy" if leads else "icons/star", around(icon.center, 52))
        points = round(world.members[seat].points * share)
        canvas.text(str(points), figure, theme.HEADING.sized(46), "centre")
        name, role = cut_top(rest, rest.h * 0.52)
        canvas.text(show.names[seat], name, theme.BUTTON.sized(32), valign="bottom")
        won = sum(s.roll is not None and s.seats[s.roll.winner] == seat for s in world.past)
        record = f": won {counted(won, 'scene')}" * bool(won)
        part = shortened(world.character(seat).title, 24) + record
        canvas.text(part, role, valign="top")
