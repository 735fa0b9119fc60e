"""The sheet on which keys and buttons are rebound."""

from functools import partial

from pygame import FRect

from game.screens.client import Client
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.bindings import BUZZERS, DEFAULTS, Bindings, Hardware, bindable
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_right, cut_top, rows
from game.ui.glyphs import button_glyph, draw_glyph, draw_glyphs, key_glyph
from game.ui.intents import Intent
from game.ui.widgets import Ui, button

_WORDS = {
    "confirm": "Press",
    "back": "Go back",
    "inspect": "Look closer",
    "hint": "Hint",
    "peek": "Curtain",
    "undo": "Undo",
    "skip": "Skip to me",
    "log": "Log",
    "outline": "Outline or map",
    "buzz": "Buzzer",
    "menu": "Menu",
    **{command: f"Buzzer {number}" for number, command in enumerate(BUZZERS, 1)},
}
_HEADINGS: dict[Hardware, str] = {"keys": "Keyboard", "buttons": "Every pad"}
_FIXED = "The arrows, Enter, Tab and Esc always work, and so do a pad's cross and sticks."
_PATIENCE = 6.0
_DOWN = 7


class Controls(Overlay):
    title = "Controls"
    size = (1700.0, 960.0)

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._inputs = client.window.inputs
        self._asking: tuple[Hardware, str] | None = None
        self._left = 0.0

    def _ask(self, hardware: Hardware, command: str) -> None:
        self._asking, self._left = (hardware, command), _PATIENCE
        self._inputs.capture = self._heard

    def _stop(self) -> None:
        self._asking = self._inputs.capture = None

    def _heard(self, hardware: Hardware, name: str) -> None:
        """Anything that cannot be bound calls it off."""
        assert self._asking
        wanted, command = self._asking
        self._stop()
        if hardware == wanted and bindable(hardware, name):
            self._inputs.bindings.bind(hardware, command, name)
            self.client.keep_bindings()
        elif hardware == wanted and name != "escape":
            self.client.window.notify(_FIXED, "barred")

    def _reset(self) -> None:
        self._inputs.bindings = Bindings()
        self.client.keep_bindings()

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._stop()

    def intercept(self, intent: Intent) -> bool:
        asking = self._asking is not None
        if intent.kind != "point":
            self._stop()
        return asking

    def fill(self, ui: Ui, box: FRect) -> None:
        foot, box = cut_bottom(box, 60, 14)
        for hardware, half in zip(_HEADINGS, columns(box, 2, 60), strict=True):
            head, half = cut_top(half, 52, 8)
            ui.canvas.text(_HEADINGS[hardware], head, theme.HEADING.sized(34), "centre")
            cells = [cell for column in columns(half, 2, 20) for cell in rows(column, _DOWN, 14)]
            for command, cell in zip(DEFAULTS[hardware], cells, strict=False):
                self._draw_binding(ui, hardware, command, cell)
        reset, note = cut_right(foot, 340, 20)
        button(ui, Target("reset", reset, self._reset, rank=0), "Use the defaults", theme.SKY)
        words, style = _FIXED, theme.BODY.coloured(theme.SLATE)
        if self._asking:
            thing = "key" if self._asking[0] == "keys" else "button"
            words = f"Press the new {thing} for “{_WORDS[self._asking[1]]}”, or wait to keep it."
            style = theme.STRONG.sized(32).coloured(theme.DARK_RED)
        draw_glyphs(ui.canvas, note, [(None, words)], style)

    def _draw_binding(self, ui: Ui, hardware: Hardware, command: str, box: FRect) -> None:
        asked, name = self._asking == (hardware, command), self._inputs.bindings.chosen[hardware]
        target = Target(f"{hardware}:{command}", box, partial(self._ask, hardware, command))
        button(ui, target, "", theme.YELLOW if asked else theme.CARDBOARD)
        spot, words = cut_right(around(box.center, box.w - 32, box.h - 8), 110, 4)
        ui.canvas.text(_WORDS[command], words, theme.STRONG)
        if asked:
            ui.canvas.picture("icons/question", around(spot.center, 44))
        elif hardware == "keys":
            draw_glyph(ui.canvas, key_glyph(name[command]), spot.center)
        else:
            draw_glyph(ui.canvas, button_glyph(name[command], ui.legend.make), spot.center)
