import re
import tomllib

import pytest

from game.content.paths import shipped
from game.content.talk import MOMENTS, lines, remark

TOYS = [
    toy["id"]
    for toy in tomllib.loads(shipped("assets", "characters.toml").read_text("utf-8"))["character"]
]
RARE = {"greeting", "realm-falls", "destroyed", "victory", "defeat"}
NAMES = {
    "land-falls": "place",
    "land-restored": "place",
    "realm-falls": "realm",
    "wins-battle": "creature",
    "beaten": "creature",
    "friend-beaten": "friend",
    "joins-group": "friend",
    "applauds": "friend",
}


@pytest.mark.parametrize("toy", TOYS)
def test_every_line_is_said_before_any_repeats(toy):
    for moment in MOMENTS:
        names = {NAMES[moment]: "Avalon"} if moment in NAMES else {}
        count = len(lines()[toy][moment])
        said = [remark(toy, moment, 11 + turn, **names) for turn in range(count + 1)]
        assert len(set(said)) == count >= (3 if moment in RARE else 5)
        assert said[0] == said[-1]


def test_lines_fit_a_speech_bubble_and_belong_to_one_toy():
    every = [line for toy in lines().values() for said in toy.values() for line in said]
    assert len(set(every)) == len(every)
    for line in every:
        assert line.isascii()
        assert len(re.sub(r"\{\w+\}", "", line)) <= 60, line


def test_a_name_is_never_read_as_a_template():
    assert "{0} {x}" in remark("socks", "applauds", 0, friend="{0} {x}")


def test_a_stranger_says_nothing():
    assert remark("gerald", "greeting", 0) == ""
