"""The page that tells of a mishap. It needs only a window, so it works when little else does."""

import webbrowser
from collections.abc import Callable, Mapping
from pathlib import Path

from pygame import FRect

from game.core.text import shortened
from game.screens.mishaps.reports import Report
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.intents import Intent
from game.ui.widgets import Ui, button
from game.ui.window import Screen, Window

Choices = Mapping[str, Callable[[], object]]

GUARD_SECONDS = 0.6
"""A key that was meant for the match must not dismiss the page unread."""
_LONGEST_DETAIL = 240


class MishapSheet(Screen):
    """The first choice has the focus, and is what Esc does."""

    communal = True

    def __init__(self, window: Window, report: Report, log: Path | None, choices: Choices) -> None:
        super().__init__()
        self.report, self._window, self._log = report, window, log
        self._choices = dict(choices)
        if log:
            self._choices["Open the log"] = lambda: self._open(log)
        self._age = 0.0

    @property
    def moment(self) -> str:
        return "mishap"

    def _open(self, log: Path) -> None:
        if not webbrowser.open(log.resolve().as_uri()):
            self._window.notify("Nothing here would open it. Any text editor will.")

    def update(self, seconds: float) -> None:
        self._age += seconds

    def intercept(self, intent: Intent) -> bool:
        return self._age < GUARD_SECONDS

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            next(iter(self._choices.values()))()
        return intent.kind == "back"

    def draw(self, ui: Ui) -> None:
        canvas, report = ui.canvas, self.report
        canvas.quilt()
        growth = 1 + (canvas.text_scale - 1) * 0.5
        page = around(canvas.box.center, 1480 * growth, 760 * growth)
        canvas.panel(page, radius=30, line=5, drop=10)
        foot, body = cut_bottom(inset(page, 48, 40), 80, 26)
        details, body = cut_bottom(body, 130 * growth, 20)
        side, body = cut_left(body, 330, 44)
        canvas.medallion(f"portraits/{report.toy}", around(side.center, 320), theme.ORANGE)
        badge = around((side.centerx + 112, side.centery + 112), 116)
        canvas.ring(badge, theme.INK, 5, theme.YELLOW)
        canvas.picture("icons/warning", inset(badge, 18))
        heading, body = cut_top(body, 96, 6)
        canvas.text(report.heading, heading, theme.HEADING.sized(58))
        fate, body = cut_bottom(body, 128 * growth, 16)
        canvas.text(report.what, body, theme.SCRIPT, valign="top")
        self._draw_fate(canvas, fate)
        self._draw_details(canvas, details)
        places = columns(foot, len(self._choices), 22, 380)
        for index, (label, press) in enumerate(self._choices.items()):
            target = Target(label, places[index], press, rank=int(not index))
            button(ui, target, label, theme.PAPER if index else theme.ORANGE)

    def _draw_fate(self, canvas: Canvas, box: FRect) -> None:
        colour, icon = (theme.GREEN, "tick") if self.report.safe else (theme.RED, "cross")
        canvas.panel(box, art.blend(colour, theme.WHITE, 0.75), colour, drop=0)
        mark, words = cut_left(inset(box, 20, 8), 64, 18)
        canvas.picture(f"icons/{icon}", around(mark.center, 64))
        canvas.text(self.report.match, words, theme.STRONG.sized(31))

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        """A path has no spaces to wrap at, so the lines are flowed, and shrunk until they fit."""
        canvas.panel(box, theme.WHITE, theme.CARDBOARD, drop=0)
        box, cause = inset(box, 20, 8), shortened(self.report.cause, _LONGEST_DETAIL)
        where = f"The log is at {self._log}" if self._log else "No log could be written."
        for size in range(24, 11, -2):
            style = theme.BODY.sized(size).coloured(theme.SLATE)
            block = canvas.flow(f"Cause: {cause}\n{where}", box.w, style, censored=False)
            if block.height <= box.h * canvas.unit:
                break
        canvas.block(block, box, style, valign="middle")
