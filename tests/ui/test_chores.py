import threading
import time
from functools import partial
from itertools import repeat

import pygame
import pytest
from pygame import FRect, Surface

from game.ui import art, svg, theme
from game.ui.canvas import Canvas
from game.ui.chores import Chores

NOT_YET_BEGUN = float("inf")
"""A frame with all its time left."""


def finish(chores):
    while chores:
        chores.work(NOT_YET_BEGUN)
        time.sleep(0.001)


@pytest.fixture
def painters(monkeypatch):
    """The name of the thread that rasterised each SVG."""
    names, load = [], pygame.image.load_sized_svg

    def recorded(*arguments):
        names.append(threading.current_thread().name.partition("_")[0])
        return load(*arguments)

    monkeypatch.setattr(pygame.image, "load_sized_svg", recorded)
    monkeypatch.setattr(art, "cached", type(art.cached)())
    return names


def test_a_chore_rasterises_beside_the_frames_and_leaves_the_same_picture_cached(painters):
    def medal():
        return art.medallion("icons/star", 90, theme.RED, theme.SKY)

    chores = Chores()
    chores.plan([medal])
    finish(chores)
    ahead = medal().get_buffer().raw
    assert painters == ["svg"] * 4
    art.cached = type(art.cached)()
    assert medal().get_buffer().raw == ahead
    assert painters[4:] == ["MainThread"] * 4


def test_a_frame_goes_on_while_a_picture_is_drawn_and_can_still_demand_it(painters, monkeypatch):
    carry_on, load = threading.Event(), svg._load
    monkeypatch.setattr(svg, "_load", lambda *order: carry_on.wait(10) and load(*order))
    star, chores = partial(art.picture, "icons/star", (50, 50)), Chores()
    chores.plan([star])
    chores.work(NOT_YET_BEGUN)
    assert (bool(chores), painters) == (True, [])
    carry_on.set()
    assert star().size == (50, 50)
    finish(chores)
    assert len(painters) == 1


def test_a_frame_that_is_already_long_does_no_chore():
    done, chores = [], Chores()
    chores.plan([partial(done.append, 1)])
    for _ in range(200):
        chores.work(time.perf_counter() - 0.02)
    assert (bool(chores), done) == (True, [])


def test_a_slow_machine_gets_its_chores_done_and_a_quick_frame_stays_quick(monkeypatch):
    clock, chores = [], Chores()
    monkeypatch.setattr(time, "perf_counter", lambda: sum(clock))
    chores.plan(repeat(partial(clock.append, 0.001)))

    def done_after(seconds):
        clock[:] = [seconds]
        chores.work(0)
        return len(clock) - 1

    slow = [done_after(0.006) for _ in range(60)]
    assert (slow[:30], slow[-10:]) == ([0] * 30, [1] * 10)
    assert done_after(0.0005) == 2


def test_a_new_plan_replaces_the_old():
    done, chores = [], Chores()
    chores.plan([partial(done.append, "stale")])
    chores.plan(partial(done.append, number) for number in range(3))
    finish(chores)
    assert done == [0, 1, 2]


def test_an_unseen_canvas_leaves_no_mark_and_no_words():
    canvas = Canvas(Surface((200, 200)), 1)
    canvas.unseen().panel(FRect(0, 0, 200, 200))
    canvas.unseen().text("A secret", FRect(0, 0, 200, 200))
    assert (canvas.easel.strokes, canvas.written) == ([], [])
    assert canvas.surface.get_at((100, 100)) == pygame.Color("black")
