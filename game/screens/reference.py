"""A game's rules in full, a chapter at a time."""

from functools import partial

from pygame import FRect

from game.content.manual import chapters
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import cut_left, inset, rows
from game.ui.widgets import Ui, button

MOST_ENTRIES = 6


class Reference(Overlay):
    title = "The rules"
    size = (1780.0, 1000.0)

    def __init__(self, client: Client, game_id: str) -> None:
        super().__init__(client)
        self._chapters = chapters(game_id)
        self._open = self._chapters[0]

    def fill(self, ui: Ui, box: FRect) -> None:
        tabs, page = cut_left(box, 300, 30)
        for chapter, tab in zip(
            self._chapters, rows(tabs, len(self._chapters), 16, 84), strict=True
        ):
            turn = partial(setattr, self, "_open", chapter)
            if ui.focus.id == chapter.title:
                turn()
            colour = theme.YELLOW if chapter is self._open else theme.CARDBOARD
            button(ui, Target(chapter.title, tab, turn, rank=2), chapter.title, colour)
        for (term, meaning), row in zip(
            self._open.entries, rows(page, MOST_ENTRIES, 8), strict=False
        ):
            ui.canvas.panel(row, theme.WHITE, theme.CARDBOARD, drop=0)
            name, words = cut_left(inset(row, 18, 4), 270, 14)
            ui.canvas.text(term, name, theme.BUTTON)
            ui.canvas.text(meaning, words, theme.BODY.sized(28))
