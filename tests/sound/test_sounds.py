"""Every sound that ships, measured."""

from typing import get_args

import numpy as np
import pytest

from game.content.characters import characters
from game.theatre.script import Look
from game.ui.sound import band, book, notation, synth
from game.ui.sound.babble import babble
from game.ui.sound.book import Stem, Theme
from game.ui.sound.measure import faults, to_samples
from game.ui.sound.synth import RATE


def hum(seconds=0.25, strength=0.3, phase=0.0):
    wave = strength * np.sin(2 * np.pi * 200 * np.arange(round(seconds * RATE)) / RATE + phase)
    return np.stack([wave, wave]).astype(np.float32)


def eased(ears):
    return synth.taper(ears, 0.01, 0.01)


@pytest.mark.parametrize(
    ("ears", "loops", "fault"),
    [
        (eased(hum(strength=1.0)), False, "clipping"),
        (eased(hum() + 0.01), False, "DC offset"),
        (synth.taper(hum(strength=0.02, phase=1), 0, 0.01), False, "click at 0.00"),
        (synth.taper(hum(strength=0.02, phase=1), 0.01, 0), False, "click at 0.25"),
        (eased(np.hstack([hum(), hum(phase=0.1)])), False, "click at 0.25"),
        (hum(seconds=0.2502), True, "click"),
    ],
)
def test_a_bad_sound_is_caught(ears, loops, fault):
    [found] = faults(to_samples(ears), loops)
    assert fault in found


def test_a_loop_that_joins_needs_no_easing():
    assert not faults(to_samples(hum(phase=1)), loops=True)


def test_effects_and_stings_are_clean():
    found = {name: faults(band.effect(recipe)) for name, recipe in book.recipes().items()}
    assert not {name: each for name, each in found.items() if each}


@pytest.mark.parametrize("name", [*characters(), *get_args(Look)])
def test_each_toy_and_puppet_babbles_briefly_and_cleanly(name):
    for text in ("Are you quite sure about it? " * 40, "月\ud800"):
        samples = babble(book.voices()[name], text)
        assert not faults(samples)
        assert 0.2 < len(samples) / RATE < 2


@pytest.mark.parametrize("name", ["title", *book.cue_sheets()])
def test_a_theme_loops_cleanly_with_any_stems_that_it_can_be_left_with(name):
    theme = book.theme(name)
    loop = band.blank()
    assert 40 <= len(loop) / RATE <= 70
    for stem in reversed(theme.stems):
        band.add_stem(loop, theme, stem)
        if name == "imagi-nation" or stem is theme.stems[0]:
            assert not faults(loop, loops=True), stem.instrument
    assert np.abs(loop[: len(loop) // RATE * RATE].reshape(-1, 2 * RATE)).max(axis=1).min() > 1000


@pytest.mark.parametrize("name", ["box", "harp", "lute", "marimba", "recorder", "ocarina", "bass"])
def test_the_band_is_in_tune(name):
    note = synth.play(book.instruments()[name], notation.Tone(notation.pitch_of("A4"), 1.0))
    assert np.abs(np.fft.rfft(note, 2 * RATE)).argmax() / 2 == pytest.approx(440, abs=1)


def played(line, chords="Am | C G7", swing=0.0):
    stem = Stem("harp", 0, {"all": line})
    theme = Theme(2, {"verse": chords}, (stem,), swing=swing)
    beat = notation.beat_seconds(theme)
    return [(round(note.start / beat, 3), note.tone.pitch) for note in notation.part(theme, stem)]


def test_a_pattern_repeats_and_follows_the_chords():
    assert played("R 2") == [(0, 69), (1, 64), (2, 60), (3, 65)]


def test_lengths_hold_and_offbeats_swing():
    assert played("C#5:.5 Bb3 r:1", "C", swing=0.25) == [(0, 73), (0.75, 58)]


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match="harp's bar 'C4 D4 E4' is not 2 beats"):
        played("C4 D4 | C4 D4 E4")
