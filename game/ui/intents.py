"""Devices emit intents, and nothing else in the client reads a key or a button."""

from typing import Literal, NamedTuple

import pygame
from pygame.event import Event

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
    "fullscreen",
]
Kind = Direction | Editing | Command | Literal["point", "scroll"]


class Intent(NamedTuple):
    """`at` is where a pointing device points. The window turns it into canvas units."""

    kind: Kind
    device: str
    at: tuple[int, int] | None = None
    text: str = ""
    amount: int = 0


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
_SHORTCUTS: dict[int, Kind] = {
    pygame.K_SPACE: "confirm",
    pygame.K_i: "inspect",
    pygame.K_u: "undo",
    pygame.K_l: "log",
    pygame.K_s: "skip",
    pygame.K_o: "outline",
}
_REPEATING = frozenset({"up", "down", "left", "right", "next", "previous", "scroll"})
_BUTTONS: dict[int, Kind] = {pygame.BUTTON_LEFT: "confirm", pygame.BUTTON_RIGHT: "inspect"}
KEYBOARD, MOUSE = "keyboard", "mouse"


class Devices:
    """The keyboard and the mouse."""

    def __init__(self) -> None:
        self._held: int | None = None

    def intent(self, event: Event, typing: bool) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Intent("point", MOUSE, event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                return Intent(_BUTTONS[event.button], MOUSE, event.pos)
            case pygame.MOUSEWHEEL:
                return Intent("scroll", MOUSE, amount=-event.y)
            case pygame.TEXTINPUT if typing:
                return Intent("text", KEYBOARD, text=event.text)
            case pygame.TEXTEDITING if typing:
                return Intent("compose", KEYBOARD, text=event.text)
            case pygame.KEYUP | pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.KEYDOWN:
                repeat, self._held = self._held == event.key, event.key
                intent = _key(event.key, event.mod, typing)
                # A held key may move or erase, but must never confirm the next thing too.
                if intent and (not repeat or intent.kind in _REPEATING or event.key in _TYPING):
                    return intent
        return None


def _key(key: int, mod: int, typing: bool) -> Intent | None:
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
        kind = _ALWAYS.get(key) or (None if alt or control else _SHORTCUTS.get(key))
    return Intent(kind, KEYBOARD) if kind else None


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
