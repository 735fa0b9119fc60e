"""Gamepads, known by SDL's instance id. They emit the same intents as the keyboard."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, cast

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.bindings import Bindings
from game.ui.intents import DIRECTIONS, Intent, Kind

Make = Literal["letters", "shapes"]

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "view",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# What each end of an axis counts as, and the stick or trigger that it belongs to.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right", "left stick"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down", "left stick"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("previous", "next", "right stick"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("scroll-up", "scroll-down", "right stick"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "lt", "left trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "rt", "right trigger"),
}
_SCROLLS = {"scroll-up": -1, "scroll-down": 1}
_MOVES = (*DIRECTIONS, "previous", "next")
# A worn stick rests off centre and trembles, so it engages far out and lets go nearer in.
_ENGAGED, _RELEASED = 20_000, 13_000
_FIRST_REPEAT, _REPEAT, _ECHO = 0.38, 0.11, 0.05
_SHAPES = ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense")
_RAW = (pygame.JOYAXISMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION)


class Press(NamedTuple):
    device: str
    button: str
    repeated: bool = False


@dataclass
class _Pad:
    controller: controller.Controller
    device: str
    real: bool = False
    """It has pressed something by itself, so it is not another pad's double."""
    held: dict[str, float] = field(default_factory=dict)
    """When each will next repeat."""
    tilted: dict[int, str] = field(default_factory=dict)
    last: tuple[str, float] = "", 0.0

    def is_down(self, button: str) -> bool:
        """As SDL has it, which may be ahead of the events read so far."""
        pressed = (code for code, name in _BUTTONS.items() if name == button)
        pushed = (
            self.controller.get_axis(axis) * (1 if button == ends[1] else -1)
            for axis, ends in _AXES.items()
            if button in ends
        )
        return any(map(self.controller.get_button, pressed)) or max(pushed, default=0) > _ENGAGED


def stirs(event: Event) -> bool:
    """Whether an event is worth waking for. Drift is not, nor a pad's input in its raw form."""
    if event.type == pygame.CONTROLLERAXISMOTION:
        return bool(abs(event.value) > _ENGAGED)
    return event.type not in _RAW


def pad_intent(press: Press, bindings: Bindings) -> Intent | None:
    device, button, repeated = press
    if button in _SCROLLS:
        return Intent("scroll", device, amount=_SCROLLS[button], repeated=repeated)
    kind = button if button in _MOVES else bindings.command("buttons", button)
    return Intent(cast(Kind, kind), device, repeated=repeated) if kind else None


class Pads:
    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        # Without a driver for pads, the keyboard and mouse still play.
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            self._open_all()

    @property
    def devices(self) -> list[str]:
        return [pad.device for pad in self._pads.values()]

    @property
    def repeating(self) -> bool:
        return any(name in _MOVES or name in _SCROLLS for p in self._all() for name in p.held)

    def make(self, device: str) -> Make:
        names = (pad.controller.name or "" for pad in self._all() if pad.device == device)
        return "shapes" if any(w in name.lower() for name in names for w in _SHAPES) else "letters"

    def rumble(self, device: str, strength: float = 0.6, seconds: float = 0.22) -> None:
        for pad in self._all():
            if pad.device == device:
                with suppress(pygame.error):
                    pad.controller.rumble(strength, strength, round(seconds * 1000))

    def close(self) -> None:
        for pad in self._all():
            pad.controller.quit()
        self._pads.clear()

    def read(self, event: Event, now: float) -> Press | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open_all()
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            match event.type:
                case pygame.CONTROLLERDEVICEREMOVED:
                    self._pads.pop(event.instance_id).controller.quit()
                case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                    return self._press(pad, _BUTTONS[event.button], now)
                case pygame.CONTROLLERBUTTONUP:
                    pad.held.pop(_BUTTONS.get(event.button, ""), None)
                case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                    return self._tilt(pad, event.axis, event.value, now)
        return None

    def repeats(self, now: float) -> list[Press]:
        """A held direction moves on and on; a held button never presses twice."""
        presses = []
        for pad in self._all():
            for button, due in pad.held.items():
                if now >= due and (button in _MOVES or button in _SCROLLS):
                    pad.held[button] = now + _REPEAT
                    presses.append(Press(pad.device, button, repeated=True))
        return presses

    def _all(self) -> list[_Pad]:
        return list(self._pads.values())

    def _open_all(self) -> None:
        """Indexes shift as pads come and go, and one pad may be announced twice."""
        for index in range(controller.get_count()):
            with suppress(pygame.error):
                # Not a Controller's as_joystick, which goes by the index it had when opened.
                number = pygame.joystick.Joystick(index).get_instance_id()
                if number not in self._pads and controller.is_controller(index):
                    self._pads[number] = _Pad(controller.Controller(index), f"pad-{number}")

    def _tilt(self, pad: _Pad, axis: int, value: int, now: float) -> Press | None:
        *ends, stick = _AXES[axis]
        end = ends[value > 0]
        if axis in pad.tilted and (abs(value) < _RELEASED or pad.tilted[axis] != end):
            pad.held.pop(pad.tilted.pop(axis), None)
        # A slanting push counts as the one direction that it reached first.
        busy = any(_AXES[other][2] == stick for other in pad.tilted)
        if abs(value) < _ENGAGED or busy or not end:
            return None
        pad.tilted[axis] = end
        return self._press(pad, end, now)

    def _press(self, pad: _Pad, button: str, now: float) -> Press | None:
        if button in pad.held or (not pad.real and self._echoed(button, now)):
            return None
        pad.real, pad.last, pad.held[button] = True, (button, now), now + _FIRST_REPEAT
        return Press(pad.device, button)

    def _echoed(self, button: str, now: float) -> bool:
        """Steam and some drivers show one pad as two, which then press everything together."""
        return any(
            (pad.last[0] == button and now - pad.last[1] < _ECHO)
            or (button not in pad.held and pad.is_down(button))
            for pad in self._all()
            if pad.real
        )
