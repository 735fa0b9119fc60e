"""Writes every sound as a WAV, with spectrograms and piano rolls, and prints measurements.

    python -m scripts.sound_sheet FOLDER

Loudness is A-weighted, in decibels below full scale. Treble is the share of that weighted
energy above 3 kHz, where harshness lies.
"""

import wave
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view

from game.ui import theme as look
from game.ui.sound import band, book, notation, synth
from game.ui.sound.babble import babble
from game.ui.sound.measure import faults, to_wave
from game.ui.sound.synth import RATE
from game.ui.text import font

LINE = "Who has been sitting on my dragon?"
_WIDTH = 1800
_COLOURS = ("#8b909c", "#f58a2b", "#58b368", "#8f6ad8", "#6cb8f0", "#ffd04a")
_HEAT = np.array([(12, 12, 36), (80, 50, 150), (229, 72, 77), (255, 208, 74), (255, 255, 255)])


def spectra(samples, size=2048, hop=512):
    """The power at each moment and frequency, and those frequencies."""
    mono = np.pad(to_wave(samples).mean(axis=0), size // 2)
    frames = sliding_window_view(mono, size)[::hop] * np.hanning(size).astype(np.float32)
    return np.abs(np.fft.rfft(frames)) ** 2 / (3 * size**2 / 16), np.fft.rfftfreq(size, 1 / RATE)


def measured(name, samples, loops=False):
    power, hertz = spectra(samples)
    square = hertz**2
    poles = (square + 20.6**2) * (square + 12194**2)
    poles *= np.sqrt((square + 107.7**2) * (square + 737.9**2))
    power = power * (1.259 * 12194**2 * square**2 / poles) ** 2
    moments = power.sum(axis=1)
    loudness = 10 * np.log10(moments.mean() if loops else moments.max())
    return (
        f"{name:28}{len(samples) / RATE:5.1f} s  peak {np.abs(to_wave(samples)).max():.2f}  "
        f"{loudness:6.1f} dB  treble {power[:, hertz > 3000].sum() / power.sum():5.1%}  "
        + "; ".join(faults(samples, loops))
    )


def cents_out(instrument, pitch):
    """How far the strongest frequency in a note is from the written one."""
    note = synth.play(instrument, notation.Tone(pitch, 1.0))
    strongest = np.abs(np.fft.rfft(note, 16 * RATE)).argmax() / 16
    return 1200 * np.log2(strongest / synth.hertz(pitch))


def spectrogram(samples, size):
    """From 50 Hz to 16 kHz, in even octaves, over 80 dB."""
    power, hertz = spectra(samples, hop=max(32, len(samples) // size[0]))
    rows = np.searchsorted(hertz, np.geomspace(RATE / 2 - 1, 50, size[1]))
    heat = np.clip((10 * np.log10(power[:, rows] + 1e-14) + 100) / 80, 0, 1) * (len(_HEAT) - 1)
    pixels = np.stack([np.interp(heat, range(len(_HEAT)), shade) for shade in _HEAT.T], axis=-1)
    return pygame.transform.smoothscale(pygame.surfarray.make_surface(pixels), size)


def piano_roll(theme, height):
    roll, across = pygame.Surface((_WIDTH, height)), _WIDTH / notation.THEME_SECONDS
    roll.fill(look.NIGHT)
    for x in np.arange(0, _WIDTH, theme.bar * notation.beat_seconds(theme) * across):
        pygame.draw.line(roll, look.QUILT, (x, 0), (x, height), 2)
    for index, (stem, colour) in enumerate(zip(theme.stems, _COLOURS, strict=False)):
        for start, tone, _ in notation.part(theme, stem):
            y = height * (100 - tone.pitch) / 64
            roll.fill(colour, (start * across, y, max(2, tone.seconds * across - 2), 5))
        label(roll, stem.instrument, (10 + 110 * index, 2), colour)
    return roll


def label(surface, text, at, colour="#ffffff"):
    surface.blit(font(look.LABEL.face, 20).render(text, True, colour), at)


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.astype("<i2").tobytes())


def theme_sheet(folder, name):
    theme = book.theme(name)
    stems = [band.add_stem(band.blank(), theme, stem) for stem in theme.stems]
    whole = sum(stems)
    print(measured(name, whole, loops=True))
    for stem, samples in zip(theme.stems, stems, strict=True):
        print(measured(f"  {stem.instrument}", samples, loops=True))
    write_wav(folder / f"theme-{name}.wav", whole)
    sheet = pygame.Surface((_WIDTH, 900))
    sheet.blit(piano_roll(theme, 420))
    sheet.blit(spectrogram(whole, (_WIDTH, 480)), (0, 420))
    pygame.image.save(sheet, folder / f"theme-{name}.png")


def contact_sheet(folder, kind, sounds):
    sheet = pygame.Surface((_WIDTH, -(-len(sounds) // 10) * 150))
    for index, (name, samples) in enumerate(sounds.items()):
        print(measured(name, samples))
        write_wav(folder / f"{kind}-{name}.wav", samples)
        at = index % 10 * 180, index // 10 * 150
        sheet.blit(spectrogram(samples, (176, 146)), at)
        label(sheet, name, at)
    pygame.image.save(sheet, folder / f"{kind}s.png")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    for name in book.theme_names():
        theme_sheet(folder, name)
    contact_sheet(folder, "effect", {name: band.effect(r) for name, r in book.recipes().items()})
    contact_sheet(folder, "voice", {name: babble(v, LINE) for name, v in book.voices().items()})
    for name, instrument in book.instruments().items():
        if instrument.partials:
            worst = max(abs(cents_out(instrument, pitch)) for pitch in range(43, 90, 5))
            print(f"{name:28}in tune to {worst:.1f} cents")


if __name__ == "__main__":
    main()
