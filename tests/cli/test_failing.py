"""The whole program when things go wrong: one line or a message, a log, and nothing overwritten."""

import subprocess
import sys
from unittest.mock import Mock

import pygame
import pytest

from ai.inline import InlineMinds
from game.cli import windowed
from game.cli.main import main
from game.content import logfile, shelf
from game.content.lock import HomeLock
from game.content.paths import spare_home
from game.screens.mishaps.sheet import GUARD_SECONDS
from game.screens.title import Title
from game.ui.window import Window

SMALL = "--window", "640x360"


@pytest.fixture
def visit(monkeypatch):
    """Gives each window that runs to a function, in place of a player, and then closes it."""
    minds = InlineMinds()
    minds.close = Mock()
    monkeypatch.setattr(windowed, "WorkerMinds", lambda: minds)
    monkeypatch.setattr(windowed, "memory", Mock())
    monkeypatch.setattr("threading.excepthook", None)
    pages = []

    def arrange(player=lambda window: None):
        def run(window):
            window.frame(GUARD_SECONDS)
            pages.append(" ".join(written.text for written in window.canvas.written))
            player(window)
            window.screens.clear()

        monkeypatch.setattr(Window, "run", run)
        return pages

    return arrange


@pytest.fixture
def no_terminal(monkeypatch, capsys):
    """As in a windowed .exe."""
    with monkeypatch.context() as patch:

        def run(*arguments):
            for stream in "stdin", "stdout", "stderr":
                patch.setattr(sys, stream, None)
            return main(arguments)

        yield run


def bug(*arguments):
    raise KeyError("two\nlines")


def test_a_bug_in_a_command_is_one_line_and_a_traceback_in_the_log(cli, monkeypatch, home):
    monkeypatch.setattr("game.imagination.rules.ImagiNation.start", bug)
    result = cli("play", "imagi-nation")
    result.refuses(f"the log is at {home / 'log.txt'}")
    assert "KeyError" in result.err and "Traceback" in (home / "log.txt").read_text()


def test_bad_input_leaves_no_log(cli, home):
    cli("replay", "nowhere.json").refuses("nowhere")
    assert not home.exists()


def test_with_no_terminal_a_bug_in_play_is_a_message(no_terminal, visit, monkeypatch, home):
    pages = visit()
    monkeypatch.setattr(Title, "draw", bug)
    assert no_terminal(*SMALL) == 0
    assert "ran into a bug" in pages[0] and "KeyError" in (home / "log.txt").read_text()


def test_with_no_terminal_a_failure_to_start_is_a_message(no_terminal, visit):
    pages = visit()
    assert no_terminal("replay", "nowhere.json") == 1
    assert "nowhere.json" in pages[0] and "The log is at" in pages[0]


def test_with_no_terminal_a_scripted_command_logs_and_waits_for_nobody(no_terminal, visit, home):
    pages = visit()
    assert (no_terminal("check", "nowhere.tmx"), pages) == (1, [])
    assert "nowhere.tmx" in (home / "log.txt").read_text()


def test_with_no_window_the_systems_own_box_tells(no_terminal, visit, monkeypatch, home):
    monkeypatch.setattr(pygame, "Window", Mock(side_effect=pygame.error("no video memory")))
    monkeypatch.setattr(pygame.display, "message_box", box := Mock())
    assert no_terminal() == 1
    words = box.call_args.args[1]
    assert "no video memory" in words and "kept" in words and str(home / "log.txt") in words


def test_with_no_display_the_game_does_not_play_unseen(cli, visit, monkeypatch):
    pages = visit()
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    cli("play", "imagi-nation", *SMALL).refuses("no display")
    assert not pages


@pytest.fixture
def first_copy(home):
    """Another process, which holds the lock."""
    script = "from game.content.lock import HomeLock as L; print((l := L()).take()); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-u", "-c", script], **pipes) as process:
        assert process.stdout.readline().strip() == b"True"
        yield process
        process.kill()


def test_a_second_copy_changes_nothing_until_the_first_is_killed(cli, visit, first_copy, home):
    def fiddle(window):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0))
        window.frame(1)

    def kill_the_first(window):
        first_copy.kill()
        first_copy.wait()
        window.frame(1)

    (draft := home / ".settings.json.1.part").write_text("the first copy is writing this")
    pages = visit(fiddle)
    cli("play", "imagi-nation", *SMALL).refuses("another copy")
    assert "open in another window" in pages[0]
    assert {path.name for path in home.iterdir()} == {"playing.lock", "log.txt", draft.name}
    visit(kill_the_first)
    assert cli("play", "imagi-nation", *SMALL).code == 0
    assert len(shelf.all_saves()) == 1 and not draft.exists()
    assert HomeLock().take()


def test_a_replay_may_be_watched_beside_another_copy(cli, visit, save):
    first = HomeLock()
    assert first.take()
    pages = visit()
    assert cli("replay", save, *SMALL) == (0, "", "")
    assert "another window" not in pages[0]
    first.release()


def test_the_log_is_bounded_and_keeps_its_newest_entries_whole(home, monkeypatch):
    monkeypatch.setattr("os.fsync", Mock())
    for number in range(30):
        logfile.log(f"mishap {number} \udc80", ValueError("x" * 5000 * number))
    text = (home / "log.txt").read_text()
    assert logfile.MOST_BYTES / 2 < len(text) <= logfile.MOST_BYTES
    assert text.startswith("\n=== ") and "mishap 29" in text and "mishap 1 " not in text


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs privileges there")
def test_a_spare_folder_that_leads_elsewhere_is_not_used(home, tmp_path):
    home.write_text("a file where the folder should be")
    (spare := spare_home(make=True)).rmdir()
    spare.symlink_to(tmp_path)
    assert logfile.log("a mishap") is None
