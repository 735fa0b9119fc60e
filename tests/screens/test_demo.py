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


def test_several_games_are_played_in_a_row_each_with_its_seed_and_folder(monkeypatch, tmp_path):
    played = []

    def run_demo(client, match, folder):
        played.append((match.game.id, match.game.setup.seed, folder, len(client.window.screens)))
        client.push(client.window.screens[0])
        return 0

    monkeypatch.setattr("game.cli.windowed.run_demo", run_demo)
    options = ["--seed", "4", "--window", "640x360", "--screenshots", str(tmp_path)]
    assert main(["demo", "play-right", "imagi-nation", *options]) == 0
    assert played == [
        ("play-right", 4, tmp_path / "1-play-right", 1),
        ("imagi-nation", 5, tmp_path / "2-imagi-nation", 1),
    ]


def test_closing_the_window_ends_the_demo_even_on_its_first_frame(monkeypatch, capsys):
    events = iter([[pygame.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(events, []))
    assert main(["demo", "play-right", "imagi-nation", "--window", "640x360"]) == 0
    assert capsys.readouterr().out == "stopped after 0 actions; 0 screenshots\n"
