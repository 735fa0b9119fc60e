"""Whose secrets are on screen."""

from typing import Any

from game.core.table import Table
from game.screens.match.show import Playback


class Curtain:
    """Behind it the playback holds only a spectator's world, so there is no secret to draw."""

    def __init__(self, table: Table, show: Playback[Any], hung: bool) -> None:
        self._table, self._show, self.hung = table, show, hung
        self.opened_by: int | None = None
        self._public: Any = None

    def refresh(self, asked: int | None) -> None:
        """Show the match as it stands, to the person now asked if they may see their secrets."""
        table, show = self._table, self._show
        if self.hung:
            self.opened_by = show.viewer = asked if asked == self.opened_by else None
            self._public = table.view(None).world
        elif asked is not None:
            show.viewer = asked
        show.world = table.view(show.viewer).world

    def follow(self) -> None:
        """After an action and before its events play: shut, unless its owner is asked again."""
        window = self._table.window
        if self.opened_by is not None and (window is None or window.seats != (self.opened_by,)):
            self.opened_by = self._show.viewer = None
            self._show.world = self._public
