"""The whole log, with the AI's reasons."""

from functools import partial
from typing import Any

from pygame import FRect

from game.screens.client import Client
from game.screens.match.show import Playback
from game.screens.overlay import Overlay
from game.screens.toys import portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import cut_bottom
from game.ui.intents import Intent
from game.ui.widgets import Paragraph, Scroller, Ui, draw_legend


def _mark(character: str, canvas: Canvas, box: FRect) -> None:
    portrait(canvas, character, box)


class Logbook(Overlay):
    title = "The story so far"
    size = (1400.0, 1000.0)

    def __init__(self, client: Client, show: Playback[Any]) -> None:
        super().__init__(client)
        self._scroller = Scroller()
        self._lines = []
        for line in show.log:
            mark = None if line.seat is None else partial(_mark, show.seats[line.seat].character)
            self._lines.append(Paragraph(line.text, theme.STRONG, mark))
            if line.reason:
                self._lines.append(Paragraph(f"“{line.reason}”", theme.BODY.coloured(theme.SLATE)))

    def intent(self, intent: Intent) -> bool:
        closing = intent._replace(kind="back") if intent.kind == "log" else intent
        return self._scroller.handle(intent) or super().intent(closing)

    def fill(self, ui: Ui, box: FRect) -> None:
        foot, page = cut_bottom(box, 40, 6)
        self._scroller.draw(ui.canvas, page, self._lines, margin=50, gap=9)
        draw_legend(ui, foot, [("move", "Scroll")], theme.BODY.coloured(theme.SLATE))
