"""The window, its stack of screens, and the frame loop."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.core.errors import PlayerError
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import inset
from game.ui.inputs import Inputs
from game.ui.intents import DIRECTIONS, Intent
from game.ui.keypad import Keypad
from game.ui.screen import Screen
from game.ui.sparkles import Sparkles
from game.ui.widgets import Ui

__all__ = ["Screen", "Window"]

_SMALLEST = (640, 360)
_BUSY_RATE = 60
_LONGEST_FRAME = 0.25
_SLOWEST_WITH_CHORES = 1 / 25
# After these, the window's pixels may be new ones, even at the same size.
_WIPING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        if sys.platform == "linux" and not {"DISPLAY", "XDG_RUNTIME_DIR"} & os.environ.keys():
            # Unless given a whole path to try, Wayland's library complains on stderr.
            os.environ.setdefault("WAYLAND_DISPLAY", os.devnull)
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
        self.on_feedback: Callable[[str], None] = lambda what: None
        """Told of each "move", "press", "barred", "back", "type", "join" and "notice"."""
        self.on_frame: Callable[[float], None] = lambda seconds: None
        self.on_close: Callable[[], None] = self.screens.clear
        self.on_drop: Callable[[list[Path]], None] = lambda files: None
        self.on_leave: Callable[[], None] = lambda: None
        """Told when the screen that lay on the first one has gone."""
        self._second: list[int] = []
        self.idle_seconds = 0.0
        """Since the last input."""
        self.inputs = Inputs()
        self.keypad: Keypad | None = None
        self._look: tuple[float, Callable[[str], str]] = (1.0, str)
        self._typing = self._fullscreen = self._refocused = self._pointer_hidden = False
        self._notice, self._notice_until = "", 0.0

    @property
    def unseen(self) -> bool:
        """With no display, SDL falls back unasked on a driver that shows nothing."""
        driver = pygame.display.get_driver()
        return driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER")

    def close(self) -> None:
        self.inputs.pads.close()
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

    def notify(self, message: str, feedback: str = "notice") -> None:
        """Show a line at the top of any screen, for as long as it takes to read. "" clears it."""
        self._notice, self._notice_until = message, self.time + 2.5 + len(message) / 18
        if message:
            self.on_feedback(feedback)

    def snapshot(self) -> Surface:
        return self.canvas.surface.copy()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.screens:
            top = self.screens[-1]
            moving = top.busy or top.chores or self.sparkles or self._refocused
            first = [] if moving or self.inputs.pads.repeating else self.inputs.doze()
            self.frame(min(_LONGEST_FRAME, clock.tick(_BUSY_RATE) / 1000), first)

    def frame(self, seconds: float, first: list[pygame.Event] | None = None) -> None:
        began = time.perf_counter()
        self.time += seconds
        self.idle_seconds += seconds
        stale = False
        for intent in self._intents((first or []) + pygame.event.get()):
            if not self.screens:
                return
            # An intent may change everything, so the next one must meet fresh targets.
            if stale and intent.kind != "point":
                self.draw()
                stale = False
            self.idle_seconds = 0.0
            self._dispatch(intent)
            stale = stale or intent.kind not in ("point", "text")
        if self.screens:
            self.screens[-1].update(seconds)
        self.sparkles.update(seconds)
        self.on_frame(seconds)
        left, self._second = self._second, [id(screen) for screen in self.screens[1:2]]
        if left and left != self._second:
            self.on_leave()
        if self.screens:
            self.draw()
            shown = time.perf_counter()
            self._window.flip()
            if seconds <= _SLOWEST_WITH_CHORES:
                # A flip may wait for the display, which says nothing of how busy the frame was.
                self.screens[-1].chores.work(began + time.perf_counter() - shown)

    def _intents(self, events: list[pygame.Event]) -> Iterator[Intent]:
        if dropped := [Path(event.file) for event in events if event.type == pygame.DROPFILE]:
            self.idle_seconds = 0.0
            self.on_drop(dropped)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self.on_close()
        for event in events:
            if event.type in _WIPING:
                self.canvas.easel.forget()
            elif intent := self.inputs.intent(event, self._typing, self.time):
                yield intent
        yield from self.inputs.repeats(self.time)

    def draw(self) -> None:
        surface = self._window.get_surface()
        if not self.canvas.easel.holds(surface) or surface.size != self.canvas.pixels:
            self._fit_canvas()
        easel = self.canvas.easel
        easel.begin()
        self._draw(self.screens[-1], self.canvas)
        easel.finish()

    def _draw(self, screen: Screen, canvas: Canvas) -> None:
        canvas.begin()
        screen.focus.begin()
        ui = Ui(canvas, screen.focus, self.time, self.inputs.legend(), self.sparkles.calm)
        before = screen.focus.id
        screen.draw(ui)
        self._refocused = screen.focus.settle()
        self.sparkles.draw(canvas)
        target, keypad = screen.focus.target, self.keypad
        if keypad and keypad.open and target and target.typing and before == keypad.field:
            keypad.draw(ui, target)
        else:
            self.keypad = None
        if self._notice and self.time < self._notice_until:
            self._draw_notice()
        if screen.hides_pointer != self._pointer_hidden:
            self._pointer_hidden = screen.hides_pointer
            pygame.mouse.set_visible(not self._pointer_hidden)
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

    def _refused(self, intent: Intent) -> bool:
        for screen in reversed(self.screens):
            if screen.communal:
                break
            if screen.refuses(intent):
                return True
        return False

    def _dispatch(self, intent: Intent) -> None:
        if intent.kind == "fullscreen":
            self.on_fullscreen()
            return
        if self._refused(intent):
            return
        screen = self.screens[-1]
        if intent.at:
            scale = self.canvas.box.w / self._window.size[0]
            intent = intent._replace(at=(round(intent.at[0] * scale), round(intent.at[1] * scale)))
        # A nudge of the mouse must not take the keys away from someone who is typing.
        if intent.kind == "point" and self._typing:
            return
        self.inputs.device = intent.device
        if self._type_with_pad(intent, screen.focus.target) or screen.intercept(intent):
            return
        if feedback := screen.steer(intent, self._typing, self.notify):
            self.on_feedback(feedback)

    def _type_with_pad(self, intent: Intent, target: Target | None) -> bool:
        if not (target and target.typing and target.handle):
            return False
        if self.keypad and self.keypad.device == intent.device:
            self.keypad.handle(intent, target.handle)
            self.on_feedback("move" if intent.kind in DIRECTIONS else "type")
        elif intent.from_pad and intent.kind == "confirm":
            self.keypad = Keypad(intent.device, target.id, capital=target.blank)
            self.on_feedback("press")
        else:
            self.keypad = None
            return False
        return True
