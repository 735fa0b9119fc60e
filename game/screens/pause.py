"""The pause sheet. Clocks stop while it is up, since only the top screen runs."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.screens.client import Client
from game.screens.guide import Guide
from game.screens.options import Options
from game.screens.overlay import Overlay
from game.ui.focus import Target
from game.ui.geometry import inset, rows
from game.ui.widgets import Ui, button

Extras = Mapping[str, Callable[[], object]]


class Pause(Overlay):
    title = "Paused"
    leave = "Carry on (Esc)"
    communal = True

    def __init__(self, client: Client, guide: type[Guide], extras: Extras | None = None) -> None:
        super().__init__(client)
        self._choices: Extras = {
            "How to play": lambda: client.push(guide(client)),
            "Options": lambda: client.push(Options(client)),
            **(extras or {}),
            "Back to the title": lambda: client.alarms.leave(client.over_title),
            "Quit": lambda: client.alarms.leave(client.quit),
        }
        self.size = 620.0, 240.0 + 100 * len(self._choices)

    def fill(self, ui: Ui, box: FRect) -> None:
        places = rows(inset(box, 40, 10), len(self._choices), 20)
        for (label, press), row in zip(self._choices.items(), places, strict=True):
            button(ui, Target(label, row, press, rank=0), label)
