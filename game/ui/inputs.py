"""All the devices together: which is in use, and what its presses mean."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from game.ui.bindings import Bindings, Hardware, key_name
from game.ui.glyphs import Legend
from game.ui.intents import KEYBOARD, Devices, Intent
from game.ui.pads import Pads, pad_intent, stirs

_NAP_MS, _NAPS = 10, 10


class Inputs:
    def __init__(self) -> None:
        self.pads = Pads()
        self.device = KEYBOARD
        """The one whose glyphs are shown: the last that was listened to."""
        self.capture: Callable[[Hardware, str], None] | None = None
        """While set, it is told each key and button by name, and they give no intents."""
        self._desk = Devices()

    @property
    def bindings(self) -> Bindings:
        return self._desk.bindings

    @bindings.setter
    def bindings(self, bindings: Bindings) -> None:
        self._desk.bindings = bindings

    def legend(self, device: str | None = None) -> Legend:
        device = device or self.device
        return Legend(device, self.bindings, self.pads.make(device))

    def intent(self, event: Event, typing: bool, now: float) -> Intent | None:
        held = event.type == pygame.KEYDOWN and event.key in self._desk.held
        press, intent = self.pads.read(event, now), self._desk.intent(event, typing)
        if self.capture and press:
            self.capture("buttons", press.button)
        elif self.capture and event.type == pygame.KEYDOWN:
            # A key still held from asking to rebind is not the answer.
            if not held:
                self.capture("keys", key_name(event.key))
        else:
            return pad_intent(press, self.bindings) if press else intent
        return None

    def repeats(self, now: float) -> list[Intent]:
        intents = (pad_intent(press, self.bindings) for press in self.pads.repeats(now))
        return [intent for intent in intents if intent and not self.capture]

    def doze(self) -> list[Event]:
        """Sleep until something happens, or briefly. With a pad, SDL's own wait wakes every ms."""
        events: list[Event] = []
        for _ in range(_NAPS):
            events += (fresh := pygame.event.get())
            if any(map(stirs, fresh)):
                break
            pygame.time.wait(_NAP_MS)
        return events
