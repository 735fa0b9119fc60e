"""Three ways to give a line: pick one, type your own, or say it aloud."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect

from game.core.contract import Action
from game.core.improv import Verdict
from game.core.minds import Minds, Rehearsal
from game.ui import theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.theme import Style
from game.ui.widgets import Ui, button

Way = Literal["pick", "type", "aloud"]

_WAYS: dict[Way, tuple[str, str, str]] = {
    "pick": ("Pick", "tiles", "Choose one of the suggestions."),
    "type": ("Type", "keyboard", "Write your own."),
    "aloud": ("Aloud", "megaphone", "Say it to the room. The people here decide how it went."),
}
_ALOUD = "Say it to the room, then press Done."


class Brief(NamedTuple):
    """What is wanted. `written` makes the action from a line, and `aloud` from a caption.

    With no `aloud` that way is left out; `no_voice` shows it barred, with that reason.
    Someone speaking aloud is shown the `cue` and the `rules`, large enough for the whole room.
    """

    about: str
    written: Callable[[str], Action]
    aloud: Callable[[str], Action] | None = None
    no_voice: str = ""
    blank: str = "Type your line"
    send: str = "Say it"
    most: int = 200
    style: Style = theme.STRONG
    suggestions: int = 3
    cue: str = ""
    rules: tuple[str, ...] = ()


class LineWriter:
    """The draft survives any change of way, and `ways` remembers each seat's."""

    def __init__(
        self,
        brief: Brief,
        seat: int,
        view: object,
        minds: Minds,
        ways: dict[int, Way],
        act: Callable[[Action], object],
    ) -> None:
        self.brief, self._seat, self._view = brief, seat, view
        self._minds, self._ways, self._act = minds, ways, act
        self.field = Field(most=brief.most)
        self.lines: tuple[str, ...] | None = None
        """The suggestions; None until they come."""
        self.verdict: Verdict | None = None
        self._asked: tuple[str, int] | None = None
        self._fresh = False
        self._shuffles = 0

    @property
    def way(self) -> Way:
        way = self._ways.get(self._seat, "pick")
        if way == "aloud" and (self.brief.no_voice or not self.brief.aloud):
            way = "pick"
        return "type" if way == "pick" and self.lines == () else way

    def update(self, seconds: float, timed: bool) -> None:
        asking = self.field.text.strip(), self._shuffles
        if asking != self._asked:
            self._asked, self._fresh = asking, False
            self._minds.consult(Rehearsal(self._seat, self._view, self.brief.about, *asking))
        if not self._fresh and (advice := self._minds.advice()):
            self._fresh, self.verdict = True, advice.verdict if asking[0] else None
            if self.lines is None:
                self.lines = advice.tiles[: self.brief.suggestions]

    def draft(self) -> Action | None:
        text = self.field.text.strip()
        if self.way == "aloud" and self.brief.aloud:
            return self.brief.aloud(text)
        return self.brief.written(text) if text else None

    def submit(self) -> None:
        """An empty line goes to the rules too, which say what is wrong with it."""
        self._act(self.draft() or self.brief.written(""))

    def _shuffle(self) -> None:
        self._shuffles, self.lines = self._shuffles + 1, None

    def _choose_way(self, ui: Ui, way: Way) -> None:
        self._ways[self._seat], ui.focus.id = way, ""

    def draw(self, ui: Ui, box: FRect) -> None:
        """On a light ground, at least 900 by 260. In a wide box the lines go side by side."""
        foot, page = cut_bottom(box, 54, 14)
        last, foot = cut_right(foot, 240, 14)
        if self.way == "pick":
            self._draw_lines(ui, page)
            target = Target("line:others", last, self._shuffle, rank=0)
            button(ui, target, "Other ideas", theme.SKY, style=theme.BUTTON.sized(26))
        else:
            (self._draw_cue if self.way == "aloud" else self._draw_field)(ui, page)
            aloud = self.way == "aloud"
            target = Target("line:send", last, self.submit, rank=9 if aloud else 2)
            button(ui, target, "Done" if aloud else self.brief.send, theme.ORANGE)
        self._draw_ways(ui, foot)

    def _draw_lines(self, ui: Ui, box: FRect) -> None:
        if self.lines is None:
            ui.canvas.text("Thinking of some…", box, theme.BODY.coloured(theme.SLATE), "centre")
            return
        split = columns if box.w > 8 * box.h else rows
        for index, cell in enumerate(split(box, len(self.lines), 14)):
            line = self.lines[index]
            press = partial(self._act, self.brief.written(line))
            target = Target(f"line:{index}", cell, press, rank=8)
            button(ui, target, line, theme.WHITE, style=self.brief.style)

    def _draw_cue(self, ui: Ui, box: FRect) -> None:
        canvas, brief = ui.canvas, self.brief
        foot, box = cut_bottom(box, 54, 8)
        self.field.draw(
            ui, "field", foot, self.submit, "A caption to remember it by, if you like", 0
        )
        spot, box = cut_left(box, min(130, box.h), 12)
        canvas.picture("icons/megaphone", around(spot.center, spot.w * 0.9))
        cue, rules = cut_top(box, box.h * 0.56)
        size = min(52, max(34, box.h / 4.2))
        canvas.text(brief.cue or "Say it out loud!", cue, theme.HEADING.sized(size), "centre")
        words = "  ·  ".join(brief.rules) or _ALOUD
        canvas.text(words, rules, theme.STRONG.sized(size * 0.8).coloured(theme.DARK_RED), "centre")

    def _draw_field(self, ui: Ui, box: FRect) -> None:
        canvas = ui.canvas
        under, box = cut_bottom(box, min(box.h * 0.4, 64 * canvas.text_scale), 6)
        self.field.draw(ui, "field", box, self.submit, self.brief.blank)
        if self.verdict:
            mark, words = cut_left(under, 44, 8)
            icon = "icons/tick" if self.verdict.satisfied else "icons/warning"
            canvas.picture(icon, around(mark.center, 38))
            canvas.text(" ".join(self.verdict.notes[:2]), words)

    def _draw_ways(self, ui: Ui, box: FRect) -> None:
        barred: dict[Way, str] = {
            "pick": "There is nothing to suggest here." if self.lines == () else "",
            "aloud": self.brief.no_voice,
        }
        for way, (label, icon, hint) in _WAYS.items():
            if way != "aloud" or self.brief.aloud or self.brief.no_voice:
                place, box = cut_left(box, 156, 14)
                press = partial(self._choose_way, ui, way)
                target = Target(f"way:{way}", place, press, barred.get(way, ""), hint, rank=0)
                colour = theme.YELLOW if way == self.way else theme.CARDBOARD
                button(ui, target, label, colour, icon, theme.BUTTON.sized(24))
        if self.way != "pick":
            length = f"{len(self.field.text)} of {self.brief.most}"
            ui.canvas.text(length, inset(box, 4, 0), theme.BODY.coloured(theme.SLATE), "right")
