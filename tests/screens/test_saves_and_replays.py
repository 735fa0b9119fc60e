"""Save slots, and the replay viewer's pause, step and scrub."""

from functools import cache

import pygame
import pytest

from game.cli.bench import new_match, played
from game.content import shelf
from game.content.catalog import CATALOG, GAMES
from game.core import saves
from game.core.storage import write_atomically
from game.screens.match.live import Live
from game.screens.match.results import Ending
from tests.screens.sitter import text_faults


@cache
def recorded(game_id, actions):
    return saves.encode(played(new_match(game_id, "quick", 1), actions))


def store(game_id="imagi-nation", actions=60):
    path = shelf.new_save_path(game_id)
    write_atomically(path, recorded(game_id, actions))
    return path


def test_an_older_match_can_be_resumed_from_a_later_page(sitter):
    oldest = store("plays-the-thing")
    for _ in range(4):
        store()
    sitter.press("Saves")
    assert not text_faults(sitter.window.canvas)
    sitter.press("Older")
    sitter.press("Resume:0")
    assert isinstance(sitter.screen, Live)
    assert sitter.screen.path == oldest


def test_a_copy_is_a_slot_of_its_own_and_continue_keeps_to_the_original(sitter):
    original = store()
    sitter.press("Saves")
    sitter.press("Copy:0")
    first, copy = shelf.all_saves()
    assert first == original == shelf.latest_save()
    assert copy.read_bytes() == original.read_bytes()
    assert copy.name.count("-") == original.name.count("-")


def test_deleting_takes_a_second_deliberate_press(sitter):
    path = store()
    sitter.press("Saves")
    sitter.press("Delete:0")
    sitter.frame()
    sitter.key(pygame.K_RETURN)
    assert path.exists()
    sitter.press("Delete:0")
    sitter.press("Delete for good:0")
    assert not path.exists()
    assert sitter.sees("Nothing yet")


def test_a_damaged_save_is_listed_with_its_cause_and_left_alone(sitter):
    path = store()
    path.write_bytes(b"")
    sitter.press("Saves")
    assert sitter.sees("it is empty")
    assert "Resume:0" not in sitter.targets
    assert path.exists()


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_replay_pauses_steps_and_scrubs(sitter, game_id):
    path = store(game_id, 120)
    before = path.read_bytes()
    sitter.press("Saves")
    sitter.press("Watch:0")
    show = sitter.screen.show
    sitter.press("button:Pause")
    still = show.position, show.beat
    sitter.frame(30)
    assert (show.position, show.beat) == still

    sitter.click("scrub")
    middle, world, log = show.position, show.world, list(show.log)
    assert 55 <= middle <= 75
    assert not text_faults(sitter.window.canvas)
    sitter.key(pygame.K_RIGHT)
    assert show.position > middle
    sitter.click("scrub")
    assert (show.position, show.world, show.log) == (middle, world, log)

    beat = show.beat
    sitter.press("button:Step on")
    assert show.beat is not beat
    for _ in range(2):
        sitter.press("button:Step back")
    assert show.position < middle
    assert path.read_bytes() == before


def test_a_replay_ends_with_the_saved_world_and_then_the_results(sitter, monkeypatch):
    path = store("plays-the-thing", 10_000)
    sitter.press("Saves")
    sitter.press("Watch:0")
    show = sitter.screen.show
    show.catch_up()
    sitter.frame()
    assert show.world.ending == saves.load(path, GAMES).state.world.ending
    sitter.press("button:The results")
    assert isinstance(sitter.screen, Ending)

    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    sitter.frame(9)
    sitter.press("Save the script")
    sitter.key(pygame.K_RETURN)
    assert opened == [shelf.storybook_path(path).as_uri()]
    assert sitter.sees("No browser would open it")
