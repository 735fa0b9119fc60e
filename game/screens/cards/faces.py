"""Index cards and glass beads. A card is painted once for each size and kept."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface

from game.committee.world import Card, World, capital
from game.content.characters import characters
from game.core.seats import Seat
from game.core.text import shortened
from game.screens.match.dice import die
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
_LOOSEST = 0.72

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


def bead(canvas: Canvas, character: str, centre: Point, size: float) -> None:
    """Its shape is the toy's own, and its glass is whatever colour the toy is wearing."""
    who, pixels = toy(character), canvas.size(around(centre, size))
    dye = {characters()[who.id].colour: who.colour}
    glass = partial(art.recoloured, f"committee/bead-{who.id}", pixels, dye)
    canvas.sprite(art.cached(("bead", who, pixels), glass), centre)


def sprite(canvas: Canvas, face: Face, size: Point, tilt: float = 0, dim: bool = False) -> Surface:
    def shade() -> Surface:
        bright = sprite(canvas, face, size, tilt)
        dull = bright.copy()
        dull.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
        _written[dull] = _written[bright]
        return dull

    words = canvas.censor(f"{face.text} {face.whose}")
    colours = tuple(toy(who).colour for who in dict.fromkeys((face.owner, *face.beads)))
    key = face, words, colours, size, tilt, dim, canvas.unit, canvas.text_scale
    return art.cached(key, shade if dim else lambda: _paint(canvas, face, size, tilt))


def draw_face(canvas: Canvas, face: Face, box: FRect, tilt: float = 0, dim: bool = False) -> None:
    painted = sprite(canvas, face, box.size, tilt, dim)
    canvas.sprite(painted, box.center)
    canvas.adopt(_written[painted], canvas.rect(box))


def _paint(canvas: Canvas, face: Face, size: Point, tilt: float) -> Surface:
    sheet = canvas.scratch(*size)
    card, roomy = FRect(0, 0, size[0], size[1] - 4), is_roomy(size)
    scale = max(1.0, min(size[0], size[1] * 1.6) / 215)
    sheet.panel(
        card, toy(face.owner).colour if face.owner else theme.WHITE, radius=7, line=2.5, drop=4
    )
    paper = inset(card, 2.5 + 5 * bool(face.owner), 2.5)
    paper.h -= 4 * bool(face.owner)
    sheet.fill(inset(paper, 0.5), theme.WHITE)
    head, body = cut_top(paper, 28 * scale)
    sheet.fill(inset(head, 0.5), TINTS[face.kind])
    sheet.fill(FRect(head.x, head.bottom - 1, head.w, 2.5), theme.RED)
    emblem, head = cut_left(head, head.h + 4, 1)
    sheet.picture(f"committee/{face.kind}", around(emblem.center, head.h))
    if face.worth:
        badge, head = cut_right(head, head.h * 1.25)
        sheet.panel(inset(badge, 1), theme.INK, theme.INK, 7, 1, 0)
        style = theme.BUTTON.sized(21 * scale).coloured(theme.WHITE)
        sheet.text(str(face.worth), inset(badge, 2, 0), style, "centre")
    foot = head
    if roomy:
        foot, body = cut_bottom(body, 32 * scale)
        foot = inset(foot, 5, 0)
        sheet.text(face.kind.title(), head, theme.LABEL.sized(20 * scale))
    if face.whose and roomy and (size[1] >= _TALL or len(face.text) <= _BRIEF):
        note, body = cut_bottom(inset(body, 5, 0), 22 * scale)
        _note(sheet, face.whose, note, 19 * scale)
    if face.owner:
        stamp, foot = cut_right(foot, foot.h, 2)
        portrait(sheet, face.owner, stamp)
    _write(sheet, face.text, inset(body, 7 if roomy else 5, 1), 31 * scale if roomy else 28)
    _scatter(sheet, face, foot)
    painted = tilted(sheet.surface, tilt)
    _written[painted] = sheet.written
    return painted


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


def _scatter(sheet: Canvas, face: Face, box: FRect) -> None:
    """Permanent dice, then beads. Too many to lay out are piled, each pile with its count."""
    side, pieces = box.h - 1, [("", 1)] * face.dice + [(who, 1) for who in face.beads]
    if len(pieces) * side * _LOOSEST > box.w:
        pieces = list(Counter(who for who, _ in pieces).items())
    step = min(side, (box.w - side) / max(1, len(pieces) - 1))
    for index, (who, count) in enumerate(pieces):
        spot = box.x + side / 2 + index * step, box.centery
        numbered = count > 1 and step > side * _LOOSEST
        if who:
            bead(sheet, who, spot, side)
        else:
            die(sheet, 0 if numbered else 5 - index % 3, around(spot, side - 3))
        if numbered:
            pixels = sheet.px(side * (0.78 if count < 10 else 0.62))
            sheet.sprite(render_line(str(count), theme.LABEL, pixels), (spot[0], spot[1] - 1))
