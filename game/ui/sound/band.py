"""Plays recipes and scores into samples."""

from itertools import groupby

import numpy as np

from game.ui.sound import book, notation, synth
from game.ui.sound.book import Recipe, Stem, Theme
from game.ui.sound.measure import Samples, gain, loudest_moment, to_samples
from game.ui.sound.synth import RATE, Wave

_EFFECT_DECIBELS, _EFFECT_PEAK = -19, 0.45
_INAUDIBLE = 3e-4
_LOOSE_SECONDS = 0.007


def finished(ears: Wave, level: float) -> Samples:
    """At the common loudness, give or take `level` decibels, and without its silent tail."""
    ears *= min(
        gain(_EFFECT_DECIBELS + level) / loudest_moment(ears), _EFFECT_PEAK / np.abs(ears).max()
    )
    last = np.flatnonzero(np.abs(ears).max(axis=0) > _INAUDIBLE)[-1]
    return to_samples(synth.taper(ears[:, :last], 0, 0.02))


def effect(recipe: Recipe) -> Samples:
    dry, room = np.zeros(0, np.float32), 0.0
    for name, line in recipe.play.items():
        instrument = book.instruments()[name]
        room += instrument.room / len(recipe.play)
        for note in notation.phrase(line, recipe.beat):
            start, wave = round(note.start * RATE), synth.play(instrument, note.tone)
            if start + len(wave) > len(dry):
                dry = np.pad(dry, (0, start + len(wave) - len(dry)))
            dry[start : start + len(wave)] += wave
    return finished(synth.in_room(dry, room), recipe.level)


def blank() -> Samples:
    return np.zeros((round(notation.THEME_SECONDS * RATE), 2), np.int16)


def add_stem(loop: Samples, theme: Theme, stem: Stem) -> Samples:
    """Whatever rings past the end is laid over the start, so the loop has no seam.

    Going note by note keeps each numpy call, and so the wait of any other thread, short.
    """
    instrument = book.instruments()[stem.instrument]
    looseness = np.random.default_rng(theme.stems.index(stem))
    notes = sorted(
        (tone._replace(seconds=instrument.rings or tone.seconds), force, start)
        for start, tone, force in notation.part(theme, stem)
    )
    for tone, alike in groupby(notes, lambda note: note[0]):
        ears = synth.in_room(synth.play(instrument, tone), instrument.room, stem.pan)
        for force, same in groupby(alike, lambda note: note[1]):
            samples = to_samples(ears * np.float32(force * gain(stem.level)))
            for _, _, start in same:
                at = round((start + looseness.random() * _LOOSE_SECONDS) * RATE)
                inside = samples[: len(loop) - at]
                loop[at : at + len(inside)] += inside
                loop[: len(samples) - len(inside)] += samples[len(inside) :]
    return loop
