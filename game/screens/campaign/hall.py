"""The hall, where the chapters hang in frames and Robin grows taller under each."""

from functools import partial

from pygame import FRect

from game.content.campaign import NAME, STARS, Chapter, chapters
from game.content.progress import PROGRESS
from game.screens.board.live import LiveMatch
from game.screens.campaign.opening import Opening
from game.screens.campaign.parts import WOOD, board_of, draw_board, draw_robin, draw_star, draw_wall
from game.screens.client import Client
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.intents import Intent
from game.ui.widgets import Ui, button, offer
from game.ui.window import Screen

_FRAME_HEIGHT = 440
_SHORTEST, _GROWTH = 210, 80
_LIGHT = theme.BODY._replace(size=30, colour=theme.PAPER, outline=theme.INK)


class Hall(Screen):
    def __init__(self, client: Client, live: type[LiveMatch]) -> None:
        """`live` plays a chapter. It is passed in because its results lead back here."""
        super().__init__()
        self.client, self._live = client, live
        self.progress, problem = PROGRESS.load()
        if problem:
            client.window.notify(problem)

    def open(self, chapter: Chapter) -> None:
        self.focus.id = f"chapter:{chapter.id}"
        self.client.push(Opening(self.client, chapter, self._live))

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self.client.pop()
        return intent.kind == "back"

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        foot, wall = cut_bottom(around(canvas.box.center, 1840, 1060), 76, 20)
        draw_wall(canvas, wall.bottom - 14)
        self._draw_heading(canvas, wall)
        for chapter, bay in zip(chapters(), columns(wall, len(chapters()), 40), strict=True):
            height = _SHORTEST + _GROWTH * (chapter.number - 1)
            frame = FRect(bay.x, bay.bottom - height - 30 - _FRAME_HEIGHT, bay.w, _FRAME_HEIGHT)
            self._draw_frame(ui, chapter, frame)
            self._draw_height(canvas, chapter, cut_bottom(bay, height)[0])
        back, hint = cut_left(foot, 280, 30)
        button(ui, Target("back", inset(back, 0, 4), self.client.pop), "Back (Esc)")
        if focused := ui.focus.target:
            canvas.text(focused.barred or focused.hint, hint, _LIGHT)

    def _draw_heading(self, canvas: Canvas, wall: FRect) -> None:
        name, rest = cut_top(FRect(wall.x, wall.y + 10, 900, 186), 130)
        canvas.text(NAME, name, theme.BANNER.sized(112 / canvas.text_scale))
        star, words = cut_left(rest, rest.h, 14)
        draw_star(canvas, star, True)
        total, most = self.progress.total, len(STARS) * len(chapters())
        news = "" if self.progress.upcoming else " All grown up, and still believing."
        canvas.text(f"{total} of {most} stars.{news}", words, _LIGHT._replace(face="hand", size=46))

    def _draw_frame(self, ui: Ui, chapter: Chapter, frame: FRect) -> None:
        canvas, locked = ui.canvas, not self.progress.is_open(chapter)
        barred = f"Win chapter {chapter.number - 1} to open this one." if locked else ""
        hint = f"{board_of(chapter).name}. {chapter.advice}"
        press, rank = partial(self.open, chapter), 3 if chapter == self.progress.upcoming else 2
        offer(ui, Target(f"chapter:{chapter.id}", frame, press, barred, hint, rank=rank))
        canvas.panel(frame, theme.GREY if locked else WOOD, radius=20, line=5, drop=10)
        canvas.panel(inset(frame, 14), theme.MIST if locked else theme.PAPER, radius=12, drop=0)
        picture, rest = cut_top(inset(frame, 26), 232, 4)
        draw_board(canvas, chapter, picture)
        if locked:
            canvas.ring(around(picture.center, 130), theme.INK, 4, theme.MIST)
            canvas.picture("icons/lock", around(picture.center, 88))
        stars, words = cut_bottom(rest, 64)
        number = f"Chapter {chapter.number}", theme.LABEL.sized(24).coloured(theme.SLATE)
        canvas.stack([number, (chapter.title, theme.HEADING.sized(33))], words, "centre")
        for star, place in zip(STARS, columns(stars, len(STARS), 12, stars.h), strict=True):
            draw_star(canvas, place, star in self.progress.stars(chapter))

    def _draw_height(self, canvas: Canvas, chapter: Chapter, box: FRect) -> None:
        """A mark on the wall, as each year's is."""
        reached = self.progress.is_open(chapter)
        colour = theme.YELLOW if reached else theme.MIST
        canvas.panel(FRect(box.x + 30, box.y - 4, box.w - 60, 7), colour, colour, 3, 1, 0)
        draw_robin(canvas, chapter.number, box.x + 110, box.bottom, box.h, not reached)
        words = FRect(box.x + 200, box.y + 6, box.w - 210, 120)
        canvas.text(chapter.height, words, theme.HAND.sized(48).coloured(colour), valign="top")
