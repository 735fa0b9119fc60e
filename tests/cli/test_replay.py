import codecs
import json

import pytest

from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core import saves
from game.core.seats import Setup


def test_an_unfinished_match_says_so(cli, save):
    game = new_game(Setup("imagi-nation", seat_toys(["human"] * 3), 0, "classic"))
    save.write_bytes(saves.encode(saves.Match.begin(game)))
    assert cli("replay", save, "--json").records == [
        {"game": "imagi-nation", "actions": 0, "finished": False}
    ]


def test_a_save_survives_a_windows_editor(cli, save):
    expected = cli("replay", save, "--json").records
    indented = json.dumps(json.loads(save.read_bytes()), indent=2).replace("\n", "\r\n")
    save.write_bytes(codecs.BOM_UTF8 + indented.encode())
    assert cli("replay", save, "--json").records == expected


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: bytes(range(256)), "damaged"),
        (lambda data: b"[]", "damaged"),
        (lambda data: data.replace(b"Bramble", b"Bramblf"), "checksum"),
        (lambda data: data.replace(b'"format":', b'"format":99', 1), "newer version"),
        (lambda data: data.replace(b"imagi-nation", b"chess", 1), "unknown game 'chess'"),
    ],
)
@pytest.mark.parametrize("command", [("replay", "--json"), ("export", "--out", "book.md")])
def test_a_damaged_save_is_refused_and_left_alone(cli, save, command, damage, cause):
    save.write_bytes(damaged := damage(save.read_bytes()))
    cli(*command, save).refuses(cause)
    assert save.read_bytes() == damaged
    assert list(save.parent.iterdir()) == [save]


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_save_that_cannot_be_read_is_named(cli, name):
    cli("replay", name, "--json").refuses(f"cannot open the save {name}")
