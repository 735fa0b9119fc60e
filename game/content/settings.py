"""The player's options, kept between runs."""

from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from game.content.paths import home
from game.core.errors import PlayerError
from game.core.storage import read_versioned, write_atomically

FORMAT = 1

Timers = Literal["standard", "long", "longest", "off"]
Speed = Literal["gentle", "normal", "brisk"]
Volume = Annotated[int, Meta(ge=0, le=100)]

_SECONDS = {"buzzer": 12.0, "performance": 180.0}
_LENGTHS: dict[Timers, int] = {"standard": 1, "long": 2, "longest": 5}
_PACES: dict[Speed, float] = {"gentle": 0.65, "normal": 1.0, "brisk": 1.8}


class Settings(Struct, frozen=True):
    format: int = FORMAT
    text_scale: Annotated[int, Meta(ge=100, le=150)] = 100
    speed: Speed = "normal"
    timers: Timers = "standard"
    family_filter: bool = True
    fullscreen: bool = False
    music_volume: Volume = 60
    effects_volume: Volume = 80
    voices_volume: Volume = 60
    reduced_motion: bool = False
    colour_safe: bool = False

    @property
    def clocks(self) -> dict[str, float]:
        length = _LENGTHS.get(self.timers)
        return {clock: seconds * length for clock, seconds in _SECONDS.items()} if length else {}

    @property
    def pace(self) -> float:
        return _PACES[self.speed]


def _path() -> Path:
    return home() / "settings.json"


def load_settings() -> tuple[Settings, str]:
    """The settings, or the defaults and the reason why the file could not be used."""
    try:
        return read_versioned(_path().read_bytes(), Settings, FORMAT), ""
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), ""
    except OSError as error:
        return Settings(), f"Your settings could not be read: {error.strerror}."
    except PlayerError as error:
        return Settings(), f"Your settings file was not used: {error}."


def save_settings(settings: Settings) -> None:
    """A file that could not be read is set aside, never overwritten."""
    path = _path()
    if load_settings()[1]:
        spares = (path.with_name(f"settings-unread-{number}.json") for number in count(1))
        try:
            path.rename(next(spare for spare in spares if not spare.exists()))
        except OSError as error:
            raise PlayerError(f"cannot set {path} aside: {error.strerror}") from error
    write_atomically(path, json.format(json.encode(settings)))
