"""The lobby: who sits where. Each game adds its own terms."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.content.catalog import listing, new_game
from game.content.homemade import Find
from game.content.talk import remark
from game.core.saves import Match
from game.core.seats import Seat, Setup, Skill
from game.core.stepped import FEWEST_SEATS, MOST_SEATS
from game.core.text import listed
from game.screens.client import Client
from game.screens.couch.colours import wear
from game.screens.couch.joining import Joining
from game.screens.couch.strip import device_glyph
from game.screens.match.live import Live
from game.screens.picker import Picker, trouble
from game.screens.toys import portrait, toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.glyphs import Glyph, draw_glyph, draw_glyphs
from game.ui.intents import KEYBOARD, Intent
from game.ui.widgets import Ui, button, chooser
from game.ui.window import Screen

_SITTERS: dict[Skill | None, str] = {
    "human": "A person",
    "quick": "Clever AI",
    "strong": "Expert AI",
    "random": "Silly AI",
    None: "Empty",
}
_HINTS: dict[Skill | None, str] = {
    "human": "A person plays this toy. Several people can pass one pad or keyboard around.",
    "quick": "The AI plays this toy, and plays to win.",
    "strong": "The AI plays this toy, and thinks ahead. It never peeks.",
    "random": "The AI plays this toy. It performs in earnest, but moves at random.",
    None: "This toy stays in the box.",
}
_HANDS = {False: "Secrets hidden", True: "Open hands"}
_HANDS_HINT = "Hidden, your {} is behind a curtain until you ask. With open hands it is not."
_LIGHT = theme.BODY.coloured(theme.PAPER)


class Term(NamedTuple):
    """Something to agree before the match, chosen from a few values."""

    name: str
    label: str
    values: Mapping[Any, str]
    value: object
    choose: Callable[[Any], object]
    hint: str


class Door(NamedTuple):
    """Something to agree on a sheet of its own. `words` say how it stands."""

    name: str
    label: str
    words: str
    open: Callable[[], object]
    hint: str


class Lobby(Screen):
    game: ClassVar[str]
    live: ClassVar[type[Live[Any, Any]]]
    picker: ClassVar[type[Picker]]
    fewest, most = FEWEST_SEATS, MOST_SEATS
    term_width = 400
    cast_height = 560
    """The toys and the terms share 690."""
    ready = ""
    """A last word, shown while Start has the focus."""

    def __init__(self, client: Client, mode: str = "") -> None:
        super().__init__()
        self.client = client
        self.party, self.joining = client.party, Joining(client)
        self.skills = self.party.skills
        self.setup = Setup(self.game, (), 0, mode or listing(self.game).default_mode)
        last = None if mode else client.picked.get(self.picker.kind)
        self.file = last if last and last.refreshed().content else None
        """The board, play or story to use in place of the game's default."""
        self.chores.plan(self.live.prepare(client.window.canvas.unseen()))

    @property
    def moment(self) -> str:
        return "lobby"

    def terms(self) -> Sequence[Term | Door]:
        raise NotImplementedError

    def level(self) -> Path | None:
        return self.file.path if self.file else None

    def packs(self) -> list[Path]:
        """Players' cards to shuffle in."""
        return []

    def adopt(self, find: Find) -> None:
        if find.kind == self.picker.kind:
            self.file = find

    def put_file_away(self) -> None:
        self.file = None
        self.client.picked.pop(self.picker.kind, None)

    def browse(self) -> None:
        self.client.push(self.picker(self.client, self.level()))

    def term(self, name: str, label: str, values: Mapping[Any, str], hint: str) -> Term:
        """A term that is the Setup's field of that name."""
        return Term(name, label, values, getattr(self.setup, name), partial(self.set, name), hint)

    def set(self, name: str, value: object) -> None:
        self.setup = replace(self.setup, **{name: value})

    def seats(self) -> tuple[Seat, ...]:
        return self.party.seats()

    def about(self, who: str) -> str:
        return toy(who).about

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.quilt()

    def start(self) -> None:
        setup = replace(self.setup, seats=self.seats(), seed=secrets.randbits(48))
        match, party = Match.begin(new_game(setup, self.level(), self.packs())), self.party
        party.keep_only([who for who in party.people if not party.unplugged(who)])
        party.introduced = True
        self.client.over_title(self.screen_for(match))

    def screen_for(self, match: Match) -> Live[Any, Any]:
        return self.live(self.client, match)

    def last_word(self) -> str:
        return self.ready

    def small_print(self) -> str:
        return ""

    def update(self, seconds: float) -> None:
        self.joining.update()
        self.file = self.file and self.file.refreshed()

    def intercept(self, intent: Intent) -> bool:
        seating = any(
            who in self.focus.targets or f"ready:{who}" in self.focus.targets for who in self.skills
        )
        if seating and self.joining.intercept(intent):
            return True
        if intent.kind == "menu":
            self.focus.id = "start"
            self.steer(intent._replace(kind="confirm"), False, self.client.window.notify)
        return intent.kind == "menu"

    def leave(self) -> None:
        self.client.pop()

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self.leave()
        return intent.kind == "back"

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        wear(self.seats())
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
        self._draw_company(ui, foot)
        go = partial(self.client.attempt, self.start)
        words = self.last_word() + self.small_print()
        target = Target("start", start, go, self._not_ready(), words, rank=5)
        button(
            ui,
            target,
            "Start (Enter)" if ui.focus.id == "start" else "Start",
            theme.ORANGE,
            style=theme.BUTTON.sized(44),
        )
        if focused := ui.focus.target:
            canvas.text(focused.barred or focused.hint, hint, _LIGHT.sized(28), "centre")

    def _not_ready(self) -> str:
        if len(self.seats()) < self.fewest:
            return f"It takes {self.fewest} to {self.most} toys. Seat another."
        if self.file and self.file.problem:
            return trouble(self.file)
        choosing = [self.party.name(cursor.who) for cursor in self.joining.cursors.values()]
        return f"Waiting for {listed(choosing)} to press Ready." if choosing else ""

    def _draw_company(self, ui: Ui, foot: FRect) -> None:
        """How to join, on the left; and on the right, whether there are curtains."""
        inputs, party = self.client.window.inputs, self.party
        spare = [each for each in (*inputs.pads.devices, KEYBOARD) if not party.toy_of(each)]
        glyph = inputs.legend(spare[0]).glyph("confirm") if spare else Glyph("pad")
        words = "to join in" if spare else "Plug in a pad to join"
        if party.devices and len(party.devices) < len(self.skills):
            style = theme.BUTTON.sized(30).coloured(theme.YELLOW)
            box = inset(cut_left(foot, 460)[0], 20, 9)
            ui.canvas.panel(box, theme.NIGHT, theme.DUSK, drop=0)
            draw_glyphs(ui.canvas, inset(box, 14, 4), [(glyph, words)], style)
        if self.live.secret and len(party.people) > 1:
            box, hint = inset(cut_right(foot, 420)[0], 20, 9), _HANDS_HINT.format(self.live.secret)
            choose = partial(self.set, "open_hands")
            chooser(ui, "open_hands", box, _HANDS, self.setup.open_hands, choose, hint)

    def draw_toy(self, ui: Ui, who: str, box: FRect) -> None:
        canvas, character, skill = ui.canvas, toy(who), self.skills[who]
        canvas.panel(box, art.blend(character.colour, theme.PAPER, 0.8) if skill else theme.GREY)
        if device := self.joining.choosing(who):
            self.joining.draw(ui, device, box)
            return
        face, rest = cut_top(inset(box, 14), 230 - 110 * (canvas.text_scale - 1), 4)
        portrait(canvas, who, around(face.center, face.h - 6), faded=not skill)
        name, rest = cut_top(rest, 50)
        if skill == "human":
            self._draw_person(ui, who, face, name)
        else:
            canvas.text(character.name, name, theme.HEADING, "centre")
        control, words = cut_bottom(rest, 64, 8)
        canvas.text(self.about(who), words, theme.BODY, "centre", "top")
        seat = partial(self.party.seat, who)
        hello = f" “{remark(who, 'greeting', 0)}”" if skill not in ("human", None) else ""
        chooser(ui, who, control, _SITTERS, skill, seat, _HINTS[skill] + hello)

    def _draw_person(self, ui: Ui, who: str, face: FRect, name: FRect) -> None:
        glyph, held = device_glyph(self.client, who)
        badge = around((face.x + 30, face.y + 30), 72)
        ui.canvas.ring(badge, theme.INK, 3, theme.GLOW)
        draw_glyph(ui.canvas, glyph, badge.center, 52)
        hint = f"{held}. Press to change your name, colour or piece."
        target = Target(f"edit:{who}", name, partial(self.joining.edit, who), hint=hint, rank=0)
        button(ui, target, self.party.name(who), theme.WHITE, style=theme.HEADING.sized(34))

    def draw_terms(self, ui: Ui, box: FRect) -> None:
        terms = self.terms()
        for term, cell in zip(terms, columns(box, len(terms), 28, self.term_width), strict=True):
            top, control = cut_top(cell, 52, 6)
            ui.canvas.text(term.label, top, theme.BUTTON.coloured(theme.YELLOW), "centre")
            if isinstance(term, Door):
                target = Target(term.name, control, term.open, hint=term.hint)
                button(ui, target, term.words, theme.WHITE, style=theme.STRONG)
            else:
                chooser(ui, term.name, control, term.values, term.value, term.choose, term.hint)
