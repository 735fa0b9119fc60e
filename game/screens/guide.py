"""How to play, on one sheet."""

from pygame import FRect

from game.screens.overlay import Overlay
from game.screens.reference import Reference
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, cut_bottom, cut_left, cut_top, grid
from game.ui.widgets import Ui, button, draw_legend

_KEYS = (
    ("move", "Choose"),
    ("confirm", "Press"),
    ("inspect", "Look closer"),
    ("hint", "Hint"),
    ("undo", "Undo"),
    ("log", "Log"),
)


class Guide(Overlay):
    title = "How to play"
    size = (1600.0, 920.0)
    game = ""
    points: tuple[tuple[str, str, str], ...]
    """Six of them: a picture, a heading and a sentence or two."""

    def _open_rules(self) -> None:
        self.client.push(Reference(self.client, self.game))

    def fill(self, ui: Ui, box: FRect) -> None:
        if self.game:
            place = FRect(box.right - 340, box.bottom + 22, 340, 64)
            target = Target("rules", place, self._open_rules, rank=0)
            button(ui, target, "All the rules", theme.SKY, "book")
        keys, box = cut_bottom(box, 44, 6)
        for (picture, heading, words), cell in zip(self.points, grid(box, 2, 3, 14), strict=True):
            side, cell = cut_left(cell, 150, 18)
            ui.canvas.picture(picture, around(side.center, 140, 150))
            top, rest = cut_top(cell, 52)
            ui.canvas.text(heading, top, theme.HEADING.sized(32))
            ui.canvas.text(words, rest, theme.BODY.sized(28), valign="top")
        draw_legend(ui, keys, _KEYS, theme.BODY.coloured(theme.SLATE))
