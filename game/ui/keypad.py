"""A keyboard on the screen, for a pad to type in any Field with."""

from collections.abc import Callable

from pygame import FRect

from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import columns, cut_bottom, inset, rows
from game.ui.intents import Intent, Kind
from game.ui.widgets import Ui, draw_legend

_ROWS = (
    tuple("1234567890-"),
    tuple("qwertyuiop'"),
    tuple("asdfghjkl,."),
    tuple('zxcvbnm!?:"'),
    ("Capital", "Space", "Erase", "New line", "Done"),
)
_EDITS: dict[str, Kind] = {"Erase": "backspace", "New line": "newline", "Done": "submit"}
_SHORTCUTS = {"inspect": "Erase", "hint": "Space", "peek": "Capital", "menu": "Done"}
_CARET: dict[str, Kind] = {"undo": "left", "skip": "right"}
_HELP = [*_SHORTCUTS.items(), ("back", "Put away")]
_DEVICE = "keypad"
_SIZE = (1120, 420)


class Keypad:
    """It belongs to the pad that opened it, and lasts while its field keeps the focus."""

    def __init__(self, device: str, field: str, capital: bool) -> None:
        self.device, self.field = device, field
        self.open = True
        self._row, self._across = 2, 0.5
        self._capital = capital

    @property
    def key(self) -> str:
        row = _ROWS[self._row]
        return row[int(self._across * len(row))]

    def handle(self, intent: Intent, edit: Callable[[Intent], object]) -> None:
        count = len(_ROWS[self._row])
        match intent.kind:
            case "up" | "down":
                self._row = (self._row + (1 if intent.kind == "down" else -1)) % len(_ROWS)
            case "left" | "right":
                column = int(self._across * count) + (1 if intent.kind == "right" else -1)
                self._across = (column % count + 0.5) / count
            case "back":
                self.open = False
            case "confirm":
                self._strike(self.key, edit)
            case command if command in _SHORTCUTS:
                self._strike(_SHORTCUTS[command], edit)
            case command if command in _CARET:
                edit(Intent(_CARET[command], _DEVICE))

    def _strike(self, key: str, edit: Callable[[Intent], object]) -> None:
        if key == "Capital":
            self._capital = not self._capital
        elif key in _EDITS:
            self.open = key != "Done"
            edit(Intent(_EDITS[key], _DEVICE))
        elif key == "Space":
            edit(Intent("text", _DEVICE, text=" "))
        else:
            edit(Intent("text", _DEVICE, text=self._shown(key)))
            self._capital = key in ".!?"

    def _shown(self, key: str) -> str:
        return key.upper() if self._capital and len(key) == 1 else key

    def draw(self, ui: Ui, field: Target) -> None:
        """Under the field if there is room, or else as far from it as can be."""
        canvas, sheet = ui.canvas, FRect((0, 0), _SIZE)
        sheet.midbottom = canvas.box.centerx, canvas.box.bottom - 16
        if field.box.bottom - sheet.top > sheet.h + 12 - field.box.top:
            sheet.bottom = max(sheet.h + 8, field.box.top - 20)
        canvas.lift()
        canvas.panel(sheet, theme.NIGHT, theme.GLOW, radius=26, line=4, drop=10)
        foot, keys = cut_bottom(inset(sheet, 20, 16), 42, 12)
        for names, row in zip(_ROWS, rows(keys, len(_ROWS), 9), strict=True):
            for key, box in zip(names, columns(row, len(names), 9), strict=True):
                lit = key == "Done" or (key == "Capital" and self._capital)
                colour = theme.ORANGE if lit else theme.CARDBOARD
                if key == self.key:
                    canvas.panel(inset(box, -7), theme.GLOW, radius=18, drop=0)
                    colour = theme.WHITE
                canvas.panel(box, colour, radius=12, line=3, drop=0)
                size = 36 if len(key) == 1 else 28
                canvas.text(self._shown(key), box, theme.STRONG.sized(size), "centre")
        draw_legend(ui, foot, _HELP, theme.BODY.coloured(theme.PAPER))
