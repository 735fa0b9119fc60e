"""The front on pygame.mixer: what may sound at once, and how loudly."""

import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, islice
from typing import Literal, NamedTuple

import pygame
from pygame.mixer import Channel, Sound

from game.ui.sound import band, book
from game.ui.sound.babble import babble
from game.ui.sound.measure import Samples
from game.ui.sound.music import Music
from game.ui.sound.synth import RATE

LaneName = Literal["interface", "alert", "match", "flight", "voice", "sting"]

_BUFFER = 512
_KEPT_EFFECTS = 20


class Volumes(NamedTuple):
    """From 0 to 100."""

    music: int
    effects: int
    voices: int


class _Rule(NamedTuple):
    volume: str
    together: int
    gap: float
    patience: float = 0.5
    """A sound that is not ready within these seconds has missed its moment."""


_RULES: dict[LaneName, _Rule] = {
    "interface": _Rule("effects", 2, 0.04),
    "alert": _Rule("effects", 1, 0.25),
    "match": _Rule("effects", 2, 0.15),
    "flight": _Rule("effects", 1, 0.3),
    "voice": _Rule("voices", 1, 0.15),
    "sting": _Rule("music", 1, 0.25, patience=5),
}


def loudness(volume: int) -> float:
    """Ears hear ratios, so a slider is curved; but its lowest notch must still be heard."""
    return max((volume / 100) ** 1.5, 1 / 128) if volume else 0.0


class _Lane:
    """A few channels taken in turn. Only the newest sound waits, and the oldest makes way."""

    def __init__(self, rule: _Rule, channels: list[Channel]) -> None:
        self.rule, self.channels = rule, channels
        self.waiting: Future[Samples] | None = None
        self.asked = self._free_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(self.waiting) or any(channel.get_busy() for channel in self.channels)

    def update(self, now: float, volume: float) -> None:
        if now > self.asked + self.rule.patience:
            self.waiting = None
        if self.waiting and self.waiting.done() and now >= self._free_at:
            sound, self.waiting = Sound(buffer=self.waiting.result().data), None
            sound.set_volume(volume)
            spare, oldest, *rest = self.channels
            oldest.fadeout(round(self.rule.gap * 1000))
            # A channel that is taken in mid-fade would otherwise stay faint.
            spare.stop()
            spare.set_volume(1)
            spare.play(sound)
            self.channels, self._free_at = [oldest, *rest, spare], now + self.rule.gap
        _set_volume(self.channels, volume)


def _set_volume(channels: list[Channel], volume: float) -> None:
    # On the sounds, since a channel's own volume is what its fades move.
    for channel in channels:
        # Once the mixer has gone, `get_busy` raises an error where `get_sound` would crash.
        if channel.get_busy() and (sound := channel.get_sound()):
            sound.set_volume(volume)


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA prints a page of complaints when there is no device."""
    with ExitStack() as undo:
        with suppress(OSError):
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            os.dup2(nowhere := os.open(os.devnull, os.O_WRONLY), 2)
            os.close(nowhere)
        yield


class Mixer:
    """Raises pygame.error if there is no device, or when it has gone."""

    def __init__(self, volumes: Volumes) -> None:
        with _without_stderr():
            pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(2 + sum(rule.together + 1 for rule in _RULES.values()))
        channels = map(Channel, count())
        self.volumes = volumes
        self._music_channels = list(islice(channels, 2))
        self.music = Music(self._music_channels)
        self._lanes = {
            name: _Lane(rule, list(islice(channels, rule.together + 1)))
            for name, rule in _RULES.items()
        }
        self._worker = ThreadPoolExecutor(1, "effects")
        self._effects: dict[str, Future[Samples]] = {}
        self._now = 0.0

    def prepare(self, name: str) -> Future[Samples]:
        """Make an effect in the background. Those played most recently are kept."""
        made = self._effects.pop(name, None)
        self._effects[name] = made or self._worker.submit(band.effect, book.recipes()[name])
        if len(self._effects) > _KEPT_EFFECTS:
            del self._effects[next(iter(self._effects))]
        return self._effects[name]

    def play(self, lane: LaneName, name: str) -> None:
        if self._volume(lane):
            self._ask(lane, self.prepare(name))

    def speak(self, voice: str, text: str) -> None:
        if self._volume("voice") and voice in book.voices():
            if unsaid := self._lanes["voice"].waiting:
                unsaid.cancel()
            self._ask("voice", self._worker.submit(babble, book.voices()[voice], text))

    def update(self, seconds: float, theme: str, lost: int = 0) -> None:
        """Start what is ready, and keep the theme going without its first `lost` stems."""
        self._now += seconds
        for name, lane in self._lanes.items():
            lane.update(self._now, self._volume(name))
        if self.volumes.music or self.music.playing:
            self.music.follow(theme, lost, hushed=self._lanes["sting"].busy)
        _set_volume(self._music_channels, loudness(self.volumes.music))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self.music.close()
        pygame.mixer.quit()

    def _volume(self, lane: LaneName) -> float:
        return loudness(getattr(self.volumes, _RULES[lane].volume))

    def _ask(self, lane: LaneName, samples: Future[Samples]) -> None:
        self._lanes[lane].waiting, self._lanes[lane].asked = samples, self._now
