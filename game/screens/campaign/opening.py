"""A chapter's introduction: its story, its board, and what each star asks."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.campaign import Chapter
from game.content.characters import characters
from game.content.progress import PROGRESS, underway
from game.core.seats import Seat
from game.screens.board.live import LiveMatch
from game.screens.campaign.parts import board_of, draw_board, draw_book, draw_robin, draw_star
from game.screens.client import Client
from game.screens.toys import portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.intents import Intent
from game.ui.widgets import Ui, button, chooser
from game.ui.window import Screen

_SMALL_PRINT = (
    "Any win opens the next chapter. Later stars need the first in the same match, "
    "and the judge must read your pieces: type them or lay tiles."
)


class Opening(Screen):
    def __init__(self, client: Client, chapter: Chapter, live: type[LiveMatch]) -> None:
        super().__init__()
        self.client, self._chapter, self._live = client, chapter, live
        self._progress, _ = PROGRESS.load()
        self._underway = underway(chapter)
        toys = self._progress.toy, *client.party.people, *characters()
        self._toy = next(toy for toy in toys if toy in characters())

    def _begin(self) -> None:
        client, toy = self.client, self._toy
        if toy != self._progress.toy:
            client.attempt(lambda: PROGRESS.save(replace(PROGRESS.load()[0], toy=toy)))
        match = self._chapter.begin(
            Seat(client.party.name(toy), toy, "human"), secrets.randbits(48)
        )
        client.over_title(self._live(client, match))

    def _resume(self) -> None:
        assert self._underway
        self.client.over_title(self._live(self.client, *self._underway))

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self.client.pop()
        return intent.kind == "back"

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("scenes/hall")
        foot, book = cut_bottom(around(ui.canvas.box.center, 1840, 1030), 84, 32)
        left, right = draw_book(ui.canvas, book)
        self._draw_story(ui.canvas, left)
        self._draw_task(ui.canvas, right)
        self._draw_choices(ui, foot)

    def _draw_story(self, canvas: Canvas, page: FRect) -> None:
        chapter = self._chapter
        head, page = cut_top(page, 150, 10)
        number = f"Chapter {chapter.number}: {chapter.height}", theme.HAND.sized(48)
        canvas.stack([number, (chapter.title, theme.HEADING.sized(64))], head, "centre")
        scene, words = cut_bottom(page, 340 - 160 * (canvas.text_scale - 1), 10)
        canvas.text(chapter.before, words, theme.VERSE.sized(40))
        height = scene.h * (0.6 + 0.1 * chapter.number)
        draw_robin(canvas, chapter.number, scene.x + 110, scene.bottom, height, False)
        # What Robin is imagining rises like a thought.
        for step, picture in enumerate(chapter.pictures):
            side = scene.h * (0.42 + 0.14 * step)
            centre = scene.x + 290 + 172 * step + 18 * step**2, scene.bottom - scene.h * 0.36
            box = around(centre, side).move(0, -scene.h * 0.13 * step)
            canvas.medallion(f"spaces/{picture}", box, theme.RINGS["bronze"])

    def _draw_task(self, canvas: Canvas, page: FRect) -> None:
        chapter, enlarged = self._chapter, canvas.text_scale - 1
        board, page = cut_top(page, 440 - 240 * enlarged, 8)
        draw_board(canvas, chapter, board)
        small_print, page = cut_bottom(page, 70 + 120 * enlarged, 6)
        advice, asks = cut_top(page, 120 + 80 * enlarged, 6)
        name = f"{board_of(chapter).name}, on {chapter.difficulty.title()}", theme.HEADING.sized(34)
        canvas.stack([name, (chapter.advice, theme.BODY)], advice, "centre")
        for (star, ask), row in zip(chapter.asks.items(), rows(asks, 3, 6), strict=True):
            canvas.panel(row, theme.CARDBOARD, line=2, drop=0)
            place, words = cut_left(row, row.h + 16, 4)
            draw_star(
                canvas, around(place.center, row.h - 8), star in self._progress.stars(chapter)
            )
            canvas.text(ask, words, theme.STRONG.sized(30))
        canvas.text(_SMALL_PRINT, small_print, theme.BODY.coloured(theme.SLATE), "centre")

    def _draw_choices(self, ui: Ui, foot: FRect) -> None:
        back, rest = cut_left(foot, 280, 60)
        button(ui, Target("back", back, self.client.pop), "Back (Esc)")
        face, rest = cut_left(rest, foot.h, 16)
        portrait(ui.canvas, self._toy, face)
        toy, rest = cut_left(rest, 440)
        names = {who: f"Play as {self.client.party.name(who)}" for who in characters()}
        chooser(ui, "toy", toy, names, self._toy, partial(setattr, self, "_toy"))
        begin = partial(self.client.attempt, self._begin)
        choices: dict[str, Callable[[], object]] = {"Begin": begin}
        if self._underway:
            choices = {"Start afresh": begin, "Resume": self._resume}
        room, _ = cut_right(rest, 400 * len(choices))
        places = columns(room, len(choices), 30)
        for (label, press), place in zip(choices.items(), places, strict=True):
            last = place is places[-1]
            target = Target(label, place, press, rank=5 if last else 1)
            colour = theme.ORANGE if last else theme.PAPER
            button(ui, target, label, colour, style=theme.BUTTON.sized(40))
