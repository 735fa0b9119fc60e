"""A box to type in."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.core.text import clean
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import cut_right, inset
from game.ui.glyphs import draw_glyph
from game.ui.intents import Intent, is_pad
from game.ui.text import advance
from game.ui.widgets import Ui, offer

# Far beyond any limit: a long paste is kept for trimming, but cannot stall the window.
_MOST_HELD = 8000


class Field:
    """With `verse`, Enter starts a new line, and Enter on an empty line submits.

    `ink` is the lettering, which gets smaller before the text has to scroll.
    """

    def __init__(
        self,
        text: str = "",
        verse: bool = False,
        most: int = _MOST_HELD,
        ink: theme.Style | None = None,
    ) -> None:
        self.text = text
        self.caret = len(text)
        self.verse = verse
        self._most, self._ink = most, ink
        self._composing = ""

    def set(self, text: str) -> None:
        self.text, self.caret = text, len(text)

    def insert(self, text: str) -> None:
        text = clean(text)[: max(0, self._most - len(self.text))]
        self._replace(self.caret, self.caret, text if self.verse else text.replace("\n", " "))

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.caret, self._composing = start + len(text), ""

    def handle(self, intent: Intent, submit: Callable[[], object]) -> bool:
        before = self.text[: self.caret]
        match intent.kind:
            case "text" | "paste":
                self.insert(intent.text)
            case "compose":
                self._composing = clean(intent.text)
            case "backspace":
                self._replace(max(0, self.caret - 1), self.caret, "")
            case "erase-word":
                kept = before.rstrip()
                self._replace(max(kept.rfind(" "), kept.rfind("\n")) + 1, self.caret, "")
            case "delete":
                self._replace(self.caret, self.caret + 1, "")
            case "left" | "right" if not intent.from_pad:
                step = 1 if intent.kind == "right" else -1
                self.caret = max(0, min(len(self.text), self.caret + step))
            case "home" | "end":
                self.caret = 0 if intent.kind == "home" else len(self.text)
            case "confirm" if intent.at:
                pass
            case "confirm" | "newline" if self.verse and before and not before.endswith("\n"):
                self.insert("\n")
            case "confirm" | "submit":
                submit()
            case _:
                return False
        return True

    def draw(
        self,
        ui: Ui,
        name: str,
        box: FRect,
        submit: Callable[[], object],
        blank: str = "",
        rank: int = 9,
    ) -> None:
        canvas, style = ui.canvas, self._ink or theme.SCRIPT
        target = Target(name, box, handle=lambda i: self.handle(i, submit), rank=rank, typing=True)
        target.blank = not self.text
        focused = offer(ui, target)
        edge = theme.MIST if self._ink else theme.INK
        canvas.panel(box, theme.WHITE, theme.ORANGE if focused else edge, drop=0)
        inside = inset(box, 16, 6)
        if focused and is_pad(ui.legend.device) and (glyph := ui.legend.glyph("confirm")):
            spot, inside = cut_right(inside, 96, 4)
            canvas.picture("icons/keyboard", FRect(spot.x, spot.y, 44, 44))
            draw_glyph(canvas, glyph, (spot.right - 24, spot.y + 22), 38)
        caret = self.caret + len(self._composing)
        shown = self.text[: self.caret] + self._composing + self.text[self.caret :]
        if inside.h < style.size * canvas.text_scale * 1.2:
            style = style.sized(inside.h / 1.2 / canvas.text_scale)
        block = canvas.flow(shown, inside.w, style, censored=False)
        while self._ink and block.height > canvas.px(inside.h) and style.size > theme.BODY.size:
            style = style.sized(style.size * 0.9)
            block = canvas.flow(shown, inside.w, style, censored=False)
        row = max(index for index, line in enumerate(block.lines) if line.start <= caret)
        room = max(1, canvas.px(inside.h) // block.leading)
        first = max(0, row - room + 1)
        if shown:
            canvas.block(block._replace(lines=block.lines[first : first + room]), inside, style)
        else:
            faint = self._ink.sized(theme.HEADING.size) if self._ink else theme.BODY
            canvas.text(blank, inside, faint.coloured(theme.GREY), valign="top")
        if focused:
            line, area = block.lines[row], canvas.rect(inside)
            x = area.x + advance(line.text[: caret - line.start], style.face, block.pixels)
            bar = pygame.Rect(x, area.y + (row - first) * block.leading, 2, block.leading)
            pygame.key.set_text_input_rect(bar)
            if underline := advance(self._composing, style.face, block.pixels):
                canvas.cover(pygame.Rect(x - underline, bar.bottom, underline, 2), theme.ORANGE)
            if ui.wave(1) > 0.3:
                canvas.cover(bar, theme.INK)
