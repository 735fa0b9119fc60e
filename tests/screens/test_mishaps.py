"""A bug or a failing disk gives a plain message, and the match goes on."""

import os
import signal
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from ai import inline
from game.content import shelf
from game.content.campaign import chapters
from game.content.catalog import GAMES
from game.content.progress import PROGRESS
from game.content.scores import SCORES
from game.core import saves
from game.core.errors import MindError, PlayerError
from game.core.history import digest
from game.core.storage import BackgroundWriter, Written
from game.imagination.rules import ImagiNation
from game.screens.board.live import LiveMatch
from game.screens.mishaps import reports
from game.screens.mishaps.alarms import RETRY_SECONDS, TELL_AFTER
from game.screens.mishaps.rescue import rescue
from game.screens.mishaps.sheet import GUARD_SECONDS, MishapSheet
from tests.screens.board_sitter import BoardSitter
from tests.screens.sitter import text_faults
from tests.screens.sizes import LOOKS


class Unlucky(BoardSitter):
    """Their frames are rescued, as the game's own loop rescues them."""

    def frame(self, seconds=1 / 60):
        try:
            super().frame(seconds)
        except Exception as error:
            rescue(self.client, error)
            super().frame(0)

    def until(self, reached):
        for _ in range(200):
            if reached():
                return
            self.frame(60)
            self.client.flush()
        raise AssertionError(f"stuck on {self.texts}")

    def meet_mishap(self):
        self.until(lambda: self.screen.moment == "mishap")
        self.frame(GUARD_SECONDS)


@pytest.fixture
def player():
    with Unlucky((640, 360)) as seated:
        yield seated


def under_way(player):
    match = player.begin("quick,quick,quick,quick")
    player.until(lambda: len(match.history) >= 6)
    return match


def on_disk():
    return digest(saves.load(shelf.latest_save(), GAMES).history)


def bug(*arguments):
    return 1 / 0


