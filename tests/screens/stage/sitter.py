"""Someone who knows their way round the theatre."""

import pygame

from tests.screens.sitter import Sitter

ASIDE = ("undo", "log", "back", "outline", "hint", "button:Always pay")
WRITINGS = ("The Beekeeper", "everyone dances a jig", "I forgive Lear")


class StageSitter(Sitter):
    game = "plays-the-thing"
    boldness = 0.5
    """How often they do something other than what has the focus."""

    def press(self, name):
        if self.device == "keyboard" and name == "button:Skip to me (S)":
            self.key(pygame.K_s)
        else:
            super().press(name)

    def take_turn(self):
        if "field" in self.targets:
            self._write()
            return
        names = [t.id for t in self.targets.values() if t.live and t.id not in ASIDE]
        names = [name for name in names if self.device == "keyboard" or name != "way:type"]
        focused = self.screen.focus.id
        if self.screen.composer and self.screen.composer.lines is None:
            self.frame()
        elif focused in names and self.random.random() > self.boldness:
            self.press(focused)
        else:
            self.press(self.random.choice(names))

    def _write(self):
        if self.device == "mouse":
            self.press("line:send" if "line:send" in self.targets else "button:Back (Esc)")
            return
        composer = self.screen.composer
        self.tab_to("field")
        self.type(self.random.choice(WRITINGS))
        self.key(pygame.K_RETURN)
        if self.screen.composer is composer:
            self.key(pygame.K_ESCAPE)
