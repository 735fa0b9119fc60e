import pytest

from tests.screens.board_sitter import BoardSitter


@pytest.fixture
def sitter():
    with BoardSitter(size=(960, 540)) as seated:
        yield seated
