"""Along the top of the room: the agenda, and a nameplate for each member."""

from functools import partial

from pygame import FRect

from game.committee import events
from game.core.text import counted
from game.screens.cards.beads import bead
from game.screens.cards.covers import draw_cover
from game.screens.cards.frame import Frame
from game.screens.cards.lettering import fitting
from game.screens.cards.room import draw_room
from game.screens.cards.words import PHASES, sitting_rule
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.focus import Target
from game.ui.geometry import around, cut_left, cut_top, hop, inset, smooth
from game.ui.still import Still


class Members:
    def __init__(self) -> None:
        self._still = Still()

    def draw(self, frame: Frame, acting: int | None, minutes: int) -> None:
        """`minutes` is how long this sitting has run."""
        world, layout, seats = frame.world, frame.layout, range(len(frame.show.seats))
        plates = [layout.member(seat, len(seats)) for seat in seats]
        targets = [Target("agenda", layout.agenda)]
        targets += [Target(f"member:{seat}", plates[seat]) for seat in seats]
        lit = None
        for seat, target in enumerate(targets, -1):
            if frame.ui.focus.add(target):
                lit, target.hint = (
                    target.box,
                    _agenda_hint(frame) if seat < 0 else _hint(frame, seat),
                )
        points = [_points(frame, seat) for seat in seats]
        key = world.members[:], world.phase, world.sitting, points, acting, minutes, lit
        paint = partial(_paint, frame, plates, points, acting, minutes, lit)
        self._still.draw(frame.canvas, layout.upper, key, paint)
        if acting is not None:
            x, y = plates[acting].midbottom
            frame.canvas.picture("icons/up", around((x, y + 8 + 4 * frame.ui.wave()), 30))
        _draw_gavel(frame)


def _agenda_hint(frame: Frame) -> str:
    rule = sitting_rule(frame.show.mode, frame.world.sitting)
    return f"{rule} A sitting has an hour, but nobody enforces it."


def _hint(frame: Frame, seat: int) -> str:
    world, member = frame.world, frame.world.members[seat]
    role = "" if member.character is None else f" plays {world.character(seat).text}, and"
    holdings = f"{counted(member.points, 'point')} and {counted(member.pool, 'bead')} in hand"
    chair = " The gavel marks the chair." * (seat == world.chair)
    return f"{frame.show.names[seat]}{role} has {holdings}.{chair}"


def _points(frame: Frame, seat: int) -> int:
    """As they count up."""
    show, points = frame.show, frame.world.members[seat].points
    earlier = show.beat.before.members[seat].points if show.beat else points
    return round(earlier + (points - earlier) * smooth(show.progress * 2))


def _paint(
    frame: Frame,
    plates: list[FRect],
    points: list[int],
    acting: int | None,
    minutes: int,
    lit: FRect | None,
) -> None:
    draw_room(frame.canvas, frame.layout.table)
    if lit:
        frame.canvas.panel(inset(lit, -9), theme.WHITE, radius=30, drop=0)
    _draw_agenda(frame, minutes)
    for seat, plate in enumerate(plates):
        _draw_member(frame, seat, plate, points[seat], seat == acting)


def _draw_agenda(frame: Frame, minutes: int) -> None:
    canvas, show, world, box = frame.canvas, frame.show, frame.world, frame.layout.agenda
    playing = world.phase == "playing"
    canvas.panel(box, theme.PAPER, radius=12)
    picture, rest = cut_left(inset(box, 8, 6), 76, 8)
    draw_cover(canvas, show.story.id, around(picture.center, 76))
    top, under = cut_top(rest, rest.h / 2)
    canvas.text(f"Sitting {world.sitting} of {show.mode.sittings}", top, theme.BUTTON.sized(25))
    if playing:
        clock, under = cut_left(under, 30, 6)
        canvas.picture("icons/clock", around(clock.center, 30))
    words = f"{minutes} of 60 min" if playing else PHASES[world.phase]
    canvas.text(words, under, theme.LABEL.sized(24))


def _draw_member(frame: Frame, seat: int, box: FRect, points: int, acting: bool) -> None:
    canvas, show, who = frame.canvas, frame.show, frame.toy(seat)
    fill = theme.YELLOW if acting else art.blend(toy(who).colour, theme.PAPER, 0.72)
    canvas.panel(box, fill, radius=26)
    face = frame.layout.face(seat, len(show.seats))
    portrait(canvas, who, face)
    _, rest = cut_left(inset(box, 8, 4), face.w, 4)
    name, figures = cut_top(rest, rest.h * 0.48)
    label = show.names[seat]
    if show.viewer is not None and show.match.game.setup.people == (seat,):
        label = f"{label} (you)" if box.w > 300 else "You"
    canvas.text(label, name, fitting(canvas, label, name, theme.BUTTON.sized(27)))
    score, pool = cut_left(figures, min(130, figures.w * 0.56))
    icon, figure = cut_left(score, 32, 3)
    canvas.picture("icons/star", around(icon.center, 32))
    canvas.text(str(points), figure, theme.STRONG.sized(31))
    icon, figure = cut_left(pool, 30, 3)
    bead(canvas, who, icon.center, 30)
    canvas.text(str(frame.world.members[seat].pool), figure, theme.STRONG.sized(31))


def _draw_gavel(frame: Frame) -> None:
    def beside(seat: int) -> tuple[float, float]:
        return frame.layout.face(seat, len(show.seats)).move(14, -16).bottomleft

    show = frame.show
    spot, angle = beside(frame.world.chair), 0.0
    passing = isinstance(show.event, events.TurnBegan | events.PhaseBegan)
    if show.beat and passing and not frame.ui.calm:
        spot = hop(beside(show.beat.before.chair), spot, show.progress * 1.6, -50)
        angle = 360 * smooth(show.progress * 1.6) % 360
    frame.canvas.picture("committee/gavel", around(spot, 60), angle=angle)
