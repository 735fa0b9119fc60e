"""The installed command in a real X window, with real key presses and a window manager."""

import shutil
import sys

import pytest

from game.content.catalog import GAMES
from game.content.shelf import latest_save
from game.core import saves
from game.imagination.actions import Throw
from release.desktop import desktop, eventually

MISSING = [name for name in ("Xvfb", "xdotool", "openbox") if not shutil.which(name)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {', '.join(MISSING)}")


@pytest.fixture
def screen():
    with desktop((1400, 800)) as opened:
        yield opened


def test_keys_play_and_resizing_survives_fullscreen(screen):
    def await_size(expected, *nudge):
        def reached():
            if nudge:
                screen.xdotool(*nudge)
            return screen.xdotool("getactivewindow", "getwindowgeometry").endswith(f" {expected}\n")

        eventually(reached, f"a window of {expected}")

    def history():
        screen.xdotool("key", "Return")
        return saves.load(latest_save(), GAMES).history

    game = screen.start(sys.executable, "-m", "game", "play", "imagi-nation", "--window", "960x540")
    eventually(latest_save, "a save")
    await_size("960x540")
    assert eventually(history, "a move")[0].action == Throw("rock")
    for expected in ("1400x800", "960x540"):
        screen.xdotool("key", "F11")
        await_size(expected)
    await_size("800x600", "getactivewindow", "windowsize", "800", "600")
    game.terminate()
    assert game.wait(timeout=20) == 0
