"""A match as format 1 saved it. Every later version must open it, so never regenerate it."""

from pathlib import Path

from ai.inline import InlineMinds
from game import storybook
from game.content.catalog import GAMES
from game.core import saves
from game.core.dice import Dice
from game.core.table import Table
from game.theatre.steps.cut import Contest
from tests.conformance.suite import pick
from tests.conformance.theatre import Theatre

SAVE = Path(__file__).parents[1] / "core/data/plays-the-thing-format-1.json"


def test_a_format_1_save_opens_whole_exports_and_plays_to_its_end(tmp_path):
    def script():
        storybook.export(match, tmp_path / "play.fountain")
        return (tmp_path / "play.fountain").read_text(encoding="utf-8")

    match = saves.load(SAVE, GAMES)
    world = match.state.world
    assert (len(match.history), world.slot, match.state.stack[-1]) == (406, 8, Contest((1, 2, 3)))
    assert [actor.role for actor in world.actors.values()] == ["lear", "edgar", "fool", "albany"]
    assert set(world.cast) - set(world.living) == {"kent", "cordelia", "edmund"}
    assert [world.points[seat] for seat in range(5)] == [4, 1, 16, 4, 0]
    assert "Cordelia can hold out no longer" in script() and "The End" not in script()
    table = Table(match, InlineMinds())
    while table.window:
        if not table.tick():
            table.act(*pick(Theatre(), match.game, match.state, Dice(len(match.history))))
    assert match.outcome and "The End" in script()
