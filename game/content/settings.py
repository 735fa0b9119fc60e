"""The player's options, kept between runs."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.kept import Kept

FORMAT = 1

Timers = Literal["standard", "long", "longest", "off"]
Speed = Literal["gentle", "normal", "brisk"]
Volume = Annotated[int, Meta(ge=0, le=100)]

_SECONDS = {"buzzer": 12.0, "performance": 180.0, "sprint": 45.0}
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
    packs_left_out: tuple[str, ...] = ()
    """The card packs in the player's folder that are not dealt, by their paths within it."""

    @property
    def clocks(self) -> dict[str, float]:
        length = _LENGTHS.get(self.timers)
        return {clock: seconds * length for clock, seconds in _SECONDS.items()} if length else {}

    @property
    def pace(self) -> float:
        return _PACES[self.speed]


_FILE = Kept("settings", Settings, FORMAT)
load_settings, save_settings = _FILE.load, _FILE.save
