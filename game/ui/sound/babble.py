"""A few syllables of nonsense, sung on the vowels of a line."""

import re
import zlib

import numpy as np

from game.ui.sound import band, synth
from game.ui.sound.book import Voice
from game.ui.sound.measure import Samples
from game.ui.sound.synth import Wave

_FORMANTS = {"a": (750, 1200), "e": (520, 1750), "i": (340, 2100), "o": (480, 850), "u": (340, 750)}
_HIGHEST_HZ = 3600
_LEVEL, _ROOM = -1, 0.1


def _syllable(voice: Voice, vowel: str, step: float, slide: float, seconds: float) -> Wave:
    time = synth.timeline(seconds)
    through = time / seconds
    pitch = voice.pitch * 2 ** (step / 12)
    cycles = synth.turns(pitch, slide * (through - 0.5) + voice.wobble * synth.sine(time * 11))
    formants = np.array(_FORMANTS[vowel]) * voice.mouth
    # The mouth opens and closes again, which lets the overtones through in the middle.
    opening = 0.25 + 0.75 * synth.sine(through / 2)
    wave = synth.sine(cycles)
    for number in range(2, int(_HIGHEST_HZ / pitch) + 1):
        near = np.exp(-((np.log2(number * pitch / formants) / 0.3) ** 2)) @ (1, 0.6)
        strength = float(voice.reedy * (0.25 + 4 * near) / number)
        wave += strength * opening * synth.sine(cycles * number)
    wave /= wave.std()
    wave *= 1 + voice.growl * synth.sine(time * 38)
    wave += voice.breath * synth.hiss(len(time), formants[1], 1.0, ord(vowel))
    return synth.taper(wave, 0.014, seconds * 0.45)


def babble(voice: Voice, text: str) -> Samples:
    """The same words always get the same tune, which rises at the end of a question."""
    vowels = re.findall(r"([aeiou])[aeiou]*", text.lower())[: voice.syllables] or ["u", "a"]
    tune = np.random.default_rng(zlib.crc32(text.encode(errors="replace")))
    mark = text.rstrip("”\"' ")[-1:]
    syllables = []
    for vowel in vowels[:-1]:
        step, seconds = tune.uniform(-0.5, 0.5) * voice.range, tune.uniform(0.8, 1.2) / voice.pace
        syllables.append(_syllable(voice, vowel, step, voice.slide, seconds))
    step, slide = {"?": (0.4, 5), "!": (0.6, -2)}.get(mark, (-0.4, -2))
    syllables.append(_syllable(voice, vowels[-1], step * voice.range, slide, 1.7 / voice.pace))
    return band.finished(synth.in_room(np.concatenate(syllables), _ROOM), _LEVEL)
