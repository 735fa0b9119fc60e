"""Pictures of the keys and buttons that give each command, on the device in use."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.ui import art, theme
from game.ui.bindings import DEFAULTS, Bindings
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, cut_left
from game.ui.intents import DIRECTIONS, KEYBOARD, is_pad
from game.ui.pads import Make
from game.ui.text import advance, render_line

_SPELT = {name.upper(): command for command, name in DEFAULTS["keys"].items()}
_SPELT |= {"Esc": "back", "Enter": "confirm"}
_LABEL = re.compile(rf"(.+) \(({'|'.join(_SPELT)})\)")
_FACES = {"a": theme.GREEN, "b": theme.RED, "x": theme.SKY, "y": theme.YELLOW}
_SHAPES = {"a": "cross", "b": "circle", "x": "square", "y": "triangle"}
_SHOULDERS = {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3"}
_CAP = theme.Style("bold", 0.56)


class Glyph(NamedTuple):
    """A drawing (from the glyphs folder, unless it names another), or a cap with a word."""

    picture: str = ""
    word: str = ""
    colour: str = theme.WHITE
    round: bool = False


def key_glyph(name: str) -> Glyph:
    return Glyph(word=name.title())


def button_glyph(name: str, make: Make) -> Glyph:
    if name in _FACES and make == "shapes":
        return Glyph(_SHAPES[name])
    if name in _FACES:
        return Glyph(word=name.upper(), colour=_FACES[name], round=True)
    if name in _SHOULDERS:
        word = _SHOULDERS[name] if make == "shapes" else name.upper()
        return Glyph(word=word, colour=theme.DUSK)
    return Glyph(name)


_FIXED_KEYS = {
    "back": key_glyph("esc"),
    "menu": key_glyph("esc"),
    "next": key_glyph("tab"),
    "move": Glyph("keys"),
    "scroll": Glyph("mouse-wheel"),
    **{direction: Glyph(f"key-{direction}") for direction in DIRECTIONS},
}
_FIXED_BUTTONS = {
    "next": Glyph("stick"),
    "move": Glyph("cross-pad"),
    "scroll": Glyph("stick"),
    **{direction: Glyph(f"pad-{direction}") for direction in DIRECTIONS},
}


class Legend(NamedTuple):
    """How one device gives each command. The mouse is shown the keyboard's."""

    device: str = KEYBOARD
    bindings: Bindings = Bindings()
    make: Make = "letters"

    def glyph(self, command: str) -> Glyph | None:
        if is_pad(self.device):
            name = self.bindings.chosen["buttons"].get(command)
            return button_glyph(name, self.make) if name else _FIXED_BUTTONS.get(command)
        name = self.bindings.chosen["keys"].get(command)
        if command == "confirm" and name == DEFAULTS["keys"][command]:
            return key_glyph("enter")
        return key_glyph(name) if name else _FIXED_KEYS.get(command)


def split_label(label: str) -> tuple[str, str]:
    """The words of a label, and the command whose default key it ends in."""
    found = _LABEL.fullmatch(label)
    return (found[1], _SPELT[found[2]]) if found else (label, "")


def glyph_width(glyph: Glyph, height: float) -> float:
    if glyph.picture or glyph.round:
        return height
    return height * max(1, advance(glyph.word, _CAP.face, 100) / 100 * _CAP.size + 0.42)


def _cap(glyph: Glyph, size: art.Size) -> Surface:
    height = size[1]
    if glyph.round:
        cap = art.ring(height, theme.INK, height / 13, glyph.colour).copy()
    else:
        cap = art.plate(size, glyph.colour, theme.INK, height / 14, height // 4, 0).copy()
    ink = theme.WHITE if glyph.colour == theme.DUSK else theme.INK
    style = _CAP._replace(colour=ink, face="heading" if glyph.round else _CAP.face)
    letters = render_line(glyph.word, style, round(height * _CAP.size))
    cap.blit(letters, letters.get_rect(center=(cap.width / 2, height / 2)))
    return cap


def draw_glyph(canvas: Canvas, glyph: Glyph, centre: Point, height: float = 42) -> None:
    box = around(centre, glyph_width(glyph, height), height)
    if glyph.picture:
        canvas.picture(glyph.picture if "/" in glyph.picture else f"glyphs/{glyph.picture}", box)
    else:
        size = canvas.size(box)
        canvas.sprite(art.cached((glyph, size), lambda: _cap(glyph, size)), centre)


def draw_glyphs(
    canvas: Canvas, box: FRect, items: Sequence[tuple[Glyph | None, str]], style: theme.Style
) -> None:
    """A centred row of glyphs, each followed by its words."""
    height, gap = min(46.0, box.h), 30.0
    icons = [glyph_width(glyph, height) + 8 if glyph else 0.0 for glyph, _ in items]
    words = [canvas.flow(text, 9999, style).width / canvas.unit + 4 for _, text in items]
    fixed = sum(icons) + gap * (len(items) - 1)
    share = min(1.0, (box.w - fixed) / max(1.0, sum(words)))
    row = around(box.center, fixed + share * sum(words), box.h)
    for (glyph, text), icon, width in zip(items, icons, words, strict=True):
        spot, row = cut_left(row, icon)
        if glyph:
            draw_glyph(canvas, glyph, (spot.centerx - 4, spot.centery), height)
        place, row = cut_left(row, width * share, gap)
        canvas.text(text, place, style)
