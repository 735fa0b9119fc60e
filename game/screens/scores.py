"""The high-score tables, and signing a new entry."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import zip_longest

from pygame import FRect

from game.content.scores import LETTERS, PLACES, SCORES, TABLES, Entry, Scores
from game.core.text import fold, shortened
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.screens.toys import portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.intents import Intent
from game.ui.widgets import Ui, button, offer

_EMPTY = "This place could be yours."
_MEDALS = tuple(theme.RINGS[metal] for metal in ("gold", "silver", "bronze"))


def draw_table(
    canvas: Canvas, box: FRect, entries: Sequence[Entry], fresh: Sequence[Entry]
) -> None:
    for place, (entry, row) in enumerate(zip_longest(entries, rows(box, PLACES, 6))):
        if entry is None:
            canvas.panel(row, theme.PAPER, theme.CARDBOARD, drop=0)
            number, words = cut_left(inset(row, 12, 4), 64, 8)
            canvas.text(str(place + 1), number, theme.BUTTON.coloured(theme.GREY), "centre")
            canvas.text(_EMPTY * (place == len(entries)), words, theme.HAND)
            continue
        canvas.panel(row, theme.YELLOW if any(map(entry.same_run, fresh)) else theme.WHITE, drop=0)
        medal, row = cut_left(inset(row, 12, 4), 64, 8)
        if place < len(_MEDALS):
            canvas.ring(around(medal.center, medal.h), theme.INK, 3, _MEDALS[place])
        canvas.text(str(place + 1), medal, theme.BUTTON, "centre")
        face, row = cut_left(row, row.h, 16)
        portrait(canvas, entry.character, face)
        initials, row = cut_left(row, 170)
        points, row = cut_left(row, 170, 40)
        day, note = cut_right(row, 230, 10)
        canvas.text(entry.initials[:3], initials, theme.HEADING)
        canvas.text(f"{entry.points:,}", points, theme.HEADING.coloured(theme.DARK_RED), "right")
        canvas.text(shortened(entry.note, 34), note)
        canvas.text(
            f"{entry.day.day} {entry.day:%b %Y}", day, theme.BODY.coloured(theme.SLATE), "right"
        )


class HighScores(Overlay):
    title = "High scores"
    size = (1700.0, 1020.0)

    def __init__(self, client: Client, fresh: Sequence[Entry] = ()) -> None:
        super().__init__(client)
        latest = [*SCORES.load()[0].entries, *reversed(fresh)]
        self._fresh, self._open = fresh, latest[-1].table if latest else "arcade"

    @cached_property
    def _scores(self) -> Scores:
        """Read when first drawn, which is after any new entries have been signed."""
        scores, problem = SCORES.load()
        if problem:
            self.client.window.notify(problem)
        return scores

    def fill(self, ui: Ui, box: FRect) -> None:
        tabs, page = cut_left(box, 330, 30)
        for (name, table), tab in zip(
            TABLES.items(), rows(tabs, len(TABLES), 18, 100), strict=True
        ):
            turn = partial(setattr, self, "_open", name)
            if ui.focus.id == name:
                turn()
            picture, tab = cut_left(tab, tab.h, 10)
            ui.canvas.picture(f"boxes/{table.game}", inset(picture, 4))
            colour = theme.YELLOW if name == self._open else theme.CARDBOARD
            button(ui, Target(name, tab, turn, rank=0), table.name, colour)
        draw_table(ui.canvas, page, self._scores.table(self._open), self._fresh)


class Initials(Overlay):
    """Three letters, typed or dialled. The entry is stored already, and each change is too."""

    size = (900.0, 720.0)
    leave = "That's me"

    def __init__(self, client: Client, entry: Entry, place: int) -> None:
        super().__init__(client)
        self.title = "A new record!" if place == 1 else f"Number {place} on the table!"
        self._entry, self._letters = entry, list(entry.initials.ljust(3, "-")[:3])

    def _set(self, index: int, letter: str) -> None:
        self._letters[index] = letter
        signed = SCORES.load()[0].signed(self._entry, "".join(self._letters))
        self.client.attempt(lambda: SCORES.save(signed))

    def _move_on(self, index: int) -> None:
        self.focus.id = f"letter:{index + 1}" if index < 2 else "back"

    def _handle(self, index: int, box: FRect, intent: Intent) -> bool:
        step = {"up": 1, "down": -1, "scroll": -intent.amount}.get(intent.kind, 0)
        if intent.kind == "confirm" and intent.at:
            step = 1 if intent.at[1] < box.centery else -1
        if step:
            self._set(index, LETTERS[(LETTERS.find(self._letters[index]) + step) % len(LETTERS)])
        elif intent.kind == "text" and (letter := fold(intent.text).upper()[:1]) in set(LETTERS):
            self._set(index, letter)
            self._move_on(index)
        elif intent.kind == "confirm":
            self._move_on(index)
        else:
            return False
        return True

    def fill(self, ui: Ui, box: FRect) -> None:
        canvas = ui.canvas
        head, box = cut_top(box, 110, 16)
        face, points = cut_left(around(head.center, 480, head.h), head.h, 16)
        portrait(canvas, self._entry.character, face)
        canvas.text(f"{self._entry.points:,}", points, theme.BANNER, "centre")
        foot, box = cut_bottom(box, 44, 14)
        canvas.text("Your initials: type them, or use up and down.", foot, theme.BODY, "centre")
        for index, dial in enumerate(columns(box, 3, 34, 170)):
            handle = partial(self._handle, index, dial)
            offer(ui, Target(f"letter:{index}", dial, handle=handle, rank=5 - index, typing=True))
            canvas.panel(dial, theme.WHITE)
            canvas.picture("icons/up", around((dial.centerx, dial.y + 32), 44))
            canvas.picture("icons/down", around((dial.centerx, dial.bottom - 32), 44))
            canvas.text(
                self._letters[index],
                inset(dial, 8, 58),
                theme.HEADING.sized(104 / canvas.text_scale),
                "centre",
            )
