"""The saved matches: one slot for each, to resume, watch, copy or delete."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content import shelf
from game.content.catalog import GAMES, listing
from game.core import saves
from game.core.errors import PlayerError
from game.core.saves import Match
from game.core.text import shortened
from game.screens.client import Client
from game.screens.games import box_of
from game.screens.overlay import Overlay
from game.screens.toys import portrait
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.widgets import Ui, button

_A_PAGE = 4
_EMPTY = "Nothing yet. Every match is saved here as you play it."


class _Slot(NamedTuple):
    path: Path
    match: Match | None
    note: str


def _read(path: Path) -> _Slot:
    try:
        match = saves.load(path, GAMES)
        saved = datetime.fromtimestamp(path.stat().st_mtime)
    except (PlayerError, OSError) as error:
        return _Slot(path, None, str(error).replace(f"cannot open the save {path}", "Unreadable"))
    listed = listing(match.game.id)
    stage = "Finished" if match.outcome else listed.progress(match.state.world)
    title = shortened(listed.title(match.game.content), 36)
    return _Slot(path, match, f"{title}. {stage}. Saved {saved.day} {saved:%b %Y, %H:%M}.")


class Slots(Overlay):
    title = "Saved matches"
    size = (1760.0, 1000.0)

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        """Only the page in sight is read, however many saves there are."""
        paths = shelf.all_saves()
        self._pages = max(1, -(-len(paths) // _A_PAGE))
        self._page = page % self._pages if page >= 0 else self._pages - 1
        self._slots = [_read(path) for path in paths[self._page * _A_PAGE :][:_A_PAGE]]
        self._doomed: Path | None = None

    def _resume(self, match: Match, path: Path) -> None:
        self.client.over_title(box_of(match).live(self.client, match, path))

    def _watch(self, match: Match, path: Path) -> None:
        self.client.over_title(box_of(match).watching(self.client, match, path))

    def _change(self, deed: Callable[[Path], object], path: Path) -> None:
        self.client.attempt(lambda: deed(path))
        self._turn_to(self._page)

    def _doom(self, path: Path | None) -> None:
        self._doomed, self.focus.id = path, ""

    def fill(self, ui: Ui, box: FRect) -> None:
        foot, box = cut_bottom(box, 60, 14)
        if not self._slots:
            ui.canvas.text(_EMPTY, box, theme.SCRIPT, "centre")
        for index, (slot, row) in enumerate(zip(self._slots, rows(box, _A_PAGE, 16), strict=False)):
            self._draw_slot(ui, index, slot, row)
        if self._pages > 1:
            newer, count, older = columns(foot, 3, 20, 260)
            for label, step, place in ("Newer", -1, newer), ("Older", 1, older):
                target = Target(label, place, partial(self._turn_to, self._page + step), rank=0)
                button(ui, target, label, theme.CARDBOARD)
            ui.canvas.text(f"{self._page + 1} of {self._pages}", count, theme.STRONG, "centre")

    def _draw_slot(self, ui: Ui, index: int, slot: _Slot, row: FRect) -> None:
        canvas, match = ui.canvas, slot.match
        canvas.panel(row, theme.WHITE, drop=3)
        picture, row = cut_left(inset(row, 12, 10), row.h - 20, 16)
        controls, row = cut_right(row, 700, 12)
        box = match and box_of(match)
        canvas.picture(box.picture if box else "icons/warning", picture)
        name, note = cut_top(row, row.h * 0.44)
        if match:
            seats = match.game.setup.seats
            faces, name = cut_right(name, 50 * len(seats), 8)
            for seat, face in zip(seats, columns(faces, len(seats)), strict=True):
                portrait(canvas, seat.character, around(face.center, 46))
        canvas.text(
            box.name if box else shortened(slot.path.name, 44), name, theme.HEADING.sized(32)
        )
        canvas.text(shortened(slot.note, 130), note, theme.BODY, valign="top")
        choices = self._choices(slot)
        places = columns(
            around(controls.center, controls.w, 72), 2 if slot.path == self._doomed else 4, 14
        )
        for (label, (press, colour, rank)), place in zip(
            reversed(choices.items()), reversed(places), strict=False
        ):
            target = Target(f"{label}:{index}", place, press, rank=rank and rank + _A_PAGE - index)
            button(ui, target, label, colour, style=theme.BUTTON.sized(26))

    def _choices(self, slot: _Slot) -> dict[str, tuple[Callable[[], object], str, int]]:
        path, match = slot.path, slot.match
        if path == self._doomed:
            return {
                "Delete for good": (partial(self._change, shelf.throw_away, path), theme.RED, 0),
                "Keep it": (partial(self._doom, None), theme.PAPER, 9),
            }
        choices: dict[str, tuple[Callable[[], object], str, int]] = {}
        if match and not match.outcome:
            choices["Resume"] = partial(self._resume, match, path), theme.ORANGE, 2
        if match:
            choices["Watch"] = partial(self._watch, match, path), theme.SKY, 2 * bool(match.outcome)
            choices["Copy"] = partial(self._change, shelf.keep_copy, path), theme.PAPER, 0
        return choices | {"Delete": (partial(self._doom, path), theme.PAPER, 0)}
