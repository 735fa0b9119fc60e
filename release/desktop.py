"""A virtual X display of our own, on which to run the real window."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

T = TypeVar("T")

_PATIENCE = 60


def eventually(read: Callable[[], T | None], what: str, pause: float = 0.15) -> T:
    deadline = time.monotonic() + _PATIENCE
    while not (found := read()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {_PATIENCE} s for {what}")
        time.sleep(pause)
    return found


class Desktop:
    def __init__(self, size: tuple[int, int], cleanup: ExitStack) -> None:
        self._cleanup, self._width = cleanup, size[0]
        self._variables: dict[str, str] = {}
        folder = cleanup.enter_context(TemporaryDirectory())
        self._picture = Path(folder, "Xvfb_screen0")
        screen = ("-screen", "0", "{}x{}x24".format(*size), "-fbdir", folder)
        server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", *screen)
        assert server.stdout
        self._variables = {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            # With no graphics card, OpenGL would be emulated, at a great cost in time and memory.
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        self.start("openbox")
        eventually(lambda: self.xdotool("get_num_desktops"), "the window manager")

    def start(
        self, *command: str | Path, variables: Mapping[str, str] = os.environ
    ) -> "subprocess.Popen[str]":
        """The program is stopped when the desktop closes."""
        process = subprocess.Popen(
            command, env={**variables, **self._variables}, stdout=subprocess.PIPE, text=True
        )
        self._cleanup.callback(process.communicate, timeout=_PATIENCE)
        self._cleanup.callback(process.terminate)
        return process

    def xdotool(self, *words: str) -> str:
        variables = os.environ | self._variables
        done = subprocess.run(["xdotool", *words], env=variables, capture_output=True, text=True)
        return done.stdout

    def pixels_of(self, colour: str, row: int) -> int:
        """How many in one row of the display are this #rrggbb."""
        with self._picture.open("rb") as picture:
            # An XWD file: a header that starts with its own size, 256 colours, then BGRX pixels.
            picture.seek(int.from_bytes(picture.read(4)) + 256 * 12 + row * self._width * 4)
            return picture.read(self._width * 4).count(bytes.fromhex(colour[1:])[::-1])


@contextmanager
def desktop(size: tuple[int, int]) -> Iterator[Desktop]:
    with ExitStack() as cleanup:
        yield Desktop(size, cleanup)
