"""The installed command in a real X window, with real key presses and a window manager."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game.content.catalog import GAMES
from game.content.shelf import latest_save
from game.core import saves
from game.imagination.actions import Throw

MISSING = [name for name in ("Xvfb", "xdotool", "openbox") if not shutil.which(name)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {', '.join(MISSING)}")


def eventually(read, nudge=lambda: None):
    for _ in range(200):
        if found := read():
            return found
        nudge()
        time.sleep(0.15)
    pytest.fail("the window never answered")


@pytest.fixture
def start():
    """Starts programs on a display of the test's own, and stops them afterwards."""
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x800x24", "-nolisten", "tcp"]
    started = [subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)]
    display = f":{int(started[0].stdout.readline())}"
    env = os.environ | {
        "DISPLAY": display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }

    def launch(*command):
        started.append(subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield launch
    for process in reversed(started):
        process.terminate()
        process.communicate(timeout=20)


def test_keys_play_and_resizing_survives_fullscreen(start):
    def xdotool(*words):
        return start("xdotool", *words).communicate()[0]

    start("openbox")
    eventually(lambda: xdotool("get_num_desktops"))
    game = start(sys.executable, "-m", "game", "play", "imagi-nation", "--window", "960x540")
    eventually(latest_save)

    def size():
        return xdotool("getactivewindow", "getwindowgeometry").rpartition(" ")[2].strip()

    eventually(lambda: size() == "960x540")
    history = eventually(
        lambda: saves.load(latest_save(), GAMES).history, nudge=lambda: xdotool("key", "Return")
    )
    assert history[0].action == Throw("rock")
    for expected in ("1400x800", "960x540"):
        xdotool("key", "F11")
        eventually(lambda expected=expected: size() == expected)
    resize = ("getactivewindow", "windowsize", "800", "600")
    eventually(lambda: size() == "800x600", nudge=lambda: xdotool(*resize))
    game.terminate()
    assert game.wait(timeout=20) == 0
