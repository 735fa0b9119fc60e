import tomllib
from collections import Counter

import pytest

from game.content.paths import shipped
from game.content.pictures import picture_of
from game.imagination.board import Space


def picture(name, about="", ring="bronze", art=""):
    return picture_of(Space(name, ring, "", "draw", 0, 0, about, art)).removeprefix("spaces/")


@pytest.mark.parametrize(
    ("name", "about", "expected"),
    [
        ("School Pond", "", "pond"),
        ("The Pond behind the School", "", "pond"),
        ("Grandad's Shed", "", "house"),
        ("THE SWINGS", "", "playground"),
        ("Duckpond", "", "pond"),
        ("Beaches", "", "beach"),
        ("Luigi's", "The best pizza in the world.", "kitchen"),
        ("The Library", "By the park, near the pond.", "library"),
    ],
)
def test_a_place_gets_the_picture_that_its_words_suggest(name, about, expected):
    assert picture(name, about) == expected


def test_a_picture_that_the_board_names_wins_if_there_is_one():
    assert picture("Duck Pond", art="avalon") == "avalon"
    assert picture("Duck Pond", art="no-such-picture") == "pond"


def test_words_that_suggest_nothing_still_give_varied_pictures():
    assert picture("Zork", ring="gold") == "heart"
    assert len({picture(f"Дача {number}") for number in range(30)}) > 3


def test_every_suggested_picture_is_shipped_and_no_word_has_two():
    index = tomllib.loads(shipped("assets", "art", "spaces.toml").read_text(encoding="utf-8"))
    drawn = {path.stem for path in shipped("assets", "art", "spaces").glob("*.svg")}
    assert {*index["anywhere"], *index["words"]} <= drawn
    words = Counter(" ".join(index["words"].values()).split())
    assert [word for word, count in words.items() if count > 1] == []
