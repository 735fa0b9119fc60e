"""The lobby: who sits where. Each game adds its own terms."""

import secrets
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.content.catalog import listing, new_game
from game.content.characters import characters, seat_toys
from game.content.talk import remark
from game.core.saves import Match
from game.core.seats import Seat, Setup, Skill
from game.screens.client import Client
from game.screens.match.live import Live
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_top, inset
from game.ui.intents import Intent
from game.ui.widgets import Ui, button, chooser
from game.ui.window import Screen

_SITTERS: dict[Skill | None, str] = {
    "human": "A person",
    "quick": "Clever AI",
    "random": "Silly AI",
    None: "Empty",
}
_HINTS: dict[Skill | None, str] = {
    "human": "A person plays this toy. Several people can share the keyboard and mouse.",
    "quick": "The AI plays this toy, and plays to win.",
    "random": "The AI plays this toy. It performs in earnest, but moves at random.",
    None: "This toy stays in the box.",
}
_LIGHT = theme.BODY.coloured(theme.PAPER)


class Term(NamedTuple):
    """Something to agree before the match, chosen from a few values."""

    name: str
    label: str
    values: Mapping[Any, str]
    value: object
    choose: Callable[[Any], object]
    hint: str


class Lobby(Screen):
    game: ClassVar[str]
    live: ClassVar[type[Live[Any, Any]]]
    fewest, most = 3, 6
    term_width = 400
    cast_height = 560
    """The toys and the terms share 690."""
    ready = ""
    """A last word, shown while Start has the focus."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self.skills: dict[str, Skill | None] = dict.fromkeys(characters())
        for seat in seat_toys(("human", "quick", "quick", "quick")):
            self.skills[seat.character] = seat.skill
        self.setup = Setup(self.game, (), 0, listing(self.game).default_mode)

    @property
    def moment(self) -> str:
        return "lobby"

    def terms(self) -> list[Term]:
        raise NotImplementedError

    def term(self, name: str, label: str, values: Mapping[Any, str], hint: str) -> Term:
        """A term that is the Setup's field of that name."""
        return Term(name, label, values, getattr(self.setup, name), partial(self.set, name), hint)

    def set(self, name: str, value: object) -> None:
        self.setup = replace(self.setup, **{name: value})

    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(toy(who).name, who, skill) for who, skill in self.skills.items() if skill)

    def about(self, who: str) -> str:
        return toy(who).about

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.quilt()

    def start(self) -> None:
        setup = replace(self.setup, seats=self.seats(), seed=secrets.randbits(48))
        self.client.over_title(self.live(self.client, Match.begin(new_game(setup))))

    def leave(self) -> None:
        self.client.pop()

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self.leave()
        return intent.kind == "back"

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        self.draw_ground(canvas)
        heading, rest = cut_top(around(canvas.box.center, 1840, 1030), 110, 14)
        canvas.text("Who is playing?", heading, theme.BANNER, "centre")
        cast, rest = cut_top(rest, self.cast_height, 26)
        for who, box in zip(self.skills, columns(cast, len(self.skills), 22), strict=True):
            self.draw_toy(ui, who, box)
        terms, rest = cut_top(rest, 690 - self.cast_height, 12)
        self.draw_terms(ui, terms)
        foot, hint = cut_bottom(rest, 90, 8)
        back, start = columns(foot, 2, 40, 420)
        button(ui, Target("back", inset(back, 40, 6), self.leave), "Back (Esc)")
        few = len(self.seats()) < self.fewest
        barred = f"It takes {self.fewest} to {self.most} toys. Seat another." if few else ""
        go = partial(self.client.attempt, self.start)
        target = Target("start", start, go, barred, self.ready, rank=5)
        button(ui, target, "Start", theme.ORANGE, style=theme.BUTTON.sized(44))
        if focused := ui.focus.target:
            canvas.text(focused.barred or focused.hint, hint, _LIGHT.sized(28), "centre")

    def draw_toy(self, ui: Ui, who: str, box: FRect) -> None:
        canvas, character, skill = ui.canvas, toy(who), self.skills[who]
        canvas.panel(box, art.blend(character.colour, theme.PAPER, 0.8) if skill else theme.GREY)
        face, rest = cut_top(inset(box, 14), 230 - 110 * (canvas.text_scale - 1), 4)
        portrait(canvas, who, around(face.center, face.h - 6), faded=not skill)
        name, rest = cut_top(rest, 50)
        canvas.text(character.name, name, theme.HEADING, "centre")
        control, words = cut_bottom(rest, 64, 8)
        canvas.text(self.about(who), words, theme.BODY, "centre", "top")
        seat = partial(self.skills.__setitem__, who)
        hello = f" “{remark(who, 'greeting', 0)}”" if skill in ("quick", "random") else ""
        chooser(ui, who, control, _SITTERS, skill, seat, _HINTS[skill] + hello)

    def draw_terms(self, ui: Ui, box: FRect) -> None:
        terms = self.terms()
        for term, cell in zip(terms, columns(box, len(terms), 40, self.term_width), strict=True):
            top, control = cut_top(cell, 52, 6)
            ui.canvas.text(term.label, top, theme.BUTTON.coloured(theme.YELLOW), "centre")
            chooser(ui, term.name, control, term.values, term.value, term.choose, term.hint)
