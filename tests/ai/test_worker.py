import multiprocessing
import os
import signal
import subprocess
import sys
import time
from multiprocessing.context import SpawnProcess
from pathlib import Path
from unittest.mock import Mock

import pytest

from ai.inline import InlineMinds
from ai.worker import WorkerMinds
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.errors import PlayerError
from game.core.improv import Place, Prompt
from game.core.minds import Draft, Question, Rehearsal
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table
from game.theatre.steps.lines import Speak
from tests.screens.stage.rehearsals import asking

PATIENCE = 60
POEM = Prompt("poem", Place("The North Pole"))


@pytest.fixture(scope="module")
def game():
    return new_game(Setup("imagi-nation", seat_toys(["quick", "random", "quick"]), 2, "classic"))


@pytest.fixture(scope="module")
def worker():
    minds = WorkerMinds()
    yield minds
    minds.close()


def soon(ready):
    deadline = time.monotonic() + PATIENCE
    while not (result := ready()):
        assert time.monotonic() < deadline
        time.sleep(0.0005)
    return result


def played(game, minds, actions):
    table = Table(Match.begin(game), minds)
    while table.window and len(table.match.history) < actions:
        soon(table.tick)
    return table.match.history


def question(game, number):
    return Question(number, 0, game.view(game.start(), 0), seed=number)


def test_it_makes_the_same_choices_as_thinking_inline(game, worker):
    history = played(game, worker, 120)
    assert history == played(game, InlineMinds(), 120)
    assert {"Move", "Say", "Assess"} <= {type(entry.action).__name__ for entry in history}


def test_stale_answers_are_dropped(game, worker):
    worker.sit(game)
    worker.ask(question(game, -1))
    # Let the first answer arrive unread.
    time.sleep(0.2)
    worker.ask(question(game, -2))
    assert worker.answer(-1) is None
    soon(lambda: worker.answer(-2))
    assert worker.answer(-1) is None


def test_a_new_match_drops_the_last_ones_question(game, worker):
    worker.sit(game)
    worker.ask(question(game, -3))
    worker.sit(game)
    worker.consult(Draft(POEM))
    soon(worker.advice)
    assert worker.answer(-3) is None


def test_advice_is_about_the_latest_draft(worker):
    inline = InlineMinds()
    for text in ("The elves", "The elves went out to play in snow,\n"):
        worker.consult(Draft(POEM, text=text))
        inline.consult(Draft(POEM, text=text))
    assert soon(worker.advice) == inline.advice()


def test_a_failed_thought_is_reported_and_the_worker_lives_on(game, worker):
    worker.sit(game)
    process = worker.process
    worker.ask(Question(-4, 0, "not a view", 0))
    with pytest.raises(PlayerError, match="could not decide") as failed:
        soon(lambda: worker.answer(-4))
    assert "Traceback" in failed.value.__notes__[0] and "Traceback" not in str(failed.value)
    worker.ask(question(game, -5))
    soon(lambda: worker.answer(-5))
    assert worker.process is process


def test_a_killed_worker_restarts_and_the_match_is_unchanged(game, worker):
    table = Table(Match.begin(game), worker)
    soon(table.tick)
    killed = worker.process
    killed.kill()
    killed.join()
    while len(table.match.history) < 20:
        soon(table.tick)
    assert worker.process.pid != killed.pid
    assert table.match.history == played(game, InlineMinds(), 20)


def test_a_worker_that_keeps_dying_is_given_up_and_a_thread_plays_on(game):
    before = set(multiprocessing.active_children())
    minds = WorkerMinds()
    minds.sit(game)
    minds.ask(question(game, 1))
    with pytest.raises(PlayerError, match="keeps stopping"):
        for _ in range(10):
            minds.process.kill()
            minds.process.join()
            minds.answer(1)
    assert set(multiprocessing.active_children()) == before
    assert played(game, minds, 10) == played(game, InlineMinds(), 10)
    minds.close()


def test_a_thread_plays_where_no_process_will_start(game, monkeypatch, home):
    monkeypatch.setattr(SpawnProcess, "start", Mock(side_effect=OSError(12, "No memory")))
    minds = WorkerMinds()
    assert played(game, minds, 10) == played(game, InlineMinds(), 10)
    assert "No memory" in (home / "log.txt").read_text()


@pytest.mark.skipif(os.name != "posix", reason="needs a signal that freezes a process")
def test_a_stuck_worker_is_replaced(game, monkeypatch):
    minds = WorkerMinds()
    os.kill((stuck := minds.process).pid, signal.SIGSTOP)
    minds.sit(game)
    minds.ask(question(game, 1))
    monkeypatch.setattr("ai.worker._PATIENCE", 0.05)
    with pytest.raises(PlayerError, match="too long"):
        soon(lambda: minds.answer(1))
    assert stuck.exitcode is not None and minds.process.is_alive()
    minds.close()


def test_a_move_is_held_back_but_not_lost(game, worker, monkeypatch):
    worker.sit(game)
    worker.ask(question(game, -6))
    choice = soon(lambda: worker.answer(-6))
    with monkeypatch.context() as patch:
        patch.setattr(worker, "held_back", lambda: True)
        assert worker.answer(-6) is None
    assert worker.answer(-6) == choice


def test_closing_leaves_no_process():
    minds = WorkerMinds()
    minds.close()
    minds.close()
    assert minds.process.exitcode is not None


@pytest.mark.parametrize("leaving", ["pass", "os._exit(0)"])
def test_the_worker_does_not_outlive_a_game_that_never_closed_it(leaving):
    script = f"import os, ai.worker; minds = ai.worker.WorkerMinds(); {leaving}"
    variables = os.environ | {"PYTHONPATH": str(Path(__file__).resolve().parents[2])}
    # The worker inherits the output pipes, so this returns only when it has gone too.
    done = subprocess.run(
        [sys.executable, "-c", script], env=variables, capture_output=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_rehearsed_line_gets_the_same_advice_as_inline(worker):
    match, inline = asking(Speak(1, "kent"), 1), InlineMinds()
    for minds in (worker, inline):
        minds.sit(match.game)
        minds.consult(Rehearsal(1, match.game.view(match.state, 1), text="Stay, my liege."))
    assert soon(worker.advice) == inline.advice()
    assert inline.advice().tiles and inline.advice().verdict
