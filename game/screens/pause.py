"""The pause sheet. Clocks stop while it is up, since only the top screen runs."""

from pygame import FRect

from game.screens.client import Client
from game.screens.guide import Guide
from game.screens.options import Options
from game.screens.overlay import Overlay
from game.ui.focus import Target
from game.ui.geometry import inset, rows
from game.ui.widgets import Ui, button


class Pause(Overlay):
    title = "Paused"
    size = (620.0, 640.0)
    leave = "Carry on (Esc)"

    def __init__(self, client: Client, guide: type[Guide]) -> None:
        super().__init__(client)
        self._guide = guide

    def fill(self, ui: Ui, box: FRect) -> None:
        client = self.client
        choices = {
            "How to play": lambda: client.push(self._guide(client)),
            "Options": lambda: client.push(Options(client)),
            "Back to the title": client.over_title,
            "Quit": client.quit,
        }
        places = rows(inset(box, 40, 10), len(choices), 20)
        for (label, press), row in zip(choices.items(), places, strict=True):
            button(ui, Target(label, row, press, rank=0), label)
