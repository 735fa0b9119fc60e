import re

import pygame

from game.cli.main import main


def test_the_demo_plays_a_match_and_photographs_each_kind_of_screen(tmp_path, home, capsys):
    folder = tmp_path / "new folder"
    match = ["--seats", "random,random,random", "--realist", "quick", "--seed", "1"]
    assert (
        main(["demo", "imagi-nation", *match, "--window", "640x360", "--screenshots", str(folder)])
        == 0
    )
    assert re.match(r"(age|faith|heart|wiped) after \d+ actions", capsys.readouterr().out)
    pictures = {path.stem[3:]: pygame.image.load(path) for path in folder.glob("*.png")}
    kinds = ["title", "lobby", "pause", "board-fell", "stage-said", "results"]
    assert len({pygame.image.tobytes(pictures[kind], "RGB") for kind in kinds}) == len(kinds)
    assert not (home / "saves").exists()
