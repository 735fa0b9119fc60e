"""The committee's lobby, in two pages: which story to retell, then who sits and on what terms."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.committee.rules import PlayRight
from game.committee.wording import MAX_TITLE, tidy
from game.content import stories
from game.content.homemade import Find
from game.content.stories import Listed
from game.content.story_files import StoryFile
from game.core.text import shortened
from game.screens.cards.covers import draw_cover
from game.screens.cards.live import LiveMatch
from game.screens.cards.room import draw_chamber
from game.screens.client import Client
from game.screens.lobby import Lobby, Term
from game.screens.picker import Picker
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets import Ui, button, offer

_TYPED, _FILE = "typed", "file"
_DEFAULTS = {"tale": stories.DEFAULT_TALE, "twist": ""}
_FROM_A_FILE = Listed("From a file", "A story or twist that you wrote, or were sent.")
_OWN = Listed("Your own", "Name any story you know: a book, a film, or last summer's holiday.")
_STRAIGHT = Listed("No twist", "Tell it in its own time and place.")
_STARTS = {False: "Quick start", True: "Map it by hand"}
_START_HINTS = {
    False: "The story's cards are dealt for you, and you go straight to the beads.",
    True: "Take turns writing the cards yourselves, and object to any that don't belong.",
}
_LIGHT = theme.BODY.sized(30).coloured(theme.PAPER)


class StoryShelf(Picker):
    title = "Stories and twists of your own"
    kind = "story"
    picture = "tales/file"


class CardsLobby(Lobby):
    game = PlayRight.id
    live = LiveMatch
    picker = StoryShelf
    cast_height = 520
    ready = "Each of you plays for points, and all of you write the story."

    def __init__(self, client: Client, mode: str = "") -> None:
        super().__init__(client, mode)
        self._shelves = {
            "tale": stories.tales() | {_TYPED: _OWN, _FILE: _FROM_A_FILE},
            "twist": {"": _STRAIGHT} | stories.twists() | {_FILE: _FROM_A_FILE},
        }
        self._chosen = dict(_DEFAULTS)
        self._title = Field(most=MAX_TITLE)
        self._seating = False
        if self.file:
            self.adopt(self.file.refreshed())

    def adopt(self, find: Find) -> None:
        """A match takes one file: a story, or a twist."""
        if isinstance(find.content, StoryFile):
            self._clear_file()
            super().adopt(find)
            shelf = "twist" if find.content.form == "twist" else "tale"
            self._chosen[shelf] = _FILE
            name = "My twist" if shelf == "twist" else shortened(find.title, 24)
            self._shelves[shelf][_FILE] = Listed(name, f"“{find.title}”. {find.about}".strip())

    def _clear_file(self) -> None:
        for shelf, default in _DEFAULTS.items():
            self._shelves[shelf][_FILE] = _FROM_A_FILE
            if self._chosen[shelf] == _FILE:
                self._chosen[shelf] = default

    def start(self) -> None:
        tale, twist = ("" if each == _FILE else each for each in self._chosen.values())
        source = tidy(self._title.text) if tale == _TYPED else tale
        self.setup = replace(self.setup, source=source, twist=twist)
        super().start()

    def terms(self) -> list[Term]:
        modes = stories.modes()
        forms = {key: mode.name for key, mode in modes.items()}
        return [
            self.term("mode", "Form", forms, modes[self.setup.mode].about),
            self.term("by_hand", "The situation", _STARTS, _START_HINTS[self.setup.by_hand]),
        ]

    def draw_terms(self, ui: Ui, box: FRect) -> None:
        super().draw_terms(ui, around(box.center, box.w, 130))
        for shelf, x, tilt in (("tale", -620, 5), ("twist", 620, -5)):
            cover = around((box.centerx + x, box.centery), 160)
            draw_cover(ui.canvas, self._chosen[shelf] or "no-twist", cover, tilt)

    def draw_ground(self, canvas: Canvas) -> None:
        draw_chamber(canvas)

    def _choose(self, shelf: str, choice: str) -> None:
        if choice == _FILE:
            self.browse()
            return
        if self._chosen[shelf] == _FILE:
            self.put_file_away()
            self._clear_file()
        self._chosen[shelf] = choice
        if choice == _TYPED:
            self.focus.id = "field"

    def _lack(self) -> str:
        unnamed = self._chosen["tale"] == _TYPED and not tidy(self._title.text)
        return "Type the name of your story first, or choose a tale." if unnamed else ""

    def _agree(self) -> None:
        if lack := self._lack():
            self.client.window.notify(lack)
            return
        self._seating, self.focus.id = True, ""

    def leave(self) -> None:
        if self._seating:
            self._seating, self.focus.id = False, ""
        else:
            self.client.pop()

    def draw(self, ui: Ui) -> None:
        if self._seating:
            super().draw(ui)
            return
        canvas = ui.canvas
        self.draw_ground(canvas)
        heading, rest = cut_top(around(canvas.box.center, 1840, 1030), 110, 10)
        canvas.text("Which story shall we retell?", heading, theme.BANNER, "centre")
        tales, rest = cut_top(rest, 320, 22)
        self._draw_shelf(ui, "tale", tales)
        heading, rest = cut_top(rest, 62, 12)
        canvas.text("And with what twist?", heading, theme.BANNER.sized(44), "centre")
        twists, rest = cut_top(rest, 254, 22)
        self._draw_shelf(ui, "twist", twists)
        foot, note = cut_bottom(rest, 90, 18)
        self._draw_note(ui, around(note.center, 1600, note.h))
        back, onward = columns(foot, 2, 40, 420)
        button(ui, Target("back", inset(back, 40, 6), self.leave), "Back (Esc)")
        target = Target("start", onward, self._agree, self._lack(), rank=5)
        button(ui, target, "Next", theme.ORANGE, style=theme.BUTTON.sized(44))

    def _draw_shelf(self, ui: Ui, shelf: str, box: FRect) -> None:
        canvas, choices = ui.canvas, self._shelves[shelf]
        places = columns(box, len(choices), 22, box.h - 60)
        for (choice, listed), cell in zip(choices.items(), places, strict=True):
            chosen = choice == self._chosen[shelf]
            press = partial(self._choose, shelf, choice)
            offer(ui, Target(f"{shelf}:{choice}", cell, press, hint=listed.about))
            canvas.panel(cell, theme.YELLOW if chosen else theme.CARDBOARD)
            picture, name = cut_top(inset(cell, 10), cell.w - 20, 4)
            draw_cover(canvas, choice or "no-twist", picture)
            canvas.text(listed.name, name, theme.BUTTON.sized(26), "centre")
            if chosen:
                tick = around(picture.move(-14, 14).topright, 66)
                canvas.ring(tick, theme.INK, 4, theme.WHITE)
                canvas.picture("icons/tick", inset(tick, 10))

    def _draw_note(self, ui: Ui, box: FRect) -> None:
        canvas, focused = ui.canvas, ui.focus.target
        canvas.panel(box, theme.NIGHT, theme.DUSK, drop=0)
        if self._chosen["tale"] == _TYPED:
            label, field = cut_left(inset(box, 24, 18), 300, 12)
            canvas.text("Your story is called", label, _LIGHT)
            self._title.draw(ui, "field", field, self._agree, "Any book, film or memory", 1)
            return
        about = " ".join(self._shelves[shelf][key].about for shelf, key in self._chosen.items())
        canvas.text((focused and focused.hint) or about, inset(box, 24, 6), _LIGHT, "centre")
