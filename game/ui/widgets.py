"""Buttons, choosers and scrolling text."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Focus, Target
from game.ui.geometry import around, cut_left, cut_right, inset
from game.ui.glyphs import Legend, draw_glyph, draw_glyphs, glyph_width, split_label
from game.ui.intents import Intent
from game.ui.theme import Style

T = TypeVar("T")


class Ui(NamedTuple):
    """What a screen draws with during one frame. `time` is in seconds."""

    canvas: Canvas
    focus: Focus
    time: float
    legend: Legend = Legend()
    calm: bool = False
    """Reduced motion: nothing pulses, shakes or flies."""

    def wave(self, per_second: float = 1.2) -> float:
        """Swings between 0 and 1."""
        return 0.5 if self.calm else 0.5 + 0.5 * math.sin(self.time * per_second * math.tau)


def offer(ui: Ui, target: Target, glow: bool = False) -> bool:
    """List a target. Call it before drawing the thing, which then sits on its halo."""
    focused = ui.focus.add(target)
    if focused or glow:
        # Sizes come in whole steps, so that the pulse needs only a few cached pictures.
        reach = 11 if focused else 7 + round(2 * ui.wave())
        colour = theme.WHITE if focused else theme.GLOW
        if target.round:
            reach += (2 + round(3 * ui.wave())) * glow
            halo = inset(target.box, -reach)
            ui.canvas.ring(inset(halo, -3), theme.INK, reach + 3)
            ui.canvas.ring(halo, theme.GLOW if glow else colour, reach)
            if focused and glow:
                ui.canvas.ring(halo, theme.WHITE, reach * 0.6)
        else:
            ui.canvas.panel(
                inset(target.box, -reach), colour, theme.INK, 24, 4 if focused else 1.5, 0
            )
    return focused


def button(
    ui: Ui,
    target: Target,
    label: str,
    colour: str = theme.PAPER,
    icon: str = "",
    style: Style = theme.BUTTON,
    shortcut: str = "",
) -> None:
    """A label may end in its default key, as "Undo (U)" does. The glyph in use is drawn for it."""
    box, (label, spelt) = target.box, split_label(label)
    if offer(ui, target) and not target.barred:
        colour = art.blend(colour, theme.WHITE, 0.3)
    if target.barred:
        colour, style = theme.GREY, style.coloured("#3f4252")
    ui.canvas.panel(box, colour)
    inside = inset(box, min(12, box.w / 12), 4)
    if glyph := ui.legend.glyph(shortcut or spelt):
        side = min(42.0, inside.h - 6)
        width = glyph_width(glyph, side)
        # The glyph follows the words, but gives them all the room there is.
        words = ui.canvas.flow(label, 9999, style).width / ui.canvas.unit
        if words + width + 60 > inside.w:
            icon = ""
        if not icon:
            inside = around(inside.center, min(inside.w, words + width + 16), inside.h)
        spot, inside = cut_right(inside, width, 6)
        draw_glyph(ui.canvas, glyph, spot.center, side)
    if icon:
        side = min(44.0, inside.h - 4)
        spot, inside = cut_left(inside, side, 6) if label else (inside, inside)
        ui.canvas.picture(f"icons/{icon}", around(spot.center, side), grey=bool(target.barred))
    ui.canvas.text(label, inside, style, "centre")


def draw_legend(
    ui: Ui, box: FRect, uses: Sequence[tuple[str, str]], style: Style = theme.BODY
) -> None:
    """Commands and what they do, as the device in use gives them. "move" is all four ways."""
    draw_glyphs(ui.canvas, box, [(ui.legend.glyph(name), words) for name, words in uses], style)


def chooser(
    ui: Ui,
    name: str,
    box: FRect,
    options: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    hint: str = "",
    fill: str = theme.WHITE,
) -> None:
    """One of a few values. Left and right step through them, and so does pressing either half.

    A pad has no Tab, so where choosers stand side by side its left and right move among them.
    """
    values = list(options)

    def handle(intent: Intent) -> bool:
        if intent.kind not in ("left", "right", "confirm"):
            return False
        if intent.from_pad and intent.kind != "confirm" and ui.focus.flanked(box):
            return False
        backward = intent.kind == "left" or bool(intent.at and intent.at[0] < box.x + box.w / 3)
        index = values.index(value) if value in values else 0
        choose(values[(index + (-1 if backward else 1)) % len(values)])
        return True

    offer(ui, Target(name, box, hint=hint, handle=handle))
    ui.canvas.panel(box, fill, drop=3)
    left, rest = cut_left(inset(box, 8, 3), 30)
    right, middle = cut_right(rest, 30)
    ui.canvas.picture("icons/left", around(left.center, 28))
    ui.canvas.picture("icons/right", around(right.center, 28))
    ui.canvas.text(options.get(value, str(value)), middle, theme.STRONG, "centre")


class Paragraph(NamedTuple):
    """`mark` draws something, such as a portrait, in the margin beside the first line."""

    text: str
    style: Style = theme.BODY
    mark: Callable[[Canvas, FRect], None] | None = None


class Scroller:
    """Paragraphs that keep their newest lines in sight, and scroll back a line at a time."""

    def __init__(self) -> None:
        self._back = 0

    def rewind(self) -> None:
        self._back = 0

    def handle(self, intent: Intent) -> bool:
        lines = {"scroll": -intent.amount, "up": 1, "down": -1}.get(intent.kind, 0)
        self._back = max(0, self._back + lines)
        return bool(lines)

    def draw(
        self,
        canvas: Canvas,
        box: FRect,
        paragraphs: Sequence[Paragraph],
        margin: float = 0,
        gap: float = 10,
    ) -> None:
        width, room, skip = box.w - margin - 14, box.h, self._back
        shown, more = [], False
        for paragraph in reversed(paragraphs):
            block = canvas.flow(paragraph.text, width, paragraph.style)
            leading, count = block.leading / canvas.unit, len(block.lines)
            end, skip = max(0, count - skip), max(0, skip - count)
            start = max(0, end - int(room // leading))
            if end > start:
                shown.append((paragraph, block._replace(lines=block.lines[start:end]), start))
                room -= (end - start) * leading + gap
            if start or room < 0:
                more = bool(start) or paragraph is not paragraphs[0]
                break
        if not more and self._back and room > 2 * gap + theme.BODY.size * canvas.text_scale:
            self._back -= 1 + skip
        y = box.y
        for paragraph, block, start in reversed(shown):
            height = block.height / canvas.unit
            canvas.block(block, FRect(box.x + margin, y, width, height), paragraph.style)
            if paragraph.mark and not start:
                middle = box.x + margin / 2 - 4, y + block.leading / canvas.unit / 2
                paragraph.mark(canvas, around(middle, margin - 10))
            y += height + gap
        if more:
            canvas.picture("icons/up", FRect(box.right - 16, box.y, 20, 20))
        if self._back > 0:
            canvas.picture("icons/down", FRect(box.right - 16, box.bottom - 20, 20, 20))
