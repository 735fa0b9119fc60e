import re
import tomllib
from pathlib import Path

import pygame

from game.content.settings import load_settings
from game.content.shelf import latest_save
from game.screens.lobby import Lobby
from game.screens.title import Title
from tests.screens.board_sitter import BoardSitter


def test_continue_resumes_the_match_after_a_restart():
    with BoardSitter() as sitter:
        assert "Continue" not in sitter.targets
        match = sitter.begin()
        for _ in range(6):
            sitter.wait_for_turn()
            sitter.take_turn()
        pygame.event.post(pygame.Event(pygame.QUIT))
        sitter.frame()
        assert not sitter.window.screens
    with BoardSitter() as sitter:
        sitter.press("Continue")
        assert sitter.screen.match.history[: len(match.history)] == match.history
        assert sitter.screen.show.log


def test_a_damaged_save_is_refused_with_its_cause_and_outlives_a_new_match():
    with BoardSitter() as sitter:
        sitter.begin()
    save = latest_save()
    save.write_bytes(damaged := save.read_bytes()[:500])
    with BoardSitter() as sitter:
        sitter.press("Continue")
        assert isinstance(sitter.screen, Title)
        assert sitter.sees("truncated")
        sitter.begin()
    assert save.read_bytes() == damaged


def test_the_lobby_seats_people_and_ai(sitter):
    sitter.press("imagi-nation")
    for name, key in [("sprocket", pygame.K_LEFT), ("socks", pygame.K_LEFT)]:
        sitter.tab_to(name)
        sitter.key(key)
    sitter.click("difficulty")
    sitter.click("start")
    setup = sitter.screen.match.game.setup
    assert [(seat.name, seat.skill) for seat in setup.seats] == [
        ("Bramble", "human"),
        ("Sprocket", "human"),
        ("Marigold", "quick"),
        ("Fizz", "quick"),
        ("Socks", "random"),
    ]
    assert setup.difficulty == "harsh"


def test_the_lobby_says_why_two_cannot_start(sitter):
    sitter.press("imagi-nation")
    for name in ["fizz"] * 3 + ["marigold"] * 3 + ["start"]:
        sitter.click(name)
    assert isinstance(sitter.screen, Lobby)
    assert sitter.sees("It takes 3 to 6 toys")


def test_options_are_kept(sitter):
    sitter.press("Options")
    sitter.click("timers")
    sitter.click("text_scale")
    settings, problem = load_settings()
    assert (settings.clocks["performance"], settings.text_scale, problem) == (360, 125, "")


def test_damaged_settings_are_set_aside_and_the_player_is_told(home):
    home.mkdir()
    (home / "settings.json").write_text("{oops")
    with BoardSitter() as sitter:
        assert sitter.sees("Your settings file was not used: it is damaged")
    assert (home / "settings-unread-1.json").read_text() == "{oops"


def test_menus_sleep_between_inputs(sitter):
    assert not sitter.screen.busy
    sitter.press("imagi-nation")
    assert not sitter.screen.busy


def test_the_credits_name_the_designers_our_standing_and_every_dependency(sitter):
    sitter.press("Credits")
    page = " ".join(sitter.texts)
    for words in (
        "Bryan Cash",
        "Mark Truman",
        "Michael S. Miller",
        "unofficial",
        "permission",
        "MIT",
    ):
        assert words in page
    project = Path(__file__).parents[2] / "pyproject.toml"
    for requirement in tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"]:
        name = re.sub(r"^font\w*-|>=.*", "", requirement)
        assert name.replace("-", " ") in page.lower().replace("-", " ")
