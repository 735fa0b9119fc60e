from pathlib import Path

import pytest

from game.content.paths import shipped

BOARD = shipped("levels", "classic.tmx")


def test_a_board_is_summarised(cli):
    result = cli("check", BOARD)
    assert (result.code, result.err) == (0, "")
    assert "5 Realms, 19 spaces" in result.out
    assert "Lego Fortress (Toyland, bronze" in result.out


def test_every_shipped_pack_passes(cli):
    packs = list(shipped("assets", "cards").glob("*.toml"))
    result = cli("check", *packs)
    assert (result.code, result.out.count("card pack: ")) == (0, len(packs))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("board.tmx", "<map", "board.tmx"),
        ("board.tmx", "", "board.tmx"),
        ("pack.toml", "[[card", "not valid TOML"),
        ("pack.toml", '[[card]]\ntype = "game"\nname = "Mime"', "card 'Mime'"),
        ("notes.txt", "hello", "expected a board (.tmx) or a card pack, play or story (.toml)"),
    ],
)
def test_a_bad_file_is_refused(cli, name, text, cause):
    Path(name).write_text(text)
    cli("check", name).refuses(cause)


def test_a_bad_file_does_not_hide_the_rest(cli):
    result = cli("check", "one.tmx", BOARD, "two.toml")
    result.refuses("one.tmx")
    assert "two.toml" in result.err
    assert "19 spaces" in result.out


@pytest.mark.parametrize("kind", [[], ["play"], ["story"]])
def test_a_starter_is_put_in_the_players_folder_and_passes(cli, home, kind):
    path = Path(cli("starter", *kind).out.strip())
    assert path.parent.parent == home
    assert cli("check", path).code == 0
