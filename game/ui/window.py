"""The window, its stack of screens, and the frame loop."""

from collections.abc import Callable

import pygame
from pygame import FRect, Surface

from game.core.errors import PlayerError
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.geometry import inset
from game.ui.intents import Devices, Intent
from game.ui.sparkles import Sparkles
from game.ui.widgets import Ui

_SMALLEST = (640, 360)
_BUSY_RATE, _IDLE_WAIT_MS = 60, 100
_LONGEST_FRAME = 0.25


class Screen:
    """Only the top screen is updated and drawn."""

    def __init__(self) -> None:
        self.focus = Focus()

    @property
    def moment(self) -> str:
        """A name for what is showing."""
        return type(self).__name__.lower()

    @property
    def busy(self) -> bool:
        """Whether something is moving. An idle screen sleeps between inputs."""
        return False

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def intent(self, intent: Intent) -> bool:
        """First refusal of an intent that the focused target did not take."""
        return False


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        try:
            pygame.display.init()
            desktop = pygame.display.get_desktop_sizes()[0]
            fit = min(1.0, 0.85 * desktop[0] / 1920, 0.85 * desktop[1] / 1080)
            size = size or (round(1920 * fit), round(1080 * fit))
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise PlayerError(f"cannot open a window: {error}") from error
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(art.picture("props/app", (64, 64)))
        pygame.key.set_repeat(380, 45)
        pygame.key.stop_text_input()
        self.canvas = Canvas(self._window.get_surface())
        self.screens: list[Screen] = []
        self.sparkles = Sparkles()
        self.time = 0.0
        self.on_fullscreen: Callable[[], None] = lambda: None
        self._look: tuple[float, Callable[[str], str]] = (1.0, str)
        self._devices = Devices()
        self._typing = self._fullscreen = self._refocused = False
        self._notice, self._notice_until = "", 0.0

    def close(self) -> None:
        self._window.destroy()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def configure(self, text_scale: float, censor: Callable[[str], str], fullscreen: bool) -> None:
        self._look = text_scale, censor
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                self._window.resizable = True
        self._fit_canvas()

    def _fit_canvas(self) -> None:
        self.canvas = Canvas(self._window.get_surface())
        self.canvas.text_scale = self._look[0]
        self.canvas.censor_with(self._look[1])

    def notify(self, message: str) -> None:
        """Show a line at the top of any screen, for as long as it takes to read."""
        self._notice, self._notice_until = message, self.time + 2.5 + len(message) / 18

    def snapshot(self) -> Surface:
        return self.canvas.surface.copy()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.screens:
            first = []
            if not (self.screens[-1].busy or self.sparkles or self._refocused):
                first.append(pygame.event.wait(_IDLE_WAIT_MS))
            self.frame(min(_LONGEST_FRAME, clock.tick(_BUSY_RATE) / 1000), first)

    def frame(self, seconds: float, first: list[pygame.Event] | None = None) -> None:
        self.time += seconds
        stale = False
        for event in (first or []) + pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.screens.clear()
            if not self.screens:
                return
            # An intent may change everything, so the next one must meet fresh targets.
            if stale and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self._draw()
                stale = False
            if intent := self._devices.intent(event, self._typing):
                self._dispatch(intent)
                stale = stale or intent.kind not in ("point", "text")
        if self.screens:
            self.screens[-1].update(seconds)
        self.sparkles.update(seconds)
        if self.screens:
            self._draw()
            self._window.flip()

    def _draw(self) -> None:
        surface = self._window.get_surface()
        if surface is not self.canvas.surface or surface.size != self.canvas.size(self.canvas.box):
            self._fit_canvas()
        screen, canvas = self.screens[-1], self.canvas
        canvas.begin()
        screen.focus.begin()
        screen.draw(Ui(canvas, screen.focus, self.time))
        self._refocused = screen.focus.settle()
        self.sparkles.draw(canvas)
        if self.time < self._notice_until:
            self._draw_notice()
        target = screen.focus.target
        if (typing := bool(target and target.typing)) != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def _draw_notice(self) -> None:
        canvas = self.canvas
        block = canvas.flow(self._notice, 1400, theme.STRONG)
        box = FRect(0, 20, block.width / canvas.unit + 60, block.height / canvas.unit + 28)
        box.centerx = canvas.box.centerx
        canvas.lift()
        canvas.panel(box, theme.YELLOW)
        canvas.block(block, inset(box, 28, 13), theme.STRONG, "centre")

    def _dispatch(self, intent: Intent) -> None:
        screen = self.screens[-1]
        focus, target = screen.focus, screen.focus.target
        if intent.at:
            scale = self.canvas.box.w / self._window.size[0]
            point = intent.at[0] * scale, intent.at[1] * scale
            intent = intent._replace(at=(round(point[0]), round(point[1])))
            under = focus.at(point, intent.kind == "inspect")
            # A nudge of the mouse must not take the keys away from someone who is typing.
            if intent.kind == "point" and self._typing:
                return
            target = under
            if under and not (self._typing and not under.live):
                focus.id = under.id
        if intent.kind == "fullscreen":
            self.on_fullscreen()
        elif (target and target.handle and target.handle(intent)) or screen.intent(intent):
            return
        elif intent.kind in ("up", "down", "left", "right"):
            focus.move(intent.kind)
        elif intent.kind in ("next", "previous"):
            focus.cycle(1 if intent.kind == "next" else -1)
        elif target and intent.kind == "confirm" and target.barred:
            self.notify(target.barred)
        elif target and intent.kind == "confirm" and target.press:
            self._notice_until = 0
            target.press()
        elif target and intent.kind in ("confirm", "inspect") and target.inspect:
            target.inspect()
