"""The lobby: who sits where, and how hard the match is."""

import secrets
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.content.catalog import listing, new_game
from game.content.characters import characters, seat_toys
from game.content.modes import load_mode, mode_ids
from game.content.talk import remark
from game.core.saves import Match
from game.core.seats import DIFFICULTIES, Seat, Setup, Skill
from game.imagination.rules import FEWEST_SEATS, MOST_SEATS, ImagiNation
from game.screens.board.live import LiveMatch
from game.screens.client import Client
from game.screens.toys import portrait, toy
from game.ui import art, theme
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
_VERDICTS = {False: "The judge", True: "I decide"}
_LIGHT = theme.BODY.coloured(theme.PAPER)


class Lobby(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self._skills: dict[str, Skill | None] = dict.fromkeys(characters())
        for seat in seat_toys(("human", "quick", "quick", "quick")):
            self._skills[seat.character] = seat.skill
        self._setup = Setup(ImagiNation.id, (), 0, listing(ImagiNation.id).default_mode)
        self._modes = {mode: load_mode(mode, FEWEST_SEATS, "normal") for mode in mode_ids()}

    def _seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(toy(who).name, who, skill) for who, skill in self._skills.items() if skill
        )

    def _set(self, name: str, value: object) -> None:
        self._setup = replace(self._setup, **{name: value})

    def _start(self) -> None:
        setup = replace(self._setup, seats=self._seats(), seed=secrets.randbits(48))
        self.client.over_title(LiveMatch(self.client, Match.begin(new_game(setup))))

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self.client.pop()
        return intent.kind == "back"

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        canvas.quilt()
        heading, rest = cut_top(around(canvas.box.center, 1840, 1030), 110, 14)
        canvas.text("Who is playing?", heading, theme.BANNER, "centre")
        cast, rest = cut_top(rest, 560, 26)
        for who, box in zip(self._skills, columns(cast, len(self._skills), 22), strict=True):
            self._draw_toy(ui, who, box)
        terms, rest = cut_top(rest, 130, 12)
        self._draw_terms(ui, terms)
        foot, hint = cut_bottom(rest, 90, 8)
        back, start = columns(foot, 2, 40, 420)
        button(ui, Target("back", inset(back, 40, 6), self.client.pop), "Back (Esc)")
        few = len(self._seats()) < FEWEST_SEATS
        barred = f"It takes {FEWEST_SEATS} to {MOST_SEATS} toys. Seat another." if few else ""
        go = partial(self.client.attempt, self._start)
        ready = "You all play as one team, and take turns to be the villain."
        target = Target("start", start, go, barred, ready, rank=5)
        button(ui, target, "Start", theme.ORANGE, style=theme.BUTTON.sized(44))
        if focused := ui.focus.target:
            canvas.text(focused.barred or focused.hint, hint, _LIGHT.sized(28), "centre")

    def _draw_toy(self, ui: Ui, who: str, box: FRect) -> None:
        canvas, character, skill = ui.canvas, toy(who), self._skills[who]
        canvas.panel(box, art.blend(character.colour, theme.PAPER, 0.8) if skill else theme.GREY)
        face, rest = cut_top(inset(box, 14), 230 - 110 * (canvas.text_scale - 1), 4)
        portrait(canvas, who, around(face.center, face.h - 6), faded=not skill)
        name, rest = cut_top(rest, 50)
        canvas.text(character.name, name, theme.HEADING, "centre")
        control, words = cut_bottom(rest, 64, 8)
        taste = f" Likes {character.taste}." if skill and skill != "human" else ""
        canvas.text(character.about + taste, words, theme.BODY, "centre", "top")
        seat = partial(self._skills.__setitem__, who)
        hello = f" “{remark(who, 'greeting', 0)}”" if skill in ("quick", "random") else ""
        chooser(ui, who, control, _SITTERS, skill, seat, _HINTS[skill] + hello)

    def _draw_terms(self, ui: Ui, box: FRect) -> None:
        setup, mode = self._setup, self._modes[self._setup.mode]
        levels = {level: level.title() for level in DIFFICULTIES}
        terms: list[tuple[str, str, dict[object, str], str]] = [
            ("mode", "Rules", {key: m.name for key, m in self._modes.items()}, mode.about),
            ("difficulty", "Difficulty", dict(levels.items()), "How hard Reality presses."),
        ]
        if sum(seat.is_person for seat in self._seats()) == 1:
            about = "The judge reads each piece, and you may overrule it once. Or decide them all."
            terms.append(("own_verdicts", "Verdicts", dict(_VERDICTS.items()), about))
        for (name, label, values, hint), cell in zip(
            terms, columns(box, len(terms), 40, 400), strict=True
        ):
            top, control = cut_top(cell, 52, 6)
            ui.canvas.text(label, top, theme.BUTTON.coloured(theme.YELLOW), "centre")
            chooser(ui, name, control, values, getattr(setup, name), partial(self._set, name), hint)
