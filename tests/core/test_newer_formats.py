"""A file of any kind from a later version is refused with that reason, and left as it is."""

from pathlib import Path

import pytest

from game.content import taking_in
from game.content.catalog import GAMES
from game.content.controls import CONTROLS
from game.content.decks import load_pack
from game.content.homemade import examine, folder
from game.content.pack_writing import put_card, remove_card
from game.content.paths import shipped
from game.content.progress import PROGRESS
from game.content.scores import SCORES
from game.content.settings import load_settings, save_settings
from game.content.shelf import tidy
from game.core import saves
from game.core.errors import PlayerError

DATA = Path(__file__).parent / "data"
REASON = "newer version of the game"
KEPT = {each.name: (each.load, each.save) for each in (CONTROLS, SCORES, PROGRESS)}
KEPT["settings"] = load_settings, save_settings


def place(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def everything(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def one_format_on(fixture):
    data = (DATA / fixture).read_bytes()
    start = data.index(b"format")
    return data[:start] + data[start:].replace(b"1", b"2", 1)


@pytest.mark.parametrize("name", KEPT)
def test_what_the_game_keeps(home, name):
    place(home / f"{name}.json", one_format_on(f"{name}-format-1.json"))
    before, (load, save) = everything(home), KEPT[name]
    fresh, problem = load()
    assert REASON in problem and fresh == type(fresh)()
    with pytest.raises(PlayerError, match=REASON):
        save(fresh)
    assert everything(home) == before


@pytest.mark.parametrize("name", ["save", "plays-the-thing", "play-right"])
def test_a_save_of_each_game(home, name):
    path = place(home / "saves" / "match.json", one_format_on(f"{name}-format-1.json"))
    before = everything(home)
    tidy()
    with pytest.raises(PlayerError, match=REASON):
        saves.load(path, GAMES)
    assert everything(home) == before


def test_a_card_pack_even_when_the_editor_is_pointed_at_it(home):
    card = load_pack(DATA / "pack-format-1.toml")[0]
    path = place(folder("pack") / "Our cards.toml", newer := one_format_on("pack-format-1.toml"))
    assert REASON in examine(path, "pack").problem
    with pytest.raises(PlayerError, match=REASON):
        remove_card(path, card)
    assert put_card(path, card).path != path and path.read_bytes() == newer


@pytest.mark.parametrize("kind", taking_in.STARTERS)
def test_a_board_play_or_story(tmp_path, home, kind):
    starter = shipped("assets", "starter", taking_in.STARTERS[kind])

    def marked(version):
        data = starter.read_bytes()
        if kind == "board":
            mark = b'<properties><property name="format" type="int" value="%d"/>' % version
            data = data.replace(b"<properties>", mark, 1)
        else:
            data = b"format = %d\n" % version + data
        return place(tmp_path / f"{version}{starter.suffix}", data)

    assert not examine(marked(1), kind).problem
    with pytest.raises(PlayerError, match=REASON):
        taking_in.take_in(marked(2))
    assert not home.exists()
