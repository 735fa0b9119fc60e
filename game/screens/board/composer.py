"""Three ways to perform: type it, build it from tiles, or say it aloud."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from pygame import FRect

from game.core.contract import Action, Pass
from game.core.improv import MAX_TEXT, Verdict
from game.core.minds import Advice, Draft, Minds
from game.imagination.actions import SpeakAloud
from game.imagination.conditions import in_words
from game.imagination.rules import View
from game.screens.board.handwriting import squeeze
from game.screens.board.scene import Scene
from game.screens.board.tasks import Task
from game.screens.match.controls import Button, Pick
from game.ui import theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import around, cut_bottom, cut_left, cut_top, grid, inset, rows
from game.ui.widgets import button

Way = Literal["type", "tiles", "aloud"]

_WAYS: dict[Way, tuple[str, str]] = {
    "type": ("Type", "keyboard"),
    "tiles": ("Tiles", "tiles"),
    "aloud": ("Aloud", "megaphone"),
}
_MARKS = {"/": "(new line)", ",": "(comma)", ".": "(full stop)", "!": "( ! )", "?": "( ? )"}
_STUDY_SECONDS = 5.0
_ALOUD = "Perform it to the room, then press Done. The people here give the verdict."
_ALOUD_WHY = " Afterwards, let someone ask “But why?” up to three times."
_LIGHT = theme.STRONG._replace(colour=theme.PAPER, outline=theme.INK)


class Composer:
    """One contribution. The draft survives any change of way."""

    def __init__(
        self,
        task: Task,
        view: View,
        minds: Minds,
        ways: dict[int, Way],
        act: Callable[[Action], object],
    ) -> None:
        assert view.seat is not None
        self.task, self._view, self._seat = task, view, view.seat
        self._minds, self._ways, self._act = minds, ways, act
        self.field = Field(verse=task.verse)
        self.study_left = _STUDY_SECONDS if task.study else 0.0
        self._advice, self._fresh = Advice(), False
        self._asked: Draft | None = None
        self._shuffles = 0
        self._before_tiles: list[str] = []
        self._no_voice = dict(view.barred).get(SpeakAloud(), "")
        self._has_voice = bool(self._no_voice) or SpeakAloud() in view.actions

    @property
    def way(self) -> Way:
        way = self._ways.get(self._seat, "type")
        return "type" if way == "aloud" and SpeakAloud() not in self._view.actions else way

    @property
    def verdict(self) -> Verdict | None:
        return self._advice.verdict if self.way != "aloud" else None

    @property
    def tiles(self) -> Sequence[str]:
        return self._advice.tiles

    @property
    def prompt(self) -> str:
        if self.study_left:
            return "Remember this word. It is about to be hidden!"
        if self.way == "tiles" and self._view.world.prompt.value("banned-letter"):
            return self.task.prompt + ("" if self.task.letters else " Some tiles are traps!")
        return "You're on! Say it out loud." if self.way == "aloud" else self.task.prompt

    @property
    def _brief(self) -> bool:
        return self.task.single or bool(self.task.letters) or self.way == "aloud"

    @property
    def room(self) -> float:
        """How much of the page the field wants."""
        return 420 if self.way == "aloud" else 130 if self._brief else 270

    def draft(self) -> Action | None:
        """What to play if the clock runs out."""
        text = self.field.text[:MAX_TEXT]
        if self.way == "aloud":
            return SpeakAloud(text)
        return (
            self.task.action(text.split()[0] if self.task.single else text)
            if text.strip()
            else None
        )

    def update(self, seconds: float, timed: bool) -> None:
        if timed:
            self.study_left = max(0.0, self.study_left - seconds)
        if self.task.letters:
            return
        world, text = self._view.world, self.field.text[:MAX_TEXT]
        seed = self._shuffles + 1000 * len(world.heard.texts)
        piece, tiles, pick = world.staged.piece, self.way == "tiles", self.task.pick
        draft = Draft(world.prompt, piece, world.heard, "" if pick else text, seed, tiles, pick)
        if draft != self._asked:
            self._asked, self._fresh = draft, False
            self._minds.consult(draft)
        if not self._fresh and (advice := self._minds.advice()):
            self._advice, self._fresh = advice, True

    def submit(self) -> None:
        text = self.field.text
        self._act(SpeakAloud(text) if self.way == "aloud" else self.task.action(text))

    def buttons(self) -> list[Button]:
        if self.study_left:
            return [Button("Ready", Pick(partial(setattr, self, "study_left", 0.0)), rank=9)]
        send = "Done" if self.way == "aloud" else self.task.send
        # Until the tiles come from the AI's process, the focus is left for them.
        rank = 8 if self.way == "aloud" else 2 if self._fresh or self.task.letters else 0
        buttons = [Button(send, Pick(self.submit), rank=rank)]
        if self.task.pick and not self.task.letters:
            buttons.append(Button("Other ideas", Pick(self._shuffle), theme.SKY, rank=0))
        elif self.way == "tiles":
            empty = "" if self.field.text else "There is nothing to take back."
            buttons.append(Button("Take back", Pick(self._take_back, empty), theme.SKY, "undo", 0))
            if not self.task.letters:
                buttons.append(Button("Other tiles", Pick(self._shuffle), theme.SKY, "tiles", 0))
        if self.task.decline:
            buttons.append(
                Button(
                    self.task.decline,
                    Pick(partial(self._act, Pass())),
                    theme.PAPER,
                    rank=0,
                    low=True,
                )
            )
        return buttons

    def _shuffle(self) -> None:
        self._shuffles += 1

    def _take_back(self) -> None:
        typed = self.field.text.rstrip().rpartition(" ")[0]
        self.field.set(self._before_tiles.pop() if self._before_tiles else typed)

    def _lay(self, tile: str) -> None:
        if self.task.single:
            self._act(self.task.action(tile))
            return
        text = self.field.text
        self._before_tiles.append(text)
        if tile == "/" and self.task.verse:
            self.field.set(text + "\n")
        elif self.task.letters or tile in _MARKS or not text or text[-1].isspace():
            self.field.set(text + tile)
        else:
            self.field.set(f"{text} {tile}")

    def _lay_fresh(self, tile: str) -> None:
        # Tiles offered for the draft before last would not follow on.
        if self._fresh and self._asked and self._asked.text in ("", self.field.text[:MAX_TEXT]):
            self._lay(tile)
            self._fresh = self._fresh and self.task.single

    def _choose_way(self, scene: Scene, way: Way) -> None:
        self._ways[self._seat], scene.ui.focus.id = way, ""

    def draw(self, scene: Scene, room: FRect) -> None:
        canvas, way, tray = scene.canvas, self.way, scene.layout.hand
        if self.study_left:
            canvas.text(
                self._view.world.prompt.word.upper(), room, theme.BANNER.sized(110), "centre"
            )
            return
        if way == "aloud":
            cue, room = cut_top(room, room.h - 122, 6)
            self._draw_cue(scene, cue)
        elif room.h > 2 * self.room and self._brief:
            heading, room = cut_top(around(room.center, room.w, self.room + 130), 110, 20)
            canvas.text(self.prompt, heading, theme.HEADING, "centre")
        foot, box = cut_bottom(room, 52, 10)
        blank = "A caption for the storybook, if you like" if way == "aloud" else self.task.blank
        self.field.draw(scene.ui, "field", box, self.submit, blank, 9 if way == "type" else 0)
        if not self.task.pick:
            self._draw_ways(scene, foot)
        if way == "aloud":
            why = self._view.world.prompt.value("but-why") is not None
            canvas.panel(tray, theme.QUILT, theme.DUSK)
            canvas.text(
                _ALOUD + (_ALOUD_WHY if why else ""),
                inset(tray, 30, 10),
                _LIGHT.sized(36),
                "centre",
            )
        elif self.task.letters:
            for letter, cell in zip(
                self.task.letters, grid(inset(tray, 0, 14), 13, 2, 14), strict=False
            ):
                target = Target(f"letter:{letter}", cell, partial(self._lay, letter), rank=5)
                button(scene.ui, target, letter.upper(), theme.CARDBOARD, style=theme.HEADING)
        elif way == "tiles" or self.task.pick:
            across, down = (3, 2) if self.task.pick else (4, 3)
            cells = grid(tray, across, down, 14)
            for index, (tile, cell) in enumerate(zip(self.tiles, cells, strict=False)):
                target = Target(f"tile:{index}", cell, partial(self._lay_fresh, tile), rank=5)
                label = _MARKS.get(tile, tile)
                button(scene.ui, target, label, theme.CARDBOARD, style=theme.STRONG.sized(30))
        elif self._advice.rhymes:
            self._draw_rhymes(scene, tray)

    def cue(self, scene: Scene) -> tuple[str, list[str]]:
        """What to say aloud, and what to keep to."""
        prompt = self._view.world.prompt
        card = scene.show.content.card[self._view.world.staged.card]
        lead = "Spell it, then use it in a sentence" if prompt.word else f"{card.name}: make it"
        lines = [in_words(rule) for rule in prompt.demands] or ["No Rules this time."]
        return f"{lead} about {prompt.place.name}", lines

    def _draw_cue(self, scene: Scene, box: FRect) -> None:
        """Large enough for a performer who has got up from the sofa."""
        words, lines = self.cue(scene)
        cue, rules = cut_top(box, box.h * (0.42 if self._view.world.prompt.demands else 0.7))
        scene.canvas.text(words, cue, theme.HEADING.sized(min(62, cue.h / 2.2)), "centre")
        for line, row in zip(lines, rows(rules, len(lines), 4), strict=True):
            style = theme.STRONG.sized(min(46, row.h / 1.2)).coloured(theme.DARK_RED)
            squeeze(scene.canvas, line, row, style)

    def _draw_ways(self, scene: Scene, box: FRect) -> None:
        for way, (label, icon) in _WAYS.items():
            if way != "aloud" or self._has_voice:
                place, box = cut_left(box, 172, 14)
                target = Target(f"way:{way}", place, partial(self._choose_way, scene, way), rank=0)
                target.barred = self._no_voice if way == "aloud" else ""
                target.hint = "Change how you perform, at any time."
                colour = theme.YELLOW if way == self.way else theme.CARDBOARD
                button(scene.ui, target, label, colour, icon, theme.BUTTON.sized(24))
        length = len(self.field.text)
        if not self.task.single and not self.task.letters:
            style = theme.BODY.coloured(theme.DARK_RED if length > MAX_TEXT else theme.SLATE)
            scene.canvas.text(f"{length:,} of {MAX_TEXT:,}", box, style, "right")

    def _draw_rhymes(self, scene: Scene, tray: FRect) -> None:
        word, *rhymes = self._advice.rhymes
        head, rest = cut_top(tray, 70)
        scene.canvas.text(f"Rhymes with “{word}”", head, _LIGHT.sized(32), "centre")
        cells = grid(around(rest.center, rest.w, 80), len(rhymes), 1, 14)
        for rhyme, cell in zip(rhymes, cells, strict=True):
            target = Target(f"rhyme:{rhyme}", cell, partial(self._rhyme, scene, rhyme), rank=0)
            button(scene.ui, target, rhyme, theme.CARDBOARD, style=theme.STRONG.sized(30))

    def _rhyme(self, scene: Scene, word: str) -> None:
        self._lay(word)
        scene.ui.focus.id = "field"
