"""Whole matches through input events alone, with every frame's text checked on the way."""

import pygame
import pytest

from game.content.catalog import GAMES
from game.content.shelf import latest_save
from game.core import saves
from game.imagination.actions import Move, PlayRule, Say
from game.screens.board.results import Results
from tests.screens.board_sitter import BoardSitter
from tests.screens.sitter import text_faults


def play_checking_text(sitter):
    faults = set()
    sitter.on_frame = lambda: faults.update(text_faults(sitter.window.canvas))
    sitter.play_out(watched=12)
    assert isinstance(sitter.screen, Results)
    sitter.frame(5)
    assert not faults


def test_a_newcomer_plays_from_the_title_to_the_results_by_keyboard(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 2)
    with BoardSitter((1280, 720)) as sitter:
        sitter.key(pygame.K_RETURN)
        sitter.key(pygame.K_RETURN)
        match = sitter.screen.match
        play_checking_text(sitter)
        assert sitter.sees("Best Make-Believer")
        sitter.press("Back to the title")
        assert "Continue" not in sitter.targets
    assert [seat.skill for seat in match.game.setup.seats] == ["human", "quick", "quick", "quick"]
    assert {Move, PlayRule, Say} <= {type(e.action) for e in match.history if e.seat == 0}
    assert saves.load(latest_save(), GAMES).state == match.state


@pytest.mark.parametrize(
    ("size", "text_scale", "device", "seats"),
    [
        ((1280, 720), 150, "mouse", "human,quick,quick,quick,quick,quick"),
        ((1920, 1080), 100, "mouse", "quick,human,random"),
        ((1920, 1080), 150, "keyboard", "human,quick,human"),
    ],
)
def test_a_match_plays_out_with_no_clipped_or_overlapping_text(size, text_scale, device, seats):
    with BoardSitter(size, text_scale, device) as sitter:
        match = sitter.begin(seats, seed=3)
        play_checking_text(sitter)
    assert match.outcome
