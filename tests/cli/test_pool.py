"""The workers' tasks are from the standard library, so that a worker starts in no time."""

import io
import multiprocessing
import os
import signal
import sys
from functools import partial
from itertools import islice
from operator import neg, truediv

import pytest

from game.cli import pool
from game.cli.progress import progress
from game.cli.simulate import workers_for
from game.content.characters import seat_toys
from game.core.errors import PlayerError
from game.core.seats import Setup


@pytest.fixture(autouse=True)
def no_worker_is_left():
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= before


def test_results_stream_in_order_from_a_run_too_long_to_queue():
    results = pool.in_order(neg, range(-5, 10**12), 3)
    assert list(islice(results, 500)) == list(range(5, -495, -1))
    results.close()


def test_a_worker_that_dies_is_reported():
    with pytest.raises(PlayerError, match=r"a worker stopped at seed [12];"):
        list(pool.in_order(os._exit, range(1, 9), 2))


def test_a_match_that_fails_is_named():
    with pytest.raises(PlayerError, match=r"seed 0 failed \(ZeroDivisionError"):
        list(pool.in_order(partial(truediv, 1), range(-3, 9), 2))


def test_ctrl_c_is_left_to_the_parent_which_ends_the_workers(capfd):
    results = pool.in_order(signal.raise_signal, range(signal.SIGINT, signal.SIGINT + 1), 2)
    assert next(results) is None
    with pytest.raises(KeyboardInterrupt):
        results.throw(KeyboardInterrupt)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("skill", "games", "asked", "workers"),
    [
        ("quick", 15, None, 1),
        ("quick", 1000, None, 12),
        ("strong", 3, None, 3),
        ("quick", 2, 5, 2),
        ("quick", 1000, 500, 60),
    ],
)
def test_a_small_job_gets_no_pool(monkeypatch, skill, games, asked, workers):
    monkeypatch.setattr(pool, "cores", lambda: 12)
    setup = Setup("imagi-nation", seat_toys([skill] * 3), 0, "classic")
    assert workers_for(setup, games, asked) == workers


def test_progress_shows_on_a_terminal_and_is_wiped(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr("game.cli.progress.time.monotonic", iter([0, 0, 30]).__next__)
    with progress(4) as show:
        show(1)
    *_, line, wipe = filter(None, terminal.getvalue().split("\r"))
    assert line == "[######..................] 1 of 4 matches, 0:01:30 left"
    assert wipe == " " * len(line)
