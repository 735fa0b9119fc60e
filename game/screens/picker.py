"""A sheet of files to choose from, a page at a time. One that cannot be played says why."""

import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from pygame import FRect

from game.content import homemade, taking_in
from game.content.homemade import Find, Kind
from game.content.reading import about, one_line
from game.core.text import shortened
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.widgets import Ui, button, offer

_ACROSS, _DOWN = 3, 2
_A_PAGE = _ACROSS * _DOWN
_LOOK_EVERY = 1.5
_LONGEST_HINT = 230


def open_folder(client: Client, folder: Path, advice: str = "") -> None:
    with about(f"cannot make {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
    opened = webbrowser.open(folder.resolve().as_uri())
    client.window.notify(f"{'Opening' if opened else 'Your folder is'} {folder}\n{advice}".strip())


def hand_over_starter(client: Client, kind: Kind) -> None:
    find = taking_in.starter(kind).find
    client.adopt(find)
    editor = "Tiled" if kind == "board" else "any text editor"
    open_folder(client, find.path.parent, f"Open {find.path.name} in {editor}, and make it yours.")


class Picker(Overlay):
    """It keeps an eye on the folder, so that a file changes here as soon as it is saved."""

    kind: ClassVar[Kind]
    picture: ClassVar[str]
    size = (1760.0, 1040.0)

    def __init__(self, client: Client, chosen: Path | None) -> None:
        super().__init__(client)
        self._read: dict[Path, Find] = {}
        self._page, self._waited = 0, 0.0
        self._turn_to(chosen)

    def paths(self) -> list[Path]:
        return homemade.own_files(self.kind)

    def draw_picture(self, canvas: Canvas, find: Find, box: FRect) -> None:
        picture, words = cut_left(box, box.h * 0.8, 14)
        canvas.picture(self.picture, picture)
        canvas.text(shortened(find.about, 110), words, theme.BODY)

    def extras(self) -> dict[str, Callable[[], object]]:
        folder = homemade.folder(self.kind)
        return {
            f"Make a {self.kind}": self.make,
            "Open my folder": lambda: open_folder(self.client, folder),
        }

    def make(self) -> None:
        hand_over_starter(self.client, self.kind)

    def adopt(self, find: Find) -> None:
        if find.kind == self.kind:
            self._turn_to(find.path)

    def _turn_to(self, path: Path | None) -> None:
        self.chosen, paths = path, self.paths()
        self._page, place = divmod(paths.index(path) if path in paths else 0, _A_PAGE)
        self.focus.id = f"file:{place}"
        self._look()

    def _look(self, step: int = 0) -> None:
        """Only the page in sight is read, and only when it has changed."""
        paths = self.paths()
        self._pages = max(1, -(-len(paths) // _A_PAGE))
        self._page = (self._page + step) % self._pages
        self._read = {
            path: (self._read.get(path) or homemade.examine(path, self.kind)).refreshed()
            for path in paths[self._page * _A_PAGE :][:_A_PAGE]
        }

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _LOOK_EVERY:
            self._waited = 0.0
            self._look()

    def _pick(self, find: Find) -> None:
        self.close()
        self.client.adopt(find)

    def fill(self, ui: Ui, box: FRect) -> None:
        foot, box = cut_bottom(box, 64, 6)
        hint, box = cut_bottom(box, 72, 10)
        cells = grid(inset(box, 6), _ACROSS, _DOWN, 22)
        for index, (find, cell) in enumerate(zip(self._read.values(), cells, strict=False)):
            self._draw_find(ui, f"file:{index}", find, cell)
        for cell in cells[len(self._read) :]:
            ui.canvas.panel(cell, theme.PAPER, theme.CARDBOARD, drop=0)
        if len(self._read) < _A_PAGE:
            words = f"Drop a {self.kind} of your own on this window, and it will appear here."
            ui.canvas.text(words, inset(cells[len(self._read)], 50), theme.HAND, "centre")
        pages, foot = cut_right(foot, 560 * (self._pages > 1))
        extras = self.extras()
        for (label, deed), place in zip(
            extras.items(), columns(foot, len(extras), 24, 400), strict=True
        ):
            target = Target(label, place, partial(self.client.attempt, deed), rank=0)
            button(ui, target, label, theme.CARDBOARD)
        if self._pages > 1:
            self._draw_pages(ui, pages)
        if focused := ui.focus.target:
            words = shortened(focused.barred or focused.hint, _LONGEST_HINT)
            ui.canvas.text(words, hint, align="centre")

    def _draw_pages(self, ui: Ui, box: FRect) -> None:
        before, count, after = columns(box, 3, 12)
        for icon, step, place in ("left", -1, before), ("right", 1, after):
            target = Target(f"page:{icon}", place, partial(self._look, step), rank=0)
            button(ui, target, "", theme.CARDBOARD, icon)
        ui.canvas.text(f"{self._page + 1} of {self._pages}", count, theme.STRONG, "centre")

    def _draw_find(self, ui: Ui, name: str, find: Find, box: FRect) -> None:
        canvas, chosen = ui.canvas, find.path == self.chosen and not find.problem
        file = shortened(one_line(find.path.name), 30)
        own = f"Your own, from {_where(find.path)}. " * find.own
        problem = find.problem and trouble(find)
        offer(ui, Target(name, box, partial(self._pick, find), problem, own + find.about))
        canvas.panel(box, theme.MIST if problem else theme.YELLOW if chosen else theme.WHITE)
        title, picture = cut_bottom(inset(box, 12, 10), 46, 4)
        title_style = theme.HEADING.sized(30)
        canvas.text(file if problem else shortened(find.title, 30), title, title_style, "centre")
        if problem:
            sign, words = cut_top(picture, 52, 2)
            canvas.picture("icons/warning", around(sign.center, 50))
            canvas.text(shortened(find.problem, 130), words, theme.BODY, "centre")
        else:
            self.draw_picture(canvas, find, picture)
        if chosen:
            tick = around(box.move(-16, 16).topright, 60)
            canvas.ring(tick, theme.INK, 4, theme.WHITE)
            canvas.picture("icons/tick", inset(tick, 9))


def trouble(find: Find) -> str:
    return shortened(f"{_where(find.path)}: {find.problem}", _LONGEST_HINT)


def _where(path: Path) -> str:
    return shortened(one_line(f"{path.parent.name}/{path.name}"), 60)
