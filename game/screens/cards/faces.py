"""Index cards. A card is painted once for each size and kept."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface, Vector2

from game.committee.world import Card, World, capital
from game.core.seats import Seat
from game.core.text import shortened
from game.screens.cards.beads import scatter
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.canvas import Canvas, Written
from game.ui.geometry import Point, around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text import lay_out, render_line

TINTS = {
    "character": "#cfe6fb",
    "emotion": "#fbd3e2",
    "relationship": "#fbcdbf",
    "backstory": "#ecd9b0",
    "event": "#ffeaa0",
    "item": "#c2ece4",
    "climax": "#ffb45e",
}
_ROOMY = (196, 132)
_BRIEF = 22
_TALL = 180

_SHADE = (158, 178, 166)
_RULE = "#b5d3ee"
_written: WeakKeyDictionary[Surface, list[Written]] = WeakKeyDictionary()


class Face(NamedTuple):
    """`beads` and `owner` are toys' ids. `dice` are permanent; `worth` counts the beads too."""

    kind: str
    text: str
    beads: tuple[str, ...] = ()
    dice: int = 0
    worth: int = 0
    owner: str = ""
    whose: str = ""


class _Parts(NamedTuple):
    """Of an upright card, from its own corner. `row` is for the beads."""

    scale: float
    paper: FRect
    head: FRect
    emblem: FRect
    title: FRect
    badge: FRect
    body: FRect
    row: FRect
    stamp: FRect


def face_of(card: Card, world: World, seats: Sequence[Seat]) -> Face:
    beads = tuple(
        seat.character for seat, count in zip(seats, card.beads, strict=True) for _ in range(count)
    )
    owner = "" if card.owner is None else seats[card.owner].character
    return Face(
        card.kind, card.title, beads, card.dice, card.strength, owner, whose(world, card.of)
    )


def whose(world: World, of: tuple[int, ...]) -> str:
    """The characters that a card concerns, briefly."""
    names = [world.cards[each].text.removeprefix("the ") for each in of if each in world.cards]
    return " & ".join(map(capital, names))


def is_roomy(size: Point) -> bool:
    """Whether a card has room to name its kind, and to hold its beads in a row of their own."""
    return size[0] >= _ROOMY[0] and size[1] >= _ROOMY[1]


def tilt_of(card: Card, size: Point) -> float:
    """Turning a small card would blur its writing."""
    return (card.id * 5 % 7 - 3) * 0.6 * is_roomy(size)


def tilted(surface: Surface, angle: float) -> Surface:
    """A clear margin keeps the turned edges smooth."""
    if not angle:
        return surface
    padded = art.blank((surface.width + 4, surface.height + 4))
    padded.blit(surface, (2, 2))
    return pygame.transform.rotozoom(padded, angle, 1)


def sprite(canvas: Canvas, face: Face, size: Point, tilt: float = 0, dim: bool = False) -> Surface:
    def make() -> Surface:
        if dim:
            return _shaded(sprite(canvas, face, size, tilt))
        # Beads come and go all the time, so the card under them is kept apart.
        bare = face._replace(beads=(), dice=0, worth=0)
        if face == bare:
            return _paint(canvas, face, size, tilt)
        return _loaded(canvas, sprite(canvas, bare, size, tilt), face, size, tilt)

    words = canvas.censor(f"{face.text} {face.whose}")
    colours = tuple(toy(who).colour for who in dict.fromkeys((face.owner, *face.beads)) if who)
    return art.cached((face, words, colours, size, tilt, dim, canvas.unit, canvas.text_scale), make)


def draw_face(canvas: Canvas, face: Face, box: FRect, tilt: float = 0, dim: bool = False) -> None:
    painted = sprite(canvas, face, box.size, tilt, dim)
    canvas.sprite(painted, box.center)
    canvas.adopt(_written[painted], canvas.rect(box))


def _parts(face: Face, size: Point) -> _Parts:
    scale = max(1.0, min(size[0], size[1] * 1.6) / 215)
    paper = inset(FRect(0, 0, size[0], size[1] - 4), 2.5 + 5 * bool(face.owner), 2.5)
    paper.h -= 4 * bool(face.owner)
    head, body = cut_top(paper, 28 * scale)
    emblem, title = cut_left(head, head.h + 4, 1)
    badge, title = cut_right(title, head.h * 1.25)
    row = title
    if is_roomy(size):
        row, body = cut_bottom(body, 32 * scale)
        row = inset(row, 5, 0)
    stamp, beside = cut_right(row, row.h, 2)
    return _Parts(
        scale, paper, head, emblem, title, badge, body, beside if face.owner else row, stamp
    )


