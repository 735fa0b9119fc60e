"""Choosing a board, and starting one of your own."""

from pathlib import Path

from pygame import FRect

from game.content import homemade
from game.content.homemade import Find
from game.imagination.board import Board
from game.screens.board.preview import draw_preview
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.screens.picker import Picker, hand_over_starter
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_top, inset
from game.ui.widgets import Ui, button

_STEPS = (
    (
        "house",
        "1. Get the map",
        "The button below puts a starter map in your folder. Open it in Tiled, a free map editor "
        "from mapeditor.org.",
    ),
    (
        "playground",
        "2. Make it yours",
        "Click a place. Give it a name that your family knows, and a few words about who and "
        "what is there.",
    ),
    (
        "castle",
        "3. Save, and play",
        "Your board is here as soon as you save it. If something is amiss, its tile says what to "
        "change.",
    ),
)


class BoardShelf(Picker):
    title = "Where shall we play?"
    kind = "board"

    def __init__(self, client: Client, chosen: Path | None) -> None:
        super().__init__(client, chosen or homemade.shipped_boards()[0])

    def paths(self) -> list[Path]:
        return homemade.shipped_boards() + super().paths()

    def draw_picture(self, canvas: Canvas, find: Find, box: FRect) -> None:
        assert isinstance(find.content, Board)
        canvas.panel(box, theme.NIGHT, radius=12, line=2, drop=0)
        draw_preview(canvas, find.content, inset(box, 8))

    def make(self) -> None:
        self.client.push(MakeABoard(self.client))


class MakeABoard(Overlay):
    title = "Put your own places on the map"
    size = (1560.0, 860.0)

    def _begin(self) -> None:
        self.close()
        hand_over_starter(self.client, "board")

    def fill(self, ui: Ui, box: FRect) -> None:
        foot, box = cut_bottom(box, 80, 16)
        for (picture, heading, words), cell in zip(_STEPS, columns(box, 3, 24), strict=True):
            ui.canvas.panel(cell, theme.WHITE, drop=3)
            disc, rest = cut_top(inset(cell, 22, 18), 210, 10)
            ui.canvas.medallion(f"spaces/{picture}", around(disc.center, 200), theme.YELLOW)
            top, rest = cut_top(rest, 56, 4)
            ui.canvas.text(heading, top, theme.HEADING.sized(36), "centre")
            ui.canvas.text(words, rest, theme.BODY.sized(29), "centre", "top")
        place = around(foot.center, 620, 76)
        target = Target("starter", place, lambda: self.client.attempt(self._begin), rank=2)
        button(ui, target, "Give me the starter map", theme.YELLOW, style=theme.BUTTON.sized(34))
