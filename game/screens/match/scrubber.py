"""A replay's controls: pause, step, and a bar to scrub along."""

from typing import Any

from pygame import FRect

from game.screens.match.controls import Button, Pick
from game.screens.match.show import Playback
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, clamp, inset
from game.ui.intents import Intent
from game.ui.widgets import Ui, offer

_JUMPS = 25
_POSE = 0.6
"""How far into a beat a paused replay stops: most animations have made their point by then."""
_HINT = "Left and right jump through the match. Or click a place on the bar."


class Scrubber:
    def __init__(self, show: Playback[Any]) -> None:
        self.paused = False
        self._show, self._length = show, max(1, len(show.match.history))
        self._turns = [index for index, entry in enumerate(show.match.history) if entry.view]

    def advance(self, seconds: float) -> None:
        if not self.paused:
            self._show.advance(seconds)

    def _pose(self) -> None:
        if self.paused and (beat := self._show.beat):
            beat.elapsed = _POSE * beat.caption.seconds

    def _toggle(self) -> None:
        self.paused = not self.paused

    def step(self) -> None:
        self.paused = True
        self._show.skip_beat()
        self._pose()

    def step_back(self) -> None:
        """To the last earlier action that left a line in the log."""
        self.paused, here = True, self._show.position - 1
        earlier = [line.entry for line in self._show.log if line.entry < here]
        self.seek(max(earlier, default=0) + 1)

    def seek(self, position: int) -> None:
        self._show.seek(max(1, min(self._length, position)))
        self._pose()

    def buttons(self) -> list[Button]:
        label, icon = ("Play", "right") if self.paused else ("Pause", "pause")
        return [
            Button("Step back", Pick(self.step_back), theme.PAPER, "undo", rank=0),
            Button(label, Pick(self._toggle), icon=icon),
            Button("Step on", Pick(self.step), theme.PAPER, "skip", rank=0),
        ]

    def draw(self, ui: Ui, box: FRect) -> None:
        canvas, track = ui.canvas, around(box.center, box.w - 56, 16)

        def handle(intent: Intent) -> bool:
            if intent.kind == "confirm" and intent.at:
                self.seek(round(clamp((intent.at[0] - track.x) / track.w) * self._length))
            elif intent.kind in ("left", "right"):
                jump = max(1, self._length // _JUMPS) * (1 if intent.kind == "right" else -1)
                self.seek(self._show.position + jump)
            else:
                return False
            return True

        def x_of(position: int) -> float:
            return track.x + track.w * position / self._length

        offer(ui, Target("scrub", inset(box, 4), hint=_HINT, handle=handle, rank=0))
        canvas.panel(inset(box, 4), theme.CARDBOARD, drop=0)
        canvas.panel(track, theme.WHITE, radius=8, line=2, drop=0)
        done, knob = inset(track, 4), x_of(self._show.position)
        canvas.fill(FRect(done.topleft, (max(0.0, knob - done.x), done.h)), theme.ORANGE)
        for turn in self._turns:
            canvas.fill(around((x_of(turn), track.centery), 2, 24), theme.SLATE)
        canvas.ring(around((knob, track.centery), 36), theme.INK, 4, theme.YELLOW)
