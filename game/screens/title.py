"""The title screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path

from pygame import FRect

from game.content import campaign
from game.content.catalog import GAMES
from game.content.shelf import latest_save
from game.core import saves
from game.core.errors import PlayerError
from game.screens.attract import Attract
from game.screens.board.lobby import BoardLobby
from game.screens.campaign.hall import Hall
from game.screens.campaign.live import ChapterMatch
from game.screens.client import Client
from game.screens.credits import Credits
from game.screens.games import BOXES, Box, box_of
from game.screens.lesson import begin_lesson
from game.screens.options import Options
from game.screens.scores import HighScores
from game.screens.slots import Slots
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_top, inset
from game.ui.widgets import Ui, button, offer
from game.ui.window import Screen

ATTRACT_AFTER = 45.0
# Nobody is there, so let the machine rest.
_GIVE_UP_AFTER = 900.0
_CREDIT = "Unofficial adaptations of three tabletop games"
_HINTS = {
    campaign.NAME: "The Imagi-Nation's campaign for one player: four boards and twelve stars.",
    "Arcade": "The Imagi-Nation in twelve minutes, for a place on the high-score table.",
}
_COLOURS = {"Continue": theme.ORANGE, campaign.NAME: theme.SKY, "Arcade": theme.PINK}
_LESSON = "A guided match, in under five minutes."
_LIGHT = theme.BODY._replace(colour=theme.PAPER, outline=theme.INK)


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
        self._attractions = cycle(BOXES)
        self._idle = 0.0

    def update(self, seconds: float) -> None:
        idle = self.client.window.idle_seconds
        self._idle = min(self._idle + seconds, idle)
        if self._idle > ATTRACT_AFTER and idle < _GIVE_UP_AFTER:
            self._idle = 0.0
            self._open(lambda client: Attract(client, next(self._attractions)))

    def _open(self, screen: Callable[[Client], Screen]) -> None:
        self._looked = False
        self.client.push(screen(self.client))

    def _continue(self, path: Path) -> None:
        match = saves.load(path, GAMES)
        self._open(lambda client: box_of(match).live(client, match, path))

    def draw(self, ui: Ui) -> None:
        if not self._looked:
            self._save, self._looked = _unfinished_save(), True
        canvas, middle, top = ui.canvas, ui.canvas.box.centerx, ui.canvas.box.centery - 540
        canvas.backdrop("scenes/title")
        logo = theme.BANNER.sized(140 / canvas.text_scale)
        canvas.text("Imagi-Nation", around((middle, top + 104), 1500, 180), logo, "centre")
        motto = theme.HAND.sized(50)._replace(colour=theme.PAPER, outline=theme.NIGHT)
        words = "Make it up, before you grow up."
        canvas.text(words, around((middle, top + 218), 1200, 64), motto, "centre")
        shelf = FRect(middle - 660, top + 278, 1320, 630)
        for box, place in zip(BOXES.values(), columns(shelf, len(BOXES), 42, 412), strict=True):
            self._draw_box(ui, box, place)
        self._draw_choices(ui, FRect(middle - 930, top + 940, 1860, 76))
        foot = (ui.focus.target and ui.focus.target.hint) or _CREDIT
        canvas.text(foot, around((middle, canvas.box.bottom - 28), 1400, 44), _LIGHT, "centre")
        corner = FRect(middle + 760, canvas.box.bottom - 50, 170, 40)
        target = Target("Credits", corner, partial(self._open, Credits), rank=0)
        button(ui, target, "Credits", theme.CARDBOARD, style=theme.STRONG.sized(24))

    def _draw_box(self, ui: Ui, box: Box, place: FRect) -> None:
        canvas, game = ui.canvas, box.lobby.game
        guide, lid = cut_bottom(place, 50, 18)
        target = Target(game, lid, partial(self._open, box.lobby), rank=2)
        if ui.focus.id == game:
            target.box = lid = lid.move(0, -8)
        offer(ui, target)
        canvas.panel(lid, radius=20, line=5, drop=10)
        picture, words = cut_top(inset(lid, 14), lid.w - 28, 4)
        canvas.picture(box.picture, picture)
        name, words = cut_top(words, 46)
        credit, pitch = cut_bottom(words, 28)
        canvas.text(box.name, name, theme.HEADING.sized(33), "centre")
        canvas.text(box.pitch, pitch, theme.BODY, "centre")
        canvas.text(f"by {box.designer}", credit, theme.LABEL.coloured(theme.SLATE), "centre")
        learn, read = columns(guide, 2, 14)
        lesson = partial(self.client.attempt, lambda: begin_lesson(self.client, game, box.live))
        target = Target(f"lesson:{game}", learn, lesson, hint=_LESSON)
        button(ui, target, "Teach me", theme.YELLOW, "hint", theme.STRONG.sized(26))
        target = Target(f"guide:{game}", read, partial(self._open, box.guide))
        button(ui, target, "The rules", theme.CARDBOARD, "book", theme.STRONG.sized(26))

    def _draw_choices(self, ui: Ui, row: FRect) -> None:
        choices: dict[str, Callable[[], object]] = {}
        if save := self._save:
            choices["Continue"] = lambda: self.client.attempt(lambda: self._continue(save))
        choices[campaign.NAME] = lambda: self._open(partial(Hall, live=ChapterMatch))
        choices["Arcade"] = lambda: self._open(partial(BoardLobby, mode="arcade"))
        choices["Saves"] = lambda: self._open(Slots)
        choices["Scores"] = lambda: self._open(HighScores)
        choices["Options"] = lambda: self._open(Options)
        choices["Quit"] = self.client.quit
        places = columns(row, len(choices), 18, 242)
        for (label, press), box in zip(choices.items(), places, strict=True):
            first = label == "Continue"
            target = Target(label, box, press, hint=_HINTS.get(label, ""), rank=3 if first else 1)
            colour = _COLOURS.get(label, theme.PAPER)
            button(ui, target, label, colour, style=theme.BUTTON.sized(34))
