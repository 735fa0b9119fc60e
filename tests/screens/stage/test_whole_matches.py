"""Whole plays through input events alone, from the title to the curtain call."""

import re

import pygame

from game.cli.main import main
from game.content.catalog import GAMES
from game.content.shelf import latest_save
from game.core import saves
from game.screens.stage.results import CurtainCall
from game.theatre import actions as do


def deeds(match, seat):
    return {type(entry.action) for entry in match.history if entry.seat == seat}


def test_an_actor_plays_by_keyboard_and_keeps_the_script(sitter, home, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 2)
    sitter.press("plays-the-thing")
    sitter.press("start")
    match = sitter.screen.match
    assert (match.game.content.id, match.game.setup.people) == ("king-lear", (1,))
    sitter.play_out()
    assert isinstance(sitter.screen, CurtainCall)
    assert {do.MakeActor, do.Claim, do.Cut, do.Propose, do.Say} <= deeds(match, 1)
    assert sitter.screen.show.world == match.state.world
    assert saves.load(latest_save(), GAMES).state == match.state
    sitter.frame(5)
    sitter.press("Save the script")
    assert sorted(path.suffix for path in (home / "storybooks").iterdir()) == [".fountain", ".html"]


def test_the_playwright_stages_a_new_comedy_by_mouse(sitter, monkeypatch):
    seeds = iter([2, 3])
    monkeypatch.setattr("secrets.randbits", lambda bits: next(seeds))
    sitter.device, sitter.boldness = "mouse", 0.25
    for name in ("plays-the-thing", "playwright", "play:new-comedy", "start"):
        sitter.press(name)
    match = sitter.screen.match
    assert (match.game.content.genre, match.game.setup.people) == ("comedy", (0,))
    sitter.play_out()
    assert {do.Offer, do.Reward, do.Accept} <= deeds(match, 0)
    sitter.frame(5)
    sitter.press("Play again")
    assert sitter.screen.match.game.content != match.game.content


def test_the_demo_photographs_the_table_the_stage_and_the_curtain_call(tmp_path, capsys):
    match = [
        "--seats",
        "quick,quick,quick",
        "--play",
        "lesson",
        "--seed",
        "1",
        "--window",
        "640x360",
    ]
    assert main(["demo", "plays-the-thing", *match, "--screenshots", str(tmp_path)]) == 0
    assert re.search(r"after \d+ actions", capsys.readouterr().out)
    pictures = {path.stem[3:]: pygame.image.load(path) for path in tmp_path.glob("*.png")}
    kinds = ["lobby", "casting-role-offered", "stage-said", "stage-cut-called", "results"]
    assert len({pygame.image.tobytes(pictures[kind], "RGB") for kind in kinds}) == len(kinds)
