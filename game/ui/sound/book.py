"""The instruments, effects, voices and themes in `assets/sound`, as records."""

import tomllib
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from game.content.paths import shipped

T = TypeVar("T")


class _Record(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Instrument(_Record, frozen=True):
    """Each partial is a multiple of the pitch, a strength, and its seconds to die down by 1/e.

    A note that `rings` lasts that many seconds whatever its written length. `noise` is a
    strength, a multiple of the pitch, a width in octaves and seconds to die down.
    """

    partials: tuple[tuple[float, float, float], ...] = ()
    noise: tuple[float, float, float, float] | None = None
    attack: float = 0.004
    release: float = 0.08
    rings: float = 0.0
    vibrato: float = 0.0
    room: float = 0.2


class Recipe(_Record, frozen=True):
    """A line for each instrument. `beat` is in seconds, and `level` in decibels."""

    beat: float
    play: dict[str, str]
    level: float = 0.0


class Voice(_Record, frozen=True):
    """`range`, `slide` and `wobble` are in semitones, and `pace` in syllables a second.

    A higher `mouth` is a smaller one.
    """

    pitch: float
    pace: float
    range: float
    mouth: float = 1.0
    slide: float = 0.0
    wobble: float = 0.0
    growl: float = 0.0
    breath: float = 0.0
    reedy: float = 0.5
    syllables: int = 7


class Stem(_Record, frozen=True):
    """One player's line in each section. Chord tones are counted up from `floor`."""

    instrument: str
    level: float
    lines: dict[str, str]
    pan: float = 0.0
    floor: str = "C4"
    transpose: int = 0


class Theme(_Record, frozen=True):
    """`chords` holds the sections in the order played. The first stem is the first to be lost."""

    bar: int
    chords: dict[str, str]
    stems: tuple[Stem, ...]
    pulse: int = 1
    swing: float = 0.0


class CueSheet(_Record, frozen=True):
    """A game's effects by event tag, or by "tag field=value", and its stings by ending."""

    cues: dict[str, str]
    silent: tuple[str, ...]
    stings: dict[str, str]


def _read(name: str, kind: type[T]) -> T:
    text = shipped("assets", "sound", f"{name}.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), kind)


@cache
def instruments() -> dict[str, Instrument]:
    return _read("instruments", dict[str, Instrument])


@cache
def recipes() -> dict[str, Recipe]:
    return _read("effects", dict[str, Recipe]) | _read("stings", dict[str, Recipe])


@cache
def voices() -> dict[str, Voice]:
    return _read("voices", dict[str, Voice])


@cache
def cue_sheets() -> dict[str, CueSheet]:
    return _read("cues", dict[str, CueSheet])


@cache
def theme(name: str) -> Theme:
    return _read(f"themes/{name}", Theme)


def theme_names() -> list[str]:
    return sorted(path.stem for path in shipped("assets", "sound", "themes").glob("*.toml"))