def _paint(canvas: Canvas, face: Face, size: Point, tilt: float) -> Surface:
    sheet, roomy, parts = canvas.scratch(*size), is_roomy(size), _parts(face, size)
    scale, head, body = parts.scale, parts.head, parts.body
    colour = toy(face.owner).colour if face.owner else theme.WHITE
    sheet.panel(FRect(0, 0, size[0], size[1] - 4), colour, radius=7, line=2.5, drop=4)
    sheet.fill(inset(parts.paper, 0.5), theme.WHITE)
    sheet.fill(inset(head, 0.5), TINTS[face.kind])
    sheet.fill(FRect(head.x, head.bottom - 1, head.w, 2.5), theme.RED)
    sheet.picture(f"committee/{face.kind}", around(parts.emblem.center, head.h))
    if roomy:
        sheet.text(face.kind.title(), parts.title, theme.LABEL.sized(20 * scale))
    if face.whose and roomy and (size[1] >= _TALL or len(face.text) <= _BRIEF):
        note, body = cut_bottom(inset(body, 5, 0), 22 * scale)
        _note(sheet, face.whose, note, 19 * scale)
    if face.owner:
        portrait(sheet, face.owner, parts.stamp)
    _write(sheet, face.text, inset(body, 7 if roomy else 5, 1), 31 * scale if roomy else 28)
    painted = tilted(sheet.surface, tilt)
    _written[painted] = sheet.written
    return painted


def _loaded(canvas: Canvas, bare: Surface, face: Face, size: Point, tilt: float) -> Surface:
    """A copy of a painted card, with its beads and its worth."""

    def turned(spot: Point) -> Point:
        x, y = (Vector2(spot) - Vector2(size) / 2).rotate(-tilt) + sheet.box.center
        return x, y

    sheet, parts = canvas.onto(bare.copy()), _parts(face, size)
    if face.worth:
        badge = canvas.scratch(*parts.badge.size)
        badge.panel(inset(badge.box, 1), theme.INK, theme.INK, 7, 1, 0)
        style = theme.BUTTON.sized(21 * parts.scale).coloured(theme.WHITE)
        badge.text(str(face.worth), inset(badge.box, 2, 0), style, "centre")
        sheet.sprite(tilted(badge.surface, tilt), turned(parts.badge.center))
        sheet.adopt(badge.written, canvas.rect(parts.badge))
    scatter(sheet, face.dice, face.beads, parts.row, turned)
    _written[sheet.surface] = _written[bare] + sheet.written
    return sheet.surface


def _shaded(bright: Surface) -> Surface:
    dull = bright.copy()
    dull.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    _written[dull] = _written[bright]
    return dull


def _write(sheet: Canvas, text: str, box: FRect, size: float) -> None:
    """On ruled lines, in the largest hand that fits. A word too long for a line is broken."""
    text, area = sheet.censor(text), sheet.rect(box)
    for share in (1.15, 0.85, 0.62):
        block = lay_out(text, "hand", size * share * sheet.unit, sheet.text_scale, area.size)
        if block.fits:
            break
    else:
        block = sheet.flow(text, box.w, theme.HAND.sized(size * 0.62 / sheet.text_scale))
    top = area.y + (area.h - block.height) // 2
    for y in range((top - area.y) % block.leading + area.y - 2, area.bottom, block.leading):
        if y > area.y + 4:
            sheet.surface.fill(_RULE, (area.x, y, area.w, max(1, sheet.px(1.2))))
    style = theme.HAND.coloured(theme.INK)
    sheet.block(block, box, style, "centre", "middle")
    # The typeface's one weight is too thin for small cards, so the pen goes over it again.
    for index, line in enumerate(block.lines):
        letters = render_line(line.text, style, block.pixels)
        x = area.x + round((area.w - letters.width) / 2) + (block.pixels > 24)
        y = top + index * block.leading + (block.leading - letters.height) // 2
        sheet.surface.blit(letters, (x, y))


def _note(sheet: Canvas, text: str, box: FRect, size: float) -> None:
    style, most = theme.LABEL.sized(size).coloured(theme.SLATE), len(text)
    while (
        not lay_out(shortened(text, most), style.face, size * sheet.unit, 1, sheet.size(box)).fits
        and most > 4
    ):
        most -= 2
    sheet.text(shortened(text, most), box, style, "centre")
