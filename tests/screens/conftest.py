import pytest

from tests.screens.sitter import Sitter


@pytest.fixture
def sitter():
    with Sitter(size=(960, 540)) as seated:
        yield seated
