"""Where a second copy of the game waits, in place of the title screen."""

from collections.abc import Callable

from game.content.logfile import log
from game.screens.client import Client
from game.screens.mishaps.reports import SECOND_COPY
from game.screens.mishaps.sheet import MishapSheet

_KNOCK_SECONDS = 0.5


class Doorstep(MishapSheet):
    """`knock` is called now and then, and replaces this screen once the other copy has gone."""

    def __init__(self, client: Client, knock: Callable[[], object]) -> None:
        super().__init__(client.window, SECOND_COPY, log(SECOND_COPY.cause), {"Quit": client.quit})
        self._knock, self._waited = knock, 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._waited += seconds
        if self._waited >= _KNOCK_SECONDS:
            self._waited = 0.0
            self._knock()
