"""Themes that loop, crossfade, and lose instruments as they play."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import pygame
from pygame.mixer import Channel, Sound

from game.ui.sound import band, book
from game.ui.sound.synth import RATE

FADE_IN_MS, FADE_OUT_MS = 700, 900
_STEM_STEPS, _STEM_STEP_SECONDS = 32, 0.03


class Loop:
    """A theme's stems summed in one Sound.

    A stem is taken out of the samples, or put back, while they play, so nothing can slip out
    of time and only the sum stays in memory.
    """

    def __init__(self, name: str) -> None:
        self.name, self.theme = name, book.theme(name)
        self.sound = Sound(buffer=band.blank(self.theme))
        self.samples = pygame.sndarray.samples(self.sound)
        self.lost = len(self.theme.stems)
        """How many stems, from the first, are missing."""

    def arrange(self, lost: int, playing: bool) -> None:
        stems, pause = self.theme.stems, _STEM_STEP_SECONDS * playing
        for stem in stems[self.lost : lost]:
            self._fade(stem, -1, pause)
        for stem in stems[lost : self.lost]:
            if playing:
                self._fade(stem, 1, pause)
            else:
                band.add_stem(self.samples, self.theme, stem)
        self.lost = lost

    def _fade(self, stem: book.Stem, sign: int, pause: float) -> None:
        alone = band.add_stem(band.blank(self.theme), self.theme, stem)
        for step in range(_STEM_STEPS):
            for at in range(0, len(alone), RATE):
                # Over all the steps these shares add up to the stem exactly, with no residue.
                share = (alone[at : at + RATE] + np.int16(step)) // _STEM_STEPS
                self.samples[at : at + RATE] += sign * share
            time.sleep(pause)


class Music:
    def __init__(self, channels: tuple[Channel, Channel]) -> None:
        self.loop: Loop | None = None
        self.playing = False
        self._channels = channels
        self._worker = ThreadPoolExecutor(1, "music")
        self._work: Future[None] | None = None

    def follow(self, name: str, lost: int, hushed: bool) -> None:
        """Move towards playing this theme. The old one plays on until the new one is ready."""
        if hushed:
            self._fade_out()
        # SDL ignores a fade-out at the very start of a fade-in, so it is asked again.
        self._channels[1].fadeout(FADE_OUT_MS)
        if self._work:
            if not self._work.done():
                return
            self._work.result()
            self._work = None
        if self.loop is None or self.loop.name != name:
            self.loop, self.playing = Loop(name), False
        lost = min(lost, len(self.loop.theme.stems) - 1)
        if lost != self.loop.lost:
            self._work = self._worker.submit(self.loop.arrange, lost, self.playing)
        elif not (self.playing or hushed or self._channels[1].get_busy()):
            self._fade_out()
            self._channels = self._channels[::-1]
            self._channels[0].set_volume(1)
            self._channels[0].play(self.loop.sound, loops=-1, fade_ms=FADE_IN_MS)
            self.playing = True

    def _fade_out(self) -> None:
        self._channels[0].fadeout(FADE_OUT_MS)
        self.playing = False

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
