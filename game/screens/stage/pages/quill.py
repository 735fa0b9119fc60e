"""Something of a person's own invention, with what the rules would make of it."""

from collections.abc import Callable

from pygame import FRect

from game.core.contract import Action
from game.ui import theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import cut_right, cut_top
from game.ui.widgets import Ui, button


class Quill:
    """`read` gives a heading and a sentence about the text so far."""

    def __init__(
        self,
        blank: str,
        most: int,
        send: Callable[[str], object],
        read: Callable[[str], tuple[str, str]],
    ) -> None:
        self.field = Field(most=most)
        self._blank, self._most, self._send, self._read = blank, most, send, read
        self._reading = "", read("")

    def update(self, seconds: float, timed: bool) -> None:
        if (text := self.field.text.strip()) != self._reading[0]:
            self._reading = text, self._read(text)

    def draft(self) -> Action | None:
        return None

    def _submit(self) -> None:
        if text := self.field.text.strip():
            self._send(text)

    def draw(self, ui: Ui, box: FRect) -> None:
        line, rest = cut_top(box, 104, 12)
        self.field.draw(ui, "field", line, self._submit, self._blank)
        side, rest = cut_right(rest, 200, 16)
        send, count = cut_top(side, 66, 10)
        barred = "" if self.field.text.strip() else "Write something first."
        button(ui, Target("send", send, self._submit, barred, rank=2), "Done", theme.ORANGE)
        length = f"{len(self.field.text)} of {self._most}"
        ui.canvas.text(length, count, theme.BODY.coloured(theme.SLATE), "centre")
        heading, sentence = self._reading[1]
        ui.canvas.stack([(heading, theme.BILLING.sized(31)), (sentence, theme.BODY)], rest)
