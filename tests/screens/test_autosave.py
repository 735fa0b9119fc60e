"""What the autosave keeps."""

import errno
import os

import pygame
import pytest

from game.content.catalog import GAMES
from game.core import saves
from tests.screens.cards.member import Member
from tests.screens.cards.tables import Arranged


@pytest.fixture
def member():
    with Member((640, 360), device="mouse") as seated:
        seated.sit_at(Arranged("human,human,human,human"))
        yield seated


def act(member):
    live = member.screen
    live.act(live.view.actions[0])


def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def test_the_hour_of_a_sitting_is_kept(member):
    member.frame(7 * 60)
    act(member)
    member.client.flush()
    member.open(saves.load(member.screen.path, GAMES))
    assert member.sees("7 of 60 min")


def test_an_earlier_sittings_hour_does_not_run_on(member):
    match = member.screen.match
    match.stopwatch = match.state.world.sitting - 1, 50 * 60
    member.open(match)
    assert member.sees("0 of 60 min")
    assert not member.sees("50 of 60 min")


def test_a_save_that_has_fallen_behind_is_not_copied(member, monkeypatch, home):
    member.client.flush()
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        act(member)
        member.client.flush()
    member.key(pygame.K_ESCAPE)
    member.press("Save a copy")
    assert member.sees("No copy was made")
    assert len(list((home / "saves").iterdir())) == 1
