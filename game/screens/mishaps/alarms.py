"""Tells the player of a mishap, and keeps watch over the autosave."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.content.logfile import log
from game.core.storage import Written
from game.screens.mishaps import reports
from game.screens.mishaps.reports import Report
from game.screens.mishaps.sheet import Choices, MishapSheet

if TYPE_CHECKING:
    from game.screens.client import Client

RETRY_SECONDS, TELL_AFTER = 1.0, 1.5


class Alarms:
    def __init__(self, client: "Client") -> None:
        self.echo: Callable[[str], object] = lambda cause: None
        """Told each cause too, for whoever started the game from a terminal."""
        self._client = client
        self._failing = 0.0
        self._told: set[bool] = set()
        """Whether the save was lost, for each failure told since saving last worked."""
        self._about_saving: MishapSheet | None = None
        self._asking: MishapSheet | None = None

    def sheet(self, report: Report, error: Exception | None, choices: Choices) -> MishapSheet:
        window = self._client.window
        self.echo(report.cause)
        window.notify("")
        window.on_feedback("notice")
        return MishapSheet(window, report, log(report.cause, error), choices)

    @property
    def _written(self) -> Written:
        return self._client.autosave.written if self._client.autosave else Written()

    def frame(self, seconds: float) -> None:
        """Before each frame is drawn, so that nobody sees two moves that are both unsaved."""
        client = self._client
        if not (client.autosave and client.window.screens):
            return
        client.autosave.keep_up()
        written = self._written
        if not written.problem:
            self._failing = 0.0
            if self._told and not client.autosave.busy:
                self._mended()
            return
        before, self._failing = self._failing, self._failing + seconds
        if before // RETRY_SECONDS != self._failing // RETRY_SECONDS:
            client.autosave.retry()
        # Not at the first failure: Windows refuses a write while a virus scanner has the file.
        if written.lost not in self._told and self._failing > TELL_AFTER:
            self._told.add(written.lost)
            self._withdraw(self._about_saving)
            report = reports.not_saved(written.problem, written.spare)
            self._about_saving = self.sheet(report, written.problem, {"Play on": client.pop})
            client.push(self._about_saving)

    def _withdraw(self, *sheets: MishapSheet | None) -> None:
        screens = self._client.window.screens
        screens[:] = [screen for screen in screens if screen not in sheets]

    def _mended(self) -> None:
        self._told.clear()
        self._withdraw(self._about_saving, self._asking)
        self._client.window.notify("The match is being saved again.")

    def leave(self, deed: Callable[[], object]) -> None:
        """Leave the match, but ask first if that would lose moves. Asked twice, it leaves."""
        client = self._client
        if client.autosave:
            client.autosave.retry()
            client.autosave.flush()
        written = self._written
        if not (written.problem and written.lost) or self._asking in client.window.screens:
            deed()
            return

        def anyway() -> None:
            client.autosave = None
            self._told.clear()
            deed()

        self._told.add(True)
        self._withdraw(self._about_saving)
        choices = {"Stay": client.pop, "Leave anyway": anyway}
        self._asking = self.sheet(reports.leaving_unsaved(written.problem), None, choices)
        client.push(self._asking)
