"""High scores on screen, and the attract mode."""

import pygame
from msgspec.structs import replace

from game.cli.bench import played
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.scores import SCORES
from game.content.shelf import all_saves
from game.core.saves import Match
from game.core.seats import Setup
from game.screens.attract import MATCH_SECONDS, SCORES_SECONDS, Attract
from game.screens.games import BOXES
from game.screens.scores import HighScores, Initials
from game.screens.title import ATTRACT_AFTER, Title
from tests.screens.sitter import text_faults


def finish_an_arcade_run(sitter):
    """The AI's match, with the first seat passed off as a person's."""
    setup = Setup("imagi-nation", seat_toys(["quick"] * 3), 2, "arcade")
    match = played(Match.begin(new_game(setup)))
    match.game.setup = replace(setup, seats=seat_toys(["human", "quick", "quick"]))
    match.history[:] = [replace(entry, reason="") for entry in match.history]
    sitter.client.over_title(BOXES["imagi-nation"].live(sitter.client, match))
    for _ in range(4):
        sitter.frame(3)
    return match.state.world.believers[0]


def test_an_arcade_run_ends_with_initials_on_the_table(sitter):
    me = finish_an_arcade_run(sitter)
    assert isinstance(sitter.screen, Initials)
    assert not text_faults(sitter.window.canvas)
    assert SCORES.load()[0].table("arcade")[0].initials == "BRM"
    sitter.type("z")
    sitter.key(pygame.K_UP)
    sitter.key(pygame.K_RETURN)
    sitter.type("é")
    sitter.key(pygame.K_RETURN)
    assert isinstance(sitter.screen, HighScores)
    assert sitter.sees("ZSE")
    assert sitter.sees(f"{me.points + me.realist_points:,}")
    assert not text_faults(sitter.window.canvas)


def test_a_damaged_scores_file_is_set_aside_and_the_player_is_told(sitter, home):
    (home / "scores.json").write_text("{oops")
    finish_an_arcade_run(sitter)
    assert (home / "scores-unread-1.json").read_text() == "{oops"
    assert len(SCORES.load()[0].entries) == 1


def test_an_idle_title_shows_each_game_in_turn_and_saves_nothing(sitter):
    shown = []
    for _ in BOXES:
        sitter.frame(ATTRACT_AFTER / 2)
        assert isinstance(sitter.screen, Title)
        sitter.frame(ATTRACT_AFTER / 2 + 1)
        attract = sitter.screen
        assert isinstance(attract, Attract)
        assert sitter.sees("High scores")
        for _ in range(6):
            sitter.frame(SCORES_SECONDS / 4)
            assert not text_faults(sitter.window.canvas)
        assert attract.live.match.history
        shown.append(attract.live.match.game.id)
        sitter.frame(MATCH_SECONDS)
    assert shown == list(BOXES)
    assert not all_saves()


def test_any_key_ends_the_attraction_and_does_nothing_else(sitter):
    sitter.frame(ATTRACT_AFTER + 1)
    assert isinstance(sitter.screen, Attract)
    sitter.key(pygame.K_q)
    assert [type(screen) for screen in sitter.window.screens] == [Title]
