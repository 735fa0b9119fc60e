"""A guided first match: a short real one, with a tip at each new kind of decision."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.manual import Tip, lesson
from game.core.saves import Match
from game.core.seats import Setup
from game.screens.client import Client
from game.screens.match.live import Live
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, cut_left, cut_right
from game.ui.widgets import Ui, button


class TipSheet(Overlay):
    size = (1180.0, 500.0)
    leave = "Got it"

    def __init__(self, client: Client, tip: Tip, no_more: Callable[[], object]) -> None:
        super().__init__(client)
        self.title, self._tip, self._no_more = tip.title, tip, no_more

    def _stop_tips(self) -> None:
        self._no_more()
        self.client.pop()

    def fill(self, ui: Ui, box: FRect) -> None:
        foot = FRect(box.x, box.bottom + 24, box.w, 60)
        ways = {"No more tips": self._stop_tips, "Leave the lesson": self.client.over_title}
        for (label, press), cut in zip(ways.items(), (cut_left, cut_right), strict=True):
            target = Target(label, cut(foot, 290)[0], press, rank=0)
            button(ui, target, label, theme.CARDBOARD, style=theme.STRONG.sized(26))
        side, words = cut_left(box, 190, 28)
        ui.canvas.picture(self._tip.picture, around(side.center, 190))
        ui.canvas.text(self._tip.text, words, theme.SCRIPT)


class Tutor:
    def __init__(self, live: Live[Any, Any]) -> None:
        self._live = live
        self._tips = {tip.step: tip for tip in lesson(live.match.game.id).tip}
        self._drawn = ""

    def __call__(self) -> None:
        view = self._live.view
        step = view.step.__struct_config__.tag if view else ""
        due = "welcome" if "welcome" in self._tips else step
        # One frame late, so that the sheet lies over a picture of what it is about.
        if due == self._drawn and due in self._tips:
            client = self._live.client
            client.push(TipSheet(client, self._tips.pop(due), self._tips.clear))
        self._drawn = due


def begin_lesson(client: Client, game_id: str, screen: type[Live[Any, Any]]) -> None:
    """A lesson is never saved, so Continue still opens the player's own match."""
    plan = lesson(game_id)
    setup = Setup(game_id, seat_toys(plan.seats), plan.seed, plan.mode, source=plan.source)
    live = screen(client, Match.begin(new_game(setup)), keep=False)
    live.after_update = Tutor(live)
    client.over_title(live)
