"""Choosing a condition for a card, and then its word, letter or number."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.card_conditions import condition, impossibility
from game.core.errors import PlayerError
from game.core.improv import Rule, RuleId
from game.imagination.conditions import CONDITIONS, MOST_BANNED, in_words
from game.imagination.wording import LONGEST_PHRASE
from game.screens.blanks.drafts import Blank, with_condition
from game.screens.board.handwriting import ink, squeeze
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_right, cut_top, grid, inset, rows
from game.ui.intents import is_pad
from game.ui.keypad import Keypad
from game.ui.widgets import Ui, button

# Each with an example of its value.
_GROUPS: dict[str, dict[RuleId, str]] = {
    "Words": {
        "opening": "Once upon a time",
        "ending": "And that is why I am late",
        "word": "banana",
        "banned-words": "very nice good",
        "place": "a submarine",
        "title": "The Last Biscuit",
    },
    "Letters and length": {
        "initial": "b",
        "banned-letter": "s",
        "most-words": "12",
        "fewest-words": "30",
        "short-words": "5",
        "long-word": "11",
    },
    "Bring in": dict.fromkeys(("colour", "number", "animal", "food", "noise"), ""),
    "Style": dict.fromkeys(("rhyme", "question", "alliteration", "pirate", "but-why"), ""),
}
_EXAMPLES = {kind: value for group in _GROUPS.values() for kind, value in group.items()}
_COLOURS = ("#fbd0a8", "#c4e2f9", "#c6e6c8", "#dccdf6")
_COUNTS = ("10", "12", "15", "20", "25", "30", "40", "50")
_MOST_KEYS = 26


def _choices(kind: RuleId) -> Sequence[str]:
    choices = CONDITIONS[kind].choices
    return choices if len(choices) <= _MOST_KEYS else [n for n in _COUNTS if n in choices]


class _Choosing(Overlay):
    """`put` takes the condition that is to stand in place of `old`."""

    leave = "Cancel (Esc)"

    def __init__(
        self, client: Client, card: Blank, put: Callable[[Rule], None], old: Rule | None = None
    ) -> None:
        super().__init__(client)
        self._card, self._put, self._old = card, put, old

    def _trouble(self, new: Rule) -> str:
        if any(each.rule == new.rule and each != self._old for each in self._card.conditions):
            return "The card has that already."
        return impossibility(with_condition(self._card, new, self._old))

    def _choose(self, new: Rule) -> None:
        self.close()
        self._put(new)


class ConditionMenu(_Choosing):
    title = "What must the piece do?"
    size = (1700.0, 960.0)

    def __init__(
        self, client: Client, card: Blank, put: Callable[[Rule], None], old: Rule | None = None
    ) -> None:
        super().__init__(client, card, put, old)
        self._barred = {
            kind: min(
                (self._trouble(Rule(kind, value)) for value in _choices(kind) or [""]), key=len
            )
            for kind in _EXAMPLES
        }

    def _pick(self, kind: RuleId) -> None:
        if CONDITIONS[kind].takes == "nothing":
            self._choose(Rule(kind))
        else:
            self.close()
            self.client.push(ValueSheet(self.client, self._card, self._put, self._old, kind))

    def fill(self, ui: Ui, box: FRect) -> None:
        hint, box = cut_bottom(box, 64, 12)
        for (name, kinds), colour, column in zip(
            _GROUPS.items(), _COLOURS, columns(box, len(_GROUPS), 30), strict=True
        ):
            heading, column = cut_top(column, 54, 10)
            ui.canvas.text(name, heading, theme.BUTTON.sized(32).coloured(theme.SLATE), "centre")
            for (kind, example), row in zip(kinds.items(), rows(column, 6, 18), strict=False):
                words = "For instance: " * bool(example) + in_words(Rule(kind, example))
                target = Target(kind, row, partial(self._pick, kind), self._barred[kind], words)
                button(ui, target, CONDITIONS[kind].label, colour, style=theme.STRONG.sized(32))
        if focused := ui.focus.target:
            squeeze(ui.canvas, focused.barred or focused.hint, hint, ink(44))


class ValueSheet(_Choosing):
    def __init__(
        self,
        client: Client,
        card: Blank,
        put: Callable[[Rule], None],
        old: Rule | None,
        kind: RuleId | None = None,
    ) -> None:
        """With no `kind`, it changes the value of `old`."""
        super().__init__(client, card, put, old)
        kind = kind or (old.rule if old else "word")
        self._kind, self.title, self._keys = kind, CONDITIONS[kind].label, _choices(kind)
        value = old.value if old and old.rule == kind else ""
        self._field = Field(value, most=LONGEST_PHRASE, ink=ink(54))
        self.focus.id = f"key:{value}" if self._keys else "field"
        self.size = (1400.0, 560.0 if len(self._keys) > len(_COUNTS) else 460.0)
        if not self._keys and is_pad(device := client.window.inputs.device):
            self.size = (1400.0, 980.0)
            client.window.keypad = Keypad(device, "field", CONDITIONS[kind].takes == "phrase")

    def _agree(self) -> None:
        def deed() -> None:
            new = condition(self._kind, self._field.text)
            if trouble := self._trouble(new):
                raise PlayerError(trouble)
            self._choose(new)

        self.client.attempt(deed)

    def fill(self, ui: Ui, box: FRect) -> None:
        if self._keys:
            self._draw_keys(ui, box)
            return
        row, rest = cut_top(inset(box, 0, 20), 110, 14)
        done, field = cut_right(row, 220, 24)
        self._field.draw(ui, "field", field, self._agree, f"Like “{_EXAMPLES[self._kind]}”")
        button(ui, Target("done", inset(done, 0, 14), self._agree), "That's it", theme.GREEN)
        if CONDITIONS[self._kind].takes == "words":
            words = f"Up to {MOST_BANNED} words, with spaces between them."
            ui.canvas.text(words, cut_top(rest, 48)[0], align="centre")

    def _draw_keys(self, ui: Ui, box: FRect) -> None:
        hint, box = cut_bottom(box, 64, 12)
        down = 1 + (len(self._keys) > len(_COUNTS))
        across = -(-len(self._keys) // down)
        cells = grid(around(box.center, min(box.w, 150 * across), 104 * down), across, down, 16)
        for value, cell in zip(self._keys, cells, strict=False):
            new = Rule(self._kind, value)
            choose = partial(self._choose, new)
            target = Target(f"key:{value}", cell, choose, self._trouble(new), in_words(new))
            button(ui, target, value.upper(), theme.CARDBOARD, style=theme.HEADING)
        if focused := ui.focus.target:
            squeeze(ui.canvas, focused.barred or focused.hint, hint, ink(44))
