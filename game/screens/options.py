"""The options sheet."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.screens.couch.controls import Controls
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import columns, cut_bottom, cut_right, rows
from game.ui.widgets import Ui, button, chooser


class _Option(NamedTuple):
    name: str
    label: str
    values: Mapping[Any, str]
    hint: str


_REBIND = "Change what the keys and the pads' buttons do."
_SWITCH = {True: "On", False: "Off"}
_VOLUMES = {level: f"{level}%" if level else "Off" for level in range(0, 101, 10)}
_COLUMNS = (
    (
        _Option("music_volume", "Music", _VOLUMES, "Each game has a theme of its own."),
        _Option("effects_volume", "Effects", _VOLUMES, "Cards, dice, coins and applause."),
        _Option("voices_volume", "Voices", _VOLUMES, "The babble of the toys and the puppets."),
        _Option(
            "speed",
            "Game speed",
            {"gentle": "Gentle", "normal": "Normal", "brisk": "Brisk"},
            "How long each move stays on screen.",
        ),
        _Option(
            "timers",
            "Timers",
            {"standard": "Standard", "long": "Double", "longest": "Five times", "off": "Off"},
            "Standard is three minutes to perform, and twelve seconds to buzz.",
        ),
    ),
    (
        _Option("text_scale", "Text size", {n: f"{n}%" for n in (100, 125, 150)}, "For a TV."),
        _Option("fullscreen", "Fullscreen", _SWITCH, "Fill the whole display."),
        _Option("reduced_motion", "Reduced motion", _SWITCH, "No shaking, sparkles or flying."),
        _Option("colour_safe", "Safe colours", _SWITCH, "A palette for colour blindness."),
        _Option(
            "family_filter", "Family filter", _SWITCH, "Masks rude words, on screen and in print."
        ),
    ),
)


class Options(Overlay):
    title = "Options"
    size = (1560.0, 860.0)

    def fill(self, ui: Ui, box: FRect) -> None:
        foot, box = cut_bottom(box, 50, 10)
        for options, column in zip(_COLUMNS, columns(box, len(_COLUMNS), 70), strict=True):
            for (name, label, values, hint), row in zip(options, rows(column, 6, 22), strict=False):
                control, words = cut_right(row, row.w * 0.5, 16)
                ui.canvas.text(label, words, theme.STRONG.sized(32))
                value = getattr(self.client.settings, name)
                chooser(ui, name, control, values, value, partial(self._set, name), hint)
        controls = Target("controls", rows(column, 6, 22)[-1], self._rebind, hint=_REBIND)
        button(ui, controls, "Controls", theme.SKY, "keyboard")
        if focused := ui.focus.target:
            ui.canvas.text(focused.hint, foot, theme.BODY.coloured(theme.SLATE), "centre")

    def _rebind(self) -> None:
        self.client.push(Controls(self.client))

    def _set(self, name: str, value: object) -> None:
        self.client.change(**{name: value})
