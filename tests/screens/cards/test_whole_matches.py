"""Whole matches through input events alone."""

import re

import pygame
import pytest

from game.cli.main import main
from game.committee import actions
from game.content.catalog import GAMES
from game.content.shelf import latest_save
from game.core import saves
from game.screens.cards.results import Results
from tests.screens.cards.member import Member


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 2)


def play(member, watched=0):
    match = member.screen.match
    member.play_out(watched=watched)
    assert isinstance(member.screen, Results)
    member.frame(5)
    assert member.sees("An ovation for")
    return match, {type(entry.action) for entry in match.history if entry.seat == 0}


def test_a_newcomer_retells_a_tale_with_the_mouse_alone(home):
    with Member(device="mouse") as member:
        faults = member.watch_text()
        for name in ("play-right", "twist:space-opera", "start", "fizz", "fizz", "start"):
            member.press(name)
        match, did = play(member, watched=10)
        assert member.sees("Page 1 of")
        member.press("page:right")
        assert member.sees("Page 2 of")
        member.press("Save the story")
    assert not faults
    assert match.game.content.story.twist == "space-opera"
    assert {actions.Invest, actions.Choose, actions.Oppose, actions.Bring} <= did
    assert saves.load(latest_save(), GAMES).state == match.state
    assert sorted(path.suffix for path in home.rglob("*") if path.suffix in (".html", ".md")) == [
        ".html",
        ".md",
    ]


def test_a_typed_story_is_mapped_by_hand_with_the_keyboard_alone():
    with Member((640, 360)) as member:
        member.press("play-right")
        member.press("tale:typed")
        member.key(pygame.K_RETURN)
        assert member.sees("Type the name of your story first")
        member.type("Gran's lost wig")
        member.key(pygame.K_RETURN)
        member.tab_to("fizz")
        for _ in "expert", "silly", "empty":
            member.key(pygame.K_RIGHT)
        for name in ("by_hand", "start"):
            member.press(name)
        assert member.sees("Gran's lost wig")
        match, did = play(member)
    assert len(match.game.setup.seats) == 3
    assert not match.opening.world.cards
    assert actions.Create in did
    assert any(card.text.startswith("Notion") for card in match.state.world.cards.values())


def test_the_demo_photographs_each_kind_of_screen(tmp_path, capsys):
    options = ["--seats", "random,random,random", "--seed", "1", "--window", "640x360"]
    assert main(["demo", "play-right", *options, "--screenshots", str(tmp_path)]) == 0
    assert re.match(r"(ovation|shared) after \d+ actions", capsys.readouterr().out)
    pictures = {path.stem[3:]: pygame.image.load(path) for path in tmp_path.glob("*.png")}
    kinds = ["lobby", "opening", "table-invested", "scene-spoke", "scene-rolled", "results"]
    assert len({pygame.image.tobytes(pictures[kind], "RGB") for kind in kinds}) == len(kinds)
