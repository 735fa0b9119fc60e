"""Something of a person's own invention, with what the rules would make of it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.contract import Action
from game.core.minds import Minds, Rehearsal
from game.core.text import shortened
from game.ui import theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import columns, cut_right, cut_top
from game.ui.widgets import Ui, button

_DID_YOU_MEAN = "As it stands, that changes nothing in the story. Did you mean:"


class Guesses(NamedTuple):
    """Other ways to put it. `rehearsal` is None for words that need none, and `take` is given
    the person's words and the guess that they picked.
    """

    minds: Minds
    rehearsal: Callable[[str], Rehearsal[Any] | None]
    take: Callable[[str, str], object]


class Quill:
    """`read` gives a heading and a sentence about the text so far."""

    def __init__(
        self,
        blank: str,
        most: int,
        send: Callable[[str], object],
        read: Callable[[str], tuple[str, str]],
        guesses: Guesses | None = None,
    ) -> None:
        self.field = Field(most=most)
        self._blank, self._most, self._send, self._read = blank, most, send, read
        self._reading = "", read("")
        self._guesses, self._guessing = guesses, False
        self._guessed: tuple[str, ...] = ()

    def update(self, seconds: float, timed: bool) -> None:
        if (text := self.field.text.strip()) != self._reading[0]:
            self._reading = text, self._read(text)
            rehearsal = self._guesses and self._guesses.rehearsal(text)
            self._guessing, self._guessed = bool(rehearsal), self._guessed if rehearsal else ()
            if self._guesses and rehearsal:
                self._guesses.minds.consult(rehearsal)
        if self._guesses and self._guessing and (advice := self._guesses.minds.advice()):
            self._guessing, self._guessed = False, advice.tiles[:3]

    def draft(self) -> Action | None:
        return None

    def _submit(self) -> None:
        if text := self.field.text.strip():
            self._send(text)

    def draw(self, ui: Ui, box: FRect) -> None:
        line, rest = cut_top(box, 92, 10)
        self.field.draw(ui, "field", line, self._submit, self._blank)
        side, rest = cut_right(rest, 200, 16)
        send, count = cut_top(side, 66, 10)
        barred = "" if self.field.text.strip() else "Write something first."
        button(ui, Target("send", send, self._submit, barred, rank=2), "Done", theme.ORANGE)
        length = f"{len(self.field.text)} of {self._most}"
        ui.canvas.text(length, count, theme.BODY.coloured(theme.SLATE), "centre")
        if self._guesses and self._guessed:
            head, row = cut_top(rest, 36, 6)
            ui.canvas.text(_DID_YOU_MEAN, head, theme.BODY.coloured(theme.DARK_RED))
            for number, cell in enumerate(columns(row, len(self._guessed), 12)):
                guess = self._guessed[number]
                press = partial(self._guesses.take, self.field.text.strip(), guess)
                target = Target(f"guess:{number}", cell, press, rank=0)
                button(ui, target, shortened(guess, 80), theme.WHITE, style=theme.BODY)
            return
        heading, sentence = self._reading[1]
        ui.canvas.stack([(heading, theme.BILLING.sized(31)), (sentence, theme.BODY)], rest)
