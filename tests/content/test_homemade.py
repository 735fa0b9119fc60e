"""Finding the player's own files, taking in new ones, and saves that outlive them."""

import os

import pytest

from ai.inline import InlineMinds
from game.content.catalog import GAMES, new_game
from game.content.characters import seat_toys
from game.content.homemade import examine, folder, own_files
from game.content.taking_in import starter, take_in
from game.core import saves
from game.core.errors import PlayerError
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table
from tests.content.tiny_board import EXPECTED, RAFTERS, TINY, edited


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def names(kind):
    return [path.name for path in own_files(kind)]


def test_a_file_is_found_anywhere_in_the_folder_by_what_it_holds(home):
    write(home / "Zoo.TMX", TINY)
    write(home / "from Gran" / "attic.tmx", TINY)
    write(home / "boards" / "._attic.tmx", "")
    write(home / "plays" / "misfiled.toml", "[STORY]")
    assert (names("board"), names("play")) == (["attic.tmx", "Zoo.TMX"], [])
    assert names("story") == ["misfiled.toml"]


def test_broken_toml_is_listed_where_the_player_will_look(home):
    write(home / "plays" / "slip.toml", "[plya]")
    write(home / "loose.toml", "[story")
    assert (names("play"), names("story")) == (["loose.toml", "slip.toml"], ["loose.toml"])
    write(home / "loose.toml", "[story]\n")
    assert names("play") == ["slip.toml"]


def test_a_file_is_read_again_only_once_it_is_saved(tmp_path):
    find = examine(write(tmp_path / "tiny.tmx", TINY), "board")
    assert find.refreshed() is find
    edited(find.path, "gold", "silver")
    assert "no Heart" in find.refreshed().problem


@pytest.mark.skipif(os.name != "posix", reason="making a link needs privileges on Windows")
def test_a_link_to_itself_is_only_a_bad_file(tmp_path):
    (path := tmp_path / "loop.tmx").symlink_to(path)
    find = examine(path, "board")
    assert (find.own, find.content) == (True, None)


def test_taking_in_never_replaces_a_file(tmp_path):
    path = write(tmp_path / "tiny.tmx", TINY)
    first, again = take_in(path), take_in(path)
    other = take_in(edited(path, "Rafters", "Beams"))
    assert [(each.find.path.name, each.fresh) for each in (first, again, other)] == [
        ("tiny.tmx", True),
        ("tiny.tmx", False),
        ("tiny 2.tmx", True),
    ]
    assert examine(first.find.path, "board").content == EXPECTED


def test_a_board_brings_its_templates_with_it(tmp_path):
    template = f"<template>{RAFTERS}</template>"
    part = write(tmp_path / "out" / "parts" / "place.tx", template)
    placed = '<object id="3" template="../parts/place.tx" x="30" y="230"/>'
    path = write(tmp_path / "out" / "maps" / "tiny.tmx", TINY.replace(RAFTERS, placed))
    copy = take_in(path).find.path
    part.unlink()
    assert examine(copy, "board").content == EXPECTED


def test_a_bad_file_is_not_taken_in(tmp_path):
    with pytest.raises(PlayerError, match="no Heart"):
        take_in(edited(tmp_path / "tiny.tmx", "gold", "silver"))
    assert not folder("board").exists()


def test_a_starter_that_has_been_changed_is_left_alone():
    mine = write(starter("board").find.path, TINY)
    assert starter("board").find.path != mine
    assert mine.read_text(encoding="utf-8") == TINY


@pytest.mark.parametrize(
    ("game", "mode", "kind"),
    [
        ("imagi-nation", "classic", "board"),
        ("plays-the-thing", "classic", "play"),
        ("play-right", "short", "story"),
    ],
)
def test_a_saved_match_resumes_after_its_file_is_edited_or_deleted(tmp_path, game, mode, kind):
    def play_on(match):
        table = Table(match, InlineMinds())
        for _ in range(25):
            table.tick()
        return match.history

    path, save = starter(kind).find.path, tmp_path / "match.json"
    match = Match.begin(new_game(Setup(game, seat_toys(["quick"] * 3), 1, mode), path))
    saved_at = len(play_on(match))
    save.write_bytes(saves.encode(match))
    unbroken = play_on(match)
    assert len(unbroken) > saved_at
    write(path, TINY)
    assert play_on(saves.load(save, GAMES)) == unbroken
    path.unlink()
    assert play_on(saves.load(save, GAMES)) == unbroken
