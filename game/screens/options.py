"""The options sheet."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.geometry import cut_right, rows
from game.ui.widgets import Ui, chooser

_SWITCH = {True: "On", False: "Off"}
_OPTIONS: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
    ("text_scale", "Text size", {100: "100%", 125: "125%", 150: "150%"}),
    ("speed", "Game speed", {"gentle": "Gentle", "normal": "Normal", "brisk": "Brisk"}),
    (
        "timers",
        "Time to perform",
        {"standard": "3 minutes", "long": "6 minutes", "longest": "15 minutes", "off": "No timers"},
    ),
    ("family_filter", "Family filter", _SWITCH),
    ("fullscreen", "Fullscreen (F11)", _SWITCH),
)


class Options(Overlay):
    title = "Options"
    size = (900.0, 700.0)

    def fill(self, ui: Ui, box: FRect) -> None:
        for (name, label, values), row in zip(_OPTIONS, rows(box, len(_OPTIONS), 22), strict=True):
            control, words = cut_right(row, row.w * 0.48, 20)
            ui.canvas.text(label, words, theme.STRONG.sized(32))
            value = getattr(self.client.settings, name)
            chooser(ui, name, control, values, value, partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        self.client.change(**{name: value})
