"""One note of one instrument, and the room that it is played in."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.book import Instrument
from game.ui.sound.notation import Tone

RATE = 32_000
Wave = NDArray[np.float32]
"""Mono, or a row for each ear. Full scale is 1."""
Curve = NDArray[np.floating]

_WARM_HZ, _CEILING_HZ = 5000, 7500
_ROOM_SECONDS, _ROOM_DECAY = 0.7, 0.15
_LARGEST_FFT = 49_152
_VIBRATO_HZ = 5.2
_DECAYS_HEARD = 8


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def timeline(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def warmth(frequency: Curve) -> Curve:
    """The treble roll-off that everything passes through."""
    return (frequency < _CEILING_HZ) / (1 + (frequency / _WARM_HZ) ** 4)


def sine(cycles: Curve) -> Wave:
    # Whole turns go first, since single precision would turn a long note's phase into hiss.
    return np.asarray(
        np.sin((cycles - np.floor(cycles)).astype(np.float32) * np.float32(2 * np.pi))
    )


def turns(frequency: float, semitones: Curve) -> Curve:
    """The running phase of a pitch that moves."""
    return np.cumsum(np.exp2(semitones / 12), dtype=np.float64) * (frequency / RATE)


def _fast_size(size: int) -> int:
    return min(odd << (-(-size // odd) - 1).bit_length() for odd in (1, 3))


def hiss(size: int, centre: float, octaves: float, seed: int) -> Wave:
    """A band of noise with an RMS of 1."""
    padded = _fast_size(size)
    frequency = np.fft.rfftfreq(padded, 1 / RATE) + 1e-3
    band = np.exp(-2 * (np.log2(frequency / centre) / octaves) ** 2) * warmth(frequency)
    phases = np.random.default_rng(seed).random(len(band))
    noise = np.fft.irfft(band * (sine(phases) + 1j * sine(phases + 0.25)))[:size]
    return np.asarray((noise / noise.std()).astype(np.float32))


def taper(wave: Wave, attack: float, release: float) -> Wave:
    """Ease in and out, in place."""
    for seconds, end in ((attack, wave), (release, wave[..., ::-1])):
        size = min(round(seconds * RATE), wave.shape[-1])
        end[..., :size] *= np.sin(np.linspace(0, np.pi / 2, size, dtype=np.float32)) ** 2
    return wave


def play(instrument: Instrument, tone: Tone) -> Wave:
    time = timeline(instrument.rings or tone.seconds + instrument.release / 2)
    frequency = hertz(tone.pitch)
    if tone.bend or instrument.vibrato:
        # A player leans into the vibrato only once the note has settled.
        depth = instrument.vibrato * np.clip(time * 3 - 0.4, 0, 1)
        slide = tone.bend * np.minimum(time / tone.seconds, 1)
        cycles = turns(frequency, slide + depth * sine(time * _VIBRATO_HZ))
    else:
        cycles = np.arange(len(time)) * (frequency / RATE)
    wave = np.zeros_like(time)
    highest = hertz(tone.pitch + max(0, tone.bend))
    for ratio, strength, decay in instrument.partials:
        if gain := strength * float(warmth(np.array(highest * ratio))):
            heard = round(_DECAYS_HEARD * decay * RATE)
            wave[:heard] += gain * sine(cycles[:heard] * ratio) * np.exp(time[:heard] / -decay)
    if instrument.noise:
        strength, ratio, octaves, decay = instrument.noise
        early = time[: round(_DECAYS_HEARD * decay * RATE)]
        noise = hiss(len(early), frequency * ratio, octaves, tone.pitch)
        wave[: len(early)] += strength * noise * np.exp(early / -decay)
    return taper(wave, instrument.attack, instrument.release)


@cache
def _room(size: int) -> NDArray[np.complexfloating]:
    """The spectrum of the room's echoes."""
    time = timeline(_ROOM_SECONDS)
    ears = np.stack([hiss(len(time), 900, 3.2, ear) for ear in (1, 2)])
    ears = taper(ears * np.exp(time / -_ROOM_DECAY), 0.03, 0.2)
    return np.fft.rfft(ears / np.sqrt((ears**2).sum(axis=1, keepdims=True) * 6), size)


def in_room(wave: Wave, room: float, pan: float = 0.0) -> Wave:
    """Stereo, from -1 (left) to 1, with `room` as much reverberation as direct sound."""
    tail = round(_ROOM_SECONDS * RATE) * (room > 0)
    ears, block = np.zeros((2, len(wave) + tail), np.float32), _LARGEST_FFT - tail
    for at in range(0, len(wave), block) if room else ():
        dry = room * wave[at : at + block]
        size = _fast_size(len(dry) + tail)
        echoes = np.fft.irfft(np.fft.rfft(dry, size) * _room(size))
        ears[:, at : at + len(dry) + tail] += echoes[:, : len(dry) + tail]
    angle = (pan + 1) * np.pi / 4
    ears[:, : len(wave)] += np.array([[np.cos(angle)], [np.sin(angle)]], np.float32) * wave
    return ears
