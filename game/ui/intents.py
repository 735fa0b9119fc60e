"""Devices emit intents, and nothing else in the client reads a key or a button."""

from typing import Literal, NamedTuple, cast

import pygame
from pygame.event import Event

from game.ui.bindings import BUZZERS, Bindings, key_name

Direction = Literal["up", "down", "left", "right"]
Editing = Literal[
    "text", "compose", "paste", "backspace", "erase-word", "delete", "home", "end", "newline"
]
Command = Literal[
    "next",
    "previous",
    "confirm",
    "submit",
    "back",
    "inspect",
    "undo",
    "log",
    "skip",
    "outline",
    "hint",
    "buzz",
    "peek",
    "menu",
    "fullscreen",
]
Kind = Direction | Editing | Command | Literal["point", "scroll"]


class Intent(NamedTuple):
    """`at` is where a pointing device points. The window turns it into canvas units.

    For a buzz from the keyboard, `amount` says which of its buzzers, from 0.
    For a point, it is 1 while a button is held.
    """

    kind: Kind
    device: str
    at: tuple[int, int] | None = None
    text: str = ""
    amount: int = 0
    repeated: bool = False

    @property
    def from_pad(self) -> bool:
        return is_pad(self.device)


def is_pad(device: str) -> bool:
    return device.startswith("pad")


_ALWAYS: dict[int, Kind] = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_ESCAPE: "back",
    pygame.K_F1: "inspect",
    pygame.K_F11: "fullscreen",
}
_TYPING: dict[int, Kind] = {
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
}
DIRECTIONS = ("up", "down", "left", "right")
_REPEATING = frozenset({*DIRECTIONS, "next", "previous", "scroll"})
_BUTTONS: dict[int, Kind] = {pygame.BUTTON_LEFT: "confirm", pygame.BUTTON_RIGHT: "inspect"}
KEYBOARD, MOUSE = "keyboard", "mouse"


class Devices:
    """The keyboard and the mouse."""

    def __init__(self, bindings: Bindings | None = None) -> None:
        self.bindings = bindings or Bindings()
        self.held: set[int] = set()

    def intent(self, event: Event, typing: bool) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Intent("point", MOUSE, event.pos, amount=any(getattr(event, "buttons", ())))
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                return Intent(_BUTTONS[event.button], MOUSE, event.pos)
            case pygame.MOUSEWHEEL:
                return Intent("scroll", MOUSE, amount=-event.y)
            case pygame.TEXTINPUT if typing:
                return Intent("text", KEYBOARD, text=event.text)
            case pygame.TEXTEDITING if typing:
                return Intent("compose", KEYBOARD, text=event.text)
            case pygame.KEYUP:
                self.held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
            case pygame.KEYDOWN:
                repeat = event.key in self.held
                self.held.add(event.key)
                intent = _key(event.key, event.mod, typing, self.bindings)
                # A held key may move or erase, but must never confirm the next thing too.
                if intent and (not repeat or intent.kind in _REPEATING or event.key in _TYPING):
                    return intent._replace(repeated=repeat)
        return None


def _key(key: int, mod: int, typing: bool, bindings: Bindings) -> Intent | None:
    # Windows reports AltGr as Ctrl with Alt, and it must type its character, not fire a shortcut.
    alt = bool(mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    control = bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not alt
    shift = bool(mod & pygame.KMOD_SHIFT)
    kind: Kind | None
    if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        kind = "newline" if typing and shift else "submit" if typing and control else "confirm"
        kind = "fullscreen" if mod & pygame.KMOD_LALT else kind
    elif key == pygame.K_TAB:
        kind = None if alt else "previous" if shift else "next"
    elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
        return Intent("scroll", KEYBOARD, amount=5 if key == pygame.K_PAGEDOWN else -5)
    elif typing and control and key == pygame.K_v:
        return Intent("paste", KEYBOARD, text=_clipboard())
    elif typing and control and key == pygame.K_BACKSPACE:
        kind = "erase-word"
    elif typing:
        kind = _ALWAYS.get(key) or _TYPING.get(key)
    else:
        command = None if alt or control else bindings.command("keys", key_name(key))
        if command in BUZZERS:
            return Intent("buzz", KEYBOARD, amount=BUZZERS.index(command))
        kind = _ALWAYS.get(key) or cast(Kind | None, command)
    return Intent(kind, KEYBOARD) if kind else None


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
