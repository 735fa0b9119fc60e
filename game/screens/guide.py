"""How to play, on one sheet."""

from pygame import FRect

from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.geometry import around, cut_bottom, cut_left, cut_top, grid
from game.ui.widgets import Ui

_POINTS = (
    (
        "props/child-2",
        "Keep make-believe alive",
        "You all win if the child reaches Age 21, or if Faith reaches 21 first.",
    ),
    (
        "creatures/despair",
        "Reality creeps in",
        "Each turn a Land may Fall. When a Realm's three outer Lands are grey, it is gone for "
        "good. Lose all five and then the Heart, and you lose.",
    ),
    (
        "cards/poem",
        "Battle by making things up",
        "Walk up to a creature and play a Game card: a joke, a rhyme or a tale about that place.",
    ),
    (
        "props/tie",
        "Everyone wears the tie",
        "Each turn one of you is the Realist, who moves the creatures and sets awkward Rules. "
        "Falls and flops score points, so be a good villain.",
    ),
    (
        "props/jar",
        "Fill the jar with Faith",
        "Carry beaten creatures to the Heart, or win a Group Game on a Fallen Land.",
    ),
    (
        "icons/love",
        "Mind your Love and Truth",
        "A lost battle costs one of each. Cards need Truth to play. At no Love, you are out.",
    ),
)
_KEYS = "Arrows or Tab choose. Enter presses. I or right-click inspects. U undoes. L is the log."


class Guide(Overlay):
    title = "How to play"
    size = (1600.0, 920.0)

    def fill(self, ui: Ui, box: FRect) -> None:
        keys, box = cut_bottom(box, 44, 6)
        for (picture, heading, words), cell in zip(_POINTS, grid(box, 2, 3, 14), strict=True):
            side, cell = cut_left(cell, 150, 18)
            ui.canvas.picture(picture, around(side.center, 140, 150))
            top, rest = cut_top(cell, 52)
            ui.canvas.text(heading, top, theme.HEADING.sized(32))
            ui.canvas.text(words, rest, theme.BODY.sized(28), valign="top")
        ui.canvas.text(_KEYS, keys, theme.BODY.coloured(theme.SLATE), "centre")
