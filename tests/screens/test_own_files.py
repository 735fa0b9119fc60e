"""Boards, plays and stories of the player's own, from the folder or a drop to the match."""

import pygame
import pytest

from game.content.homemade import folder, shipped_boards
from game.content.paths import shipped
from game.content.taking_in import starter
from game.screens.lobby import Lobby
from tests.content.tiny_board import TINY, edited
from tests.screens.couch.sofa import Sofa
from tests.screens.sitter import Sitter, text_faults
from tests.screens.sizes import LOOKS

SMALL = (640, 360)
PLAY = shipped("assets", "starter", "the-millers-crown.toml")
STORY = shipped("assets", "starter", "the-three-pigs.toml")


def drop(sitter, *paths):
    for path in paths:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    sitter.frame()


def own(name, old="", new=""):
    folder("board").mkdir(parents=True, exist_ok=True)
    return edited(folder("board") / name, old, new)


def tile(sitter, words):
    return next(t.id for t in sitter.targets.values() if words in t.hint + t.barred)


def started(sitter):
    sitter.press("start")
    return sitter.screen.match.game


@pytest.mark.parametrize("device", ["keyboard", "mouse"])
def test_a_board_in_the_folder_is_chosen_and_played(device):
    own("attic.tmx")
    with Sitter(SMALL, device=device) as sitter:
        sitter.press("imagi-nation")
        sitter.press("board")
        sitter.press(tile(sitter, "attic.tmx"))
        game = started(sitter)
    assert (game.content.board.heart, game.setup.homemade) == ("Home", True)


def test_a_pad_gets_the_starter_map_and_plays_it(opened):
    with Sofa(pads=1) as sofa:
        for name in "imagi-nation", "board", "Make a board", "starter", "back", "start":
            sofa.choose(sofa.pads[0], name)
        assert sofa.screen.match.game.content.board.name == "Our Street"
    assert opened == [folder("board").as_uri()]


def test_another_shipped_board_is_chosen_and_is_not_homemade(sitter):
    for name in "imagi-nation", "board", "file:1":
        sitter.press(name)
    title, game = sitter.screen.board.title, started(sitter)
    assert game.content.board.name == title != "The Classic Board"
    assert not game.setup.homemade


def test_a_bad_board_says_what_is_wrong_until_it_is_mended(sitter):
    own("attic.tmx", "seek-item", "seek-itme")
    sitter.press("imagi-nation")
    sitter.press("board")
    assert sitter.sees("did you mean 'seek-item'?")
    assert not sitter.targets[tile(sitter, "attic.tmx")].live
    own("attic.tmx")
    sitter.frame(2)
    assert sitter.targets[tile(sitter, "attic.tmx")].live


def test_a_board_that_is_spoilt_once_chosen_holds_up_the_start(sitter):
    sitter.press("imagi-nation")
    drop(sitter, own("attic.tmx"))
    own("attic.tmx", "gold", "silver")
    sitter.frame()
    sitter.click("start")
    assert isinstance(sitter.screen, Lobby)
    assert sitter.sees("boards/attic.tmx: it has no Heart")


def test_many_boards_turn_the_page(sitter):
    for number in range(8 - len(shipped_boards())):
        own(f"attic {number}.tmx")
    for name in "imagi-nation", "board", "page:right":
        sitter.press(name)
    assert [name for name in sitter.targets if name.startswith("file:")] == ["file:0", "file:1"]


def test_a_board_dropped_on_the_title_waits_in_the_lobby(sitter, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"")
    drop(sitter, edited(tmp_path / "attic.tmx", "", ""), tmp_path / "photo.jpg")
    assert sitter.sees("“attic” is now among your boards")
    assert sitter.sees("photo.jpg was not added: expected a board")
    assert (folder("board") / "attic.tmx").read_text(encoding="utf-8") == TINY
    sitter.press("imagi-nation")
    assert started(sitter).content.board.name == "attic"


def test_a_dropped_play_is_staged_unless_another_is_chosen(sitter):
    sitter.press("plays-the-thing")
    drop(sitter, PLAY)
    lobby = sitter.screen
    sitter.press("play:macbeth")
    assert (lobby.level(), lobby.setup.source) == (None, "macbeth")
    sitter.press("play:")
    sitter.press("file:0")
    assert started(sitter).content.title == "The Miller's Crown"


@pytest.mark.parametrize(
    ("file", "press", "told"),
    [
        (STORY, "twist:noir", ("The Three Pigs", "Noir")),
        (STORY, "tale:aladdin", ("Aladdin", "")),
        (shipped("assets", "stories", "twists", "noir.toml"), "tale:aladdin", ("Aladdin", "Noir")),
    ],
)
def test_a_dropped_story_or_twist_joins_what_is_chosen(sitter, file, press, told):
    drop(sitter, file)
    for name in "play-right", press, "start":
        sitter.press(name)
    story = started(sitter).content.story
    assert (story.name, story.twist_name) == told


@pytest.mark.parametrize(("size", "scale"), LOOKS[1:3] + LOOKS[4:])
def test_the_longest_names_and_mistakes_fit(size, scale):
    long = "Mummy and William Wander Home Midwinter"
    own(f"{long}.tmx")
    own(f"{long * 3}.tmx", "seek-item", "x")
    files = {}
    for kind, old in ("play", "The Miller's Crown"), ("story", "The Three Pigs"):
        files[kind] = path = starter(kind).find.path
        path.write_text(path.read_text(encoding="utf-8").replace(old, long), encoding="utf-8")
    (twist := folder("story") / "twist.toml").write_text(f'[twist]\nname = "{long}"')
    with Sitter(size, scale, "mouse") as sitter:

        def visit(*names):
            sitter.window.notify("")
            for name in names:
                sitter.press(name)
                sitter.frame()
                assert text_faults(sitter.window.canvas) == []

        drop(sitter, folder("board") / f"{long}.tmx", *files.values())
        visit("imagi-nation", "board", "Make a board", "back")
        sitter.screen.focus.id = tile(sitter, "unknown power")
        sitter.frame()
        assert text_faults(sitter.window.canvas) == []
        visit("back", "back", "plays-the-thing", "play:", "back", "back", "play-right", "tale:file")
        drop(sitter, twist)
        visit("back")
