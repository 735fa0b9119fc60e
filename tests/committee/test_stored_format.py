"""A match as format 1 saved it. Every later version must open it, so never regenerate it."""

from pathlib import Path

from ai.committee.policy import decide
from ai.inline import InlineMinds
from game import storybook
from game.committee.steps.conflict import Pick, Vetoes
from game.content.catalog import GAMES
from game.core import saves
from game.core.dice import Dice
from game.core.table import Table

SAVE = Path(__file__).parents[1] / "core/data/play-right-format-1.json"


def test_a_format_1_save_opens_whole_exports_and_plays_to_its_end(tmp_path):
    def story():
        storybook.export(match, tmp_path / "story.md")
        return (tmp_path / "story.md").read_text(encoding="utf-8")

    match = saves.load(SAVE, GAMES)
    world = match.state.world
    assert (len(match.history), match.state.stack[-1]) == (159, Vetoes((0,), Pick(1, 0)))
    assert [(member.points, member.pool) for member in world.members] == [(36, 3), (19, 6), (11, 0)]
    assert world.character(1).text == "the Robot Godmother"
    assert world.of_kind("climax")[0].text == "the final countdown"
    assert "The Prince had taken out the batteries" in story() and "The End" not in story()
    table = Table(match, InlineMinds())
    while table.window:
        if not table.tick():
            table.act(0, decide(match.game, 0, table.view(0), Dice(len(match.history))).action)
    assert match.outcome and "The End" in story()
