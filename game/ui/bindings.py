"""Which key or pad button gives which command."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import pygame

Hardware = Literal["keys", "buttons"]

BUZZERS = tuple(f"buzz-{number}" for number in range(1, 7))
DEFAULTS: dict[Hardware, dict[str, str]] = {
    "keys": {
        "confirm": "space",
        "inspect": "i",
        "hint": "h",
        "peek": "c",
        "undo": "u",
        "skip": "s",
        "log": "l",
        "outline": "o",
        # Far apart, so that six hands fit on one keyboard.
        **dict(zip(BUZZERS, "qpzmtb", strict=True)),
    },
    "buttons": {
        "confirm": "a",
        "back": "b",
        "inspect": "x",
        "hint": "y",
        "peek": "lt",
        "undo": "lb",
        "skip": "rb",
        "log": "view",
        "outline": "rs",
        "buzz": "rt",
        "menu": "start",
    },
}
_BUTTONS = frozenset({*DEFAULTS["buttons"].values(), "ls"})
# These never change their meaning, so nobody can be locked out of the menus.
_FIXED_KEYS = frozenset(
    {"up", "down", "left", "right", "return", "enter", "escape", "tab", "page up", "page down"}
    | {"f1", "f11", "alt gr", "compose"}
    | {f"{side} {key}" for side in ("left", "right") for key in ("alt", "ctrl", "meta", "shift")}
)


def key_name(key: int) -> str:
    """SDL has no name for the letters of other alphabets, which are their own codes."""
    return pygame.key.name(key) or (chr(key) if 0 < key < 0xD800 else "")


def bindable(hardware: Hardware, name: str) -> bool:
    if hardware == "buttons":
        return name in _BUTTONS
    return 0 < len(name) <= 16 and name.isprintable() and name not in _FIXED_KEYS


@dataclass
class Bindings:
    """Every command has one key or button, and no two share one."""

    chosen: dict[Hardware, dict[str, str]] = field(
        default_factory=lambda: {hardware: dict(names) for hardware, names in DEFAULTS.items()}
    )

    @classmethod
    def of(cls, keys: Mapping[str, str], buttons: Mapping[str, str]) -> "Bindings":
        """The defaults, with whichever of these make sense."""
        bindings = cls()
        wishes: dict[Hardware, Mapping[str, str]] = {"keys": keys, "buttons": buttons}
        for hardware, wished in wishes.items():
            for command, name in wished.items():
                if command in DEFAULTS[hardware] and bindable(hardware, name):
                    bindings.bind(hardware, command, name)
        return bindings

    def command(self, hardware: Hardware, name: str) -> str | None:
        return next((each for each, bound in self.chosen[hardware].items() if bound == name), None)

    def bind(self, hardware: Hardware, command: str, name: str) -> None:
        """A command that had this key or button gets the old one in exchange."""
        chosen = self.chosen[hardware]
        if rival := self.command(hardware, name):
            chosen[rival] = chosen[command]
        chosen[command] = name
