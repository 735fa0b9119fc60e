"""Whose games these are, and what else the client is made of."""

from pygame import FRect

from game import __version__
from game.screens.games import BOXES
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.geometry import columns, cut_left, cut_top, inset
from game.ui.widgets import Ui

_STANDING = (
    "This is an unofficial adaptation. The game designs are theirs, "
    "and publishing it needs their permission."
)
_OURS = f"Our code, art, music and text are under the MIT licence. Version {__version__}."
_BORROWED = {
    "Fonts": (
        "Titan One, by Rodrigo Fuenzalida",
        "Source Sans Pro, by Adobe",
        "Caveat, by its project’s authors",
        "Crimson Text, by its project’s authors",
        "All under the SIL Open Font License",
    ),
    "Libraries": (
        "Python (PSF) and SDL (zlib)",
        "pygame-ce and PyTMX (LGPL)",
        "NumPy and msgspec (BSD)",
        "filelock, platformdirs, tomli-w (MIT)",
        "FreeType, © The FreeType Project",
    ),
    "Language data": (
        "SCOWL, by Kevin Atkinson",
        "WordNet 3.0, by Princeton University",
        "The CMU Pronouncing Dictionary",
        "The CMU Sphinx language model",
        "all-MiniLM-L6-v2 (Sentence Transformers)",
    ),
}


class Credits(Overlay):
    title = "Credits"
    size = (1760.0, 960.0)

    def fill(self, ui: Ui, box: FRect) -> None:
        canvas = ui.canvas
        shelf, box = cut_top(box, 230, 20)
        for game, place in zip(BOXES.values(), columns(shelf, len(BOXES), 24), strict=True):
            canvas.panel(place, theme.WHITE, drop=4)
            lid, words = cut_left(inset(place, 16), place.h - 32, 14)
            canvas.picture(game.picture, lid)
            parts = [
                (game.name, theme.STRONG),
                ("designed by", theme.HAND),
                (game.designer, theme.HEADING.sized(32)),
            ]
            canvas.stack(parts, words, "centre")
        standing, box = cut_top(box, 130, 20)
        canvas.panel(standing, theme.YELLOW, drop=4)
        parts = [(_STANDING, theme.STRONG.sized(31)), (_OURS, theme.BODY.sized(28))]
        canvas.stack(parts, inset(standing, 24, 8), "centre")
        for (kind, names), place in zip(
            _BORROWED.items(), columns(box, len(_BORROWED), 24), strict=True
        ):
            canvas.panel(place, theme.WHITE, theme.CARDBOARD, drop=0)
            heading, words = cut_top(inset(place, 16, 12), 54, 4)
            canvas.text(kind, heading, theme.HEADING.sized(32), "centre")
            canvas.stack([(name, theme.BODY) for name in names], words, "centre")
