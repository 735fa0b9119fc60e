import pytest

from scripts.big_board import write_board
from tests.screens.board_sitter import BoardSitter


@pytest.fixture
def sitter():
    """At the smallest window that the game is meant for."""
    with BoardSitter(size=(1280, 720)) as seated:
        yield seated


@pytest.fixture(scope="session")
def large(tmp_path_factory):
    """Ten times the classic board's spaces."""
    return write_board(tmp_path_factory.mktemp("boards") / "large.tmx")
