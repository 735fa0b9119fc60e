"""Writing on one blank card."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.content.own_cards import BLANK, LONGEST_NAME, LONGEST_TEXT, as_dealt
from game.content.pack_writing import Written, put_card, remove_card
from game.core.improv import GameId, Rule
from game.imagination.cards import AnyCard, GameCard
from game.imagination.conditions import CONDITIONS, MOST_ON_A_CARD, in_words
from game.screens.blanks import drafts
from game.screens.blanks.choosing import ConditionMenu, ValueSheet
from game.screens.blanks.drafts import Blank
from game.screens.blanks.sure import Sure
from game.screens.blanks.trying import TryOut
from game.screens.board.faces import card_face
from game.screens.board.handwriting import ink, squeeze
from game.screens.client import Client
from game.screens.lobby import Term
from game.ui import theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.intents import Intent
from game.ui.widgets import Ui, button, chooser, offer
from game.ui.window import Screen

_FORMS: dict[GameId, str] = {
    "story-sentences": "A story",
    "story-words": "A story, word by word",
    "poem": "A poem",
    "song": "A song",
    "joke": "A joke",
    "metaphor": "A metaphor",
    "spelling-bee": "A spelling bee",
}
_DOODLES = {
    BLANK: "A crayon",
    "story-sentences": "A storybook",
    "song": "A song",
    "joke": "A joke",
    "spelling-bee": "A bee",
    "pirate": "A pirate",
    "new-puppy": "A puppy",
    "paper-plane": "A paper plane",
    "roller-skates": "Roller skates",
    "wooden-sword": "A sword",
    "phoenix-feather": "A feather",
    "snow-day": "Snow",
}
_WAYS = {False: "One performer", True: "One, or a Group"}
_JUDGES = {False: "The judge", True: "The table"}
_VERDICTS = {
    False: "The judge checks the conditions on the card. What you write above them is for fun.",
    True: "The people playing decide if a piece did what you wrote. Alone, you decide. "
    "The AI cannot read handwriting: it keeps only the conditions.",
}
_EXAMPLES = {
    "Game": ("The Weather Forecast", "Tell us tomorrow's weather for this place."),
    "Rule": ("Baby Talk", "Small words only, for very small ears."),
}
_LIGHT = theme.BODY.sized(30).coloured(theme.PAPER)


class Desk(Screen):
    """`old` is the card in the pack that this will replace."""

    def __init__(
        self,
        client: Client,
        pack: Path,
        card: Blank,
        old: AnyCard | None,
        written: Callable[[Written], None],
    ) -> None:
        super().__init__()
        self.client, self._pack, self._old, self._written = client, pack, old, written
        self._draft = card
        self._name = Field(card.name, most=LONGEST_NAME, ink=ink(68))
        self._text = Field(card.text, most=LONGEST_TEXT, ink=ink(50))
        self._untouched = self.card

    @property
    def card(self) -> Blank:
        return drafts.worded(self._draft, self._name.text, self._text.text)

    def _set(self, name: str, value: object) -> None:
        self._draft = replace(self._draft, **{name: value})

    def _base(self, game: GameId) -> None:
        """A Joke takes two at most (F10)."""
        self._set("game", game)
        self._set("most_performers", 2 if game == "joke" else drafts.NEW_GAME.most_performers)

    def _share(self, shared: bool) -> None:
        self._set("group", drafts.AS_ALONE * shared)

    def _judge(self, by_table: bool) -> None:
        self._draft = drafts.judged(self._draft, by_table)

    def _open(self, sheet: Callable[..., Screen], *details: object) -> None:
        self.client.push(sheet(self.client, self.card, *details))

    def _put(self, old: Rule | None, new: Rule | None) -> None:
        self._draft = drafts.with_condition(self._draft, new, old)

    def _finish(self, write: Callable[[], Written], news: str) -> None:
        def deed() -> None:
            written = write()
            self.client.pop()
            self._written(written)
            kept = written.backup and f" The file as you typed it is kept as {written.backup.name}."
            self.client.window.notify(f"{news} {written.path.stem}.{kept or ''}")

        self.client.attempt(deed)

    def _keep(self) -> None:
        if self._old and self.card == self._untouched:
            self.client.pop()
        else:
            keep = partial(put_card, self._pack, self.card, self._old)
            self._finish(keep, f"“{self.card.name}” is in")

    def _delete(self, old: AnyCard) -> None:
        remove = partial(remove_card, self._pack, old)
        tear = partial(self._finish, remove, f"“{old.name}” is gone from")
        self.client.push(Sure(self.client, "Tear up this card for good?", "Tear it up", tear))

    def _leave(self) -> None:
        if self.card == self._untouched:
            self.client.pop()
        else:
            question = "Leave without keeping this?"
            self.client.push(Sure(self.client, question, "Leave it", self.client.pop))

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self._leave()
        return intent.kind == "back"

    def draw(self, ui: Ui) -> None:
        canvas, card = ui.canvas, self.card
        canvas.quilt()
        paper, side = cut_left(around(canvas.box.center, 1800, 1000), 880, 60)
        kind = self._draw_card(ui, card, paper)
        heading, side = cut_top(side, 110, 10)
        canvas.text(f"{'Your' if self._old else 'Write a'} {kind}", heading, theme.BANNER, "centre")
        foot, side = cut_bottom(side, 176, 10)
        hint, side = cut_bottom(side, 140, 8)
        terms = list(self._terms(card))
        for term, row in zip(terms, rows(side, 6, 18), strict=False):
            label, control = cut_left(row, 330, 20)
            canvas.text(term.label, label, theme.BUTTON.sized(32).coloured(theme.YELLOW), "right")
            chooser(ui, term.name, control, term.values, term.value, term.choose, term.hint)
        self._draw_buttons(ui, card, foot)
        if card.conditions and (trouble := drafts.unfinished(card)):
            squeeze(canvas, trouble, hint, _LIGHT.coloured(theme.PINK))
        elif focused := ui.focus.target:
            squeeze(canvas, focused.barred or focused.hint, hint, _LIGHT)

    def _terms(self, card: Blank) -> Iterator[Term]:
        def term(name: str, label: str, values: Mapping[Any, str], hint: str) -> Term:
            return Term(name, label, values, getattr(card, name), partial(self._set, name), hint)

        def up_to(most: int) -> dict[int, str]:
            return {number: str(number) for number in range(1, most + 1)}

        if isinstance(card, GameCard):
            hint = "The shape that the judge listens for. A story is any sentence or two."
            yield Term("game", "Played as", _FORMS, card.game, self._base, hint)
            ways = {False: _WAYS[False]} if card.game == "metaphor" else _WAYS
            hint = "It takes a Group Game to bring back a Fallen Land."
            yield Term("group", "Played by", ways, bool(card.group), self._share, hint)
        by_table = drafts.for_the_table(card)
        yield Term("verdict", "Verdict", _JUDGES, by_table, self._judge, _VERDICTS[by_table])
        if isinstance(card, GameCard):
            yield term(
                "points", "Truth needed", up_to(3), "Make-Believers start with a Truth of 3."
            )
        else:
            yield term(
                "points", "Power", up_to(4), "What it adds in the Prototype's Common Combat."
            )
        yield term("copies", "Copies", up_to(9), "The more in the deck, the sooner it turns up.")
        doodle = term("art", "Picture", _DOODLES, "Something to know it by.")
        yield doodle._replace(value=card.art or BLANK)

    def _draw_card(self, ui: Ui, card: Blank, box: FRect) -> str:
        """Returns its kind."""
        canvas, face = ui.canvas, card_face(as_dealt(card))
        canvas.panel(box, face.colour, radius=34, line=5, drop=12)
        head, body = cut_top(inset(box, 16, 14), 70, 4)
        canvas.text(face.kind, head, theme.HEADING.sized(48), "centre")
        if face.points:
            canvas.ring(gem := around((head.x + 44, head.centery), 68), theme.INK, 4, "#cfe9ff")
            canvas.text(str(face.points), gem, theme.HEADING, "centre")
        canvas.panel(body, theme.WHITE, radius=22, drop=0)
        top, body = cut_top(inset(body, 26, 22), 190, 22)
        picture, name = cut_left(top, 220, 20)
        canvas.picture(face.picture, picture)
        title, task = _EXAMPLES[face.kind]
        onward = partial(self.focus.cycle, 1)
        self._name.draw(ui, "name", name, onward, f"Its name, like “{title}”")
        ui.focus.targets["name"].hint = "Write the card's name."
        text, body = cut_top(body, 250, 20)
        self._text.draw(ui, "text", text, onward, f"What to do, like “{task}”", rank=8)
        ui.focus.targets["text"].hint = "Write what the performers must do, in your own words."
        label, body = cut_top(body, 46, 8)
        canvas.text("The judge checks", label, theme.BUTTON.coloured(theme.SLATE))
        asked = drafts.checked(card)
        for index, row in enumerate(rows(body, MOST_ON_A_CARD, 18)[: len(asked) + 1]):
            self._draw_condition(ui, index, asked[index] if asked[index:] else None, row)
        return face.kind

    def _draw_condition(self, ui: Ui, index: int, asked: Rule | None, box: FRect) -> None:
        put, name = partial(self._put, asked), f"condition:{index}"
        if asked is None:
            add = partial(self._open, ConditionMenu, put)
            hint = "Something that the judge can check: a word, a letter, a length, a rhyme."
            button(ui, Target(name, box, add, hint=hint), "+ Add a condition", theme.CARDBOARD)
            return
        rubber, line = cut_right(box, box.h, 20)
        sheet = ConditionMenu if CONDITIONS[asked.rule].takes == "nothing" else ValueSheet
        change = partial(self._open, sheet, put, asked)
        offer(ui, Target(name, line, change, hint="Press to change it."))
        ui.canvas.panel(line, theme.WHITE, theme.MIST, drop=0)
        squeeze(ui.canvas, in_words(asked), inset(line, 16, 4), ink(48), "left")
        target = Target(f"rub:{index}", inset(rubber, 8), partial(put, None), hint="Rub it out.")
        button(ui, target, "", theme.PAPER, "cross")

    def _draw_buttons(self, ui: Ui, card: Blank, box: FRect) -> None:
        upper, lower = rows(box, 2, 20)
        trial, keep = columns(upper, 2, 24)
        unfinished = drafts.unfinished(card)
        rehearse = partial(self._open, TryOut)
        hint = "Perform a piece against this card, or watch a toy do it."
        button(ui, Target("try", trial, rehearse, unfinished, hint), "Try it out", theme.SKY)
        hint = f"Put it in the pack “{self._pack.stem}”, to be shuffled into your matches."
        target = Target("keep", keep, self._keep, drafts.unwritten(card) or unfinished, hint)
        button(ui, target, "Keep this card", theme.GREEN)
        back, *tear = columns(lower, 1 + bool(self._old), 24, trial.w)
        button(ui, Target("back", back, self._leave), "Back (Esc)")
        if self._old:
            target = Target("delete", tear[0], partial(self._delete, self._old), rank=0)
            button(ui, target, "Delete", theme.PINK)
