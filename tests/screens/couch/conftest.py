from contextlib import ExitStack

import pytest

from tests.screens.couch.sofa import Sofa
from tests.ui.virtual_pad import MISSING, sdl


@pytest.fixture
def sofa():
    """Makes a Sofa, and clears it away afterwards."""
    with ExitStack() as stack:

        def make(game="imagi-nation", pads=4, **options):
            if pads and sdl() is None:
                pytest.skip(MISSING)
            return stack.enter_context(Sofa(game, pads, **options))

        yield make
