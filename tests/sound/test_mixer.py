"""The real mixer, on SDL's dummy device, with themes two seconds long."""

import time

import numpy as np
import pygame
import pytest

from game.ui.sound import band, book, music, notation
from game.ui.sound.book import Stem, Theme
from game.ui.sound.mixer import Mixer, Volumes, loudness

STEMS = tuple(Stem(name, -18, {"all": "1 2 3 R"}) for name in ("block", "lute", "box"))
JINGLE = Theme(4, {"verse": "C"}, STEMS)


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setattr(book, "theme", lambda name: JINGLE)
    monkeypatch.setattr(notation, "THEME_SECONDS", 2)
    monkeypatch.setattr(music, "_STEM_STEP_SECONDS", 0)
    opened = Mixer(Volumes(100, 100, 100))
    yield opened
    opened.close()


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def until(mixer, condition, theme="one", lost=0):
    for _ in range(3000):
        mixer.update(0, theme, lost)
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


def test_stems_leave_and_return_exactly_while_the_loop_plays_on(mixer):
    until(mixer, lambda: mixer.music.playing)
    loop = mixer.music.reel
    for lost, left in ((1, 1), (9, 2), (0, 0)):
        until(mixer, lambda left=left: loop.lost == left, lost=lost)
        expected = sum(band.add_stem(band.blank(), JINGLE, stem) for stem in STEMS[left:])
        assert np.array_equal(loop.samples, expected)
        assert sounding() == [loop.sound]


def test_one_theme_overlaps_the_next(mixer):
    until(mixer, lambda: mixer.music.playing)
    first = mixer.music.reel.sound
    until(mixer, lambda: mixer.music.reel.name == "two", theme="two")
    assert sounding() in ([first, mixer.music.reel.sound], [mixer.music.reel.sound, first])


def test_volumes_reach_what_is_already_playing(mixer):
    until(mixer, lambda: mixer.music.playing)
    mixer.prepare("forgotten").result()
    mixer.play("match", "forgotten")
    mixer.speak("bramble", "A long, long line of words to say")
    until(mixer, lambda: len(sounding()) == 3)
    mixer.volumes = Volumes(0, 50, 80)
    mixer.update(0, "one")
    volumes = sorted(sound.get_volume() for sound in sounding())
    assert volumes == pytest.approx([0, loudness(50), loudness(80)], abs=0.01)


def test_a_flood_of_effects_does_not_pile_up_or_play_late(mixer):
    mixer.volumes = Volumes(0, 100, 100)
    mixer.prepare("forgotten").result()
    counts = []
    for _ in range(120):
        mixer.play("match", "forgotten")
        mixer.update(1 / 60, "one")
        counts.append(len(sounding()))
    assert counts[:9] == [1] * 9
    assert max(counts) == 3
    pygame.mixer.stop()
    mixer.play("match", "forgotten")
    mixer.update(1, "one")
    assert not sounding()


def test_the_theme_gives_way_to_a_sting(mixer):
    until(mixer, lambda: mixer.music.playing)
    mixer.play("sting", "ovation")
    mixer.update(0, "one")
    assert not mixer.music.playing
    until(mixer, lambda: any(sound.get_length() > 3 for sound in sounding()))
    pygame.mixer.stop()
    until(mixer, lambda: mixer.music.playing)
