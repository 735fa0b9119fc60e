"""The title screen."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pygame import FRect

from game.content.catalog import GAMES
from game.content.shelf import latest_save
from game.core import saves
from game.core.errors import PlayerError
from game.screens.board.live import LiveMatch
from game.screens.client import Client
from game.screens.guide import Guide
from game.screens.lobby import Lobby
from game.screens.options import Options
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, rows
from game.ui.widgets import Ui, button
from game.ui.window import Screen

_CREDIT = "An unofficial adaptation of the tabletop game by Bryan Cash"


def _unfinished_save() -> Path | None:
    """A damaged save is offered too, so that pressing Continue can say what is wrong with it."""
    path = latest_save()
    with suppress(PlayerError):
        if path and saves.load(path, GAMES).outcome:
            return None
    return path


class Title(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self._save: Path | None = None
        self._looked = False

    def _open(self, screen: Callable[[Client], Screen]) -> None:
        self._looked = False
        self.client.push(screen(self.client))

    def _continue(self, path: Path) -> None:
        self._open(lambda client: LiveMatch(client, saves.load(path, GAMES), path))

    def draw(self, ui: Ui) -> None:
        if not self._looked:
            self._save, self._looked = _unfinished_save(), True
        canvas, middle, top = ui.canvas, ui.canvas.box.centerx, ui.canvas.box.centery - 540
        canvas.backdrop("scenes/title")
        logo = theme.BANNER.sized(168 / canvas.text_scale)
        canvas.text("Imagi-Nation", around((middle, top + 170), 1500, 220), logo, "centre")
        motto = theme.HAND.sized(58)._replace(colour=theme.PAPER, outline=theme.NIGHT)
        words = "Make it up, before you grow up."
        canvas.text(words, around((middle, top + 332), 1200, 100), motto, "centre")
        choices: dict[str, Callable[[], object]] = {}
        if save := self._save:
            choices["Continue"] = lambda: self.client.attempt(lambda: self._continue(save))
        choices["New game"] = lambda: self._open(Lobby)
        choices["How to play"] = lambda: self._open(Guide)
        choices["Options"] = lambda: self._open(Options)
        choices["Quit"] = self.client.quit
        places = rows(FRect(middle - 220, top + 450, 440, 500), len(choices), 20, 84)
        for index, ((label, press), box) in enumerate(zip(choices.items(), places, strict=True)):
            colour = theme.PAPER if index else theme.ORANGE
            button(ui, Target(label, box, press), label, colour, style=theme.BUTTON.sized(38))
        credit = theme.BODY._replace(colour=theme.PAPER, outline=theme.INK)
        canvas.text(_CREDIT, around((middle, canvas.box.bottom - 36), 1400, 50), credit, "centre")
