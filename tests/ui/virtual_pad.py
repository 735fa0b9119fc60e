"""Real SDL virtual pads, made through the SDL library that pygame has loaded."""

import ctypes
from ctypes import CFUNCTYPE, c_char_p, c_int, c_int16, c_uint16, c_uint32, c_void_p
from functools import cache
from pathlib import Path

import pygame

BUTTONS = ["a", "b", "x", "y", "view", "guide", "start", "ls", "rs", "lb", "rb"]
BUTTONS += ["up", "down", "left", "right"]
AXES = {"left x": 0, "left y": 1, "right x": 2, "right y": 3, "lt": 4, "rt": 5}
FULL = 32767
_RUMBLE = CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class _Description(ctypes.Structure):
    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        *((name, c_void_p) for name in ("userdata", "update", "set_player")),
        ("rumble", _RUMBLE),
        *((name, c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def sdl():
    """None where the library cannot be found, or is too old to have virtual pads."""
    package = Path(pygame.__file__).parent
    places = "../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll"
    for path in (found for place in places for found in package.glob(place)):
        library = ctypes.CDLL(str(path))
        if hasattr(library, "SDL_JoystickAttachVirtualEx"):
            library.SDL_JoystickOpen.restype = c_void_p
            return library
    return None


MISSING = "this pygame's SDL has no virtual pads that ctypes can reach"


class VirtualPad:
    def __init__(self, name="Test pad"):
        self.rumbles = []
        self._name, self._on_rumble = name.encode(), _RUMBLE(self._rumbled)
        self.plugged = False
        self.plug()

    def _rumbled(self, _, low, high):
        self.rumbles += [low] * bool(low)
        return 0

    def plug(self):
        made = _Description(1, 1, len(AXES), len(BUTTONS), name=self._name, rumble=self._on_rumble)
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(made))
        assert index >= 0, pygame.get_error()
        self._handle = c_void_p(sdl().SDL_JoystickOpen(index))
        self._instance = sdl().SDL_JoystickInstanceID(self._handle)
        self.device, self.plugged = f"pad-{self._instance}", True
        # SDL takes an axis's first reading for its rest.
        pygame.event.pump()

    def unplug(self):
        indexes = range(sdl().SDL_NumJoysticks())
        index = next(
            i for i in indexes if sdl().SDL_JoystickGetDeviceInstanceID(i) == self._instance
        )
        sdl().SDL_JoystickDetachVirtual(index)
        sdl().SDL_JoystickClose(self._handle)
        self.plugged = False

    def tilt(self, axis, value):
        sdl().SDL_JoystickSetVirtualAxis(self._handle, AXES[axis], c_int16(value))
        pygame.event.pump()

    def hold(self, name, down=True):
        if name in ("lt", "rt"):
            self.tilt(name, FULL if down else -FULL - 1)
        elif name in ("next", "previous"):
            self.tilt("right x", down * (FULL if name == "next" else -FULL))
        else:
            sdl().SDL_JoystickSetVirtualButton(self._handle, BUTTONS.index(name), int(down))
            pygame.event.pump()

    def tap(self, name):
        self.hold(name)
        self.hold(name, down=False)
