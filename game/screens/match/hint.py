"""The hint sheet: what the AI would do in this seat, and why."""

from collections.abc import Callable
from itertools import count
from typing import Any

from pygame import FRect

from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Hint, Question
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, cut_bottom, cut_left, cut_top
from game.ui.intents import Intent
from game.ui.widgets import Ui, button

_question_ids = count()


class HintSheet(Overlay):
    title = "A hint"
    size = (1200.0, 640.0)

    def __init__(
        self, client: Client, view: Any, moves: int, act: Callable[[Action], object]
    ) -> None:
        """Asking again after the same number of `moves` gives the same hint."""
        super().__init__(client)
        self._act, self._id = act, next(_question_ids)
        self.hint: Hint[Action] | None = None
        seed = Dice.seeded("hint", moves).state
        client.minds.ask_hint(Question(self._id, view.seat, view, seed))

    @property
    def busy(self) -> bool:
        return self.hint is None

    def _fetch(self) -> None:
        self.hint = self.client.minds.hint(self._id)

    def update(self, seconds: float) -> None:
        if self.hint is None:
            if not self.client.attempt(self._fetch):
                self.client.pop()
            self.focus.id = ""

    def intent(self, intent: Intent) -> bool:
        return super().intent(intent._replace(kind="back") if intent.kind == "hint" else intent)

    def _take(self, action: Action) -> None:
        self.client.pop()
        self._act(action)

    def fill(self, ui: Ui, box: FRect) -> None:
        canvas, hint = ui.canvas, self.hint
        foot, box = cut_bottom(box, 72, 14)
        side, box = cut_left(box, 160, 24)
        canvas.picture("icons/hint", around(side.center, 150))
        if hint is None:
            canvas.text("Thinking…", box, theme.HEADING.coloured(theme.SLATE))
            return
        deed, reason = cut_top(box, box.h * 0.46, 8)
        canvas.text(hint.deed, deed, theme.HEADING, valign="bottom")
        canvas.text(hint.reason, reason, theme.BODY.sized(32), valign="top")
        if (action := hint.action) is not None:
            target = Target(
                "take", around(foot.center, 380, 68), lambda: self._take(action), rank=5
            )
            button(ui, target, "Do that", theme.GREEN, "tick")
