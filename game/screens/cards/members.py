"""Along the top of the room: the agenda, and a nameplate for each member."""

from pygame import FRect, Surface

from game.committee import events
from game.committee.story import Story
from game.core.text import counted
from game.screens.cards.faces import bead, tilted
from game.screens.cards.frame import Frame
from game.screens.cards.words import PHASES, sitting_rule
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, cut_left, cut_top, hop, inset, smooth
from game.ui.widgets import offer


def draw_cover(canvas: Canvas, picture: str, box: FRect, angle: float = 0) -> None:
    """A tale's or twist's picture, in a paper mount."""

    def mount() -> Surface:
        sheet, edge = canvas.scratch(box.w, box.h + 6), max(5.0, box.w * 0.045)
        square = FRect(0, 0, box.w, box.h)
        sheet.panel(square, theme.WHITE, radius=10, line=3, drop=5)
        sheet.fill(inset(square, edge - 2), theme.INK)
        sheet.picture(f"tales/{picture}", inset(square, edge))
        return tilted(sheet.surface, angle)

    key = "cover", picture, canvas.size(box), angle
    canvas.sprite(art.cached(key, mount), box.move(0, 3).center)


def draw_covers(canvas: Canvas, story: Story, box: FRect) -> None:
    """The tale, with its twist leaning on it."""
    side = min(box.h, box.w * 0.66) if story.twist else min(box.size)
    if story.twist:
        small = round(side * 0.62)
        draw_cover(canvas, story.id, around((box.x + side / 2, box.centery), side), 3)
        spot = box.right - small / 2, box.centery + side * 0.2
        draw_cover(canvas, story.twist, around(spot, small), -7)
    else:
        draw_cover(canvas, story.id, around(box.center, side), 2)


def draw_agenda(frame: Frame, seconds: float) -> None:
    """`seconds` is how long this sitting has run."""
    canvas, show, world, box = frame.canvas, frame.show, frame.world, frame.layout.agenda
    playing = world.phase == "playing"
    hint = (
        f"{sitting_rule(show.mode, world.sitting)} A sitting has an hour, but nobody enforces it."
    )
    offer(frame.ui, Target("agenda", box, hint=hint))
    canvas.panel(box, theme.PAPER, radius=12)
    picture, rest = cut_left(inset(box, 8, 6), 76, 8)
    draw_cover(canvas, show.story.id, around(picture.center, 76))
    top, under = cut_top(rest, rest.h / 2)
    canvas.text(f"Sitting {world.sitting} of {show.mode.sittings}", top, theme.BUTTON.sized(25))
    if playing:
        clock, under = cut_left(under, 30, 6)
        canvas.picture("icons/clock", around(clock.center, 30))
    hour = f"{min(999, int(seconds // 60))} of 60 min"
    canvas.text(hour if playing else PHASES[world.phase], under, theme.LABEL.sized(24))


def draw_members(frame: Frame, acting: int | None) -> None:
    count = len(frame.show.seats)
    for seat in range(count):
        _draw_member(frame, seat, frame.layout.member(seat, count), seat == acting)
    _draw_gavel(frame)


def _draw_member(frame: Frame, seat: int, box: FRect, acting: bool) -> None:
    canvas, show, world = frame.canvas, frame.show, frame.world
    member, who = world.members[seat], frame.toy(seat)
    role = "" if member.character is None else f" plays {world.character(seat).text}, and"
    hint = (
        f"{show.names[seat]}{role} has {counted(member.points, 'point')} and "
        f"{counted(member.pool, 'bead')} in hand."
    ) + " The gavel marks the chair." * (seat == world.chair)
    offer(frame.ui, Target(f"member:{seat}", box, hint=hint))
    fill = theme.YELLOW if acting else art.blend(toy(who).colour, theme.PAPER, 0.72)
    canvas.panel(box, fill, radius=26)
    face = frame.layout.face(seat, len(show.seats))
    portrait(canvas, who, face)
    _, rest = cut_left(inset(box, 8, 4), face.w, 4)
    name, figures = cut_top(rest, rest.h * 0.48)
    you = show.viewer is not None and show.match.game.setup.people == (seat,)
    label = f"{show.names[seat]} (you)" if you and box.w > 300 else show.names[seat]
    canvas.text(label, name, theme.BUTTON.sized(27))
    if acting:
        canvas.picture("icons/up", around((box.centerx, box.bottom + 8 + 4 * frame.ui.wave()), 30))
    points = member.points
    if show.beat:
        earlier = show.beat.before.members[seat].points
        points = round(earlier + (points - earlier) * smooth(show.progress * 2))
    score, pool = cut_left(figures, min(130, figures.w * 0.56))
    icon, figure = cut_left(score, 32, 3)
    canvas.picture("icons/star", around(icon.center, 32))
    canvas.text(str(points), figure, theme.STRONG.sized(31))
    icon, figure = cut_left(pool, 30, 3)
    bead(canvas, who, icon.center, 30)
    canvas.text(str(member.pool), figure, theme.STRONG.sized(31))


def _draw_gavel(frame: Frame) -> None:
    show, count = frame.show, len(frame.show.seats)
    spot, angle = frame.layout.face(frame.world.chair, count).move(6, -16).bottomleft, 0.0
    if show.beat and isinstance(show.event, events.TurnBegan | events.PhaseBegan):
        start = frame.layout.face(show.beat.before.chair, count).move(6, -16).bottomleft
        spot, angle = hop(start, spot, show.progress * 1.6, -50), 360 * smooth(show.progress * 1.6)
    frame.canvas.picture("committee/gavel", around((spot[0] + 8, spot[1]), 60), angle=angle % 360)
