"""Someone who knows how to play the board game."""

import pygame

from ai.language import performer
from game.core.dice import Dice
from game.imagination.prototype.answer import Explain
from game.imagination.steps.performance import AnswerWhy, AskWhy, Perform
from tests.screens.sitter import Sitter

TOOLS = ("undo", "log", "back", "hint", "button:Give up", "button:Another card")


class BoardSitter(Sitter):
    game = "imagi-nation"
    mode = "by-the-book"

    def take_turn(self):
        """Press something that glows, or perform."""
        live = self.screen
        if live.composer:
            self._compose(live.composer, live.view)
            return
        names = [t.id for t in self.targets.values() if t.live and t.id not in TOOLS]
        if self.device == "mouse":
            # On a large board, some choices are out of sight until the map is dragged.
            names = [name for name in names if self.targets[name].box]
        bold = [name for name in names if name.startswith(("button:B", "button:On", "button:As"))]
        self.press(self.random.choice(bold or names))

    def _compose(self, composer, view):
        task, world = composer.task, view.world
        if composer.study_left:
            self.press("button:Ready")
        elif composer.way == "aloud":
            self.press(self.random.choice(["button:Done", "way:type"]))
        elif task.letters and task.pick:
            self.press(f"letter:{self.random.choice(task.letters)}")
        elif task.letters:
            for letter in world.prompt.word[len(world.staged.piece.spelling) :]:
                self.press(f"letter:{letter}")
                if task.single:
                    return
            self.press("button:Spell it")
        elif task.pick or self.device == "mouse":
            self._lay_tiles(composer)
        else:
            write = {
                Perform: performer.perform,
                Explain: performer.perform,
                AskWhy: performer.ask_why,
                AnswerWhy: performer.answer_why,
            }[type(view.step)]
            dice = Dice(self.random.getrandbits(32))
            self.tab_to("field")
            self.type(write(world.prompt, world.staged.piece, world.heard, "wisp", dice).text)
            self.key(pygame.K_RETURN, pygame.KMOD_CTRL)
            assert self.screen.composer is not composer

    def _lay_tiles(self, composer):
        if not composer.task.pick:
            self.press("way:tiles")
        for _ in range(7):
            self.frame()
            self.press(self.random.choice([n for n in self.targets if n.startswith("tile:")]))
            if composer.task.single:
                return
        self.press(f"button:{composer.task.send}")
