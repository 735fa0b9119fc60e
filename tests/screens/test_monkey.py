"""A taste of scripts/monkey.py: random input never crashes a match, or leaves it with no way on."""

import pytest

from game.core import saves
from tests.screens.couch.decisions import begun
from tests.screens.couch.monkey import Monkey
from tests.screens.couch.sofa import GAMES
from tests.ui.virtual_pad import sdl


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seats", ["quick,human,quick", "human,human,human,random"])
def test_random_input(game, seats):
    with Monkey(game, pads=3 if sdl() else 0) as monkey:
        monkey.sit_down(saves.encode(begun(game, seats)))
        monkey.romp(120)
        monkey.prove_a_way_on()


def test_a_half_written_card_has_a_way_out():
    with Monkey("imagi-nation", pads=0) as monkey:
        for name in "imagi-nation", "cards", "new:Rule":
            monkey.press(name)
        monkey.type("Hush")
        monkey.prove_a_way_on()
        assert len(monkey.window.screens) == 1
