"""A last question before something is thrown away."""

from collections.abc import Callable

from pygame import FRect

from game.screens.client import Client
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around
from game.ui.widgets import Ui, button


class Sure(Overlay):
    size = (980.0, 330.0)
    leave = "No (Esc)"

    def __init__(self, client: Client, question: str, yes: str, deed: Callable[[], None]) -> None:
        super().__init__(client)
        self.title, self._yes, self._deed = question, yes, deed

    def _agree(self) -> None:
        self.close()
        self._deed()

    def fill(self, ui: Ui, box: FRect) -> None:
        target = Target("yes", around(box.center, 380, 68), self._agree, rank=0)
        button(ui, target, self._yes, theme.PINK)
