"""Reads lines of music such as "E5:1.5 G5:.5 r:1 | 1+2+3:3". docs/sound.md has the signs."""

import re
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice
from typing import NamedTuple

from game.ui.sound.book import Stem, Theme

THEME_SECONDS = 51.2
"""Every theme is this long, which sets its tempo, so that they can all use the same memory."""

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
_FROM_ROOT = "RTV"
_STRUM_SECONDS = 0.014


class Tone(NamedTuple):
    """A pitch as a MIDI number, which slides by `bend` semitones over its length."""

    pitch: int
    seconds: float
    bend: int = 0


class Note(NamedTuple):
    start: float
    tone: Tone
    force: float = 1.0


def _split(name: str) -> tuple[int, str]:
    found = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not found:
        raise ValueError(f"{name!r} is not a note or a chord")
    return _STEPS[found[1]] + _ACCIDENTALS[found[2]], found[3]


def pitch_of(name: str) -> int:
    step, octave = _split(name)
    return step + 12 * (int(octave) + 1)


def _signs(line: str) -> Iterator[tuple[list[str], float]]:
    """What sounds together, and for how many beats. A length holds until the next is given."""
    beats = 1.0
    for word in line.split():
        names, _, length = word.partition(":")
        beats = float(length or beats)
        yield [] if names == "r" else names.split("+"), beats


def _tone(sign: str, seconds: float, pitch: Callable[[str], int] = pitch_of) -> Tone:
    first, _, last = sign.partition(">")
    return Tone(pitch(first), round(seconds, 3), pitch(last or first) - pitch(first))


def phrase(line: str, beat: float) -> Iterator[Note]:
    """A line with no bars or chords, as effects are written."""
    at = 0.0
    for signs, beats in _signs(line):
        for index, sign in enumerate(signs):
            yield Note(at + index * _STRUM_SECONDS, _tone(sign, beats * beat))
        at += beats * beat


def _reader(chord: str, stem: Stem) -> Callable[[str], int]:
    root, quality = _split(chord)
    shape, floor = _QUALITIES[quality], pitch_of(stem.floor)

    def pitch(sign: str) -> int:
        if sign.isdigit():
            tones = (each for each in count(floor) if (each - root) % 12 in shape)
            return next(islice(tones, int(sign) - 1, None))
        if sign in _FROM_ROOT:
            return floor + (root + shape[_FROM_ROOT.index(sign)] - floor) % 12
        return pitch_of(sign) + stem.transpose

    return pitch


def beat_seconds(theme: Theme) -> float:
    bars = sum(len(chords.split("|")) for chords in theme.chords.values())
    return THEME_SECONDS / (bars * theme.bar)


def _bar(theme: Theme, stem: Stem, line: str, chords: list[str], first: int) -> Iterator[Note]:
    beat = beat_seconds(theme)

    def clock(beats: float) -> float:
        return (first + beats + theme.swing * (beats % 1 == 0.5)) * beat

    signs, at = list(_signs(line)), 0.0
    if sum(beats for _, beats in signs) != theme.bar:
        raise ValueError(f"the {stem.instrument}'s bar {line.strip()!r} is not {theme.bar} beats")
    for together, beats in signs:
        pitch = _reader(chords[int(at / theme.bar * len(chords))], stem)
        force = 1.0 if at == 0 else 0.86 if at % theme.pulse == 0 else 0.72
        for index, sign in enumerate(together):
            tone = _tone(sign, clock(at + beats) - clock(at), pitch)
            yield Note(clock(at) + index * _STRUM_SECONDS, tone, force)
        at += beats


def part(theme: Theme, stem: Stem) -> Iterator[Note]:
    """A stem's notes. A line shorter than its section repeats; "all" serves any section."""
    first = 0
    for section, chords in theme.chords.items():
        line = stem.lines.get(section) or stem.lines.get("all") or f"r:{theme.bar}"
        for harmony, bar in zip(chords.split("|"), cycle(line.split("|"))):
            yield from _bar(theme, stem, bar, harmony.split(), first)
            first += theme.bar
