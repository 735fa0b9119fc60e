"""A sheet of paper over a dimmed picture of the screen beneath."""

import pygame
from pygame import FRect, Surface

from game.screens.client import Client
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, cut_bottom, cut_top, inset
from game.ui.intents import Intent
from game.ui.widgets import Ui, button
from game.ui.window import Screen


class Overlay(Screen):
    title = ""
    size = (1300.0, 860.0)
    leave = "Back (Esc)"

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        beneath = client.window.screens[-1]
        self._ground: Surface = beneath._ground if isinstance(beneath, Overlay) else self._dimmed()

    def _dimmed(self) -> Surface:
        ground = self.client.window.snapshot()
        ground.fill((84, 84, 112), special_flags=pygame.BLEND_RGB_MULT)
        return ground

    def close(self) -> None:
        self.client.pop()

    def fill(self, ui: Ui, box: FRect) -> None:
        raise NotImplementedError

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        if self._ground.size != canvas.pixels:
            self._ground = pygame.transform.smoothscale(self._ground, canvas.pixels)
        canvas.blit(self._ground)
        growth = 1 + (canvas.text_scale - 1) * 0.6
        width, height = min(1860, self.size[0] * growth), min(1040, self.size[1] * growth)
        sheet = around(canvas.box.center, width, height)
        canvas.panel(sheet, radius=30, line=5, drop=10)
        heading, rest = cut_top(inset(sheet, 40, 22), 76, 10)
        canvas.text(self.title, heading, theme.HEADING.sized(48), "centre")
        foot, body = cut_bottom(rest, 72, 18)
        self.fill(ui, body)
        target = Target("back", around(foot.center, 380, 68), self.close)
        button(ui, target, self.leave, theme.ORANGE)

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self.close()
        return intent.kind == "back"
