"""Themes that loop, crossfade, and lose instruments as they play."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import pygame
from pygame.mixer import Channel, Sound

from game.ui.sound import band, book
from game.ui.sound.measure import Samples
from game.ui.sound.synth import RATE

_FADE_IN_MS, _FADE_OUT_MS = 700, 900
_STEM_STEPS, _STEM_STEP_SECONDS = 32, 0.03


class Reel:
    """A channel, and the sum of a theme's stems.

    A stem is taken out of the samples, or put back, while they play, so nothing can slip out
    of time and only the sum stays in memory.
    """

    def __init__(self, channel: Channel) -> None:
        self.channel, self.sound = channel, Sound(buffer=band.blank().data)
        self.samples = pygame.sndarray.samples(self.sound)
        self.name = ""
        self.lost = 0
        """How many stems, from the first, are missing."""

    def record(self, name: str, lost: int) -> None:
        theme = book.theme(name)
        self.samples.fill(0)
        for stem in theme.stems[lost:]:
            band.add_stem(self.samples, theme, stem)
        self.name, self.lost = name, lost

    def rearrange(self, lost: int, spare: "Reel") -> None:
        theme, sign = book.theme(self.name), -1 if lost > self.lost else 1
        spare.name = ""
        spare.samples.fill(0)
        for stem in theme.stems[min(lost, self.lost) : max(lost, self.lost)]:
            band.add_stem(spare.samples, theme, stem)
        self._fade(spare.samples, sign)
        self.lost = lost

    def _fade(self, stems: Samples, sign: int) -> None:
        for step in range(_STEM_STEPS):
            for at in range(0, len(stems), RATE):
                # Over all the steps these shares add up to the stems exactly, with no residue.
                share = (stems[at : at + RATE] + np.int16(step)) // _STEM_STEPS
                self.samples[at : at + RATE] += sign * share
            time.sleep(_STEM_STEP_SECONDS)


class Music:
    """One reel plays while the other fades out or is made ready."""

    def __init__(self, channels: list[Channel]) -> None:
        self.reel, self._spare = map(Reel, channels)
        self.playing = False
        self._worker = ThreadPoolExecutor(1, "music")
        self._work: Future[None] | None = None

    def follow(self, name: str, lost: int, hushed: bool) -> None:
        """Move towards playing this theme. The old one plays on until the new one is ready."""
        reel, spare = self.reel, self._spare
        # Asked every frame, since SDL ignores a fade-out at the very start of a fade-in.
        spare.channel.fadeout(_FADE_OUT_MS)
        if hushed:
            reel.channel.fadeout(_FADE_OUT_MS)
            self.playing = False
        if spare.channel.get_busy() or self._working():
            return
        lost = min(lost, len(book.theme(name).stems) - 1)
        if self.playing and reel.name == name:
            if reel.lost != lost:
                self._work = self._worker.submit(reel.rearrange, lost, spare)
        elif (spare.name, spare.lost) != (name, lost):
            self._work = self._worker.submit(spare.record, name, lost)
        elif not hushed:
            spare.channel.set_volume(1)
            spare.channel.play(spare.sound, loops=-1, fade_ms=_FADE_IN_MS)
            self.reel, self._spare, self.playing = spare, reel, True

    def _working(self) -> bool:
        if self._work and self._work.done():
            self._work.result()
            self._work = None
        return self._work is not None

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
