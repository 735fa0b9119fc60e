"""Trying a piece against a card before it is kept."""

from msgspec.structs import replace
from pygame import FRect

from game.content.boards import load_board
from game.content.homemade import shipped_boards
from game.core.improv import GAME_IDS, MAX_TEXT, Piece, Place, Prompt, Verdict
from game.core.minds import Draft
from game.imagination.cards import GameCard
from game.imagination.conditions import clash
from game.screens.blanks.drafts import Blank, for_the_table
from game.screens.board.checklist import draw_demand, draw_form
from game.screens.board.handwriting import squeeze
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.ui import art, theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.widgets import Ui, button, chooser

# More than a card can ban, by name and by letter.
_TO_SPELL = ("banana", "igloo", "mouse", "hedge", "puppy", "kite", "fizz", "wax")
_ADVICE = "The judge would pass it. The table has the last word."


def _prompt(card: Blank, place: Place) -> Prompt:
    """A Rule is tried on the first Game that it suits."""
    if isinstance(card, GameCard):
        prompts = [Prompt(card.game, place, conditions=card.asks())]
    else:
        prompts = [Prompt(game, place, (card.played(),)) for game in card.games or GAME_IDS]
    spelt = (
        replace(prompt, word=word * (prompt.game == "spelling-bee"))
        for prompt in prompts
        for word in _TO_SPELL
    )
    return min(spelt, key=lambda prompt: bool(clash(prompt)))


class TryOut(Overlay):
    title = "Try it out"
    size = (1760.0, 960.0)

    def __init__(self, client: Client, card: Blank) -> None:
        super().__init__(client)
        self._card = card
        self._places = {s.place: s.name for s in load_board(shipped_boards()[0]).spaces}
        first = max(self._places, key=lambda place: "North Pole" in place.name)
        self._prompt = _prompt(card, first)
        self.field = Field(verse=self._prompt.game in ("poem", "song"), most=MAX_TEXT)
        self._examples, self._wanted = 0, False
        self._asked: Draft | None = None
        self._waiting = False
        self.verdict: Verdict | None = None

    @property
    def busy(self) -> bool:
        return self._waiting or self._draft() != self._asked

    def _draft(self) -> Draft:
        piece, text = Piece(spelling=self._prompt.word), "" if self._wanted else self.field.text
        return Draft(self._prompt, piece, text=text, seed=self._examples, example=self._wanted)

    def update(self, seconds: float) -> None:
        if (draft := self._draft()) != self._asked:
            self._asked, self._waiting = draft, True
            self.client.minds.consult(draft)
        if self._waiting and (advice := self.client.minds.advice()):
            self._waiting, self.verdict = False, advice.verdict
            if self._wanted:
                self._wanted = False
                self.field.set(advice.example or self.field.text)

    def _show_me(self) -> None:
        self._examples, self._wanted = self._examples + 1, True

    def _move(self, place: Place) -> None:
        self._prompt = replace(self._prompt, place=place)

    def fill(self, ui: Ui, box: FRect) -> None:
        canvas, prompt, verdict = ui.canvas, self._prompt, self.verdict
        checks, box = cut_right(box, 500, 30)
        top, box = cut_top(box, 70, 22)
        notes, page = cut_bottom(box, 200, 20)
        task = f"Use “{prompt.word}” in a sentence about" if prompt.word else "Make it about"
        blank = f"{task} {prompt.place.name}."
        self.field.draw(ui, "field", page, lambda: None, blank)
        places, show = cut_left(top, top.w - 340, 24)
        chooser(ui, "place", places, self._places, prompt.place, self._move)
        button(ui, Target("example", show, self._show_me), "Let a toy try", theme.SKY)
        form, checks = cut_top(checks, 90, 12)
        draw_form(canvas, form, prompt.game, verdict)
        for asked, row in zip(prompt.demands, rows(checks, 4, 12), strict=False):
            draw_demand(canvas, row, asked, verdict)
        self._draw_notes(ui, notes)

    def _draw_notes(self, ui: Ui, box: FRect) -> None:
        verdict = self.verdict
        colour = theme.GREY if not verdict else theme.GREEN if verdict.satisfied else theme.RED
        ui.canvas.panel(box, art.blend(colour, theme.WHITE, 0.75), drop=0)
        head, notes = cut_top(inset(box, 20, 10), 52)
        if not verdict:
            words = "The judge reads as you write."
        elif verdict.satisfied:
            words = _ADVICE if for_the_table(self._card) else "Satisfied!"
        else:
            words = "Not satisfied yet"
        ui.canvas.text(words, head, theme.HEADING.sized(34))
        if verdict:
            squeeze(ui.canvas, " ".join(verdict.notes), notes, theme.BODY.sized(29), "left")
