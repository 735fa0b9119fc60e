"""Whatever an AI is asked, something legal can be played without it."""

import pytest

from ai.inline import InlineMinds
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table

MODES = [("imagi-nation", mode) for mode in ("arcade", "prototype")]
MODES += [("plays-the-thing", "classic"), ("play-right", "short")]


@pytest.mark.parametrize(("game_id", "mode"), MODES)
def test_there_is_a_stand_in_at_every_step_of_a_match(game_id, mode):
    game = new_game(Setup(game_id, seat_toys(["random"] * 4), 5, mode))
    table = Table(match := Match.begin(game), InlineMinds())
    while table.window:
        aside = Match(game, game.copy(match.state), match.opening)
        assert Table(aside, InlineMinds()).stand_in(len(match.history))
        assert len(aside.history) == 1
        table.tick()
    assert not table.stand_in(1)
