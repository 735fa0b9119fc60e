import pytest

from tests.screens.stage.sitter import StageSitter


@pytest.fixture
def sitter():
    with StageSitter(size=(640, 360)) as seated:
        yield seated
