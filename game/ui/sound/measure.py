"""How loud a sound is, and whether anything is wrong with it."""

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.synth import RATE, Wave

Samples = NDArray[np.int16]
"""As the mixer takes them: a row for each instant, with a column for each ear."""

FULL_SCALE = 32_767
_MOMENT = RATE // 8
_LOUDEST, _MOST_OFFSET, _MOST_JOLT = 0.9, 0.001, 0.0008
_ORDER = 12
_BASS_SPAN = RATE // 400


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def to_samples(ears: Wave) -> Samples:
    return np.column_stack(list(np.rint(ears * FULL_SCALE).astype(np.int16)))


def to_wave(samples: Samples) -> Wave:
    return np.divide(samples.T, FULL_SCALE, dtype=np.float32, order="C")


def _running_mean(wave: Wave, span: int) -> Wave:
    total = np.cumsum(np.pad(wave, span // 2), dtype=np.float64)
    return (total[span:] - total[:-span]).astype(np.float32) / np.float32(span)


def loudest_moment(ears: Wave) -> float:
    """The RMS of the loudest eighth of a second, less the bass, which the ear makes little of."""
    mono = ears.mean(axis=0)
    heard = mono - _running_mean(mono, _BASS_SPAN)
    return float(np.sqrt(_running_mean(heard**2, _MOMENT).max()))


def faults(samples: Samples, loops: bool = False) -> list[str]:
    """Clipping, DC offset and clicks. A loop is joined to itself, and anything else to silence."""
    ears = to_wave(samples)
    found = []
    if (peak := max(ears.max(), -ears.min())) > _LOUDEST:
        found.append(f"clipping: it peaks at {peak:.2f}")
    if (offset := np.abs(ears.mean(axis=1)).max()) > _MOST_OFFSET:
        found.append(f"a DC offset of {offset:.4f}")
    # Nothing in the band plays near the top of the spectrum, but a click does. Differencing
    # again and again leaves only that top.
    joined = np.pad(ears, ((0, 0), (_ORDER, _ORDER)), "wrap" if loops else "constant")
    for at in range(0, joined.shape[1] - _ORDER, RATE):
        jolts = np.abs(np.diff(joined[:, at : at + RATE + _ORDER], _ORDER)).max(axis=0)
        if jolts.max() > _MOST_JOLT * 2**_ORDER:
            return [*found, f"a click at {(at + jolts.argmax()) / RATE:.2f} s"]
    return found
