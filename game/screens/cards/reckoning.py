"""After a scene: who scored what and why, and where the beads went."""

from game.committee.world import Roll, Scene
from game.core.text import counted, listed
from game.screens.cards.frame import Frame
from game.screens.cards.words import standing
from game.screens.toys import portrait
from game.ui import theme
from game.ui.geometry import around, cut_left, cut_right, cut_top, rows


def _bead_notes(frame: Frame, scene: Scene, roll: Roll, removed: int) -> list[str]:
    names, paid = frame.show.names, dict.fromkeys(seat for seat, _ in sorted(roll.paid))
    gains = listed([f"{names[seat]} +{roll.points[seat]}" for seat in paid])
    tension = removed - sum(card in frame.world.cards for _, card in roll.paid)
    winner = names[scene.seats[roll.winner]]
    return [f"Onlookers cash in a bead from each card that was used: {gains}."] * bool(paid) + [
        f"Tension falls: {winner} takes {counted(tension, 'bead')} off the winning cards."
    ] * bool(tension)


def draw_reckoning(frame: Frame, scene: Scene, removed: int) -> None:
    """`removed` counts the beads that left the cards."""
    canvas, roll = frame.canvas, scene.roll
    assert roll is not None
    notes, dice = _bead_notes(frame, scene, roll, removed), [len(hand) for hand in roll.hands]
    title, rest = cut_top(frame.sheet(1000, 300 + 100 * len(notes)), 60, 6)
    canvas.text("The reckoning", title, theme.HEADING, "centre")
    lines = rows(rest, 2 + len(notes), 8)
    for side, (seat, row) in enumerate(zip(scene.seats, lines, strict=False)):
        face, row = cut_left(row, 76, 16)
        portrait(canvas, frame.toy(seat), around(face.center, 76))
        gain, row = cut_right(row, 150, 8)
        canvas.text(standing(dice[side], dice[1 - side], roll.multiplier), row, theme.STRONG)
        canvas.text(f"+{roll.points[seat]}", gain, theme.HEADING.sized(46), "right")
    for note, row in zip(notes, lines[2:], strict=True):
        emblem, row = cut_left(row, 76, 16)
        canvas.picture("committee/bead-marigold", around(emblem.center, 52))
        canvas.text(note, row)
