"""What an idle title screen shows: a high-score table, then the AI playing that game."""

import secrets

from pygame import FRect

from game.content.catalog import listing, new_game
from game.content.characters import seat_toys
from game.content.scores import SCORES, TABLES
from game.core.saves import Match
from game.core.seats import Setup
from game.screens.client import Client
from game.screens.games import BOXES
from game.screens.scores import draw_table
from game.ui import theme
from game.ui.focus import Focus
from game.ui.geometry import around, cut_left, cut_top, inset
from game.ui.intents import Intent
from game.ui.widgets import Ui
from game.ui.window import Screen

SCORES_SECONDS, MATCH_SECONDS = 7.0, 35.0
_OPENING_MOVES = 45
"""Played unseen behind the table, so that the match is under way when it appears."""


class Attract(Screen):
    def __init__(self, client: Client, game_id: str) -> None:
        super().__init__()
        self._client, self._box = client, BOXES[game_id]
        setup = Setup(
            game_id, seat_toys(["quick"] * 4), secrets.randbits(48), listing(game_id).default_mode
        )
        self.live = self._box.live(client, Match.begin(new_game(setup)), keep=False)
        self._table = next(name for name, table in TABLES.items() if table.game == game_id)
        self._entries = SCORES.load()[0].table(self._table)
        self._elapsed, self._idle = 0.0, client.window.idle_seconds

    @property
    def busy(self) -> bool:
        return True

    def intent(self, intent: Intent) -> bool:
        self._client.over_title()
        return True

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        # A key that means nothing to the game is no intent, but somebody is there.
        woken = self._client.window.idle_seconds < self._idle
        if woken or self._elapsed > SCORES_SECONDS + MATCH_SECONDS or self.live.match.outcome:
            self._client.over_title()
        elif self._elapsed > SCORES_SECONDS:
            self.live.update(seconds)
        elif len(self.live.match.history) < _OPENING_MOVES:
            self.live.show.catch_up()
            self.live.update(0)

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        if self._elapsed > SCORES_SECONDS:
            self.live.draw(ui._replace(focus=Focus()))
        else:
            self._draw_scores(ui)
        canvas.lift()
        sign = FRect(canvas.box.right - 500, canvas.box.bottom - 326, 490, 316)
        canvas.panel(sign, theme.NIGHT, theme.YELLOW, 26, 5)
        name, call = cut_top(inset(sign, 20), 120)
        canvas.text(self._box.name, name, theme.HEADING.coloured(theme.PAPER), "centre")
        canvas.text("Press any button", call, theme.BANNER.sized(56), "centre")

    def _draw_scores(self, ui: Ui) -> None:
        canvas = ui.canvas
        canvas.quilt()
        head, rest = cut_top(around(canvas.box.center, 1860, 1030), 120, 10)
        canvas.text(f"High scores: {TABLES[self._table].name}", head, theme.BANNER, "centre")
        page, side = cut_left(rest, 1340, 40)
        canvas.panel(page, radius=26)
        draw_table(canvas, inset(page, 22), self._entries, ())
        canvas.picture(self._box.picture, cut_top(side, side.w)[0])
