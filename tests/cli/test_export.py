from pathlib import Path

import pytest

from game.content.catalog import new_game
from game.content.settings import Settings, save_settings
from game.core import saves
from game.core.seats import Seat, Setup


@pytest.mark.parametrize(
    ("name", "start"), [("book.html", "<!DOCTYPE html>"), ("new/BOOK.MD", "# The Imagi-Nation")]
)
def test_the_suffix_chooses_the_format(cli, save, name, start):
    assert cli("export", save, "--out", name) == (0, "", "")
    assert Path(name).read_text(encoding="utf-8").startswith(start)
    assert sum(path.is_file() for path in save.parent.rglob("*")) == 2


@pytest.mark.parametrize("name", ["book.pdf", "book", "."])
def test_another_suffix_is_refused(cli, save, name):
    cli("export", save, "--out", name).refuses(".html or .md")


def test_the_save_is_never_overwritten(cli, save, finished_save):
    save = save.rename("match.md")
    Path("folder").mkdir()
    cli("export", save, "--out", "folder/../match.md").refuses("the save itself")
    assert save.read_bytes() == finished_save


def test_an_unwritable_place_is_named(cli, save):
    cli("export", save, "--out", save / "book.md").refuses("cannot write")


def test_the_family_filter_follows_the_setting(cli, save):
    seats = tuple(Seat(name, "fizz", "human") for name in ("Shit", "Scunthorpe", "Ada"))
    game = new_game(Setup("imagi-nation", seats, 0, "classic"))
    save.write_bytes(saves.encode(saves.Match.begin(game)))

    def book():
        assert cli("export", save, "--out", "book.md").code == 0
        return Path("book.md").read_text(encoding="utf-8")

    assert "Shit" not in book()
    assert "Scunthorpe" in book()
    save_settings(Settings(family_filter=False))
    assert "Shit" in book()


def test_each_game_has_its_own_formats(cli, save):
    cli("export", save, "--out", "book.fountain").refuses("storybook's name must end in .html or")
    play = Path(__file__).parents[1] / "core/data/plays-the-thing-format-1.json"
    assert cli("export", play, "--out", "play.fountain") == (0, "", "")
    assert Path("play.fountain").read_text(encoding="utf-8").startswith("Title: King Lear")
    cli("export", play, "--out", "play.pdf").refuses(".html, .md or .fountain")
