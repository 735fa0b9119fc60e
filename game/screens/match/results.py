"""What every results screen does: count up the scores, and offer what to do next."""

import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Generic

from pygame import FRect

from game import storybook
from game.content.shelf import storybook_path
from game.screens.match.logbook import Logbook
from game.screens.match.placings import Placings
from game.screens.match.viewer import P, Viewer
from game.screens.scores import HighScores, Initials
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import columns, smooth
from game.ui.intents import Intent
from game.ui.widgets import Ui, button
from game.ui.window import Screen

_SAVOUR_SECONDS = 2.0


class Ending(Screen, Generic[P]):
    keepsake = "storybook"
    keep = "Save a storybook"
    formats: tuple[str, ...] = (".html",)
    count_seconds = 1.6

    def __init__(self, viewer: Viewer[P]) -> None:
        super().__init__()
        self.client, self.show = viewer.client, viewer.show
        self._path, self._rematch = viewer.path, viewer.rematch()
        self.elapsed = 0.0
        self._kept: Path | None = None
        self._placed, remark = viewer.placings or Placings()
        self._unsigned = list(self._placed)
        if remark:
            self.client.window.notify(remark)

    def _show_scores(self) -> None:
        """Each new entry is signed in turn, over the table that will show them."""
        client = self.client
        client.push(HighScores(client, [entry for entry, _ in self._placed]))
        while self._unsigned:
            client.push(Initials(client, *self._unsigned.pop()))

    @property
    def moment(self) -> str:
        return "results"

    @property
    def busy(self) -> bool:
        return self.elapsed < self.count_seconds

    @property
    def counted(self) -> float:
        """How much of each score to show, from 0 to 1."""
        return smooth(self.elapsed / self.count_seconds)

    def update(self, seconds: float) -> None:
        self.elapsed += seconds
        arcade = self.show.match.game.setup.mode == "arcade"
        if arcade and self._unsigned and self.elapsed > self.count_seconds + _SAVOUR_SECONDS:
            self._show_scores()

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self.client.over_title()
        # A press while the scores count up only hurries them.
        hurried = intent.kind == "confirm" and self.busy and not intent.at
        self.elapsed += self.count_seconds * hurried
        return hurried or intent.kind == "back"

    def _export(self) -> None:
        out, client = storybook_path(self._path), self.client

        def write() -> None:
            for suffix in self.formats:
                storybook.export(self.show.match, out.with_suffix(suffix), client.censor)

        if client.attempt(write):
            self._kept, self.focus.id = out, f"Open the {self.keepsake}"
            client.window.notify(f"Your {self.keepsake} is at {out}")

    def _open_export(self) -> None:
        if self._kept and not webbrowser.open(self._kept.resolve().as_uri()):
            self.client.window.notify(f"No browser would open it. It is at {self._kept}")

    def choices(self) -> dict[str, Callable[[], object] | None]:
        """The first that is not None has the focus."""
        client = self.client
        return {
            "Play again": self._rematch,
            "High score!": self._show_scores if self._placed else None,
            self.keep: None if self._kept else self._export,
            f"Open the {self.keepsake}": self._open_export if self._kept else None,
            "Read the log": lambda: client.push(Logbook(client, self.show)),
            "Back to the title": client.over_title,
        }

    def draw_choices(self, ui: Ui, box: FRect) -> None:
        offered = [(label, press) for label, press in self.choices().items() if press]
        for index, place in enumerate(columns(box, len(offered), 26, 430)):
            label, press = offered[index]
            colour = theme.PAPER if index else theme.ORANGE
            button(ui, Target(label, place, press), label, colour, style=theme.BUTTON.sized(34))