@contextmanager
def files_no_larger_than(size):
    """The system itself then refuses each save, in every folder, as a full disk does."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_bug_in_a_screen_is_told_and_logged_and_the_match_goes_on(player, home, opened):
    match = under_way(player)
    player.screen.draw = bug
    player.frame()
    player.key(pygame.K_RETURN)
    assert player.sees("ran into a bug") and player.sees("Your match is kept")
    assert player.sees("The log is at") and player.sees("ZeroDivisionError")
    assert "return 1 / 0" in (home / "log.txt").read_text()
    assert on_disk() == digest(match.history)
    player.frame(GUARD_SECONDS)
    player.press("Open the log")
    assert opened == [(home / "log.txt").as_uri()]
    player.press("Carry on")
    again = player.screen.match
    player.until(lambda: len(again.history) > len(match.history))
    assert again.history[: len(match.history)] == match.history
    assert len(shelf.all_saves()) == 1


def test_a_move_that_the_rules_left_half_made_is_never_kept(player, monkeypatch):
    def half_made(game, state, seat, action):
        state.world.faith = -99
        bug()

    match = under_way(player)
    with monkeypatch.context() as patch:
        patch.setattr(ImagiNation, "apply", half_made)
        player.meet_mishap()
    assert saves.load(shelf.latest_save(), GAMES).state.world.faith > 0
    player.press("Back to the title")
    player.press("Continue")
    assert player.screen.match.state.world.faith > 0
    assert player.screen.match.history[: len(match.history)] == match.history


def test_an_ai_that_always_fails_cannot_hold_the_match_up(player, monkeypatch):
    reached = len(under_way(player).history)
    monkeypatch.setitem(inline._POLICIES, ImagiNation.id, bug)
    for _ in range(3):
        player.meet_mishap()
        player.press("Carry on")
    assert len(player.screen.match.history) == reached + 3


def test_a_bug_outside_a_match_leads_back_to_the_title(player):
    player.press("Options")
    player.screen.fill = bug
    player.meet_mishap()
    assert "Carry on" not in player.targets and player.sees("Your saved matches are kept")
    player.key(pygame.K_ESCAPE)
    assert [screen.moment for screen in player.window.screens] == ["title"]


def test_a_message_that_cannot_be_drawn_is_not_tried_for_ever(player, monkeypatch):
    monkeypatch.setattr(MishapSheet, "draw", bug)
    rescue(player.client, KeyError())
    with pytest.raises(ZeroDivisionError):
        player.frame()


def test_a_home_that_cannot_be_written_keeps_the_match_elsewhere(home, temporary):
    home.write_text("a file where the folder should be")
    with Unlucky((640, 360)) as player:
        match = player.begin("quick,quick,quick,quick")
        player.meet_mishap()
        assert player.sees("Not a directory") and player.sees("kept in a temporary folder")
        assert "cannot write" in next(temporary.glob("*/log.txt")).read_text()
        player.press("Play on")
        player.until(lambda: len(match.history) >= 6)
        assert isinstance(player.screen, LiveMatch)
    with Unlucky((640, 360)) as player:
        player.press("Continue")
        assert player.screen.match.history[: len(match.history)] == match.history
    kept = on_disk()
    home.unlink()
    shelf.tidy()
    assert [save.parent for save in shelf.all_saves()] == [home / "saves"]
    assert on_disk() == kept and not list(temporary.glob("*/saves/*"))


def test_a_full_disk_keeps_the_last_save_and_catches_up_when_there_is_room(player):
    match = under_way(player)
    before = on_disk()
    with files_no_larger_than(shelf.latest_save().stat().st_size - 2000):
        player.meet_mishap()
        assert player.sees("is not being saved") and player.sees("File too large")
        assert on_disk() == before != digest(match.history)
    player.until(lambda: player.sees("being saved again"))
    assert isinstance(player.screen, LiveMatch) and on_disk() == digest(match.history)


def test_leaving_a_match_that_is_saved_nowhere_asks_first(player):
    match = under_way(player)
    with files_no_larger_than(10_000):
        player.meet_mishap()
        player.press("Play on")
        player.key(pygame.K_ESCAPE)
        player.press("Back to the title")
        assert player.sees("Leave without saving?")
        player.frame(GUARD_SECONDS)
        player.press("Stay")
        player.key(pygame.K_ESCAPE)
        player.screen.draw = bug
        player.meet_mishap()
        assert player.sees("Your latest moves are not saved")
        player.press("Carry on")
        assert player.screen.match.history[: len(match.history)] == match.history
        for still_open in True, False:
            pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
            pygame.event.post(pygame.Event(pygame.QUIT))
            player.frame()
            assert bool(player.window.screens) == still_open


def test_one_refused_write_is_tried_again_and_never_mentioned(player, monkeypatch):
    match, replace = under_way(player), Path.replace
    reached, refusals = len(match.history), [PermissionError(13, "In use")] * 2

    def scanned(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", scanned)
    player.screen.show.catch_up()
    player.frame(0)
    player.client.flush()
    assert len(match.history) == reached + 1 and player.client.autosave.written.lost
    player.key(pygame.K_ESCAPE)
    for seconds in RETRY_SECONDS, TELL_AFTER:
        player.frame(seconds)
        player.client.flush()
    assert player.screen.moment == "pause" and on_disk() == digest(match.history)


def test_a_finished_match_is_scored_before_it_is_saved_as_finished(player, monkeypatch):
    chapter, hero = chapters()[0], player.begin().game.setup.seats[0]
    match = player.open(chapter.begin(hero, 1))
    match.state.world.believers[0].points = 40
    match.state.world.ending = "age"
    seen = []
    monkeypatch.setattr(
        BackgroundWriter, "write", lambda *_: seen.append((SCORES.load()[0], PROGRESS.load()[0]))
    )
    player.screen._save()
    [(scores, progress)] = seen
    assert [entry.points for entry in scores.entries] == [40] and chapter.id in progress.won


@pytest.mark.parametrize(("size", "scale"), LOOKS, ids=str)
def test_every_message_fits(size, scale):
    folder = Path("C:/Users/Wilhelmina-Mumm/AppData/Local", "a-long-name" * 12)
    problem = PlayerError(f"cannot write {folder / 'saves/match.json'}: Read-only file system")
    problem.__cause__ = OSError(30, os.strerror(30))
    every = [reports.SECOND_COPY, reports.leaving_unsaved(problem)]
    every += [reports.not_saved(problem, spare) for spare in (None, folder)]
    every += [reports.broken(error, Written(problem)) for error in (problem, KeyError("W" * 900))]
    every += [reports.broken(MindError("the AI's process keeps stopping"), Written())]
    choices = dict.fromkeys(("Carry on", "Back to the title", "Quit"), list)
    with BoardSitter(size, scale) as sitter:
        for report in every:
            sitter.client.push(MishapSheet(sitter.window, report, folder / "log.txt", choices))
            sitter.frame()
            assert sitter.sees(report.heading) and not text_faults(sitter.window.canvas)
