"""What every results screen does: count up the scores, and offer what to do next."""

from collections.abc import Callable
from typing import Generic

from pygame import FRect

from game import storybook
from game.content.shelf import storybook_path
from game.screens.match.logbook import Logbook
from game.screens.match.viewer import P, Viewer
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import columns, smooth
from game.ui.intents import Intent
from game.ui.widgets import Ui, button
from game.ui.window import Screen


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
            client.window.notify(f"Your {self.keepsake} is at {out}")

    def draw_choices(self, ui: Ui, box: FRect) -> None:
        client = self.client
        choices: dict[str, Callable[[], object] | None] = {
            "Play again": self._rematch,
            self.keep: self._export,
            "Read the log": lambda: client.push(Logbook(client, self.show)),
            "Back to the title": client.over_title,
        }
        offered = [(label, press) for label, press in choices.items() if press]
        for index, place in enumerate(columns(box, len(offered), 26, 430)):
            label, press = offered[index]
            colour = theme.PAPER if index else theme.ORANGE
            button(ui, Target(label, place, press), label, colour, style=theme.BUTTON.sized(34))
