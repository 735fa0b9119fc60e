"""Files beyond the stated limits. scripts/measure_files.py times the same ones."""

from pathlib import Path

import pytest

from game.content import limits
from game.content.boards import load_board
from game.content.homemade import examine
from scripts.big_board import write_board
from scripts.oversized_files import FILES


@pytest.mark.parametrize(("make", "words"), FILES.values(), ids=FILES)
def test_a_file_beyond_a_limit_is_refused_in_a_short_line(tmp_path, make, words):
    path = make(tmp_path)
    problem = examine(path, "board" if path.suffix == ".tmx" else "pack").problem
    assert words in problem
    assert len(problem) < 250


def test_a_board_at_the_limit_loads(tmp_path):
    assert len(load_board(write_board(tmp_path / "big.tmx", limits.SPACES.most)).spaces) == 400


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs" / "boards.md").read_text(encoding="utf-8")
    stated = [each for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert [each for each in stated if f"| {each.most:,} |" not in manual] == []
